import type { SheetWeapon } from '../../rules/core/calculations/sheet.shapes';
import type { SavingThrow } from '../../rules/core/catalog/figures';
import { atPath } from '../../rules/core/problem';
import type { ExportRequest, VehicleType } from '../interchange.shapes';
import type { Book, BookSheet, Ship, Values } from '../ships/book';
import { damageTypesIn, type Defenses, type Figures, figuresOf, type Setting, settingOf } from '../ships/figures';
import { type Design, DESIGN_VERSION, type Outline } from '../ships/outline';

/** What fifth edition gives every object. */
const OBJECT_IMMUNITIES = ['poison', 'psychic'];

export interface ShownWeapon extends SheetWeapon {
  summary: string;
  costGp?: number;
  currentHp?: number;
  damageThreshold?: number;
  save?: SavingThrow;
}

/** A ship with all that a file may show of it. */
export interface Exhibit {
  book: Book;
  name: string;
  ship: Ship;
  sheet: BookSheet;
  figures: Figures;
  defenses: Defenses;
  setting: Setting;
  weapons: ShownWeapon[];
  /** Empty where the table plays by the defaults. */
  houseRules: string;
  vehicleType?: VehicleType;
}

function shownWeapons(book: Book, ship: Ship, sheet: BookSheet): ShownWeapon[] {
  const damaged = (ship.condition as { weapons?: { key: string; hp?: number }[] } | undefined)?.weapons;
  return sheet.weapons.map((weapon) => {
    const entry: Partial<ShownWeapon> = book.catalog.find('weapons', weapon.id) ?? {};
    const currentHp = damaged?.find(({ key }) => key === weapon.key)?.hp ?? weapon.hp;
    return { summary: entry.summary ?? '', costGp: entry.costGp, save: entry.save, currentHp, ...weapon };
  });
}

export function exhibitOf(book: Book, { name, ship: given, houseRules = [], vehicleType }: ExportRequest): Exhibit {
  const ship = atPath('/ship', () => book.check(given));
  const sheet = book.sheet(ship);
  const hull: Values = { ...book.printedBody(ship), ...ship.customHull };
  return {
    book,
    name: name?.trim() || String(hull.name ?? '').trim() || 'Ship',
    ship,
    sheet,
    figures: figuresOf(sheet),
    defenses: {
      immunities: damageTypesIn(hull.immunities ?? hull.damageImmunities ?? OBJECT_IMMUNITIES),
      resistances: damageTypesIn(hull.resistances ?? hull.damageResistances),
    },
    setting: settingOf(sheet),
    weapons: shownWeapons(book, ship, sheet),
    houseRules: houseRules.map(({ id, value }) => `${id}: ${value}`).join(', '),
    vehicleType,
  };
}

export const designOf = ({ book, ship, houseRules }: Exhibit, written: Outline): Design => ({
  version: DESIGN_VERSION,
  ruleset: book.id,
  ship,
  houseRules: houseRules || undefined,
  homebrew: book.usesHomebrew(ship) || undefined,
  written,
});

/** Weapons that are alike in every figure, each kind once with its count. */
export function batteriesOf({ weapons }: Exhibit): (ShownWeapon & { count: number })[] {
  const batteries = new Map<string, ShownWeapon & { count: number }>();
  for (const weapon of weapons) {
    const { id, name, attackBonus, damage, rangeFt, ac, hp, crew } = weapon;
    const kind = JSON.stringify([id, name, attackBonus, damage, rangeFt, ac, hp, crew]);
    batteries.set(kind, { ...weapon, count: (batteries.get(kind)?.count ?? 0) + 1 });
  }
  return [...batteries.values()];
}

/** Fifth edition's size for a ship of this length: Gargantuan from 20 feet. */
export function sizeOf({ figures: { lengthFt = Infinity } }: Exhibit): 'large' | 'huge' | 'gargantuan' {
  if (lengthFt >= 20) return 'gargantuan';
  return lengthFt >= 15 ? 'huge' : 'large';
}
