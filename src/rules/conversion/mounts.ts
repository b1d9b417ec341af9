import type { Book } from '../core/book/book';
import type { Mount } from '../core/catalog/figures';
import { weaponFittings } from '../core/ship/custom-weapon';
import {
  type AnySpec,
  type AnyWeapon,
  bareHullOf,
  fieldMap,
  figuresOfEntry,
  mountsHavePlaces,
  trySheet,
  weaponFieldsOf,
  within,
} from './book-fields';
import { quoted, type Warnings } from './warnings';

/** Each try takes a whole sheet, so a ship with more kinds of weapon than this has several seated at once. */
export const MOST_GROUPS = 20;

/** Mounts for just these weapons. Where a place holds one size at a time, a second size is split between the sides. */
export function mountsFor(weapons: readonly AnyWeapon[], book: Book): (Mount & { place?: string })[] {
  const counts = new Map<string, number>();
  for (const { entry, count } of weaponFittings(book.catalog, weapons)) {
    if (entry.mount !== undefined) counts.set(entry.mount, (counts.get(entry.mount) ?? 0) + count);
  }
  return [...counts].flatMap(([size, count], index) => {
    if (index === 0 || !mountsHavePlaces(book)) return [{ size, count }];
    const sides = [
      { size, count: Math.ceil(count / 2), place: 'port' },
      { size, count: Math.floor(count / 2), place: 'starboard' },
    ];
    return sides.filter((side) => side.count > 0);
  });
}

/** The same weapon for each other mount that the hull has, and last for none. */
function remounted(weapon: AnyWeapon, ship: AnySpec, book: Book): AnyWeapon[] {
  const fields = weaponFieldsOf(book);
  const [{ entry } = { entry: {} }] = weaponFittings(book.catalog, [weapon]);
  const { hullIds, ...figures } = figuresOfEntry(fields, entry);
  const sizes = new Set((bareHullOf(ship, book).mounts as Mount[] | undefined)?.map(({ size }) => size));
  const ways = [...[...sizes].map((mount) => ({ mount })), { mount: undefined, tonnage: 0, weightTons: 0 }];
  return ways.map((way) => ({ customWeapon: within(fields, { ...figures, ...way }), count: weapon.count }));
}

/** A printed hull with these weapons aboard and legal. Nothing where it cannot carry them all. */
export function armedAsPrinted(bare: AnySpec, weapons: readonly AnyWeapon[], book: Book, warnings: Warnings) {
  const isLegal = (ship: AnySpec) => trySheet(ship, book)?.legal === true;
  const asTheyAre: AnySpec = { ...bare, weapons: [...weapons] };
  if (isLegal(asTheyAre)) return asTheyAre;
  const refitted: AnySpec & { mounts: Mount[] } = { ...asTheyAre, mounts: mountsFor(weapons, book) };
  if (fieldMap(book.ruleset.ship).has('mounts') && isLegal(refitted)) {
    warnings.add('It keeps the mounts for its weapons, which are more than the printed hull has.');
    return refitted;
  }
  const seated: AnyWeapon[] = [];
  const moved: string[] = [];
  const together = Math.ceil(weapons.length / MOST_GROUPS);
  for (let first = 0; first < weapons.length; first += together) {
    const group = weapons.slice(first, first + together).map((weapon) => [weapon, ...remounted(weapon, bare, book)]);
    const ways = (group[0] ?? []).map((_, way) => group.flatMap((versions) => versions[way] ?? []));
    const way = ways.find((some) => isLegal({ ...bare, weapons: [...seated, ...some] }));
    if (!way) return undefined;
    if (way !== ways[0]) moved.push(...way.map(({ customWeapon }) => String(customWeapon?.name)));
    seated.push(...way);
  }
  for (const name of moved) {
    warnings.add(
      `The hull has no free mount of the size for ${quoted(name)}, which is a custom weapon on one that suits.`,
    );
  }
  return { ...bare, weapons: seated };
}
