import type { Battle, Combatant } from '../../core/encounter/battle';
import type { Action } from '../../core/encounter/combat';
import type { ShipLink } from '../../core/encounter/links';
import type { TurnOrder } from '../../core/encounter/turn-order';
import type { Vitals } from '../../core/people/vitals';
import type { Stock } from '../../core/ship/totals';
import type { NavalContext } from '../data/catalog';
import type { NavalDesign } from '../ship/design';
import type { NavalSpec } from '../ship/ship.shapes';
import type { FullCondition } from '../ship/state';
import type { Solid } from './attacks/ramming';
import type { Current, NavalCommand, NavalSetup, NavalShipView } from './battle.shapes';
import type { Pose } from './sailing/grid';

export interface NavalShip extends Combatant<NavalDesign>, FullCondition, Pose {
  initiative: number;
  vitals: Vitals[];
  /** The means that the pilot last named, which serve again whenever they can. */
  namedMeans: number;
  /** For each engine, the round in which it can fire, and the hands who are reloading it until then. */
  readyRound: number[];
  reloadHands: number[];
  /** The shot that is counted, by id. */
  stock: Stock;
  helped: boolean;
  /** The round in which it began to sink, or -1. */
  founderedIn: number;
  /** Who takes the helm next round, counted like `steersman`. */
  relief: number | undefined;
  /** A new pilot's first turn passes without a move. */
  newPilot: boolean;
  /** What anyone has seen: the last round in which it fired, and the shots aimed at parts whose state does not show. */
  firedIn: number | undefined;
  shotsTaken: Record<'helm' | 'weapon' | 'crew', number> | undefined;
}

/** Its holder is the ship that threw the hooks, or once there is a boarding, the one that boards. */
export interface Grapple extends ShipLink {
  kind: 'grappled' | 'boarding';
  round: number;
  /** The round in which boarders crossed, or 0. */
  boardedIn: number;
  byBridge: boolean;
}

/** What the ship whose turn it is has spent. */
export interface TurnSpent {
  begun: boolean;
  sailed: boolean;
  /** Whether the crew has worked the ship, even if it has since come to rest. */
  crewWorked: boolean;
  squaresMoved: number;
  maneuvered: boolean;
  helped: boolean;
  /** Whether the helper is one of the hands. */
  handHelps: boolean;
  fightingFire: boolean;
  pilotActed: boolean;
  /** One bit for each character who has acted. */
  characters: number;
}

export interface Rock extends Pose, Solid {}

export interface NavalBattle extends Battle<NavalShip>, TurnOrder {
  phase: 'opening' | 'upper-hand' | 'turns';
  turn: TurnSpent;
  upperHand: number;
  upperHandSteps: number;
  windFrom: number;
  current: Current | undefined;
  rocks: Rock[];
  links: Grapple[];
}

export interface NavalEngine {
  ctx: NavalContext;
  spec: NavalSpec;
  ship: NavalShip;
  battle: NavalBattle;
  setup: NavalSetup;
  command: NavalCommand;
  view: NavalShipView;
}

export type BattleAction = Action<NavalEngine>;
