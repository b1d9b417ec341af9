import type { Battle, Combatant } from '../../core/encounter/battle';
import type { Action, Refusal } from '../../core/encounter/combat';
import { enemiesOnly, nearestEnemiesBy, nearestEnemyBy, targetOrNearest } from '../../core/encounter/targets';
import { isRunning } from '../../core/encounter/timers';
import type { TurnOrder } from '../../core/encounter/turn-order';
import { tidy } from '../../core/numbers';
import type { Vitals } from '../../core/people/vitals';
import type { SkyshipsContext } from '../ship/context';
import type { SkyshipsDesign } from '../ship/design';
import type { SpeedMode } from '../ship/handling';
import type { SkyshipsSpec } from '../ship/ship.shapes';
import type { Status } from '../ship/state';
import type { Hindrance, SkyshipsCommand, SkyshipsSetup, SkyshipsShipView } from './battle.shapes';
import { inDeckFight, letGo, type SkyshipsLink } from './holds';

/** In place of a ship's index. */
export const NOBODY = -1;
export const COMBAT_RANGE_FT = 600;
export const ALONGSIDE_FT = 10;

/** Asking an array for a negative index is slow. */
export const shipAt = (ships: readonly SkyshipsShip[], index: number): SkyshipsShip | undefined =>
  index === NOBODY ? undefined : ships[index];

export const TURN_RULE = "On your ship's initiative each round";

/** A command that waits for the end of the turn, with its target settled. */
interface Declared {
  command: SkyshipsCommand;
  target: number;
}

export interface Readied extends Declared {
  engines: number[];
  archers: number;
  fiery: boolean;
}

export interface SkyshipsShip extends Combatant<SkyshipsDesign> {
  state: Status;
  vitals: Vitals[];
  /** Whether wounds or a spell have put the pilot out. */
  pilotDown: boolean;
  initiative: number;
  unit: string | undefined;
  crewDamageAtStart: number;

  heightFt: number;
  speedMode: SpeedMode;
  /** Chase rounds until its helm is in the next mode; 0 when it is not switching. */
  switchRounds: number;
  /** Its last change of range, which an uncontrolled ship repeats. */
  lastChangeFt: number;
  lastTarget: number;
  /** After a won Hold, the ship whose moves it matches until its next turn. */
  matching: number;

  /** The ship that it last rammed, and when. */
  rammed: number;
  ramRound: number;

  move: Declared | undefined;
  readied: Readied[];
  attacked: boolean;
  volleyed: boolean;
  archersBusy: number;
  /** The last round in which its archers prepared fire arrows, and the last in which they handled any. */
  arrowsLitRound: number;
  arrowsLit: number;
  fireArrowRound: number;

  /** These last until its next turn starts. */
  checkBonus: number;
  speedBonusMph: number;
  evadeBonus: number;
  fending: boolean;
  spotted: { target: number; engine: number } | undefined;
  hindering: { target: number; hindrance: Hindrance } | undefined;
  /** How many enemies' Make Way upsets its pilot, and its engines. */
  pilotHindered: number;
  enginesHindered: number;

  rally: boolean;
  /** By the battle's clock: when each personal action may next be tried, and when added speed ends. */
  nextTry: Record<string, number>;
  fasterUntil: number;
  hullMended: number;
  /** Indices of the people who have acted this turn, and of ousted pilots who cannot act at all. */
  acted: number[];
  helpless: number[];
}

export interface SkyshipsBattle extends Battle<SkyshipsShip>, TurnOrder {
  links: SkyshipsLink[];
  /** Whether the turn is open for commands. */
  acting: boolean;
  chasing: boolean;
  altitude: boolean;
  /** Time in rounds of 6 seconds. A chase round is ten. */
  clock: number;
  /** The level distance of each pair, in a square table by index. */
  gaps: number[];
  tended: boolean;
}

export interface SkyshipsEngine {
  ctx: SkyshipsContext;
  spec: SkyshipsSpec;
  ship: SkyshipsShip;
  battle: SkyshipsBattle;
  setup: SkyshipsSetup;
  command: SkyshipsCommand;
  view: SkyshipsShipView;
}

