import type { Book } from '../core/book/book';
import type { SheetWeapon } from '../core/calculations/sheet.shapes';
import type { Weapon } from '../core/catalog/entries';
import type { DamageDice, SavingThrow } from '../core/catalog/figures';
import { weaponFittings } from '../core/ship/custom-weapon';
import type { WeaponCondition } from '../core/ship/ship.shapes';
import { type AnySheet, type AnySpec, type AnyWeapon, trySheet, withoutGaps } from './book-fields';
import type { OutlineWeapon, Values } from './outline';

/** Any book's weapon. */
export type AnyEntry = Weapon & Values & { save?: SavingThrow; damageToCreatures?: DamageDice };

/** One weapon of a ship that has a sheet. */
export interface CarriedWeapon {
  shown: SheetWeapon & Values;
  /** Left out for a stat block's own weapon. */
  entry: AnyEntry | undefined;
  /** The choice that it comes from, where the ship lists its weapons. */
  choice: AnyWeapon | undefined;
  /** The hull has it whatever the ship lists, as some have a ram. */
  builtIn: boolean;
  currentHp: number | undefined;
}

export const isMelee = ({ weaponKind = 'siege', ramFigures, fireKind, bridgeDc }: Values): boolean =>
  weaponKind !== 'siege' || ramFigures !== undefined || fireKind === 'melee' || bridgeDc !== undefined;

export const weaponConditionsOf = ({ condition }: AnySpec): WeaponCondition[] =>
  (condition as { weapons?: WeaponCondition[] } | undefined)?.weapons ?? [];

/** In the order of the sheet, which is that of the ship's list with what is built in last. */
export function carriedWeapons(ship: AnySpec, sheet: AnySheet, book: Book): CarriedWeapon[] {
  const listed = weaponFittings(book.catalog, ship.weapons).flatMap((one) => Array<typeof one>(one.count).fill(one));
  const hasStandard = !ship.weapons && sheet.weapons.length > 0;
  const stripped = hasStandard ? trySheet({ ...ship, weapons: [], condition: undefined }, book) : undefined;
  const hurt = new Map(weaponConditionsOf(ship).map(({ key, hp }) => [key, hp]));
  return sheet.weapons.map((shown, index) => ({
    shown: shown as CarriedWeapon['shown'],
    entry: (listed[index]?.entry ?? book.catalog.find('weapons', shown.id)) as AnyEntry | undefined,
    choice: listed[index]?.choice,
    builtIn: ship.weapons ? index >= listed.length : !!stripped?.weapons.some(({ key }) => key === shown.key),
    currentHp: hurt.get(shown.key),
  }));
}

/** The weapon as its sheet shows it. */
export function outlineOfWeapon({ shown, entry, currentHp }: CarriedWeapon): OutlineWeapon {
  const { key, name = shown.id, attackBonus, damage, rangeFt, crew, ac } = shown;
  return withoutGaps({
    name,
    key,
    count: 1,
    damage: damage?.map(({ dice, type }) => withoutGaps({ dice, type })),
    attackBonus: entry?.save ? undefined : attackBonus,
    save: entry?.save,
    rangeFt: rangeFt && withoutGaps(rangeFt),
    crew,
    ac,
    // Some sheets show the hit points that are left.
    hp: (currentHp === undefined ? undefined : entry?.hp) ?? shown.hp,
    damageThreshold: shown.damageThreshold as number | undefined,
    costGp: entry?.costGp,
    melee: (entry ? isMelee(entry) : (rangeFt?.normal ?? Infinity) < 30) || undefined,
    currentHp,
  });
}
