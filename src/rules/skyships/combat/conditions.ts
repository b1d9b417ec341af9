import { type Condition, type ConditionRules, ConditionTable } from '../../core/encounter/conditions';
import { dropLinksOn, linkOn } from '../../core/encounter/links';
import { RoundClock } from '../../core/encounter/round-clock';
import { startTimer } from '../../core/encounter/timers';
import { isFoundering } from '../ship/handling';
import { crewState, type PilotState } from '../ship/state';
import { burnHands, freeHands } from './attacks/splash';
import type { SkyshipsEngine } from './battle';
import { burnAt, HULL_FIRE, isOnFire, lightFire, RIGGING_FIRE, type Seat } from './harm/fire';
import { deathSave, saveAgainstShock } from './harm/saves';
import { endStuns } from './people-rules';

type SkyshipsCondition = Condition<SkyshipsEngine>;

const flag = (
  field: 'smoke' | 'wetSails' | 'crippledHelm' | 'poweredDown' | 'braced' | 'lowerSailsStowed',
): SkyshipsCondition => ({
  isOn: ({ state }) => state[field],
  set: ({ state }) => (state[field] = true),
  clear: ({ state }) => (state[field] = false),
});

const pilot = (pilotState: PilotState): SkyshipsCondition => ({
  isOn: ({ state }) => state.pilotState === pilotState,
  set: ({ state }) => (state.pilotState = pilotState),
  clear: ({ state }) => (state.pilotState = 'steering'),
});

const fire = (seat: Seat): SkyshipsCondition => ({
  isOn: ({ state }) => state[seat.field] !== undefined,
  set: (ship) => lightFire(ship, seat, 1),
  clear: ({ state }) => (state[seat.field] = undefined),
  implies: 'on-fire',
  fromNextRound: true,
  onTurnStart: (ship, _battle, ctx) => burnAt(ship, seat, ctx),
});

/** The game master may cut a link, but only a maneuver makes one. */
const linked = (kind: 'alongside' | 'grappled'): SkyshipsCondition => ({
  isOn: (ship, battle) => linkOn(battle, ship, kind) !== undefined,
  clear: (ship, battle) => dropLinksOn(battle, ship, kind),
});

const RULES: ConditionRules<SkyshipsEngine> = {
  rule: 'Damaging a Skyship',
  timersOf: ({ state }) => state.timers,
  conditions: {
    foundering: { isOn: isFoundering },
    'crippled-helm': flag('crippledHelm'),
    'powered-down': flag('poweredDown'),
    'rigging-torn': {
      isOn: ({ state, design }) => state.cripplingPoints > 0 && 2 * state.cripplingPoints < design.body.cripplingPoints,
    },
    'rigging-destroyed': { isOn: ({ state, design }) => state.cripplingPoints === 0 && !design.body.monster },
    'on-fire': {
      isOn: isOnFire,
      set: (ship) => lightFire(ship, HULL_FIRE, 1),
      clear: ({ state }) => (state.hullFire = state.riggingFire = undefined),
    },
    [HULL_FIRE.id]: { ...fire(HULL_FIRE), hidden: true },
    [RIGGING_FIRE.id]: fire(RIGGING_FIRE),
    smoke: flag('smoke'),
    'wet-sails': flag('wetSails'),
    'lower-sails-stowed': flag('lowerSailsStowed'),
    'skeleton-crew': { isOn: (ship) => crewState(ship) === 'skeleton' },
    undercrewed: { isOn: (ship) => crewState(ship) === 'undercrewed' },
    'pilot-paralyzed': {
      ...pilot('paralyzed'),
      fromNextRound: true,
      onTurnEnd: (ship, _battle, ctx) => saveAgainstShock(ship, ctx),
    },
    'pilot-unconscious': pilot('unconscious'),
    'pilot-away': pilot('away'),
    'death-saves': { hidden: true, isOn: isFoundering, onTurnEnd: (ship, _battle, ctx) => deathSave(ship, ctx) },
    alongside: linked('alongside'),
    grappled: linked('grappled'),
    boarding: { isOn: ({ state }) => state.keptBack !== undefined },
    rammed: {
      rounds: 1,
      clear: endStuns,
      onExpiry: ({ state }) => startTimer(state.timers, 'shaken', 1),
    },
    shaken: { rounds: 1 },
    'crew-prone': { hidden: true, untilTurnStart: true },
    'crew-stunned': { hidden: true },
    'hands-hindered': {
      hidden: true,
      onTurnStart: (ship, _battle, ctx) => burnHands(ship, ctx),
      clear: (ship) => freeHands(ship),
    },
    braced: { ...flag('braced'), untilTurnStart: true },
    evading: { isOn: ({ evadeBonus }) => evadeBonus > 0 },
    surprised: { isOn: ({ state }) => state.surprised },
  },
};

export const CONDITIONS = new ConditionTable(RULES);
export const CLOCK = new RoundClock(RULES);