export type BattleAction = Action<SkyshipsEngine>;

export const levelFt = ({ gaps, ships }: SkyshipsBattle, a: SkyshipsShip, b: SkyshipsShip): number =>
  gaps[a.index * ships.length + b.index] ?? 0;

export function rangeFt(battle: SkyshipsBattle, a: SkyshipsShip, b: SkyshipsShip): number {
  const level = levelFt(battle, a, b);
  return a.heightFt === b.heightFt ? level : Math.floor(Math.hypot(level, a.heightFt - b.heightFt));
}

/** How far above or below the level of the deck a creature is. Between ships the angle plays no part. */
export function angleTo(battle: SkyshipsBattle, ship: SkyshipsShip, target: SkyshipsShip): number {
  if (ship.heightFt === target.heightFt || !target.design.body.monster) return 0;
  return tidy((Math.atan2(Math.abs(ship.heightFt - target.heightFt), levelFt(battle, ship, target)) * 180) / Math.PI);
}

/** The ship's unit, with its lead first. */
export const unitOf = (battle: SkyshipsBattle, ship: SkyshipsShip): SkyshipsShip[] =>
  ship.unit === undefined || ship.out !== undefined
    ? [ship]
    : battle.ships.filter(({ unit, side, out }) => unit === ship.unit && side === ship.side && out === undefined);

/** It has been rammed, and loses its next move and attacks. */
export const isReeling = ({ state }: SkyshipsShip): boolean => isRunning(state.timers, 'rammed');

function setPair(battle: SkyshipsBattle, a: SkyshipsShip, b: SkyshipsShip, feet: number): void {
  const { gaps, ships } = battle;
  gaps[a.index * ships.length + b.index] = gaps[b.index * ships.length + a.index] = feet;
  if (rangeFt(battle, a, b) <= ALONGSIDE_FT) return;
  letGo(battle, a, b);
  letGo(battle, b, a);
}

/** Both ships' units keep the same distance. */
export function setLevelFt(battle: SkyshipsBattle, ship: SkyshipsShip, target: SkyshipsShip, feet: number): void {
  if (ship.unit === undefined && target.unit === undefined) return setPair(battle, ship, target, feet);
  for (const a of unitOf(battle, ship)) for (const b of unitOf(battle, target)) setPair(battle, a, b, feet);
}

/** One that the ship is not in a deck fight with, if there is any. */
export const nearestEnemy = (battle: SkyshipsBattle, ship: SkyshipsShip): SkyshipsShip | undefined =>
  nearestEnemyBy(battle, ship, (_, other) =>
    inDeckFight(battle, ship, other) ? Number.MAX_VALUE : rangeFt(battle, ship, other),
  );

/** The enemies that options are offered against. */
export const nearEnemies = (battle: SkyshipsBattle, ship: SkyshipsShip): SkyshipsShip[] =>
  nearestEnemiesBy(battle, ship, (_, other) => rangeFt(battle, ship, other));

export const targetOf = targetOrNearest(nearestEnemy);

export const refuseTarget = enemiesOnly('many-ships');

export function refuseEngagement(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
): Refusal | undefined {
  if (!inDeckFight(battle, ship, target)) return refuseTarget(ship, target);
  const message = `The deck fight with ${target.name} stops maneuvers and attacks between the ships. End the turn, or report the fight with resolve-boarding.`;
  return { rule: 'boarding', message };
}

export function refuseRally(ship: SkyshipsShip, { useRally }: SkyshipsCommand): Refusal | undefined {
  if (!useRally || ship.rally) return undefined;
  return { rule: 'personal-actions', message: 'The ship has no Rally in hand. Leave useRally out.', field: 'useRally' };
}

/** Whether this roll has advantage from Rally, which is then spent. */
export function spendRally(ship: SkyshipsShip, { useRally }: SkyshipsCommand): boolean {
  if (!useRally || !ship.rally) return false;
  ship.rally = false;
  return true;
}

/** At 0 hit points a pilot has lost the helm, where one who is only senseless still holds it. */
export const hasFallenPilot = ({ vitals, state }: SkyshipsShip): boolean => vitals[state.pilot]?.hp === 0;
