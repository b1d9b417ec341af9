import { ShipsLog } from '../../core/log/ships-log';
import { memoized } from '../../core/objects';
import type { Ruleset } from '../../core/ruleset';
import { trade } from './trade';
import { voyage } from './voyage';

/** A book's log, with every kind of entry. */
export const logOf = memoized((ruleset: Ruleset) => new ShipsLog(ruleset, { voyage, trade }));
