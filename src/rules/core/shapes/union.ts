import {
  type Field,
  fieldNamed,
  fieldsOf,
  maxItemsOf,
  type Shape,
  type ShapeTitle,
  titleOf,
  variantsNamed,
} from './shape';

/** A shape as the whole API sees it: every book's variant together. */
export interface UnionShape extends ShapeTitle {
  fields: readonly Field[];
}

/** By name, with the number of variants that it unites: a book that is loaded later adds more. */
const unions = new Map<string, { union: UnionShape; variantCount: number }>();

const signature = (field: Field): string =>
  `${field.list ? 'list of ' : ''}${field.enumName ?? (field.shape ? titleOf(field.shape)?.name : field.type)}`;

const isNumber = (field: Field): boolean => field.type === 'int' || field.type === 'decimal';

const widest = (choose: (a: number, b: number) => number, a?: number, b?: number): number | undefined =>
  a === undefined || b === undefined ? undefined : choose(a, b);

function unite(owner: string, a: Field, b: Field): Field {
  const bothNumbers = isNumber(a) && isNumber(b) && !a.list === !b.list;
  if (!bothNumbers && signature(a) !== signature(b)) {
    throw new Error(`${owner}.${a.name} is declared both as ${signature(a)} and as ${signature(b)}.`);
  }
  return {
    ...a,
    type: b.type === 'decimal' ? b.type : a.type,
    required: a.required && b.required,
    default: a.default === b.default ? a.default : undefined,
    list: a.list && Math.max(maxItemsOf(a), maxItemsOf(b)),
    minItems: widest(Math.min, a.minItems, b.minItems),
    min: widest(Math.min, a.min, b.min),
    max: widest(Math.max, a.max, b.max),
    choices: a.choices && [...new Set([...a.choices, ...(b.choices ?? [])])],
  };
}

/** A field is required only where every variant requires it, and its limits are the widest that any sets. */
export function unionOf(shape: Shape): UnionShape {
  const title = titleOf(shape);
  if (!title) throw new Error(`The shape ${shape.name} needs @Named.`);
  const variants = variantsNamed(title.name);
  const known = unions.get(title.name);
  if (known?.variantCount === variants.length) return known.union;
  const byName = new Map<string, Field>();
  for (const field of variants.flatMap(fieldsOf)) {
    const earlier = byName.get(field.name);
    byName.set(field.name, earlier ? unite(title.name, earlier, field) : field);
  }
  const inAll = (name: string) => variants.every((variant) => fieldNamed(variant, name));
  const fields = [...byName.values()].map((field) => ({ ...field, required: field.required && inAll(field.name) }));
  const union = { ...title, fields };
  unions.set(title.name, { union, variantCount: variants.length });
  return union;
}
