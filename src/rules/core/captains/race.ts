import type { Budget } from '../budget';
import { clamp, sumOf } from '../numbers';
import type { Plan, Result, Rollouts } from './rollout';

/** The share of the field that goes on after each heat. */
const KEPT = 0.35;
const LEAST_RUNS_A_HEAT = 2;
const LEAST_RUNS_TO_CONFIRM = 8;
/** In standard errors. More runs would seldom overturn such a lead. */
const CLEAR_LEAD = 2.5;

/** Wins decide. The margin tells plans apart long before the wins alone would. */
const scoreOf = ({ won, lost, margin }: Result): number => (won ? 0.5 : lost ? -0.5 : 0) + margin;

export interface Entry<P extends Plan> {
  plan: P;
  /** Run for run, so that two entries can be compared on the same dice. */
  scores: number[];
}

export interface Limits {
  work: number;
  runs: number;
  finalists: number;
  /** The number of the first run. */
  firstRun: number;
}

const meanOf = (values: readonly number[]): number => sumOf(values, (value) => value) / values.length;

/** By how many standard errors one plan leads another. It stops early once the lead is clear, or falls to `hopeless`. */
export function leadOf(
  rollouts: Rollouts,
  [one, other]: [Plan, Plan],
  limits: Omit<Limits, 'finalists'> & { hopeless: number },
  budget: Budget,
): number {
  const until = budget.spent.work + limits.work;
  let [sum, squares] = [0, 0];
  for (let runs = 1; ; runs++) {
    const run = limits.firstRun + runs;
    const gap = scoreOf(rollouts.play(one, run)) - scoreOf(rollouts.play(other, run));
    sum += gap;
    squares += gap ** 2;
    if (runs < LEAST_RUNS_TO_CONFIRM) continue;
    const lead = sum / Math.sqrt(squares + 1e-4);
    const isOver = 2 * runs >= limits.runs || budget.spent.work >= until;
    if (isOver || lead <= limits.hopeless || lead >= CLEAR_LEAD || sum === 0) return lead;
  }
}

/**
 * Successive halving on common dice. The first plan is the one to beat, and stays to the end. Gives the finalists, best
 * first. A plan that has so far gone just as an earlier one is the same plan by another name, and is dropped.
 */
export function race<P extends Plan>(
  rollouts: Rollouts,
  plans: readonly P[],
  limits: Limits,
  budget: Budget,
): Entry<P>[] {
  let field = plans.map((plan): Entry<P> => ({ plan, scores: [] }));
  const [favourite] = field;
  const heats = 1 + Math.max(0, Math.ceil(Math.log(limits.finalists / plans.length) / Math.log(KEPT)));
  for (let heat = 1; heat <= heats && favourite && field.length > 1; heat++) {
    const until = budget.spent.work + limits.work / heats;
    const mostRuns = clamp(Math.floor(limits.runs / heats / field.length), LEAST_RUNS_A_HEAT, Infinity);
    for (let runs = 0; runs < mostRuns && (runs < LEAST_RUNS_A_HEAT || budget.spent.work < until); runs++) {
      const run = limits.firstRun + favourite.scores.length;
      for (const { plan, scores } of field) scores.push(scoreOf(rollouts.play(plan, run)));
    }
    const distinct = [...new Map(field.toReversed().map((entry) => [entry.scores.join(), entry])).values()].reverse();
    const ranked = distinct.sort((a, b) => meanOf(b.scores) - meanOf(a.scores));
    const kept = Math.max(limits.finalists, Math.ceil(field.length * KEPT));
    field = ranked.filter((entry, place) => place < kept || entry === favourite);
  }
  return field;
}
