import { type Field, fieldNamed, fieldsOf, KINDS, listed, memoized, type Ruleset, type Shape, titleOf, type UnionShape } from '../../rules/core';
import { CALCULATIONS, RULESETS } from '../../rules/registry';

/** Every shape that a book's catalogs and calculations lead to. */
const shapesOf = memoized((ruleset: Ruleset): Shape[] => {
  const { catalog, combat } = ruleset;
  const calculations = [...CALCULATIONS.values()].flat().filter((one) => one.ruleset === ruleset);
  const shapes = new Set<Shape>([
    combat.command,
    ...KINDS.filter((kind) => catalog.list(kind).length > 0).map((kind) => catalog.shapeOf(kind)),
    ...calculations.flatMap(({ request, answer }) => [request, answer]),
  ]);
  for (const shape of shapes) for (const field of fieldsOf(shape)) if (field.shape) shapes.add(field.shape);
  return [...shapes];
});

/** The fields of a named shape in all books together. Where books differ on a field, its description says which says what. */
export function describedFields({ name, fields }: UnionShape): readonly Field[] {
  const books = RULESETS.map((ruleset) => ({
    id: ruleset.id,
    variants: shapesOf(ruleset).filter((one) => titleOf(one)?.name === name),
  })).filter(({ variants }) => variants.length > 0);

  return fields.map((field) => {
    const booksByText = new Map<string, string[]>();
    for (const { id, variants } of books) {
      const texts = new Set(variants.flatMap((variant) => fieldNamed(variant, field.name)?.description ?? []));
      for (const text of texts) booksByText.set(text, [...(booksByText.get(text) ?? []), id]);
    }
    const parts = [...booksByText].map(([text, ids]) => (ids.length < books.length ? `In ${listed(ids)}: ${text}` : text));
    return { ...field, description: parts.join(' ') || field.description };
  });
}
