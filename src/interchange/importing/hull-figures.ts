import { Abilities } from '../../rules/core/catalog/figures';
import { isRecord } from '../../rules/core/objects';
import type { Field } from '../../rules/core/shapes/shape';
import { type Book, fieldMap, type Ship, type Values } from '../ships/book';
import { type Figure, HULL_SPEEDS, isAbility } from '../ships/figures';
import { at } from './loose-json';
import { diceIn } from './prose';
import type { Warnings } from './warnings';
import { weaponChoices } from './weapons';

/** The field of this book's hulls that holds a figure. */
export function fieldFor(figure: Figure, { hullFields }: Book): Field | undefined {
  if (isAbility(figure)) return hullFields.has('abilities') ? fieldMap(Abilities).get(figure) : undefined;
  return hullFields.get((figure === 'speedMph' && HULL_SPEEDS.find((name) => hullFields.has(name))) || figure);
}

export const figureOn = (hull: Values, { name }: Field): unknown =>
  at(hull, isAbility(name) ? `abilities.${name}` : name);

export function withFigure(hull: Values, { name }: Field, value: number): Values {
  if (!isAbility(name)) return { ...hull, [name]: value };
  return { ...hull, abilities: { ...(isRecord(hull.abilities) && hull.abilities), [name]: value } };
}

/** The same ship on a hull of its own. A stat block's weapons, which no hull would bring, come from the catalog. */
export function onCustomHull(ship: Ship, customHull: Values, book: Book, warnings: Warnings): Ship {
  const { hull, sampleShip: _sampleShip, creature: _creature, ...rest } = ship;
  const printed = book.printedBody(ship);
  if (!printed) return { ...rest, customHull };
  const lost = hull === undefined ? ', without the traits of its stat block' : '';
  warnings.add(`Its figures differ from the printed ${printed.name}, so it has a custom hull based on that${lost}.`);
  if (hull !== undefined) return { ...rest, customHull };
  const own = book
    .sheet(ship)
    .weapons.map(({ name, damage }) => ({ name, count: 1, damage: diceIn(damage?.[0]?.dice) }));
  return { ...rest, customHull, weapons: weaponChoices(own, book, warnings) };
}

/** The ship with full hit points, and the rest of its condition as it is. */
export function undamaged(ship: Ship): Ship {
  const { hp: _left, ...others } = ship.condition ?? {};
  return { ...ship, condition: Object.keys(others).length > 0 ? others : undefined };
}

/** The ship with these hit points left. */
export function withHitPoints(ship: Ship, hp: number, book: Book, warnings: Warnings): Ship {
  const whole = undamaged(ship);
  const most = book.sheet(whole).stats.hp;
  if (hp > most) warnings.add(`Its ${hp} hit points are more than its maximum, and become ${most}.`);
  if (hp >= most) return whole;
  if (hp < 1) warnings.add(`It has ${hp} hit points, and is given 1 so that it can still sail and fight.`);
  return { ...whole, condition: { ...whole.condition, hp: Math.max(1, Math.floor(hp)) } };
}
