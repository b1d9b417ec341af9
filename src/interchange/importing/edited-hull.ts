import {
  type AnySpec,
  type AnyWeapon,
  carriedWeapons,
  fitWeapon,
  merged,
  mountsFor,
  outlineOfWeapon,
  printedBodyOf,
  sheetOf,
  type Values,
  type Warnings,
} from '../../rules/conversion';
import type { Book } from '../../rules/core';

/** The same ship on a hull of its own. A stat block's weapons, which no hull would bring, go with it. */
export function onCustomHull(ship: AnySpec, customHull: Values, book: Book, warnings: Warnings): AnySpec {
  const { hull, sampleShip: _sampleShip, creature: _creature, ...rest } = ship;
  const printed = printedBodyOf(ship, book);
  if (!printed) return { ...rest, customHull };
  const lost = hull === undefined ? ', without the traits of its stat block' : '';
  warnings.add(`Its figures differ from the printed ${printed.name}, so it has a custom hull based on that${lost}.`);
  if (hull !== undefined) return { ...rest, customHull };
  const weapons = carriedWeapons(ship, sheetOf(ship, book), book)
    .map(outlineOfWeapon)
    .flatMap((weapon): AnyWeapon[] => {
      const choice = fitWeapon(weapon, true, book, warnings);
      if (!choice) warnings.leaveOut(`the weapon "${weapon.name}"`);
      return choice ? [choice] : [];
    });
  return { ...rest, customHull: { ...customHull, mounts: mountsFor(weapons, book) }, weapons: merged(weapons) };
}

/** The ship with full hit points, and the rest of its condition as it is. */
export function undamaged(ship: AnySpec): AnySpec {
  const { hp: _left, ...others } = ship.condition ?? {};
  return { ...ship, condition: Object.keys(others).length > 0 ? others : undefined };
}

/** The ship with these hit points left. */
export function withHitPoints(ship: AnySpec, hp: number, book: Book, warnings: Warnings): AnySpec {
  const whole = undamaged(ship);
  const most = sheetOf(whole, book).stats.hp;
  if (hp > most) warnings.add(`Its ${hp} hit points are more than its maximum, and become ${most}.`);
  if (hp >= most) return whole;
  if (hp < 1) warnings.add(`It has ${hp} hit points, and is given 1 so that it can still sail and fight.`);
  return { ...whole, condition: { ...whole.condition, hp: Math.max(1, Math.floor(hp)) } };
}
