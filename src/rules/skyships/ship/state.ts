import type { Effect } from '../../core/calculations/attack.shapes';
import type { Timer } from '../../core/encounter/timers';
import { extended, mapped } from '../../core/objects';
import { workingHands } from '../../core/people/hands';
import { type Vitals, vitalsOf } from '../../core/people/vitals';
import { type Stock, stockOf } from '../../core/ship/totals';
import type { SkyshipsContext } from './context';
import { crewAfter, skeletonOf, survivors } from './crew';
import { buildAt, type SiegeEngine, type SkyshipsDesign } from './design';
import type { Person } from './people';
import type { ShipFire, SkyshipsCondition, SkyshipsSpec } from './ship.shapes';

export type PilotState = 'steering' | 'paralyzed' | 'unconscious' | 'away';
export type Fire = Required<ShipFire>;

export interface EngineState {
  hp: number;
  disabled: boolean;
  /** The sailors at it. */
  hands: number;
  /** Rounds until it is loaded, and until a repair is done. */
  wait: number;
  idle: number;
  /** Whether `wait` is counted at a short crew's pace. */
  shortHanded: boolean;
  /** Whether it has shot or been readied this turn. */
  spent: boolean;
  /** From personal actions, for this turn. */
  attackBonus: number;
  damageBonus: number;
}

/** A ship's `condition` with every default filled in, and what a battle adds to it. Plain JSON. */
export interface Status {
  hp: number;
  cripplingPoints: number;
  helmHp: number;
  crewDamage: number;
  engines: EngineState[];
  shots: Stock;
  hullFire: Fire | undefined;
  riggingFire: Fire | undefined;
  crippledHelm: boolean;
  poweredDown: boolean;
  wetSails: boolean;
  lowerSailsStowed: boolean;
  lowerSailsLost: boolean;
  hpAfterCrewRepair: number;
  cripplingPointsAfterCrewRepair: number;
  /** An index into the design's people. */
  pilot: number;
  pilotState: PilotState;

  handlersWanted: number;
  /** In a deck fight, the sailors left to work the ship. */
  keptBack: number | undefined;
  /** `muster` works these five out. */
  standing: number;
  sailors: number;
  handlers: number;
  spareHands: number;
  crewAc: number;

  crewLevel: number;
  ballad: number;
  /** Added to the ship's AC and saves by Evade, and taken away by Make Way. */
  defence: number;
  bracing: number;
  damageControl: number;
  siegeRiggingDamage: number;
  deathSuccesses: number;
  deathFailures: number;
  smoke: boolean;
  braced: boolean;
  surprised: boolean;
  timers: Timer[];
  /** Hands who are frozen in place or alight, and lose their next turn's work; and those of them who are alight. */
  handsHindered: number;
  handsAlight: number;
}

/** A ship as it is now, in a calculation or in a battle. */
export interface SkyshipsShipState {
  design: SkyshipsDesign;
  state: Status;
  vitals: Vitals[];
  key: string;
  name: string;
  /** Collects what befalls it, for a calculation's answer. */
  effects?: Effect[];
}

const fireOf = (fire?: ShipFire): Fire | undefined =>
  fire && { damage: fire.damage, rounds: fire.rounds ?? 1, spread: fire.spread ?? false };

function engineState({ key, hp }: SiegeEngine, condition: SkyshipsCondition): EngineState {
  const given = condition.weapons?.find((one) => one.key === key);
  const disabled = given?.disabled ?? false;
  return {
    hp: given?.hp ?? hp,
    disabled,
    hands: 0,
    wait: 0,
    idle: 0,
    shortHanded: false,
    spent: false,
    attackBonus: 0,
    damageBonus: 0,
  };
}

export function statusOf(design: SkyshipsDesign): Status {
  const { condition = {}, crew } = design.spec;

  const state: Status = {
    hp: condition.hp ?? design.hp,
    cripplingPoints: condition.cripplingPoints ?? design.body.cripplingPoints,
    helmHp: condition.helmHp ?? design.helm.hp,
    crewDamage: condition.crewDamage ?? 0,
    engines: mapped(design.engines, (engine) => engineState(engine, condition)),
    shots: stockOf(design.ammunition),
    hullFire: fireOf(condition.hullFire),
    riggingFire: fireOf(condition.riggingFire),
    crippledHelm: condition.crippledHelm ?? false,
    poweredDown: (condition.poweredDown ?? false) || condition.helmHp === 0,
    wetSails: condition.wetSails ?? false,
    lowerSailsStowed: condition.lowerSailsStowed ?? false,
    lowerSailsLost: condition.lowerSailsLost ?? false,
    hpAfterCrewRepair: condition.hpAfterCrewRepair ?? design.hp,
    cripplingPointsAfterCrewRepair: condition.cripplingPointsAfterCrewRepair ?? design.body.cripplingPoints,
    pilot: 0,
    pilotState: condition.pilotParalyzed ? 'paralyzed' : 'steering',
    handlersWanted: crew?.handlers ?? design.body.crewMin,
    keptBack: undefined,
    standing: 0,
    sailors: 0,
    handlers: 0,
    spareHands: 0,
    crewAc: 0,
    crewLevel: design.body.monster ? 0 : design.crew.level,
    ballad: 0,
    defence: 0,
    bracing: 0,
    damageControl: 0,
    siegeRiggingDamage: 0,
    deathSuccesses: condition.deathSaveSuccesses ?? 0,
    deathFailures: condition.deathSaveFailures ?? 0,
    smoke: false,
    braced: false,
    surprised: false,
    timers: [],
    handsHindered: 0,
    handsAlight: 0,
  };
  muster(design, state);
  return state;
}

