import type { Book } from '../core/book/book';
import type { Hull } from '../core/catalog/entries';
import { MOST_WEAPONS } from '../core/ship/ship.shapes';
import {
  type AnySpec,
  type AnyWeapon,
  bareHullOf,
  fieldFor,
  hullFieldsOf,
  sheetOf,
  trySheet,
  withoutGaps,
} from './book-fields';
import { withShareOfHp, withWeaponDamage } from './damage-share';
import { fitHull } from './fit-hull';
import { fitParts } from './fit-parts';
import { fitWeapon, isRam, merged } from './fit-weapon';
import { madeLegal, type Settled } from './make-legal';
import { armedAsPrinted, mountsFor } from './mounts';
import { isAbility, type Outline, type OutlinePart, type OutlineWeapon, type Values } from './outline';
import { showing } from './sheet-figures';
import type { Warnings } from './warnings';

/** What modifications change, and a file shows with the change made. */
const MODIFIED = ['ac', 'hp', 'damageThreshold'] as const;

const RAM_RUN_HEXES = 3;
/** The levels at which a minor helm's rating rises. */
const FASTER_PILOTS = [5, 9, 13, 17];

/** What a ship brings from another book, and a file cannot. */
export interface FromBook {
  /** The book's own print of the ship's hull. */
  printedHull: Hull | undefined;
  /** Its people and cargo, under fields that the book has. */
  aboard: Values;
}

interface Armament {
  /** One for each of `sources`. */
  choices: AnyWeapon[];
  sources: OutlineWeapon[];
  /** What the book has no weapon for, and may have as something else. */
  others: OutlinePart[];
}

function armamentOf(weapons: readonly OutlineWeapon[], hasRam: boolean, book: Book, warnings: Warnings): Armament {
  const armament: Armament = { choices: [], sources: [], others: [] };
  let room = MOST_WEAPONS;
  let mayRam = !hasRam;
  for (const given of weapons) {
    if (given.count > room) warnings.leaveOut(`weapons past the limit of ${MOST_WEAPONS}`);
    const weapon = { ...given, count: Math.min(given.count, room) };
    if (weapon.count === 0) continue;
    const choice = fitWeapon(weapon, mayRam, book, warnings);
    if (!choice) {
      armament.others.push({ name: weapon.name, noun: 'weapon' });
      continue;
    }
    armament.choices.push(choice);
    armament.sources.push(weapon);
    room -= weapon.count;
    mayRam &&= !isRam(weapon.name);
  }
  return armament;
}

function onPrintedHull(hull: Hull, weapons: AnyWeapon[], book: Book, warnings: Warnings): AnySpec {
  const bare = { hull: hull.id };
  const armed = armedAsPrinted(bare, weapons, book, warnings);
  if (armed) return armed;
  warnings.add(`The printed ${hull.name} cannot carry its weapons, so it has a custom hull based on that.`);
  return { customHull: { ...bareHullOf(bare, book), armament: [], mounts: mountsFor(weapons, book) }, weapons };
}

/** A book without hulls has no place for any figure. */
function withoutHull({ figures }: Outline, weapons: AnyWeapon[], book: Book, warnings: Warnings): AnySpec {
  warnings.add(`${book.id} has no hulls: every ship has the same figures.`);
  for (const [figure, value] of Object.entries(figures)) {
    if (value) warnings.leaveOut(isAbility(figure) ? 'ability scores' : `${figure} ${value}`);
  }
  return { weapons };
}

function warnOfEstimates(
  given: Values,
  estimated: readonly string[],
  { ship, sheet }: Settled,
  book: Book,
  warnings: Warnings,
) {
  const hull = ship.customHull ?? {};
  const figures = estimated.map((name) => (name === 'mounts' ? name : `${name} ${String(hull[name])}`));
  if (figures.length > 0) warnings.add(`Estimated from ${book.id}'s hulls of its size: ${figures.join(', ')}.`);
  for (const name of ['crewMax', 'passengers', 'cargoTons']) {
    if (estimated.includes(name) || hull[name] === given[name]) continue;
    const change = given[name] === undefined ? 'is' : `rises from ${String(given[name])} to`;
    warnings.add(`Its ${name} ${change} ${String(hull[name])}, to hold its own crew and gear.`);
  }
  const defaults = [...hullFieldsOf(book).keys()].flatMap((name) => {
    const value = sheet.stats[name];
    return hull[name] === undefined && value !== undefined && typeof value !== 'object'
      ? `${name} ${String(value)}`
      : [];
  });
  if (defaults.length > 0) warnings.add(`By ${book.id}'s own rules it has ${defaults.join(', ')}.`);
}

