import { sumOf } from '../../../rules/core/numbers';

const MOST_BINS = 60;

interface Bin {
  from: number;
  to: number;
  chance: number;
  /** The chance of `from` or more. */
  atLeast: number;
}

/** Equal spans of damage, from the least to the most. */
export function binsOf(chances: readonly { damage: number; chance: number }[]): Bin[] {
  if (chances.length === 0) return [];
  const amounts = chances.map(({ damage }) => damage);
  const [least, most] = [amounts.reduce((a, b) => Math.min(a, b)), amounts.reduce((a, b) => Math.max(a, b))];
  const width = Math.ceil((most - least + 1) / MOST_BINS);
  const chanceFrom = (from: number, below: number) =>
    sumOf(chances, ({ damage, chance }) => (damage >= from && damage < below ? chance : 0));
  return Array.from({ length: Math.floor((most - least) / width) + 1 }, (_, at) => {
    const from = least + at * width;
    return {
      from,
      to: Math.min(most, from + width - 1),
      chance: chanceFrom(from, from + width),
      atLeast: chanceFrom(from, Infinity),
    };
  });
}
