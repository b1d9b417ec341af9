import { mapped } from '../objects';
import type { Battle, Combatant } from './battle';

/** The `place` before a round's first turn. */
export const BEFORE_FIRST_TURN = -1;

/** What a battle with initiative holds. Ships that are out keep their places. */
export interface TurnOrder {
  /** Ship indexes, the first to act first. */
  order: number[];
  /** The place in `order` of the ship whose turn it is. */
  place: number;
}

type Ranked = Combatant & { initiative: number };

/** Of two ships with equal initiative, the higher score acts first. */
export type TieBreak<Ship> = (ship: Ship) => number;

/** Below zero where `a` acts before `b`. */
const compare = <Ship extends Ranked>(a: Ship, b: Ship, tieBreaks: readonly TieBreak<Ship>[]): number =>
  tieBreaks.reduce((lead, scoreOf) => lead || scoreOf(b) - scoreOf(a), b.initiative - a.initiative);

/** Ship indexes from the highest initiative down. Ties go to each tie-break in turn, then to the first listed. */
export function turnOrder<Ship extends Ranked>(ships: readonly Ship[], ...tieBreaks: TieBreak<Ship>[]): number[] {
  return mapped(
    ships.toSorted((a, b) => compare(a, b, tieBreaks)),
    ({ index }) => index,
  );
}

export function shipInTurn<Ship extends Combatant>({
  ships,
  order,
  place,
}: Battle<Ship> & TurnOrder): Ship | undefined {
  // Asking an array for a negative index is slow.
  const index = place === BEFORE_FIRST_TURN ? undefined : order[place];
  return index === undefined ? undefined : ships[index];
}

/**
 * Passes the turn on and gives the ship that has it, even one that is out. After a round's last turn it gives nothing,
 * so that the book can close the round, and the next call starts at the top.
 */
export function nextTurn<Ship extends Combatant>(battle: Battle<Ship> & TurnOrder): Ship | undefined {
  battle.place = battle.place + 1 < battle.order.length ? battle.place + 1 : BEFORE_FIRST_TURN;
  return shipInTurn(battle);
}

export function giveTurnTo(turns: TurnOrder, { index }: Combatant): void {
  turns.place = turns.order.indexOf(index);
}

export const actsBefore = ({ order }: TurnOrder, a: Combatant, b: Combatant): boolean =>
  order.indexOf(a.index) < order.indexOf(b.index);

export function shipsInOrder<Ship extends Combatant>({ ships, order }: Battle<Ship> & TurnOrder): Ship[] {
  // `flatMap` is many times slower, and this runs whenever ships meet.
  const ordered: Ship[] = [];
  for (const index of order) if (ships[index]) ordered.push(ships[index]);
  return ordered;
}

/** The state's `turn.order`. */
export const keysInOrder = (battle: Battle & TurnOrder): string[] => shipsInOrder(battle).map(({ key }) => key);

/**
 * Gives a place to a ship that has joined `battle.ships` and rolled initiative. It follows those that it ties with.
 * Nobody else loses or gains a turn, so a ship whose place has gone by first acts in the next round.
 */
export function insertInOrder<Ship extends Ranked>(
  battle: Battle<Ship> & TurnOrder,
  ship: Ship,
  ...tieBreaks: TieBreak<Ship>[]
): void {
  const beaten = shipsInOrder(battle).findIndex((other) => compare(ship, other, tieBreaks) < 0);
  const place = beaten < 0 ? battle.order.length : beaten;
  battle.order.splice(place, 0, ship.index);
  if (place <= battle.place) battle.place++;
}
