import { merged, noTotals, type Piece, type Stage, sumOf, type Totals, type Trial } from '../rules/core';

export const noTotalsFor = (trials: readonly Trial[]): Totals[] => trials.map(noTotals);

/** Adds what a share came to, piece by piece, to the totals of the trials that it was cut from. */
export function addShare(totals: Totals[], pieces: readonly Piece[], played: readonly Totals[]): void {
  pieces.forEach(({ index }, place) => (totals[index] = merged(totals[index], played[place])));
}

export const workOf = (totals: readonly Totals[]): number => sumOf(totals, ({ work }) => work);

export const stageOf = (totals: Totals[]): Stage => ({ value: totals, work: workOf(totals) });
