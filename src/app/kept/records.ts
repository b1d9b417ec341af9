import type { BookId, Setup, Ship } from '../books/books';
import { keptList } from './kept';

export interface KeptShip {
  id: string;
  book: BookId;
  name: string;
  ship: Ship;
}

/** A campaign that this browser holds a key to. */
export interface KeptCampaign {
  id: string;
  book: BookId;
  name: string;
  key: string;
  role: 'gm' | 'player' | 'viewer';
}

export interface SoloBattle {
  id: string;
  book: BookId;
  name: string;
  setup: Setup;
}

export const keptShips = keptList<KeptShip>('ships');
export const keptCampaigns = keptList<KeptCampaign>('campaigns');
export const soloBattles = keptList<SoloBattle>('battles');
