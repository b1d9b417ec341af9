import type { Book } from '../core/book/book';
import { canonicalJson } from '../core/canonical-json';
import type { Weapon } from '../core/catalog/entries';
import { DAMAGE_TYPES, type DamageType } from '../core/catalog/figures';
import { inWords } from '../core/ids';
import {
  type AnySheet,
  type AnySpec,
  bareHullOf,
  fieldFor,
  figureOn,
  hasOwnDamageScale,
  printedBodyOf,
  weaponFieldsOf,
  withoutGaps,
} from './book-fields';
import { speedFtAt } from './fit-hull';
import { PART_FIELDS } from './fit-parts';
import { diceOf } from './fit-weapon';
import {
  FIGURES,
  type Figures,
  type Outline,
  type OutlinePart,
  type OutlineWeapon,
  SIZES,
  type Values,
} from './outline';
import { figuresOnSheet } from './sheet-figures';
import { type CarriedWeapon, carriedWeapons, outlineOfWeapon } from './sheet-weapons';
import { quoted, type Warnings } from './warnings';

/** On the scale of one book's battles, and so no guide to another's. */
const BOOK_SPEEDS = ['speedFt', 'muscleSpeedFt', 'windSpeedFt'];

/** What an outline holds in other ways. */
const DESCRIBED = ['name', 'armament', 'mounts', 'helmId', 'abilities', 'shipSize', 'immunities', 'resistances'];

/** A weapon's fields that are rules of its own book, beyond dice, range and crew. */
const SPECIAL_RULES = [
  'hitEffects',
  'missEffects',
  'radiusFt',
  'burstFt',
  'lineFt',
  'coneFt',
  'coneHexes',
  'ramFigures',
  'blastRadiusHexes',
  'neverMisses',
  'ignoresThreshold',
  'bursts',
  'selfLoading',
  'destroysAttacker',
  'dicePerTons',
  'locksUntil',
];

export const damageTypesIn = (list: unknown): DamageType[] =>
  DAMAGE_TYPES.filter((type) => Array.isArray(list) && list.includes(type));

function describedWeapon(carried: CarriedWeapon, book: Book, target: Book, warnings: Warnings): OutlineWeapon {
  const { entry, choice } = carried;
  const weapon = outlineOfWeapon(carried);
  const namesake = book.catalog.find('weapons', weapon.name);
  // A printed weapon that was given another mount is still that weapon.
  const figures = (one: Weapon | undefined) =>
    canonicalJson([diceOf(one?.damage), one?.attackBonus, one?.rangeFt, one?.crew]);
  const printed = namesake && namesake.provenance !== 'homebrew' && figures(namesake) === figures(entry);
  const { id, count, customWeapon, costGp, ...placing } = choice ?? {};
  for (const name of Object.keys(withoutGaps(placing))) warnings.leaveOut(`the ${name} of ${quoted(weapon.name)}`);
  const keepsRules = printed && target.catalog.find('weapons', weapon.name);
  if (!keepsRules && SPECIAL_RULES.some((name) => entry?.[name] !== undefined && weaponFieldsOf(book).has(name))) {
    warnings.leaveOut(`the special rules of ${quoted(weapon.name)}`);
  }
  if (!hasOwnDamageScale(book)) return { ...weapon, printed };
  const damage = !printed && entry?.damageToCreatures ? [entry.damageToCreatures] : undefined;
  return { ...weapon, damage, rangeFt: entry?.rangeFt, printed };
}

function partsOf(ship: AnySpec, { catalog }: Book, warnings: Warnings): OutlinePart[] {
  return Object.entries(PART_FIELDS).flatMap(([field, kind]) => {
    const chosen = [(ship as Values)[field] ?? []].flat() as { id: string; count?: number; option?: string }[];
    return chosen.map(({ id, count, option, ...rest }) => {
      const { name } = catalog.get(kind, id);
      for (const detail of Object.keys(withoutGaps(rest))) warnings.leaveOut(`the ${detail} of ${quoted(name)}`);
      return { name, noun: inWords(field).toLowerCase().replace(/s$/, ''), count, option };
    });
  });
}

/** The bare hull's figures, since modifications go along as parts. The book's defaults fill what a hull leaves out. */
function figuresOfHull(hull: Values, shown: Figures, book: Book): Figures {
  const figures: Figures = {};
  for (const figure of FIGURES) {
    const field = fieldFor(figure, book);
    const isDefaulted = ['ac', 'hp', 'crewMin'].includes(figure);
    if (field && !BOOK_SPEEDS.includes(figure))
      figures[figure] = figureOn(hull, field) ?? (isDefaulted ? shown[figure] : undefined);
  }
  if (typeof hull.movementRating === 'number') figures.speedFt = speedFtAt(hull.movementRating);
  return withoutGaps(figures);
}

/** A ship of one book as an outline, on its way to the `target` book. */
export function describeShip(ship: AnySpec, sheet: AnySheet, book: Book, target: Book, warnings: Warnings): Outline {
  const hull = bareHullOf(ship, book);
  const shown = figuresOnSheet(sheet);
  const held = new Set(FIGURES.flatMap((figure) => fieldFor(figure, book)?.name ?? []));
  const body = printedBodyOf(ship, book);
  if (body && ship.hull === undefined) warnings.leaveOut(`the traits of the stat block ${quoted(body.name)}`);
  const weapons = carriedWeapons(ship, sheet, book).filter(({ builtIn, shown: { name = '' } }) => {
    const staysBehind = builtIn && ship.weapons && target.catalog.find('hulls', body?.id ?? '');
    if (staysBehind) warnings.leaveOut(`the built-in ${quoted(name)}, which is part of ${book.id}'s hull`);
    return !staysBehind;
  });
  const types = (list: unknown) => (list === undefined ? undefined : damageTypesIn(list));
  const isOwn = (name: string) => !DESCRIBED.includes(name) && (!held.has(name) || /SpeedFt$/.test(name));
  return {
    name: (hull.name as string | undefined) ?? body?.name,
    figures: { ...figuresOfHull(hull, shown, book), ...('lengthFt' in ship && { lengthFt: shown.lengthFt }) },
    size: SIZES.find((size) => size === hull.shipSize),
    defenses: { immunities: types(hull.immunities), resistances: types(hull.resistances) },
    weapons: weapons.map((weapon) => describedWeapon(weapon, book, target, warnings)),
    parts: partsOf(ship, book, warnings),
    hullFields: Object.fromEntries(Object.entries(hull).filter(([name]) => isOwn(name))),
  };
}
