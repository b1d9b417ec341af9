import type { Outcome } from '../encounter/state.shapes';
import { sumOf } from '../numbers';

interface OutcomeTotal extends Outcome {
  count: number;
  firstRun: number;
}

const NO_SHIP_TOTALS = {
  hpAtStart: 0,
  damage: 0,
  /** The runs in which the book gave a head count. */
  crewCounted: 0,
  crewLoss: 0,
  out: 0,
  priced: 0,
  repairCp: 0,
  unpriced: 0,
  beyondRepair: 0,
};

export type ShipTotals = typeof NO_SHIP_TOTALS;

const SHIP_FIELDS = Object.keys(NO_SHIP_TOTALS) as (keyof ShipTotals)[];

export const noShipTotals = (): ShipTotals => ({ ...NO_SHIP_TOTALS });

/** Sums of whole numbers: they add up to the same in any order, and are no larger for a million runs than for ten. */
export interface Totals {
  runs: number;
  rounds: number;
  work: number;
  outcomes: OutcomeTotal[];
  /** In the order of the setup. */
  ships: ShipTotals[];
}

export const noTotals = (): Totals => ({ runs: 0, rounds: 0, work: 0, outcomes: [], ships: [] });

export function addOutcome(outcomes: OutcomeTotal[], added: OutcomeTotal): void {
  const known = outcomes.find(({ winner, reason }) => winner === added.winner && reason === added.reason);
  if (!known) return void outcomes.push({ ...added });
  known.count += added.count;
  known.firstRun = Math.min(known.firstRun, added.firstRun);
}

export function merged(...parts: (Totals | undefined)[]): Totals {
  const sum = noTotals();
  for (const part of parts) {
    if (!part) continue;
    sum.runs += part.runs;
    sum.rounds += part.rounds;
    sum.work += part.work;
    for (const outcome of part.outcomes) addOutcome(sum.outcomes, outcome);
    part.ships.forEach((ship, index) => {
      const shipSum = (sum.ships[index] ??= noShipTotals());
      for (const field of SHIP_FIELDS) shipSum[field] += ship[field];
    });
  }
  return sum;
}

/** With no side, the draws. */
export const winsOf = ({ outcomes }: Totals, side: string | undefined): number =>
  sumOf(outcomes, ({ winner, count }) => (winner === side ? count : 0));

export const workPerRunOf = ({ work, runs }: Totals): number => Math.ceil(work / runs);
