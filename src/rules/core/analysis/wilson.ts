import { clamp } from '../numbers';

/** The normal quantile for 95% confidence. */
const Z = 1.959963984540054;

/** Wilson's score interval, which stays honest for few runs and for rates near 0 or 1. */
export function wilsonInterval(wins: number, runs: number): { low: number; high: number } {
  const weight = runs + Z * Z;
  const centre = (wins + (Z * Z) / 2) / weight;
  const reach = (Z * Math.sqrt((wins * (runs - wins)) / runs + (Z * Z) / 4)) / weight;
  return {
    low: wins === 0 ? 0 : clamp(centre - reach, 0, 1),
    high: wins === runs ? 1 : clamp(centre + reach, 0, 1),
  };
}

/** Whether one win rate is above another by more than luck, with so many runs behind each: a two-proportion z-test. */
export function isClearlyAbove(rate: number, other: number, runs: number): boolean {
  const pooled = (rate + other) / 2;
  return rate - other > Z * Math.sqrt((2 * pooled * (1 - pooled)) / runs);
}
