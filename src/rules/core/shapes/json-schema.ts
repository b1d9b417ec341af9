import { inWords } from '../ids';
import { descriptionOf, labelOf } from './descriptions';
import type { Form } from './form';
import { type Field, maxItemsOf } from './shape';

export interface JsonSchema {
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  [keyword: string]: unknown;
}

export interface ObjectSchema extends JsonSchema {
  properties: Record<string, JsonSchema>;
  required?: string[];
}

/** Bounds bind requests only: an answer may hold any figure that the rules arrive at. */
export type Direction = 'request' | 'answer';

const TYPES: Record<Field['type'], string | undefined> = {
  int: 'integer',
  decimal: 'number',
  flag: 'boolean',
  text: 'string',
  id: 'string',
  choice: 'string',
  nested: 'object',
  json: undefined,
};

/** `costGp` reads "Cost (gp)". */
const headingOf = (field: Field): string => labelOf(field) ?? inWords(field.name).replace(/ (gp|ft|mph|lb)$/, ' ($1)');

const defined = (schema: JsonSchema): JsonSchema =>
  Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== undefined));

function fieldSchema(field: Field, direction: Direction, detail: JsonSchema | undefined): JsonSchema {
  const { min, max, minItems } = field;
  const type = TYPES[field.type];
  const bounded = direction === 'request';
  const bounds = type === 'string' ? { minLength: min, maxLength: max } : { minimum: min, maximum: max };
  const value = defined({ ...(bounded && bounds), enum: field.choices, type });
  const notes = defined({ title: headingOf(field), description: descriptionOf(field), default: field.default });
  if (!field.list) return { ...detail, ...notes, ...value };
  const length = bounded && defined({ minItems, maxItems: maxItemsOf(field) });
  return { ...notes, items: { ...value, ...detail }, type: 'array', ...length };
}

/** A form's JSON Schema. A nested shape is just "an object", unless `detail` adds a reference or its schema. */
export function detailedSchema(
  { fields }: Form,
  direction: Direction,
  detail?: (field: Field) => JsonSchema | undefined,
): ObjectSchema {
  const required = fields.filter((field) => field.required).map(({ name }) => name);
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map((field) => [field.name, fieldSchema(field, direction, detail?.(field))])),
    ...(required.length > 0 && { required }),
    additionalProperties: false,
  };
}
