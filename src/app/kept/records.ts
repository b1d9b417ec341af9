import type { Roll } from 'skyhelm-rules';
import type { BookId, Setup, Ship } from '../books/books';
import { keptList } from './kept';

export interface KeptShip {
  id: string;
  book: BookId;
  name: string;
  ship: Ship;
  /** The campaign whose homebrew and house rules it is built by. */
  campaignId?: string;
  /** That campaign's record of it, and whether the ship here has changed since. */
  record?: { id: string; version: number; isBehind?: boolean };
}

/** A campaign that this browser holds a key to. */
export interface KeptCampaign {
  id: string;
  book: BookId;
  name: string;
  key: string;
  role: 'gm' | 'player' | 'viewer';
  /** Until a new game master says that they have saved the key. */
  isKeyUnsaved?: boolean;
}

export type SoloMove =
  { command: { ship: string; action: string }; rolls?: Roll[] } | { ship: string; autopilot: boolean };

export interface SoloBattle {
  id: string;
  book: BookId;
  name: string;
  setup: Setup;
  /** The seed of a rematch. */
  seed?: string;
  /** All that has been played, from which the game is played again when it is opened. */
  moves?: SoloMove[];
  /** The saved game after those moves, and the version of the rules that played them. */
  latest?: { rulesVersion: string; game: unknown };
  /** A saved game that the moves go on from, in place of the setup. */
  from?: unknown;
}

export const keptShips = keptList<KeptShip>('ships');
export const keptCampaigns = keptList<KeptCampaign>('campaigns');
export const soloBattles = keptList<SoloBattle>('battles');
