import { type Field, fieldsOf, type Shape } from './shape';

type Mapper = (text: string, field: Field, path: string) => string;

/** A copy of a checked value, with each string in it, however deep, put through `map`. */
export function mapTexts<T extends object>(shape: Shape<T>, value: T, map: Mapper, path = ''): T {
  const copy = { ...value } as Record<string, unknown>;
  for (const field of fieldsOf(shape)) {
    const held = copy[field.name];
    if (held === undefined) continue;
    const mapOne = (item: unknown, at: string) => {
      if (field.shape) return mapTexts(field.shape, item as object, map, at);
      return typeof item === 'string' ? map(item, field, at) : item;
    };
    const at = `${path}/${field.name}`;
    copy[field.name] = Array.isArray(held)
      ? held.map((item, index) => mapOne(item, `${at}/${index}`))
      : mapOne(held, at);
  }
  return copy as T;
}
