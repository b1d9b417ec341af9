import type { Catalog } from '../../rules/core/catalog/catalog';
import type { Weapon } from '../../rules/core/catalog/entries';
import { meanOf, parseDice } from '../../rules/core/dice/expression';
import { bestOf } from '../../rules/core/numbers';
import { memoized } from '../../rules/core/objects';
import { MOST_WEAPONS, type WeaponChoice } from '../../rules/core/ship/ship.shapes';
import type { Book, Ship } from '../ships/book';
import type { OutlineWeapon } from '../ships/outline';
import { diceIn } from './prose';
import { quoted, type Warnings } from './warnings';

/** Words that different books use for one sort of engine. */
const SAME_ENGINE = new Map([
  ['ballistae', 'ballista'],
  ['mangonel', 'catapult'],
  ['onager', 'catapult'],
  ['standard', 'medium'],
]);
const TOO_GENERAL = ['gun', 'shot'];

const wordsOf = (name: string): string[] =>
  (
    name
      .slice(0, 200)
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  )
    .map((word) => word.replace(/s$/, ''))
    .map((word) => SAME_ENGINE.get(word) ?? word);

const meanDamage = (text: string | undefined): number | undefined => {
  const dice = diceIn(text);
  return dice === undefined ? undefined : meanOf(parseDice(dice));
};

const armoryOf = memoized((catalog: Catalog) =>
  catalog
    .list('weapons')
    .map((entry) => ({ entry, words: wordsOf(entry.name), mean: meanDamage(entry.damage?.[0]?.dice) })),
);

/** The book's weapon of the same sort that shares most words with this one, and then is nearest in damage. */
function nearestWeapon({ name, damage }: OutlineWeapon, catalog: Catalog): Weapon | undefined {
  const given = wordsOf(name).filter((word) => !TOO_GENERAL.includes(word));
  const wanted = meanDamage(damage);
  const sameSort = armoryOf(catalog).filter(({ words }) => given.includes(words.at(-1) ?? ''));
  return bestOf(sameSort, ({ words, mean }) => {
    const gap = wanted === undefined ? 0 : Math.abs(wanted - (mean ?? 0));
    return words.filter((word) => given.includes(word)).length - gap / 10_000;
  })?.entry;
}

/** The id of the book's weapon that stands for one in a file. */
export function weaponIdFor(weapon: OutlineWeapon, book: Book, warnings: Warnings): string | undefined {
  const { catalog } = book.ruleset;
  const named = catalog.find('weapons', weapon.name.slice(0, 200));
  const entry = named ?? nearestWeapon(weapon, catalog);
  if (!entry) return void warnings.leaveOut(`the weapon ${quoted(weapon.name)}, which ${book.id} lacks`);
  const dice = entry.damage?.[0]?.dice;
  if (!named || (weapon.damage !== undefined && weapon.damage !== diceIn(dice))) {
    const given = `${quoted(weapon.name)}${weapon.damage ? ` (${weapon.damage})` : ''}`;
    warnings.add(`The weapon ${given} becomes ${entry.id}, with the book's figures${dice ? ` (${dice})` : ''}.`);
  }
  return entry.id;
}

export function weaponChoices(
  weapons: readonly OutlineWeapon[],
  book: Book,
  warnings: Warnings,
): Required<Pick<WeaponChoice, 'id' | 'count'>>[] {
  const counts = new Map<string, number>();
  let room = MOST_WEAPONS;
  for (const weapon of weapons) {
    const id = weaponIdFor(weapon, book, warnings);
    if (id === undefined) continue;
    const count = Math.min(weapon.count, room);
    if (count < weapon.count) warnings.leaveOut(`weapons past the limit of ${MOST_WEAPONS}`);
    if (count > 0) counts.set(id, (counts.get(id) ?? 0) + count);
    room -= count;
  }
  return [...counts].map(([id, count]) => ({ id, count }));
}

/** Other tools know no mounts. The hull is taken to be built for its weapons, in whichever way the book accepts best. */
export function withMounts(ship: Ship, book: Book, warnings: Warnings): Ship {
  const { customHull, weapons: armament = [] } = ship;
  if (armament.length === 0) return ship;
  const counts = new Map<string, number>();
  for (const { id = '', count = 1 } of armament) {
    const size = book.catalog.find('weapons', id)?.mount;
    if (size !== undefined) counts.set(size, (counts.get(size) ?? 0) + count);
  }
  const mounts = [...counts].map(([size, count]) => ({ size, count }));
  const builds = [{ armament }, { armament, mounts }].map((more) => ({
    ...ship,
    customHull: { ...customHull, ...more },
  }));
  const best = bestOf(builds, (build) => -(book.trySheet(build)?.problems.length ?? Infinity));
  if (best) warnings.add("Its weapons are taken as the hull's standard armament, with mounts for them.");
  return best ?? ship;
}
