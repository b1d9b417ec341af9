import { isDeepStrictEqual } from 'node:util';
import {
  type AnySheet,
  type AnySpec,
  type CarriedWeapon,
  carriedWeapons,
  damageTypesIn,
  type Defenses,
  type Figures,
  figuresOnSheet,
  type Outline,
  outlineOfWeapon,
  type OutlineWeapon,
  printedBodyOf,
  sheetOf,
  type Size,
  SIZES,
  trySheet,
  type Values,
} from '../../rules/conversion';
import { atPath, Book, type DamageDice } from '../../rules/core';
import { type Design, DESIGN_VERSION } from '../design';
import type { ExportRequest, VehicleType } from '../interchange.shapes';

/** What fifth edition gives every object. */
const OBJECT_IMMUNITIES = ['poison', 'psychic'];

export type Setting = 'space' | 'air' | 'water';

/** A book says where its ships sail by the speeds on its sheet. The first that a sheet has decides. */
const SETTINGS: readonly [stat: string, Setting][] = [
  ['tacticalSpeedMph', 'space'],
  ['speedHexes', 'space'],
  ['shipRatingMax', 'space'],
  ['cruiseSpeedMph', 'air'],
];

export interface ShownWeapon extends OutlineWeapon {
  summary: string;
  rangeHexes?: number;
  /** The ranges that it reaches, in a book that has no feet. */
  tiers?: string[];
  damageToCreatures?: DamageDice;
  /** The rounds from one shot to the next. */
  rounds?: number;
}

/** A ship with all that a file may show of it. */
export interface ExportedShip {
  book: Book;
  name: string;
  ship: AnySpec;
  sheet: AnySheet;
  figures: Figures;
  defenses: Defenses;
  setting: Setting;
  weapons: ShownWeapon[];
  vehicleType?: VehicleType;
}

function shownWeapon(carried: CarriedWeapon): ShownWeapon {
  const { shown, entry, choice } = carried;
  const { rangeHexes, tiers, damageToCreatures, roundsPerShot, cycleRounds } = shown;
  const weapon = outlineOfWeapon(carried);
  const more = { rangeHexes, tiers, damageToCreatures, rounds: roundsPerShot ?? cycleRounds } as Partial<ShownWeapon>;
  const summary = choice?.customWeapon ? '' : (entry?.summary ?? '');
  return { ...weapon, ...more, summary, currentHp: weapon.currentHp ?? weapon.hp };
}

export function exportedShipOf(
  book: Book,
  { name, ship: given, vehicleType }: Omit<ExportRequest, 'ruleset'>,
): ExportedShip {
  const ship: AnySpec = atPath('/ship', () => book.checkShip(given));
  const sheet = sheetOf(ship, book);
  const hull: Values = { ...printedBodyOf(ship, book), ...ship.customHull };
  return {
    book,
    name: name?.trim() || String(hull.name ?? '').trim() || 'Ship',
    ship,
    sheet,
    figures: figuresOnSheet(sheet),
    defenses: {
      immunities: damageTypesIn(hull.immunities ?? hull.damageImmunities ?? OBJECT_IMMUNITIES),
      resistances: damageTypesIn(hull.resistances ?? hull.damageResistances),
    },
    setting: SETTINGS.find(([stat]) => sheet.stats[stat] !== undefined)?.[1] ?? 'water',
    weapons: carriedWeapons(ship, sheet, book).map(shownWeapon),
    vehicleType,
  };
}

/** Empty where the table plays by the defaults. */
export const houseRulesText = ({ houseRules }: Book): string =>
  houseRules.chosen.map(({ id, value }) => `${id}: ${value}`).join(', ');

/** Whether the printed book alone would give the ship another sheet, or none. */
function usesHomebrew({ book, ship, sheet }: ExportedShip): boolean {
  if (Object.keys(book.homebrew).length === 0) return false;
  return !isDeepStrictEqual(trySheet(ship, new Book(book.ruleset, {}, book.houseRules.chosen)), sheet);
}

export const designOf = (exported: ExportedShip, { name, ...written }: Outline): Design => ({
  version: DESIGN_VERSION,
  ruleset: exported.book.id,
  ship: exported.ship,
  houseRules: houseRulesText(exported.book) || undefined,
  homebrew: usesHomebrew(exported) || undefined,
  written,
});

/** Weapons that are alike in every figure, together. */
export function batteriesOf<Item>(items: readonly Item[], weaponOf: (item: Item) => OutlineWeapon): Item[][] {
  const batteries = new Map<string, Item[]>();
  for (const item of items) {
    const { name, attackBonus, damage, rangeFt, ac, hp, crew } = weaponOf(item);
    const kind = JSON.stringify([name, attackBonus, damage, rangeFt, ac, hp, crew]);
    batteries.set(kind, [...(batteries.get(kind) ?? []), item]);
  }
  return [...batteries.values()];
}

/** Each kind of weapon once, with its count. */
export const countedWeapons = ({ weapons }: ExportedShip): ShownWeapon[] =>
  batteriesOf(weapons, (weapon) => weapon).flatMap(([first, ...others]) =>
    first ? { ...first, count: 1 + others.length } : [],
  );

/** Fifth edition's size: the book's where it has one, and otherwise by length, Gargantuan from 20 feet. */
export function sizeOf({
  sheet,
  figures: { lengthFt = Infinity },
}: ExportedShip): Extract<Size, 'large' | 'huge' | 'gargantuan'> {
  const size = SIZES.find((one) => one === sheet.stats.shipSize);
  if (size) return size === 'large' || size === 'huge' ? size : 'gargantuan';
  if (lengthFt >= 20) return 'gargantuan';
  return lengthFt >= 15 ? 'huge' : 'large';
}
