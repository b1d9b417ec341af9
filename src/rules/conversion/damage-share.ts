import type { Book } from '../core/book/book';
import { clamp } from '../core/numbers';
import { shapeAt } from '../core/shapes/shape';
import { fieldMap, sheetOf } from './book-fields';
import type { Settled } from './make-legal';
import type { OutlineWeapon, Values } from './outline';
import type { Warnings } from './warnings';

/** Rounding neither wrecks a damaged thing nor makes it whole. */
const sameShare = (left: number, was: number, most: number): number =>
  left <= 0 ? 0 : clamp(Math.round((left / was) * most), 1, Math.max(1, most - 1));

function withCondition({ ship: { condition, ...build } }: Settled, more: Values, book: Book): Settled {
  const ship = { ...build, condition: { ...condition, ...more } };
  return { ship, sheet: sheetOf(ship, book) };
}

/** The ship with the same share of its hit points as `left` is of `was`. */
export function withShareOfHp(whole: Settled, left: number | undefined, was: number | undefined, book: Book): Settled {
  const most = whole.sheet.stats.hp;
  if (left === undefined || left >= (was ?? most)) return whole;
  return withCondition(whole, { hp: sameShare(left, was ?? most, most) }, book);
}

/** `sources` are in the order of the ship's sheet. */
export function withWeaponDamage(whole: Settled, sources: readonly OutlineWeapon[], book: Book, warnings: Warnings) {
  const hasPlace = fieldMap(shapeAt(book.ruleset.ship, 'condition')).has('weapons');
  const weapons = sources
    .flatMap((weapon) => Array<OutlineWeapon>(weapon.count).fill(weapon))
    .flatMap(({ currentHp: left, hp: was }, index) => {
      const { key, hp: most } = whole.sheet.weapons[index] ?? {};
      if (left === undefined || was === undefined || left >= was) return [];
      if (hasPlace && most) return { key, hp: sameShare(left, was, most) };
      warnings.leaveOut('the damage to its weapons');
      return [];
    });
  return weapons.length > 0 ? withCondition(whole, { weapons }, book) : whole;
}
