import type { ErrorObject } from 'ajv';
import { nearIds } from '../../rules/core/ids';
import { counted } from '../../rules/core/words';
import type { Form } from './form';
import { pointerTo } from './safe-values';

/** One thing wrong with a value. */
export interface Fault {
  path: string;
  /** What is wrong, as the rest of a sentence that starts with the field's name. */
  message: string;
  /** For a field that the form lacks, or a value outside its closed set: another book may have it. */
  unknown?: 'field' | 'choice';
  suggestions?: string[];
}

const TYPE_NAMES: Record<string, string> = {
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  string: 'text',
  object: 'an object',
  array: 'a list',
};

const MESSAGES: Record<string, (params: ErrorObject['params']) => string> = {
  type: ({ type }) => `must be ${TYPE_NAMES[type]}`,
  minimum: ({ limit }) => `must be at least ${limit}`,
  maximum: ({ limit }) => `must be at most ${limit}`,
  minLength: ({ limit }) => `must have at least ${counted(limit, 'character')}`,
  maxLength: ({ limit }) => `must have at most ${counted(limit, 'character')}`,
  minItems: ({ limit }) => `must have at least ${counted(limit, 'item')}`,
  maxItems: ({ limit }) => `must have at most ${counted(limit, 'item')}`,
  enum: ({ allowedValues }) => `must be one of ${allowedValues.join(', ')}`,
  required: () => 'is required',
};

function unknownField(name: string, known: readonly string[]): Fault {
  const suggestions = nearIds(name.slice(0, 100), known);
  return { path: pointerTo(name), message: 'is not a known field', unknown: 'field', suggestions };
}

/** Ajv's error in plain words. */
export function faultOf({ keyword, params, instancePath, message }: ErrorObject, form: Form): Fault {
  if (keyword === 'additionalProperties') {
    return unknownField(
      params.additionalProperty,
      form.fields.map(({ name }) => name),
    );
  }
  return {
    path: keyword === 'required' ? pointerTo(params.missingProperty) : instancePath,
    message: MESSAGES[keyword]?.(params) ?? String(message),
    unknown: keyword === 'enum' ? 'choice' : undefined,
  };
}

/** `/ship/weapons/0/id` reads `ship.weapons[0].id`. */
const subjectOf = (path: string): string =>
  path === ''
    ? 'The value'
    : `"${path
        .replace(/\/(\d+)(?=\/|$)/g, '[$1]')
        .replaceAll('/', '.')
        .replace(/^\./, '')}"`;

export function sentenceOf({ path, message, suggestions }: Fault): string {
  return `${subjectOf(path)} ${message}.${suggestions?.length ? ` Did you mean "${suggestions[0]}"?` : ''}`;
}
