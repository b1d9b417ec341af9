import { memoized } from '../../rules/core/objects';
import type { Field } from '../../rules/core/shapes/shape';
import { type Form } from './form';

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

// class-validator takes a fifth of a second to load, which the first request pays instead of every start.
// eslint-disable-next-line @typescript-eslint/no-require-imports
const dto = () => require('./dto') as typeof import('./dto');

/** The schema of a form's own fields, in which a nested shape is just "an object". */
export const flatSchema: Record<Direction, (form: Form) => ObjectSchema> = {
  request: memoized((form) => dto().dtoSchema(form.fields, true)),
  answer: memoized((form) => dto().dtoSchema(form.fields, false)),
};

/** A form's schema, with what `detail` adds to each field's values: a reference, a nested schema or choices. */
export function detailedSchema(
  form: Form,
  direction: Direction,
  detail: (field: Field) => JsonSchema | undefined,
): ObjectSchema {
  const flat = flatSchema[direction](form);
  const properties = form.fields.map((field): [string, JsonSchema] => {
    const schema = flat.properties[field.name] ?? {};
    const more = detail(field);
    return [field.name, field.list ? { ...schema, items: { ...schema.items, ...more } } : { ...more, ...schema }];
  });
  return { ...flat, properties: Object.fromEntries(properties) };
}
