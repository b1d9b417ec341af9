import type { Context } from './context';

/**
 * All that the rest of an attack depends on, as a flat record of numbers, flags and strings with every field present
 * from the start. Exact odds merge equal tallies, so it holds nothing else, and a field that has served is reset.
 */
export interface Tally {
  hit: boolean;
  critical: boolean;
  /** What the aimed part has lost so far. */
  damageDealt: number;
}

/**
 * One shot, one critical or one damage roll. Odds try every combination of a step's dice, so two large rolls belong
 * in two steps. A step that answers 'again' runs once more, and must come to an end whatever is rolled.
 */
export type AttackStep<T extends Tally, Ctx = Context> = (tally: T, ctx: Ctx) => 'again' | undefined;

/** An attack as steps, which play runs once and exact odds run for every fall of the dice. */
export interface AttackPlan<T extends Tally, Ctx = Context> {
  tally: T;
  steps: readonly AttackStep<T, Ctx>[];
  /** A warning for odds that the steps simplify at a cost to their exactness. */
  caveat?: () => string | undefined;
}

export function playAttack<T extends Tally, Ctx>({ tally, steps }: AttackPlan<T, Ctx>, ctx: Ctx): T {
  for (const step of steps) while (step(tally, ctx) === 'again');
  return tally;
}
