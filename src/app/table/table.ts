import type { EncounterEvent, Option, Reachable, Roll } from 'skyhelm-rules';
import type { MapState } from 'skyhelm-rules/board';
import type { BookId } from '../books/books';

/** A command of any book. */
export interface Command {
  ship: string;
  action: string;
  target?: string;
  character?: string;
}

export type Order = Option & { command: Command };

export interface Hint {
  label: string;
  command: Command;
  winRate: number;
}

/** One try at a command. A retry sends the same one, so that it acts once. */
export interface Attempt {
  id: string;
  command: Command;
  /** Left out, the battle rolls. */
  rolls?: Roll[];
}

export interface Moves {
  send(attempt: Attempt): Promise<unknown>;
  setAutopilot(ship: string, enabled: boolean): Promise<unknown>;
  hints(ship: string, signal: AbortSignal): Promise<Hint[]>;
  /** Left out where this person may not, or there is nothing to take back. */
  undo?: () => Promise<unknown>;
}

/** A battle as one person sees it, whether it runs in this browser or on the server. */
export interface Table {
  book: BookId;
  name: string;
  state: MapState;
  /** All of them, from the start. */
  events: readonly EncounterEvent[];
  options: readonly Order[];
  reach: readonly Reachable[];
  autopilot: readonly string[];
  warnings: readonly string[];
  isGameMaster: boolean;
  /** Whether others follow it, from whom figures are hidden. */
  hasPlayers?: boolean;
  allowsOwnDice: boolean;
  /** Whether a player has whole ships, and not only characters. */
  holdsShips?: boolean;
  /** Left out for a spectator, and once the battle is finished. */
  moves?: Moves;
}

export const hasGrid = ({ map }: MapState): boolean => map === 'hexes' || map === 'squares';

export const shipIn = ({ ships }: MapState, key: string | undefined) => ships.find((ship) => ship.key === key);

export const nameIn = (state: MapState, key: string): string => shipIn(state, key)?.name ?? key;

export interface Person {
  key: string;
  name?: string;
  hp?: number;
  maxHp?: number;
  conditions?: string[];
  spellSlots?: number[];
}

export const peopleOn = (ship: object | undefined): Person[] => (ship as { characters?: Person[] })?.characters ?? [];
