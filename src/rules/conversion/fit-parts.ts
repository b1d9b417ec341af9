import type { Book } from '../core/book/book';
import type { Kind } from '../core/catalog/kinds';
import { isRecord } from '../core/objects';
import { maxItemsOf, type Shape } from '../core/shapes/shape';
import { type AnySpec, fieldMap, within } from './book-fields';
import { isRam } from './fit-weapon';
import type { OutlinePart, Values } from './outline';
import { cut, quoted, type Warnings } from './warnings';

const LONGEST_NAME = 200;

/** The fields of a ship that name catalog entries other than weapons. */
export const PART_FIELDS = {
  helm: 'helms',
  modifications: 'modifications',
  equipment: 'equipment',
  magicItems: 'magic-items',
  ammunition: 'ammunition',
} as const satisfies Record<string, Kind>;

function entryFor({ name }: OutlinePart, kind: Kind, { catalog }: Book) {
  const short = cut(name, LONGEST_NAME);
  const named = catalog.find(kind, short) ?? catalog.find(kind, short.replace(/s$/i, ''));
  // Some books fit a ram as a modification.
  return (
    named ?? (kind === 'modifications' && isRam(short) ? catalog.list(kind).find((one) => isRam(one.name)) : undefined)
  );
}

/** The helm, modifications and gear that the book has under the parts' names. The others are named as left out. */
export function fitParts(parts: readonly OutlinePart[], book: Book, warnings: Warnings): AnySpec {
  const places = Object.entries(PART_FIELDS).flatMap(([name, kind]) => {
    const field = fieldMap(book.ruleset.ship).get(name);
    return field ? [{ field, kind, room: field.list ? maxItemsOf(field) : 1, chosen: [] as Values[] }] : [];
  });
  for (const part of parts) {
    const place = places.find(({ kind, room, chosen }) => chosen.length < room && entryFor(part, kind, book));
    const id = place && entryFor(part, place.kind, book)?.id;
    if (!place) warnings.leaveOut(`the ${part.noun} ${quoted(part.name)}`);
    else place.chosen.push(within(fieldMap(place.field.shape), { id, count: part.count, option: part.option }));
  }
  const filled = places.filter(({ chosen }) => chosen.length > 0);
  return Object.fromEntries(filled.map(({ field, chosen }) => [field.name, field.list ? chosen : chosen[0]]));
}

/** What the shape has fields for, however deep. Each other field is named as left out. */
export function pruned(values: Values, shape: Shape | undefined, warnings: Warnings, owner = ''): Values {
  const kept = Object.entries(values).flatMap(([name, value]) => {
    const field = fieldMap(shape).get(name);
    if (value === undefined) return [];
    if (!field) return (warnings.leaveOut(owner + name), []);
    const inner = (item: unknown) =>
      isRecord(item) && field.shape ? pruned(item, field.shape, warnings, `${owner}${name}.`) : item;
    return [[name, Array.isArray(value) ? value.map(inner) : inner(value)]];
  });
  return Object.fromEntries(kept);
}
