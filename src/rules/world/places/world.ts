import type { Scope } from '../../core/calculations/scope';
import type { Accounts } from '../../core/log/ledger';
import type { Atlas } from './atlas';

/** What a campaign brings to a route, or to an entry of a log. */
export interface World {
  atlas: Atlas;
  day: number;
  /** The record of the ship that a route is for. */
  record?: Omit<Accounts, 'spec'>;
  /** Picks a voyage's opponents in place of the entry's dice, where a player has chosen those. */
  secretSeed?: string;
}

export interface WorldScope extends Scope {
  world?: World;
}
