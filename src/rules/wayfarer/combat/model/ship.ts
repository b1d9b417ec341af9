import type { Effect } from '../../../core/calculations/attack.shapes';
import type { DamageDice } from '../../../core/catalog/figures';
import type { Battle, Combatant } from '../../../core/encounter/battle';
import type { ShipLink } from '../../../core/encounter/links';
import type { TurnOrder } from '../../../core/encounter/turn-order';
import type { Hex } from '../../../core/geometry/hex';
import type { HandWounds } from '../../../core/people/hands';
import { canAct, type Vitals } from '../../../core/people/vitals';
import type { Station } from '../../data/actions';
import type { WayfarerCondition } from '../../ship/condition';
import type { Arm, BattleDesign } from './design';
import { HANDS, type Person } from './people';
import type { Status } from './statuses';

export const PLAIN_SHOT = -1;
export interface Gun {
  /** Its place in `design.arms`. */
  at: number;
  hp: number | undefined;
  tempHp: number;
  disabled: boolean;
  /** Past mending in a battle. */
  ruined: boolean;
  setUp: boolean;
  loaded: boolean;
  /** The place of its load in `design.stocks`, or `PLAIN_SHOT`. */
  shot: number;
  aimed: boolean;
  shots: number | undefined;
  /** It shrugs off the next Ship Weapon Damaged. */
  upkept: boolean;
  acted: boolean;
}

export interface Soul extends Vitals {
  /** Their place in `design.people`. */
  at: number;
  tempHp: number;
  maxHpLost: number;
  /** Whether the spell that they keep up is at ship scale. */
  sustainsPowercast: boolean;
  points: number;
  /** How the round's ship action went. Someone who directs weapons may go on directing others. */
  acted: 'no' | 'siege' | 'yes';
  usedFreeAction: boolean;
  usedFreeAim: boolean;
  /** `shield` while their own Shield lasts. */
  reacted: boolean | 'shield';
  freeStunts: number;
}

/** What a ship has spent and earned in its present turn. */
export interface Turn extends Record<Station, number> {
  speedSpent: number;
  freeTurnsSpent: number;
  straightHexes: number;
  hexesMoved: number;
  /** A ram has stopped it, or it has missed and flown its plotted path. */
  halted: boolean;
  forcedDebris: boolean;
  helmActed: boolean;
  handsActed: boolean;
  hastened: boolean;
  triedEscape: boolean;
  busyHands: number;
  /** The unnamed hands who have taken a ship action. */
  stationHands: number;
  busyStatues: number;
  trainedAim: number;
  fixHelpers: number;
  stuntHelpers: number;
  /** The weapons and actions that a stat block has used. */
  routine: string[] | undefined;
}

/** What `refresh` works out from the rest. */
interface Figures {
  ac: number;
  maxHp: number;
  threshold: number;
  speed: number;
  freeTurns: number;
  dexModifier: number;
  attackBonus: number;
  crewCount: number;
  spareCrew: number;
  statues: number;
}

type Damage = Required<
  Omit<WayfarerCondition, 'weapons' | 'pilotMaxHpLost' | 'usedItems' | 'madeShots' | 'spentUpkeep' | `${string}Minutes`>
>;

export interface WayfarerShip extends Combatant<BattleDesign>, Damage, Figures {
  position: Hex;
  facing: number;
  initiative: number;
  helmLevel: number | undefined;
  /** Who sits at the helm, in `vitals`. */
  seat: number;
  /** Of `crewLoss`, those whom Mass Stabilize can still raise. */
  downed: number;
  wounded: HandWounds;
  guns: Gun[];
  vitals: Soul[];
  /** What is left of each of `design.stocks`. */
  stocks: number[];
  woodLb: number;
  statuses: Status[];
  /** What works once a fight and has been used. */
  spent: string[];
  turn: Turn;
  driftHexes: number;
  /** Whether a grapple holds it, at either end. `loosenBonds` keeps this in step with the battle's links. */
  inGrapple: boolean;
  /** Set outside a battle, to collect the effects that an answer lists. */
  effects?: Effect[];
}

export interface Mine {
  position: Hex;
  /** The ship that fired it, and its place in that ship's stocks. */
  owner: number;
  shot: number;
}

/** A grapple, with its escape DC and the damage that it deals each turn, or a deck fight. */
export interface Bond extends ShipLink {
  kind: 'grappled' | 'boarding';
  dc?: number;
  damage?: DamageDice[];
}

export interface WayfarerBattle extends Battle<WayfarerShip>, TurnOrder {
  links: Bond[];
  /** Whether that turn has started and not yet ended. */
  underWay: boolean;
  mines: Mine[];
  inFlow: boolean;
}

/** Indexes in battle state are made by the engine, so a miss is a bug. */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new Error(`Nothing is at ${index}.`);
  return item;
}

export const armOf = (ship: WayfarerShip, gun: Gun): Arm => ship.design.arms[gun.at] as Arm;

export const personOf = (ship: WayfarerShip, soul: Soul | undefined): Person =>
  soul ? (ship.design.people[soul.at] as Person) : HANDS;

export const seated = (ship: WayfarerShip): Soul => ship.vitals[ship.seat] as Soul;

export const pilotOf = (ship: WayfarerShip): Person => personOf(ship, seated(ship));

/** Whether they are tied to the helm, and so can only fly. */
export const isAtHelm = (ship: WayfarerShip, soul: Soul): boolean =>
  soul.at === ship.seat && !ship.design.boon.freesPilot;

/** Holes can break a ship that has hit points to spare. */
export const hpLeft = ({ out, hp }: WayfarerShip): number => (out === 'destroyed' ? 0 : hp);

export const isWorking = (gun: Gun): boolean => !gun.disabled && !gun.ruined;

export const casterTag = (ship: WayfarerShip, soul: Soul): string => `${ship.index}:${personOf(ship, soul).key}`;

/** A stat block with no crew is a living thing, and its own pilot. */
export const isCreature = ({ design }: WayfarerShip): boolean => design.statBlock?.crewCount === 0;

export const hasHelm = (ship: WayfarerShip): boolean =>
  ship.design.statBlock ? !isCreature(ship) : ship.design.drive.helm !== undefined;

/** Whether somebody is at the helm and fit to fly. */
export function isPiloted(ship: WayfarerShip): boolean {
  const soul = seated(ship);
  if (!canAct(soul)) return false;
  const { key } = personOf(ship, soul);
  return !ship.statuses.some(
    ({ id, on = key }) => on === key && (id === 'spelljammer-shock' || id === 'barred-from-helm'),
  );
}

export const freshTurn = (): Turn => ({
  kitchen: 0,
  engineering: 0,
  navigation: 0,
  speedSpent: 0,
  freeTurnsSpent: 0,
  straightHexes: 0,
  hexesMoved: 0,
  halted: false,
  forcedDebris: false,
  helmActed: false,
  handsActed: false,
  hastened: false,
  triedEscape: false,
  busyHands: 0,
  stationHands: 0,
  busyStatues: 0,
  trainedAim: 0,
  fixHelpers: 0,
  stuntHelpers: 0,
  routine: undefined,
});
