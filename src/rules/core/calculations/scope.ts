import type { Journal } from '../analysis/journal';
import type { Budget } from '../budget';
import type { TableRules } from '../play-context';
import type { ShipLookup } from '../ship/stored-ships';

/** What a calculation gets from outside the rules. */
export interface Scope {
  budget: Budget;
  /** For a request that leaves `dice` out. */
  newSeed(): string;
  /** A campaign's homebrew and house rules, in place of the bare book. */
  rules?: TableRules;
  ships?: ShipLookup;
  /** For a study that is shared out. Left out, it plays all its battles here. */
  journal?: Journal;
  /** A job's limit on `runs`, in place of a request's. */
  mostRuns?: number;
  /** Told now and then how many battles a study has played so far. */
  onProgress?: (battles: number) => void;
}
