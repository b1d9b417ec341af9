import type { Catalog } from '../catalog/catalog';
import type { Weapon } from '../catalog/entries';
import type { DamageDice } from '../catalog/figures';
import { meanOf, parseDice } from '../dice/expression';
import { bestOf, sumOf } from '../numbers';
import { memoized } from '../objects';

/** Words that different books use for one thing. */
const SYNONYMS = new Map([
  ['ballistae', 'ballista'],
  ['balista', 'ballista'],
  ['mangonel', 'catapult'],
  ['onager', 'catapult'],
  ['standard', 'medium'],
]);
const TOO_GENERAL = ['gun', 'shot'];

/** The words of a weapon's name, in the singular and in one spelling. */
const wordsOfWeapon = (name: string): string[] =>
  (name.toLowerCase().match(/\p{L}+/gu) ?? [])
    .map((word) => word.replace(/s$/, ''))
    .map((word) => SYNONYMS.get(word) ?? word);

export const meanDamageOf = (damage: readonly DamageDice[] = []): number =>
  sumOf(damage, ({ dice }) => meanOf(parseDice(dice)));

const printedWeaponsOf = memoized((catalog: Catalog) =>
  catalog
    .list('weapons')
    .filter(({ provenance }) => provenance !== 'homebrew')
    .map((entry) => ({ entry, words: wordsOfWeapon(entry.name), mean: meanDamageOf(entry.damage) })),
);

const WEIGHT_CLASSES = ['light', 'medium', 'heavy'];

/**
 * The printed weapon of the same sort, as a deck cannon is a cannon and not a water cannon. Of several, the one that
 * shares most words with it, and then is nearest in damage.
 */
export function similarWeapon(name: string, damage: readonly DamageDice[] | undefined, catalog: Catalog) {
  const given = wordsOfWeapon(name).filter((word) => !TOO_GENERAL.includes(word));
  const sameSort = printedWeaponsOf(catalog).filter(({ words }) => given.includes(words.at(-1) ?? ''));
  const wanted = meanDamageOf(damage);
  const worth = (word: string) => (given.includes(word) ? 1 : WEIGHT_CLASSES.includes(word) ? 0 : -1);
  const best = bestOf(
    sameSort,
    ({ words, mean }) => sumOf(words, worth) - (damage ? Math.abs(wanted - mean) / 1e6 : 0),
  );
  return best?.entry satisfies Weapon | undefined;
}
