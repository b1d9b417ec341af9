import type { Advantage } from '../../core/dice/dice';
import type { Battle, Combatant } from '../../core/encounter/battle';
import type { Action } from '../../core/encounter/combat';
import type { ShipLink } from '../../core/encounter/links';
import { enemiesOnly, nearestEnemiesBy, nearestEnemyBy, targetOrNearest } from '../../core/encounter/targets';
import type { Timer } from '../../core/encounter/timers';
import type { TurnOrder } from '../../core/encounter/turn-order';
import { type Hex, hexDistance } from '../../core/geometry/hex';
import type { Heading } from '../../core/geometry/hex-course';
import type { ConcordanceContext } from '../data/catalog';
import type { Setting } from '../data/flight';
import type { MoraleTrigger } from '../data/morale';
import type { ConcordanceSpec } from '../ship/ship.shapes';
import type { ConcordanceDesign, ConcordanceShipState } from '../ship/state';
import type { ConcordanceCommand, ConcordanceSetup, ConcordanceShipView } from './battle.shapes';

/** Shots that missed and fly on together, at the hex that they have reached. */
export interface Stray extends Heading {
  rangeHexes: number;
  weapons: number[];
}

/** The characters who lend a hand, until the ship's next turn. */
export interface Helpers {
  rigging: number;
  fire: number;
  /** The index of a weapon for each who is at it. */
  weapons: number[];
  /** The weapons that a gunner lays. */
  layers: number[];
}

export const noHelpers = (): Helpers => ({ rigging: 0, fire: 0, weapons: [], layers: [] });

/** The fire that a ship has been seen to take, whatever came of it. A captain judges a hidden enemy by it. */
export interface FireTaken {
  /** The mean damage of the shots at its weapons. */
  atWeapons: number;
  /** The same at its crew, with no more for a shot than fells a common sailor. */
  atCrew: number;
  /** The same for jettison loads, and that times the square feet that each covered. */
  loads: number;
  sprayed: number;
}

export const noFireTaken = (): FireTaken => ({ atWeapons: 0, atCrew: 0, loads: 0, sprayed: 0 });

export interface ConcordanceShip extends Combatant<ConcordanceDesign>, ConcordanceShipState, Heading {
  initiative: number;
  /** By weapon: its team, the actions put into its next shot, and the last round that it fired. */
  teams: number[];
  progress: number[];
  firedRound: number[];
  /** By weapon: the actions that its team has put in this turn. */
  worked: number[];
  /** By line of ammunition. */
  shots: number[];
  strays: Stray[];
  firefighters: number;
  helpers: Helpers;
  fireTaken: FireTaken;
  /** The crew who are aboard another ship. */
  boarders: number;
  /** Hands who have spent this turn on hooks, axes, a fire or a shot. */
  handsUsed: number;
  /** Hooks thrown since its last turn ended. */
  hooksThrown: number;
  boostRounds: number;
  /** By pilot. */
  slotsSpent: number[];

  /** Whether it is without power for its next turn, as control of a series helm passes on. */
  stalled: boolean;
  /** Its last straight run, which it repeats if it loses power. */
  driftFacing: number;
  driftHexes: number;
  hovering: boolean;
  bracedFromRound: number | undefined;
  boardersReady: boolean;
  holdsFire: boolean;
  shaken: boolean;
  deadlyAirRounds: number;
  mendedRound: number | undefined;
  fearless: boolean;
  moraleDue: MoraleTrigger[];
  moraleAdvantage: Advantage;
  /** Lasting triggers that have already been tested. */
  moraleSpent: MoraleTrigger[];
  /** Crew lost, as the round began. */
  lostBefore: number;
  /** The game master's own conditions, which the engine only shows. */
  markers: string[];
  timers: Timer[];
}

/** What a ship has spent on movement this turn. */
export interface MovementSpent {
  ratingSpent: number;
  pointsSpent: number;
  /** Changes of facing since the last hex. What pays for them depends on whether another hex follows. */
  turnsUnpaid: number;
  hexesMoved: number;
  /** Hexes straight ahead since the last change of facing. */
  run: number;
}

export interface Turn extends MovementSpent {
  open: boolean;
  powered: boolean;
  /** Whether it began far enough from every body to escape. */
  clear: boolean;
  /** Whether that rests on the weight of a ship whose figures its side does not see. */
  captorHidden?: boolean;
  steered: boolean;
  stopped: boolean;
  /** Whether it has entered a hex whose ships have yet to fire back. */
  contact: boolean;
  /** Whether it has rammed, crashed or sheared. */
  charged: boolean;
  /** Whether it has tried to get a ram free. */
  strained: boolean;
  /** Whether its crew has refused to board, or been driven back. */
  balked: boolean;
  /** Whether burning debris has set it alight. */
  singed: boolean;
  debrisHexes: number;
  hexesDrifted: number;
  /** The keys of the people who have used their action. */
  acted: string[];
}

/** All the lines, the ram and the deck fight between two ships. It is `loose` while they are not grappled. */
export interface Tie extends ShipLink {
  kind: 'lines' | 'grappled' | 'locked' | 'boarding';
  lines: number;
  chains: boolean;
  /** The damage on the line that is being cut. */
  fraying: number;
  /** The ship whose ram holds the other. */
  rammer: number | undefined;
  releaseActions: number;
  /** The round since which the ships have been grappled. */
  since: number | undefined;
  boarding: boolean;
  /** The ship whose party has crossed. */
  boarder?: number;
  /** The square of netting that keeps the boarders of one ship out. */
  netting?: { cutter: number; hp: number };
}

/** A wreck fills its own hex and the six around it. */
export interface Wreck extends Hex {
  burning: boolean;
}

export interface ConcordanceBattle extends Battle<ConcordanceShip>, TurnOrder {
  setting: Setting;

  turn: Turn;
  links: Tie[];
  wrecks: Wreck[];
}

export interface ConcordanceEngine {
  ctx: ConcordanceContext;
  spec: ConcordanceSpec;
  ship: ConcordanceShip;
  battle: ConcordanceBattle;
  setup: ConcordanceSetup;
  command: ConcordanceCommand;
  view: ConcordanceShipView;
}

export type ConcordanceAction = Action<ConcordanceEngine>;

export const nearestEnemies = (battle: ConcordanceBattle, ship: ConcordanceShip): ConcordanceShip[] =>
  nearestEnemiesBy(battle, ship, hexDistance);

export const nearest = (battle: ConcordanceBattle, ship: ConcordanceShip): ConcordanceShip | undefined =>
  nearestEnemyBy(battle, ship, hexDistance);

export const targetOf = targetOrNearest(nearest);

export const refuseTarget = enemiesOnly('Combat');
