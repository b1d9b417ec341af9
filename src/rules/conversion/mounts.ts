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
  for (const weapon of weapons) {
    const way = [weapon, ...remounted(weapon, bare, book)].find((one) =>
      isLegal({ ...bare, weapons: [...seated, one] }),
    );
    if (!way) return undefined;
    if (way !== weapon) moved.push(String(way.customWeapon?.name));
    seated.push(way);
  }
  for (const name of moved) {
    warnings.add(
      `The hull has no free mount of the size for ${quoted(name)}, which is a custom weapon on one that suits.`,
    );
  }
  return { ...bare, weapons: seated };
}
