export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export function sumOf<T>(items: readonly T[], valueOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

/** The item with the highest score; the first of equals. */
export function bestOf<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (score <= bestScore) continue;
    best = item;
    bestScore = score;
  }
  return best;
}

/** Those that a double holds exactly. */
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/** Keeps 14 digits, so that 0.1 + 0.2 is 0.3 before it is shown or rounded up. Going through text is the slow way. */
export function tidy(value: number): number {
  if (Number.isInteger(value)) return value;
  const scale = POWERS_OF_TEN[13 - Math.floor(Math.log10(Math.abs(value)))] ?? NaN;
  const digits = Math.round(value * scale);
  // Close to a half, the product is too coarse to tell which way to round.
  return Math.abs(digits - value * scale) < 0.49 ? digits / scale : Number(value.toPrecision(14));
}

/** To the copper piece. The first step drops binary noise, so that a half always goes the same way. */
export const inCoins = (gp: number): number =>
  Number.isInteger(gp) ? gp + 0 : Math.round(Math.round(gp * 1e6) / 1e4) / 100 + 0;

/** To six decimals, which is a tenth of a second in a day. */
export const inMillionths = (value: number): number =>
  Number.isInteger(value) || Math.abs(value) >= 1e8 ? tidy(value) : Math.round(value * 1e6) / 1e6 + 0;

export const abilityModifier = (score: number): number => Math.floor((score - 10) / 2);

export const proficiencyBonus = (level: number): number => Math.ceil(Math.max(1, level) / 4) + 1;
