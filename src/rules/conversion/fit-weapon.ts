import { Book } from '../core/book/book';
import { canonicalJson } from '../core/canonical-json';
import type { DamageDice } from '../core/catalog/figures';
import { diceText, parseDice } from '../core/dice/expression';
import { bestOf, clamp } from '../core/numbers';
import { memoized } from '../core/objects';
import type { Ruleset } from '../core/ruleset';
import { meanDamageOf, similarWeapon } from '../core/ship/similar-weapon';
import {
  accepts,
  type AnyWeapon,
  hasOwnDamageScale,
  trySheet,
  weaponFieldsOf,
  within,
  withoutGaps,
} from './book-fields';
import type { OutlineWeapon, Values, WeaponFigures } from './outline';
import { type AnyEntry, isMelee } from './sheet-weapons';
import { cut, quoted, type Warnings } from './warnings';

const LONGEST_NAME = 200;
const SAVE_DC_OVER_BONUS = 8;
const ABOVE_THE_LIMITS = 1_000_000;

/** What a weapon takes from the printed one that is nearest to it, unless it gives its own. */
const BORROWED = ['attackBonus', 'rangeFt', 'crew', 'ac', 'hp', 'damageThreshold'];

/** How the book works and mounts such a weapon, which no other source can say. */
const HANDLING = ['mount', 'size', 'tonnage', 'targeted', 'roundsPerShot', 'loadActions', 'aimActions', 'cycleRounds'];

/** What only a weapon of the same sort shares. */
const OF_ITS_SORT = ['family', 'fire', 'ammunitionId', 'shotCostGp'];

export const isRam = (name: string): boolean => /\brams?\b|\bramming prow\b/i.test(name);

export const diceOf = (damage: readonly DamageDice[] | undefined): string | undefined =>
  damage?.map(({ dice }) => diceText(parseDice(dice))).join(' + ');

/** The printed weapons that shoot at a ship with an attack roll, and what the book's usual crew adds to that roll. */
const armoryOf = memoized((ruleset: Ruleset) => {
  const { catalog } = ruleset;
  const shooting = (catalog.list('weapons') as readonly AnyEntry[]).filter((entry) => !isMelee(entry) && entry.damage);
  const plain = shooting.filter(({ mount, radiusFt, save, hullIds }) => mount && !radiusFt && !save && !hullIds);
  const probe = {
    hull: catalog.list('hulls')[0]?.id,
    weapons: [{ customWeapon: { attackBonus: 0, damage: [{ dice: '1' }] } }],
  };
  return {
    plain,
    shortestFt: Math.min(...shooting.map(({ rangeFt }) => rangeFt?.normal ?? ABOVE_THE_LIMITS)),
    crewBonus: trySheet(probe, new Book(ruleset))?.weapons[0]?.attackBonus ?? 0,
  };
});

const bonusOf = ({ attackBonus = 0 }: AnyEntry, book: Book): number => attackBonus + armoryOf(book.ruleset).crewBonus;

/** Whether the dice, bonus, range and crew that the weapon gives are all the entry's. */
function hasFiguresOf({ damage, attackBonus, rangeFt, crew }: OutlineWeapon, entry: AnyEntry, book: Book): boolean {
  const pairs = [
    [diceOf(damage), diceOf(entry.damage)],
    [attackBonus, bonusOf(entry, book)],
    [rangeFt?.normal, entry.rangeFt?.normal],
    [rangeFt?.long, entry.rangeFt?.long],
    [crew, entry.crew],
  ];
  return pairs.every(([given, printed]) => given === undefined || given === printed);
}