/** Posts those still standing: to the sails first, then to each engine in turn. The rest are spare. */
export function muster(design: SkyshipsDesign, state: Status): void {
  const { standing, sailors, ac } = survivors(design.crew, state.crewDamage);
  let free = Math.min(workingHands(sailors, state.handsHindered), state.keptBack ?? sailors);
  const infantry = state.keptBack === undefined ? standing - sailors : 0;
  state.standing = standing;
  state.sailors = sailors;
  state.crewAc = ac;
  state.handlers = Math.min(free, state.handlersWanted);
  free -= state.handlers;
  for (const { index, crew } of design.engines) {
    const engine = engineAt(state, index);
    engine.hands = engine.hp > 0 && !engine.disabled ? Math.min(free, crew) : 0;
    free -= engine.hands;
  }
  state.spareHands = free + infantry;
}

export function engineAt(state: Status, index: number): EngineState {
  const engine = state.engines[index];
  if (!engine) throw new Error(`There is no engine ${index}.`);
  return engine;
}

export const pilotOf = ({ design, state }: SkyshipsShipState): Person => design.people[state.pilot] ?? design.people[0];

export const CREW_STATES = ['full', 'skeleton', 'undercrewed'] as const;
export type CrewState = (typeof CREW_STATES)[number];

export function crewState({ design, state }: SkyshipsShipState): CrewState {
  if (state.handlers >= design.body.crewMin) return 'full';
  return state.handlers >= skeletonOf(design.body.crewMin) ? 'skeleton' : 'undercrewed';
}

/** The state as a `condition`, without what is whole or ends with a battle. */
export function conditionOf({ design, state }: SkyshipsShipState): SkyshipsCondition {
  const condition: SkyshipsCondition = { hp: state.hp };
  if (state.cripplingPoints < design.body.cripplingPoints) condition.cripplingPoints = state.cripplingPoints;
  const hpMark = Math.max(state.hp, state.hpAfterCrewRepair);
  const riggingMark = Math.max(state.cripplingPoints, state.cripplingPointsAfterCrewRepair);
  if (hpMark < design.hp) condition.hpAfterCrewRepair = hpMark;
  if (riggingMark < design.body.cripplingPoints) condition.cripplingPointsAfterCrewRepair = riggingMark;
  if (state.helmHp < design.helm.hp) condition.helmHp = state.helmHp;
  if (state.crewDamage > 0) condition.crewDamage = state.crewDamage;
  for (const { key, index, hp: most } of design.engines) {
    const { hp, disabled } = engineAt(state, index);
    if (hp < most || disabled)
      (condition.weapons ??= []).push({ key, ...(hp < most && { hp }), ...(disabled && { disabled }) });
  }
  if (state.hp === 0 && !state.crippledHelm && !state.poweredDown) {
    // The game master may have revived a ship that had made its third.
    if (state.deathSuccesses > 0) condition.deathSaveSuccesses = Math.min(2, state.deathSuccesses);
    if (state.deathFailures > 0) condition.deathSaveFailures = Math.min(2, state.deathFailures);
  }
  if (state.hullFire) condition.hullFire = { ...state.hullFire };
  if (state.riggingFire) condition.riggingFire = { ...state.riggingFire };
  if (state.pilotState === 'paralyzed') condition.pilotParalyzed = true;
  for (const flag of ['crippledHelm', 'poweredDown', 'wetSails', 'lowerSailsStowed', 'lowerSailsLost'] as const) {
    if (state[flag]) condition[flag] = true;
  }
  return condition;
}

/** The spec as it is stored: without its dead, and without any figure that is whole. */
export function specAfter(ship: SkyshipsShipState, { condition: _before, ...spec }: SkyshipsSpec): SkyshipsSpec {
  const { design, state } = ship;
  const condition = conditionOf(ship);
  const { standing, wound } = survivors(design.crew, state.crewDamage);
  if (state.hp === design.hp) delete condition.hp;
  if (wound > 0) condition.crewDamage = wound;
  else delete condition.crewDamage;
  const after =
    standing < design.crew.count ? extended(spec, { crew: crewAfter(spec.crew, design.crew, state.crewDamage) }) : spec;
  return Object.keys(condition).length > 0 ? extended(after, { condition }) : after;
}

const NAMES = { ship: 'Ship', attacker: 'Attacker', target: 'Target' };

/** The ship in one field of a request. */
export function shipIn(field: keyof typeof NAMES, spec: SkyshipsSpec, ctx: SkyshipsContext): SkyshipsShipState {
  const design = buildAt(field, spec, ctx);
  return { design, state: statusOf(design), vitals: vitalsOf(design.people), key: field, name: NAMES[field] };
}
