import 'reflect-metadata';
import * as is from 'class-validator';
import { JSONSchema, targetConstructorToSchema } from 'class-validator-jsonschema';
import { inWords } from '../../rules/core/ids';
import type { Field } from '../../rules/core/shapes/shape';
import { maxItemsOf } from '../../rules/core/shapes/union';
import type { JsonSchema, ObjectSchema } from './json-schema';

type Each = { each: boolean };
type Bound = (limit: number, options: Each) => PropertyDecorator;

const TYPES: Record<Field['type'], (field: Field, each: Each) => PropertyDecorator> = {
  int: (_, each) => is.IsInt(each),
  decimal: (_, each) => is.IsNumber({}, each),
  flag: (_, each) => is.IsBoolean(each),
  text: (_, each) => is.IsString(each),
  id: (_, each) => is.IsString(each),
  choice: (field, each) => is.IsIn(field.choices ?? [], each),
  nested: (_, each) => is.IsObject(each),
  json: (_, each) => is.Allow(each),
};

/** `costGp` reads "Cost (gp)". */
const labelOf = (name: string): string => inWords(name).replace(/ (gp|ft|mph|lb)$/, ' ($1)');

function boundsOf(field: Field, each: Each): PropertyDecorator[] {
  const isText = field.type === 'text' || field.type === 'id';
  const bounds: [Bound, number | undefined, Each][] = [
    [isText ? is.MinLength : is.Min, field.min, each],
    [isText ? is.MaxLength : is.Max, field.max, each],
    [is.ArrayMinSize, field.list ? field.minItems : undefined, { each: false }],
    [is.ArrayMaxSize, field.list ? maxItemsOf(field) : undefined, { each: false }],
  ];
  return bounds.flatMap(([bound, limit, options]) => (limit === undefined ? [] : bound(limit, options)));
}

function decoratorsOf(field: Field, bounded: boolean): ((target: object, name: string) => void)[] {
  const each = { each: Boolean(field.list) };
  const notes = { title: field.label ?? labelOf(field.name), description: field.description, default: field.default };
  return [
    ...(field.required ? [] : [is.IsOptional()]),
    ...(bounded ? boundsOf(field, each) : []),
    // After the bounds, whose schemas say "number" even for a whole number.
    TYPES[field.type](field, each),
    JSONSchema((schema) => ({ ...notes, ...schema })),
  ];
}

/** The JSON Schema of a class-validator class with these fields. A nested shape is just "an object" in it. */
export function dtoSchema(fields: readonly Field[], bounded: boolean): ObjectSchema {
  class Dto {}
  for (const field of fields) {
    for (const decorate of decoratorsOf(field, bounded)) decorate(Dto.prototype, field.name);
  }
  const { properties = {}, required } = targetConstructorToSchema(Dto, {
    additionalConverters: { [is.ValidationTypes.WHITELIST]: {} },
  });
  return {
    type: 'object',
    properties: properties as Record<string, JsonSchema>,
    ...(required && { required }),
    additionalProperties: false,
  };
}
