import type { Skill, Stance } from '../captains/stance';
import type { Context } from '../context';
import { unknownId } from '../problem';
import { involves, type ShipLink } from './links';
import type { Setup, Tactics } from './setup.shapes';
import type { Outcome } from './state.shapes';

/** A ship in a battle. A book adds what changes as it fights: plain JSON, with other ships named by key or index. */
export interface Combatant<Design = unknown> {
  /** The built ship. It never changes, and is built again rather than stored. */
  design: Design;
  /** Its place in `battle.ships`, which never changes. */
  index: number;
  key: string;
  name: string;
  side: string;
  tactics: Tactics;
  fleeBelowHp: number;
  /** Left out, a veteran. */
  skill?: Skill | undefined;
  stance?: Stance | undefined;
  /** How often an admiral has looked ahead this round, and the work that all its searches have taken. */
  searched?: { round: number; count: number; work: number };
  autopilot: boolean;
  /** Why it no longer fights. */
  out: string | undefined;
  capturedBy: string | undefined;
  revealedTo: string[];
}

/** How far the people who share one ship have come in its turn. */
export interface PartyTurn {
  /** The ship's index. */
  ship: number;
  /** The keys of the characters who are done. */
  done: string[];
  /** Set once the turn is to end, while the hands still work: the characters who have a player. */
  closingFor?: string[];
}

/** A battle is plain JSON, designs aside. No object is held in two places. */
export interface Battle<Ship extends Combatant = Combatant> {
  round: number;
  maxRounds: number;
  ships: Ship[];
  /** A book whose ships hold each other declares its own kind of link here. */
  links?: ShipLink[];
  /** The weakest and the nearest that the ships have been, and when either last fell. */
  lows?: { round: number; strength: number; gap: number };
  /** Why the last ship to leave left. */
  lastOut: string | undefined;
  /** The loop sets it when one side is left. A rule may set it too. */
  outcome: Outcome | undefined;
  /** The entrants of the last ships, which came in after the start. */
  joined?: Setup['ships'];
  partyTurns?: PartyTurn[];
}

export function shipNamed<Ship extends Combatant>(battle: Battle<Ship>, key: string, path: string): Ship {
  for (const ship of battle.ships) if (ship.key === key) return ship;
  throw unknownId(
    'ship',
    key,
    battle.ships.map((ship) => ship.key),
    path,
  );
}

export const isEnemy = (ship: Combatant, other: Combatant): boolean =>
  other.side !== ship.side && other.out === undefined;

/** The ships of other sides that still fight. */
export const enemiesOf = <Ship extends Combatant>(battle: Battle<Ship>, ship: Combatant): Ship[] =>
  battle.ships.filter((other) => isEnemy(ship, other));

/** Whether nobody is at the table to report a deck fight. */
export const unattended = (battle: Battle): boolean =>
  battle.ships.every((ship) => ship.autopilot || ship.out !== undefined);

export const wantsToFlee = (ship: Combatant, hp: number): boolean => ship.tactics === 'flee' || hp < ship.fleeBelowHp;

/** Takes a ship out of the battle, and out of its links. `reason` is a past participle: destroyed, downed, sunk, escaped, surrendered. */
export function knockOut(
  battle: Battle,
  ship: Combatant,
  reason: string,
  rule: string,
  ctx: Pick<Context, 'events'>,
): void {
  if (ship.out !== undefined) return;
  ship.out = battle.lastOut = reason;
  battle.links &&= battle.links.filter((link) => !involves(link, ship));
  ctx.events?.add({ ship: ship.key, kind: reason, rule, text: `${ship.name} is out of the battle: ${reason}.` });
}

export function capture(
  battle: Battle,
  ship: Combatant,
  side: string,
  rule: string,
  ctx: Pick<Context, 'events'>,
  reason = 'captured',
): void {
  ship.capturedBy = side;
  reveal(ship, side);
  knockOut(battle, ship, reason, rule, ctx);
}

/** From now on that side sees the ship's figures. */
export function reveal(ship: Combatant, side: string): void {
  if (side !== ship.side && !ship.revealedTo.includes(side)) ship.revealedTo.push(side);
}

/** For `ctx.hides`: whether a ship's figures are hidden from the side that `viewer` is on. */
export const hiddenFrom =
  ({ side }: Combatant) =>
  (ship: object): boolean =>
    (ship as Combatant).side !== side && !(ship as Combatant).revealedTo.includes(side);

/** Starts the next round, or ends the battle in a draw and answers false. */
export function nextRound(battle: Battle): boolean {
  if (battle.round >= battle.maxRounds) battle.outcome ??= { reason: 'max-rounds' };
  else battle.round++;
  return !battle.outcome;
}

/** The battle is over when at most one side still fights. */
export function decided({ ships, lastOut = 'unopposed' }: Battle): Outcome | undefined {
  let winner: string | undefined;
  for (const { side, out } of ships) {
    if (out !== undefined) continue;
    if (winner !== undefined && side !== winner) return undefined;
    winner = side;
  }
  return { winner, reason: lastOut };
}