/** Wayfarer's ram needs a run of three hexes, which a slow hull cannot make under the default pilot of level 1. */
function ableToRam(settled: Settled, book: Book, warnings: Warnings): Settled {
  const isTooSlow = ({ stats }: Settled['sheet']) => Number(stats.speedHexes) < RAM_RUN_HEXES;
  const hasRam = settled.sheet.weapons.some(({ name = '' }) => isRam(name));
  if (!hasRam || !hullFieldsOf(book).has('movementRating') || settled.ship.pilot || !isTooSlow(settled.sheet))
    return settled;
  for (const level of FASTER_PILOTS) {
    const ship = { ...settled.ship, pilot: { level } };
    const sheet = sheetOf(ship, book);
    if (isTooSlow(sheet)) continue;
    warnings.add(`It is given a pilot of level ${level}, for the Speed of ${RAM_RUN_HEXES} that its ram needs.`);
    return { ship, sheet };
  }
  return settled;
}

/** A legal ship of this book that is as near to the outline as the book allows. All else is in `warnings`. */
export function fitShip(outline: Outline, book: Book, warnings: Warnings, from?: FromBook): Settled {
  const printed = from?.printedHull;
  const builtIn = printed ? (trySheet({ hull: printed.id, weapons: [] }, book)?.weapons ?? []) : [];
  const hasOtherRam = builtIn.some(({ name = '' }) => !outline.weapons.some((weapon) => weapon.name === name));
  // One book's modification is another's weapon.
  const ramPart =
    book.catalog.list('weapons').some(({ name }) => isRam(name)) && outline.parts?.find(({ name }) => isRam(name));
  const parts = outline.parts?.filter((part) => part !== ramPart) ?? [];
  const given = ramPart ? [...outline.weapons, { name: 'Ram', count: 1 }] : outline.weapons;
  const { choices, sources, others } = armamentOf(given, hasOtherRam, book, warnings);
  const weapons = merged(choices);
  const custom = printed || hullFieldsOf(book).size === 0 ? undefined : fitHull(outline, book, warnings);
  let armed: AnySpec;
  if (custom) {
    const isArmed = weapons.length > 0;
    if (!isArmed && custom.hull.mounts === undefined) custom.estimated.push('mounts');
    const own = custom.hull.mounts;
    const keepsOwn = own !== undefined && (!isArmed || trySheet({ customHull: custom.hull, weapons }, book)?.legal);
    if (!keepsOwn) custom.hull.mounts = isArmed ? mountsFor(weapons, book) : custom.similar.nearest('mounts');
    armed = { customHull: withoutGaps(custom.hull), ...(isArmed && { weapons }) };
  } else
    armed = printed ? onPrintedHull(printed, weapons, book, warnings) : withoutHull(outline, weapons, book, warnings);

  const extras = { ...from?.aboard, ...fitParts([...parts, ...others], book, warnings) };
  const hullFields = from && custom ? Object.keys(outline.hullFields ?? {}).map((name) => `/customHull/${name}`) : [];
  const optional = [...hullFields, ...Object.keys(extras).map((name) => `/${name}`)];
  let settled = madeLegal({ ...armed, ...extras }, optional, book, warnings);
  if (custom && !from && settled.ship.modifications?.length) {
    const ship = MODIFIED.reduce((sofar, figure) => {
      const [field, value] = [fieldFor(figure, book), outline.figures[figure]];
      return field && value !== undefined ? showing(sofar, { figure, field, value }, book, warnings) : sofar;
    }, settled.ship);
    settled = { ship, sheet: sheetOf(ship, book) };
  }
  if (custom) warnOfEstimates(custom.hull, custom.estimated, settled, book, warnings);
  settled = ableToRam(settled, book, warnings);
  return withShareOfHp(withWeaponDamage(settled, sources, book, warnings), outline.currentHp, outline.figures.hp, book);
}