function asEntry(weapon: OutlineWeapon, entry: AnyEntry, isNamed: boolean, book: Book, warnings: Warnings): AnyWeapon {
  const types = ({ damage }: WeaponFigures) => damage?.flatMap(({ type }) => type ?? []).join(' and ') || undefined;
  const range = ({ rangeFt }: WeaponFigures) => rangeFt && [rangeFt.normal, rangeFt.long].filter(Boolean).join('/');
  const changes = Object.entries({
    damage: [diceOf(weapon.damage), diceOf(entry.damage)],
    'damage type': [types(weapon), types(entry)],
    bonus: [weapon.attackBonus, hasOwnDamageScale(book) ? undefined : bonusOf(entry, book)],
    range: [range(weapon), range(entry)],
    crew: [weapon.crew, entry.crew],
    AC: [weapon.ac, entry.ac],
    'hit points': [weapon.hp, entry.hp],
  }).flatMap(([label, [before, now]]) => (before && now && before !== now ? `${label} ${now} for ${before}` : []));
  if (!isNamed || changes.length > 0) {
    const figures = changes.length > 0 ? `, with ${changes.join(', ')}` : '';
    warnings.add(`The weapon ${quoted(weapon.name)} becomes the book's ${entry.name}${figures}.`);
  }
  return { id: entry.id, count: weapon.count };
}

/** The figures in the book's own terms, without those that it has no place for. */
export function weaponFieldsFor(name: string, figures: WeaponFigures, book: Book, warnings: Warnings): Values {
  const fields = weaponFieldsOf(book);
  const { save, damage, rangeFt, ...numbers } = figures;
  const keepsSave = save && fields.has('save');
  if (save && !keepsSave && !hasOwnDamageScale(book)) {
    numbers.attackBonus ??= (save.dc ?? 10) - SAVE_DC_OVER_BONUS;
    warnings.add(
      `${book.id} has no saves against weapons, so ${quoted(name)} attacks at its DC less ${SAVE_DC_OVER_BONUS}.`,
    );
  }
  if (numbers.attackBonus !== undefined) numbers.attackBonus -= armoryOf(book.ruleset).crewBonus;
  const kept = Object.entries(numbers).filter(([figure, value]) => {
    const field = fields.get(figure);
    if (value === undefined || (field && accepts(field, value))) return value !== undefined;
    if (value !== 0) warnings.leaveOut(`the ${figure} ${value} of ${quoted(name)}`);
    return false;
  });
  const feet = Object.entries(rangeFt ?? {}).map(([part, value]) => [
    part,
    clamp(Math.round(value), 0, ABOVE_THE_LIMITS),
  ]);
  const range = feet.length > 0 ? Object.fromEntries(feet) : undefined;
  return withoutGaps({ damage, rangeFt: range, ...Object.fromEntries(kept), save: keepsSave ? save : undefined });
}

function figuresOf({ name, count, melee, currentHp, key, printed, ...figures }: OutlineWeapon): WeaponFigures {
  return figures;
}

/** In a book where every hit is a point, the weapon's dice are what it does to a creature. */
function onOwnScale(weapon: OutlineWeapon, book: Book, warnings: Warnings): AnyWeapon {
  const { damage: [first] = [], rangeFt } = weapon;
  warnings.add(`${quoted(weapon.name)} deals one point to a ship, as every engine of ${book.id} does.`);
  const range = weapon.melee ? { tiers: ['adjacent'] } : weaponFieldsFor(weapon.name, { rangeFt }, book, warnings);
  const customWeapon = { name: cut(weapon.name, LONGEST_NAME), ...range, damageToCreatures: first };
  return { customWeapon: withoutGaps(customWeapon), count: weapon.count };
}

