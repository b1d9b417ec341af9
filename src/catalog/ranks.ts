import { looseKey } from '../rules/core';

const SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan', 'enormous', 'colossal'];

/** The fields whose values have an order of their own, each with its values from least to greatest. */
const SCALES: [field: RegExp, values: string[]][] = [
  [/size$/i, SIZES],
  [/^rarity$/, ['common', 'uncommon', 'rare', 'very rare', 'legendary', 'artifact']],
  [/^(mount|turretFor)$/, ['light', 'medium', 'heavy', 'large', 'huge', 'ram']],
  [/^ratingScale$/, ['none', 'minor', 'major']],
];

/** How to place a value of this field on its scale, if it has one. A value such as "varies" has no place. */
export function rankingOf(field: string): ((value: string) => number | undefined) | undefined {
  const [, values] = SCALES.find(([names]) => names.test(field)) ?? [];
  const ranks = values && new Map(values.map((value, rank) => [looseKey(value), rank]));
  return ranks && ((value) => ranks.get(looseKey(value)));
}
