import { addField, type Field, type FieldOptions, type Shape } from './shape';

export const LARGEST_NUMBER = 1_000_000;
const LONGEST_TEXT = 200;

type Held<Value, Options> = Options extends { list: number | true } ? readonly Value[] : Value;

/** Compiles only on a property whose TypeScript type agrees with the decorator. */
type FieldDecorator<Value, Options> = <Key extends string>(
  target: Options extends { required: true }
    ? Record<Key, Held<Value, Options>>
    : Partial<Record<Key, Held<Value, Options>>>,
  key: Key,
) => void;

type Bounded = FieldOptions & Pick<Field, 'min' | 'max'>;
type Reference = FieldOptions & Pick<Field, 'kind' | 'follow' | 'max'>;

const field =
  (definition: Omit<Field, 'name'>) =>
  (target: object, name: string): void =>
    addField(target.constructor as Shape, { name, ...definition });

/** A whole number, from 0 to a million unless bounded otherwise. */
export function Int<const O extends Bounded>(description: string, options?: O): FieldDecorator<number, O> {
  return field({ type: 'int', description, min: 0, max: LARGEST_NUMBER, ...options });
}

/** Any number, from 0 to a million unless bounded otherwise. Also for whole numbers that may pass 2^31. */
export function Decimal<const O extends Bounded>(description: string, options?: O): FieldDecorator<number, O> {
  return field({ type: 'decimal', description, min: 0, max: LARGEST_NUMBER, ...options });
}

/** A bonus or penalty to a roll. */
export function Bonus<const O extends Bounded>(description: string, options?: O): FieldDecorator<number, O> {
  return field({ type: 'int', description, min: -50, max: 50, ...options });
}

/** An amount of gold pieces. */
export function Gold<const O extends Bounded>(description: string, options?: O): FieldDecorator<number, O> {
  return field({ type: 'decimal', description, min: 0, max: 1e12, ...options });
}

export function Flag<const O extends FieldOptions>(description: string, options?: O): FieldDecorator<boolean, O> {
  return field({ type: 'flag', description, ...options });
}

/** Free text, of at most 200 characters unless bounded otherwise. */
export function Text<const O extends Bounded>(description: string, options?: O): FieldDecorator<string, O> {
  return field({ type: 'text', description, max: LONGEST_TEXT, ...options });
}

/** An id or key. With a `kind` it names a catalog entry, by id or by printed name. */
export function Id<const O extends Reference>(description: string, options?: O): FieldDecorator<string, O> {
  return field({ type: 'id', description, min: 1, max: LONGEST_TEXT, ...options });
}

/** One of a closed set. Sets with one `enumName` are one GraphQL enum. */
export function Choice<Value extends string, const O extends FieldOptions>(
  description: string,
  enumName: string,
  choices: readonly Value[],
  options?: O,
): FieldDecorator<Value, O> {
  return field({ type: 'choice', description, enumName, choices, ...options });
}

/** Another shape, which must be `@Named`. */
export function Nested<Value extends object, const O extends FieldOptions>(
  description: string,
  shape: Shape<Value>,
  options?: O,
): FieldDecorator<Value, O> {
  return field({ type: 'nested', description, shape, ...options });
}

/** Any JSON value, for a body that another shape checks later. */
export function Json<const O extends FieldOptions>(description: string, options?: O): FieldDecorator<unknown, O> {
  return field({ type: 'json', description, ...options });
}
