import type { Child } from '../dom';
import type { Table } from '../table';

/** What the page gives a panel. */
export interface Host {
  table: Table;
  /** Fires when the panel is thrown away. */
  signal: AbortSignal;
  /** What the other panels show is now out of date. */
  shipsChanged(): void;
  /** Opens the battle that the autopilot plays from this seed. */
  replay(seed: string): void;
  replaySeed?: string;
}

export type Panel = (host: Host) => Child;
