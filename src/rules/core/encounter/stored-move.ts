import type { Budget } from '../budget';
import type { RankedMove } from '../captains/best-move.shapes';
import { bestMoves } from '../captains/best-moves';
import type { Battlefield } from './battlefield';
import type { Option } from './commands';
import type { Encounter, Snapshot } from './encounter';
import type { LoggedEvent } from './events';
import { type BattleDice, Game } from './game';
import { knownCatalogIn } from './known-catalog';
import { type CommandMove, make, type Move, type Opening } from './move';
import { optionsWithOdds } from './option-odds';
import { makeForPlayer } from './player-command';
import type { Reachable } from './reach';
import type { ShipEntrant } from './stations';
import { type Holdings, Rights } from './rights';
import { stateIn } from './state';
import type { EncounterState } from './state.shapes';

export interface SentCommand extends CommandMove {
  byPlayer?: boolean;
}

/** A move and the battle that it is made in, as plain data, which any thread can play any number of times. */
export interface MoveOrder {
  move: Opening | Move | SentCommand;
  /** A `Snapshot` as JSON. The start has none. */
  snapshot?: string;
  dice: BattleDice;
  lastEventId: number;
  /** Whether the answer is for a key from which the enemy's figures are hidden. */
  forPlayer?: boolean;
  reach?: boolean;
  /** The ship to rank moves for, and what the player who asks holds. */
  hints?: { ship: string; holdings?: Holdings };
}

export interface Played {
  snapshot: string;
  dice: BattleDice;
  state: EncounterState;
  events: LoggedEvent[];
  options: Option[];
  reach?: Reachable[];
  hints?: RankedMove[];
  autopilot: string[];
  joined?: readonly ShipEntrant[];
  warnings: string[];
}

function gameAfter(field: Battlefield, { move, snapshot = '', dice, lastEventId }: MoveOrder, budget: Budget): Game {
  if (move.kind === 'start') return Game.start(field, dice, move, budget);
  const play = (grown: Battlefield, encounter: Encounter) =>
    'byPlayer' in move && move.byPlayer ? makeForPlayer(grown, encounter, move) : make(encounter, move);
  return Game.afterMove(field, { snapshot: JSON.parse(snapshot) as Snapshot, dice, lastEventId }, play, budget);
}

/** A player's come from a guess at the enemy, and hold only commands that the player may send. */
function hintsIn(
  { field, moment: { encounter } }: Game,
  { ship, holdings }: NonNullable<MoveOrder['hints']>,
): RankedMove[] {
  if (!holdings) return bestMoves(encounter, ship);
  const rights = new Rights(field, holdings);
  return bestMoves(encounter, ship, {
    isBlind: true,
    allowed: (choices) => rights.offered(choices, encounter.question),
  });
}

/** One move of a stored game, with all that must be stored and answered. */
export function playMove(field: Battlefield, order: MoveOrder, budget: Budget): Played {
  const game = gameAfter(field, order, budget);
  const { encounter, dice, events, warnings } = game.moment;
  const forPlayer = order.forPlayer ? knownCatalogIn(game.field) : undefined;
  return {
    snapshot: encounter.snapshot,
    dice,
    state: stateIn(encounter),
    events,
    options: optionsWithOdds(encounter, forPlayer),
    reach: order.reach ? encounter.reach(forPlayer) : undefined,
    hints: order.hints && hintsIn(game, order.hints),
    joined: encounter.battle.joined,
    autopilot: encounter.battle.ships.filter((ship) => ship.autopilot).map(({ key }) => key),
    warnings,
  };
}