function ownWeapon(
  weapon: OutlineWeapon,
  similar: AnyEntry | undefined,
  mayRam: boolean,
  book: Book,
  warnings: Warnings,
) {
  const fields = weaponFieldsOf(book);
  const { plain, shortestFt } = armoryOf(book.ruleset);
  const own: Values = {
    name: cut(weapon.name, LONGEST_NAME),
    ...weaponFieldsFor(weapon.name, figuresOf(weapon), book, warnings),
  };
  if (mayRam && weapon.count === 1 && isRam(weapon.name) && fields.has('weaponKind')) {
    return { crew: 0, ...own, weaponKind: 'ram' };
  }
  const sameSort = plain.find((entry) => entry.id === similar?.id);
  const mean = meanDamageOf(weapon.damage);
  const model = sameSort ?? bestOf(plain, ({ damage }) => -Math.abs(meanDamageOf(damage) - mean));
  const reachFt = weapon.rangeFt?.long ?? weapon.rangeFt?.normal ?? (weapon.melee ? 0 : Infinity);
  if (reachFt < shortestFt) {
    own.rangeFt = { normal: shortestFt };
    warnings.add(`${quoted(weapon.name)} reaches ${shortestFt} ft., the shortest range of a weapon in ${book.id}.`);
  }
  const from = (entry: AnyEntry | undefined, names: readonly string[]) =>
    within(fields, Object.fromEntries(names.map((name) => [name, entry?.[name]])));
  const borrowed = from(
    model,
    BORROWED.filter((name) => own[name] === undefined && !(name === 'attackBonus' && own.save)),
  );
  const names = Object.keys(borrowed).join(', ');
  if (names) warnings.add(`${quoted(weapon.name)} takes ${names} from the book's ${model?.name}.`);
  return { ...own, ...borrowed, ...from(model, HANDLING), ...from(sameSort, OF_ITS_SORT) };
}

/**
 * The book's weapon where this is the printed one, or gives no dice; otherwise a custom one with its own figures.
 * Nothing where it is neither. `mayRam` is false once the ship has a ram, since no book lets it have many.
 */
export function fitWeapon(
  weapon: OutlineWeapon,
  mayRam: boolean,
  book: Book,
  warnings: Warnings,
): AnyWeapon | undefined {
  const name = cut(weapon.name, LONGEST_NAME);
  const [named, similar] = [
    book.catalog.find('weapons', name) ?? book.catalog.find('weapons', name.replace(/(?<=a)e$|s$/i, '')),
    similarWeapon(name, weapon.damage, book.catalog),
  ].map((entry) => entry as AnyEntry | undefined);
  const takesBookFigures = !weapon.damage || hasOwnDamageScale(book);
  const entry = [named, similar].find((one) => {
    if (!one || (isMelee(one) && isRam(one.name) && (!mayRam || weapon.count > 1))) return false;
    return takesBookFigures || (one === named && weapon.printed) || hasFiguresOf(weapon, one, book);
  });
  if (entry) {
    const keepsOwn = !weapon.damage && !weapon.printed && !isMelee(entry) && !hasOwnDamageScale(book);
    if (!keepsOwn || hasFiguresOf(weapon, entry, book)) return asEntry(weapon, entry, entry === named, book, warnings);
    warnings.add(`${quoted(name)} takes damage from the book's ${entry.name}.`);
    return fitWeapon(
      { ...weapon, damage: entry.damage?.map(({ dice, type }) => withoutGaps({ dice, type })) ?? [] },
      mayRam,
      book,
      warnings,
    );
  }
  if (!weapon.damage) return undefined;
  if (hasOwnDamageScale(book)) return onOwnScale(weapon, book, warnings);
  return { customWeapon: ownWeapon(weapon, similar, mayRam, book, warnings), count: weapon.count };
}

/** Neighbours that are alike become one choice, which leaves every weapon's key as it was. */
export function merged<Choice extends AnyWeapon>(choices: readonly Choice[]): Choice[] {
  const result: Choice[] = [];
  let lastKind: string | undefined;
  for (const choice of choices) {
    const kind = canonicalJson({ ...choice, count: undefined });
    const before = kind === lastKind ? (result.pop()?.count ?? 1) : 0;
    result.push({ ...choice, count: before + (choice.count ?? 1) });
    lastKind = kind;
  }
  return result;
}
