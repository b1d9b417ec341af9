import {
  type AnySpec,
  type AnyWeapon,
  type CarriedWeapon,
  carriedWeapons,
  cut,
  fieldMap,
  figuresOfEntry,
  fitWeapon,
  hasOwnDamageScale,
  merged,
  outlineOfWeapon,
  type OutlineWeapon,
  quoted,
  sheetOf,
  trySheet,
  type Values,
  type Warnings,
  weaponConditionsOf,
  weaponFieldsFor,
  weaponFieldsOf,
  type WeaponFigures,
  within,
  withoutGaps,
} from '../../rules/conversion';
import { type Book, canonicalJson, MOST_WEAPONS, shapeAt, sumOf } from '../../rules/core';
import { batteriesOf } from '../exporting/exported-ship';
import { LONGEST_NAME } from '../interchange.shapes';
import { at, countAt, textAt } from './loose-json';
import { titleOf } from './weapon-text';

/** Each figure that an edit can change, with the fields of a book's weapon that would overrule the new value. */
const EDITABLE: Record<keyof WeaponFigures, string[]> = {
  damage: ['dicePerTons', 'pathfinderDamage'],
  attackBonus: [],
  save: [],
  rangeFt: ['rangeHexes', 'tiers'],
  crew: ['crewActions', 'crewPerTons'],
  ac: [],
  hp: [],
  damageThreshold: [],
  costGp: [],
};

/** A weapon or battery as it was written into the file, with the ship's weapons that it stands for. */
interface Origin {
  written: unknown;
  carried: CarriedWeapon[];
  isClaimed: boolean;
}

/** One weapon of the edited ship. */
interface Single {
  /** Left out for what the hull has built in. */
  choice: AnyWeapon | undefined;
  from: CarriedWeapon | undefined;
  currentHp: number | undefined;
}

function originsOf(written: readonly unknown[], carried: CarriedWeapon[]): Origin[] {
  const batteries = batteriesOf(carried, outlineOfWeapon);
  return written.map((weapon, index) => {
    const key = textAt(weapon, 'key');
    const own = key === undefined ? batteries[index] : carried.filter(({ shown }) => shown.key === key);
    return { written: weapon, carried: own ?? [], isClaimed: false };
  });
}

/** A weapon is known by its key where the format keeps one, so that it may be renamed, and otherwise by its name. */
function originFor(weapon: OutlineWeapon, origins: readonly Origin[]): Origin | undefined {
  const named = origins.filter(({ written, carried }) => {
    const isSame =
      weapon.key === undefined
        ? titleOf(textAt(written, 'name') ?? '').name === weapon.name
        : at(written, 'key') === weapon.key;
    return isSame && carried.length > 0;
  });
  const free = named.filter(({ isClaimed }) => !isClaimed);
  const origin = free.find((one) => Object.keys(changesTo(one, weapon)).length === 0) ?? free[0] ?? named[0];
  if (origin) origin.isClaimed = true;
  return origin;
}

function changesTo({ written, carried: [first] }: Origin, weapon: OutlineWeapon): WeaponFigures {
  // The first release recorded a weapon's figures as one text, so its files are compared with the sheet.
  const isCompared = first && at(written, 'figures') !== undefined;
  const before: unknown = isCompared ? outlineOfWeapon(first) : written;
  const changed = Object.entries(weapon).filter(([name, value]) => {
    const was = at(before, name);
    if (!(name in EDITABLE) || (isCompared && (was === undefined || name === 'save'))) return false;
    return (
      canonicalJson(isCompared && name === 'rangeFt' ? { ...(was as object), ...value } : value) !== canonicalJson(was)
    );
  });
  return Object.fromEntries(changed);
}

/** The weapon as the ship lists it, or would if it listed its standard ones. */
function choiceOf({ choice, entry, shown }: CarriedWeapon, book: Book): AnyWeapon {
  // A stat block's own weapon is in no catalog.
  if (!entry) return { customWeapon: figuresOfEntry(weaponFieldsOf(book), shown), count: 1 };
  const placing = Object.entries(within(fieldMap(shapeAt(book.ruleset.ship, 'weapons')), shown)).filter(
    ([, value]) => value,
  );
  return { ...(choice ?? Object.fromEntries(placing)), count: 1 };
}

function edited(from: CarriedWeapon, name: string, changes: WeaponFigures, book: Book, warnings: Warnings): AnyWeapon {
  const { id, ...placing } = choiceOf(from, book);
  const { shown, entry = shown } = from;
  const figures: Values = {
    ...figuresOfEntry(weaponFieldsOf(book), entry),
    ...weaponFieldsFor(name, changes, book, warnings),
  };
  for (const figure of Object.keys(changes))
    for (const field of EDITABLE[figure as keyof WeaponFigures]) figures[field] = undefined;
  // The sheet's bonus holds the crew's and any magic, which stay as they are.
  if (changes.attackBonus !== undefined && shown.attackBonus !== undefined && !hasOwnDamageScale(book)) {
    figures.attackBonus = (entry.attackBonus ?? 0) + changes.attackBonus - shown.attackBonus;
  }
  if (changes.rangeFt) figures.rangeFt = { min: entry.rangeFt?.min, ...(figures.rangeFt as object) };
  warnings.add(`${quoted(name)} was edited, so it is a custom weapon with the file's figures.`);
  return { ...placing, customWeapon: withoutGaps({ ...figures, name: cut(name, LONGEST_NAME) }) };
}

