import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { sumOf } from '../numbers';

/** A value to put at a JSON Pointer into a request. Null takes the field out. */
export interface Change {
  path: string;
  value: unknown;
  /** A second change. */
  also?: Change;
}

/** Some runs of one setup. It is plain data, so any thread or instance can play it, whole or in pieces. */
export interface Trial {
  /** How the setup differs from the request's. */
  change?: Change;
  /** Trials of one series meet the same dice. */
  series: string;
  /** The runs are numbered `from` up to, but not including, `to`. */
  from: number;
  to: number;
  /** An estimate, by which work is refused and shared out. */
  workPerRun: number;
  /** Whether to work out repair bills. */
  bills: boolean;
}

/** A digest, so that a run's seed is short enough to send back however long the request's was. */
export const seriesOf = (seed: string, purpose: string): string =>
  bytesToHex(sha256(`${purpose}:${seed}`)).slice(0, 20);

export const seedOfRun = (series: string, run: number): string => `${series}-${run}`;

export const estimateOf = (trials: readonly Trial[]): number =>
  sumOf(trials, ({ from, to, workPerRun }) => (to - from) * workPerRun);

/** A piece of the trial that has this index. */
export interface Piece extends Trial {
  index: number;
}

/** Cuts trials into shares of about this much work. Every run is in exactly one. */
export function sharesOf(trials: readonly Trial[], workPerShare: number): Piece[][] {
  const shares: Piece[][] = [];
  let room = 0;
  trials.forEach((trial, index) => {
    for (let from = trial.from; from < trial.to;) {
      if (room <= 0) {
        shares.push([]);
        room = workPerShare;
      }
      const to = Math.min(trial.to, from + Math.ceil(room / trial.workPerRun));
      shares.at(-1)?.push({ ...trial, index, from, to });
      room -= (to - from) * trial.workPerRun;
      from = to;
    }
  });
  return shares;
}
