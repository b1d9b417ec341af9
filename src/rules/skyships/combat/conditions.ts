import { isCrippled } from '../ship/handling';
import { crewState, type PilotState, type Status } from '../ship/state';
import { NOBODY, type SkyshipsBattle, type SkyshipsShip } from './battle';
import { isOnFire } from './harm/fire';

interface Condition {
  holds(ship: SkyshipsShip, battle: SkyshipsBattle): boolean;
  /** Left out for a condition that follows from other figures. */
  set?(ship: SkyshipsShip, on: boolean, battle: SkyshipsBattle): void;
}

const flag = (
  field: keyof Pick<Status, 'smoke' | 'wetSails' | 'crippledHelm' | 'poweredDown' | 'braced' | 'lowerSailsStowed'>,
): Condition => ({
  holds: ({ state }) => state[field],
  set({ state }, on) {
    state[field] = on;
  },
});

const pilot = (pilotState: PilotState): Condition => ({
  holds: ({ state }) => state.pilotState === pilotState,
  set({ state }, on) {
    if (on || state.pilotState === pilotState) state.pilotState = on ? pilotState : 'steering';
  },
});

const newFire = () => ({ damage: 1, rounds: 1, spread: false });

/** A link may be cut by the game master, but only a maneuver makes one. */
const link = (field: 'following' | 'grappling'): Condition => ({
  holds: (ship, { ships }) => ship[field] !== NOBODY || ships.some((other) => other[field] === ship.index),
  set(ship, on, { ships }) {
    if (on) return;
    for (const other of ships) if (other === ship || other[field] === ship.index) other[field] = NOBODY;
  },
});

export const LINKS = ['alongside', 'grappled'];

export const CONDITIONS: Record<string, Condition> = {
  foundering: { holds: (ship) => isCrippled(ship) && !ship.state.crippledHelm },
  'crippled-helm': flag('crippledHelm'),
  'powered-down': flag('poweredDown'),
  'rigging-torn': {
    holds: ({ state, design }) => state.cripplingPoints > 0 && 2 * state.cripplingPoints < design.body.cripplingPoints,
  },
  'rigging-destroyed': { holds: ({ state, design }) => state.cripplingPoints === 0 && !design.body.monster },
  'on-fire': {
    holds: isOnFire,
    set(ship, on) {
      if (on) ship.state.hullFire = newFire();
      else ship.state.hullFire = ship.state.riggingFire = undefined;
    },
  },
  'rigging-on-fire': {
    holds: ({ state }) => state.riggingFire !== undefined,
    set({ state }, on) {
      state.riggingFire = on ? newFire() : undefined;
    },
  },
  smoke: flag('smoke'),
  'wet-sails': flag('wetSails'),
  'lower-sails-stowed': flag('lowerSailsStowed'),
  'skeleton-crew': { holds: (ship) => crewState(ship) === 'skeleton' },
  undercrewed: { holds: (ship) => crewState(ship) === 'undercrewed' },
  'pilot-paralyzed': pilot('paralyzed'),
  'pilot-unconscious': pilot('unconscious'),
  'pilot-away': pilot('away'),
  alongside: link('following'),
  grappled: link('grappling'),
  boarding: { holds: ({ state }) => state.keptBack !== undefined },
  rammed: { holds: ({ reeling }) => reeling },
  shaken: { holds: ({ shaken }) => shaken },
  braced: flag('braced'),
  evading: { holds: ({ evadeBonus }) => evadeBonus > 0 },
  surprised: { holds: ({ state }) => state.surprised },
};

const ALL = Object.entries(CONDITIONS);

export const conditionsOf = (battle: SkyshipsBattle, ship: SkyshipsShip): string[] =>
  ALL.filter(([, { holds }]) => holds(ship, battle)).map(([id]) => id);

/** Rigging on fire is a way of being on fire, so it is settled first. */
export function setConditions(battle: SkyshipsBattle, ship: SkyshipsShip, ids: readonly string[]): void {
  for (const [id, { holds, set }] of ALL.toReversed()) {
    const on = ids.includes(id) || (id === 'on-fire' && ids.includes('rigging-on-fire'));
    if (on !== holds(ship, battle)) set?.(ship, on, battle);
  }
}