function singlesOf(weapon: OutlineWeapon, origins: readonly Origin[], book: Book, warnings: Warnings): Single[] {
  const { name, count, currentHp } = weapon;
  const origin = originFor(weapon, origins);
  if (!origin) {
    const choice = fitWeapon(weapon, true, book, warnings);
    if (!choice) warnings.leaveOut(`the weapon ${quoted(name)}`);
    return choice ? Array<Single>(count).fill({ choice: { ...choice, count: 1 }, from: undefined, currentHp }) : [];
  }
  const changes = changesTo(origin, weapon);
  const isRenamed = titleOf(textAt(origin.written, 'name') ?? '').name !== titleOf(name).name;
  const isEdited = isRenamed || Object.keys(changes).length > 0;
  // A name such as "9 Sisters" was read as a count when the file was written, too.
  const length = count === countAt(origin.written, 'count') ? origin.carried.length : count;
  return Array.from({ length }, (_, index) => {
    const from = (origin.carried[index] ?? origin.carried.at(-1)) as CarriedWeapon;
    if (from.builtIn && isEdited) warnings.leaveOut(`the changes to ${quoted(name)}, which is built in`);
    if (from.builtIn) return { choice: undefined, from, currentHp };
    return {
      choice: isEdited
        ? edited(from, isRenamed ? name : (from.shown.name ?? name), changes, book, warnings)
        : choiceOf(from, book),
      from,
      currentHp,
    };
  });
}

/** Weapons are listed in the order of the sheet, so each takes its damage to its new key. */
function withWeaponDamage(whole: AnySpec, singles: readonly Single[], before: AnySpec, book: Book): AnySpec {
  const { weapons: onSheet } = sheetOf(whole, book);
  const states = new Map(weaponConditionsOf(before).map((state) => [state.key, state]));
  const weapons = singles.flatMap(({ from, currentHp }, index) => {
    const { key = '', hp = 0 } = onSheet[index] ?? {};
    const { key: _old, hp: hpBefore, ...effects } = (from && states.get(from.shown.key)) ?? {};
    const left = currentHp ?? hpBefore;
    const wasWhole = left === undefined || left >= (from ? (outlineOfWeapon(from).hp ?? hp) : hp);
    if (!wasWhole && left < hp) return { ...effects, key, hp: Math.max(0, Math.floor(left)) };
    return Object.keys(effects).length > 0 ? { ...effects, key } : [];
  });
  return weapons.length > 0 ? { ...whole, condition: { ...whole.condition, weapons } as AnySpec['condition'] } : whole;
}

/** Follows the weapons that were added, removed, edited or damaged since the export. */
export function withEditedWeapons(
  ship: AnySpec,
  written: readonly unknown[],
  now: readonly OutlineWeapon[],
  book: Book,
  warnings: Warnings,
): AnySpec {
  if (canonicalJson(written) === canonicalJson(now)) return ship;
  const keptAsDesigned = (lost: string) => (warnings.leaveOut(lost), ship);
  if (sumOf(now, (weapon) => countAt(weapon, 'count')) > MOST_WEAPONS) {
    return keptAsDesigned(`the changes to its weapons, which pass the limit of ${MOST_WEAPONS}`);
  }
  const carried = carriedWeapons(ship, sheetOf(ship, book), book);
  const origins = originsOf(written, carried);
  const all = now.flatMap((weapon) => singlesOf(weapon, origins, book, warnings));
  const inFile = new Set(origins.flatMap((origin) => origin.carried));
  for (const one of carried) {
    // The rules may have given a printed ship a weapon since the file was written. Nobody removed that.
    if (!inFile.has(one))
      all.push({ choice: one.builtIn ? undefined : choiceOf(one, book), from: one, currentHp: undefined });
    if (one.builtIn && !all.some(({ from }) => from === one))
      warnings.leaveOut(`the removal of ${one.shown.id}, which is built in`);
  }
  const singles = all.filter(({ choice }) => choice);
  const weapons = merged(singles.flatMap(({ choice }) => choice ?? []));
  const asDesigned = merged(carried.flatMap((one) => (one.builtIn ? [] : choiceOf(one, book))));
  const { weapons: _damaged, ...condition } = (ship.condition ?? {}) as Values;
  const rearmed: AnySpec = {
    ...ship,
    ...(canonicalJson(weapons) !== canonicalJson(asDesigned) && { weapons }),
    condition: Object.keys(condition).length > 0 ? condition : undefined,
  };
  if (!trySheet(rearmed, book)) return keptAsDesigned('the changes to its weapons, which the rules refuse');
  const damaged = withWeaponDamage(rearmed, singles, ship, book);
  if (trySheet(damaged, book)) return damaged;
  warnings.leaveOut('the damage to its weapons');
  return rearmed;
}
