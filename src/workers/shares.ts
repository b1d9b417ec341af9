import type { Stage } from '../rules/core/analysis/journal';
import { merged, noTotals, type Totals } from '../rules/core/analysis/totals';
import type { Piece, Trial } from '../rules/core/analysis/trial';
import { sumOf } from '../rules/core/numbers';

export const noTotalsFor = (trials: readonly Trial[]): Totals[] => trials.map(noTotals);

/** Adds what a share came to, piece by piece, to the totals of the trials that it was cut from. */
export function addShare(totals: Totals[], pieces: readonly Piece[], played: readonly Totals[]): void {
  pieces.forEach(({ index }, place) => (totals[index] = merged(totals[index], played[place])));
}

export const workOf = (totals: readonly Totals[]): number => sumOf(totals, ({ work }) => work);

export const stageOf = (totals: Totals[]): Stage => ({ value: totals, work: workOf(totals) });
