import type { Action, Combat } from '../../core/encounter/combat';
import { surrenderAction } from '../../core/encounter/table-actions';
import { BATTERY, RAIDER } from '../examples';
import { build } from '../ship';
import type { AirshipSpec } from '../ship.shapes';
import { hpOf } from '../status';
import { autopilot } from './autopilot';
import { type AirEngine, dropHolds, involves, start } from './battle';
import { aimedShot, board, endTurn, holdFire, recover, tether, volley } from './crew-actions';
import { adjust, destroyRam, resolveBoarding, taskCheck } from './game-master';
import { MANEUVERS } from './maneuvers';
import { resolveRound } from './round';
import { AirshipCommand, AirshipSetup, AirshipState } from './shapes';
import { shipAfter, shipView, view, waitingOn } from './view';

const strike = surrenderAction<AirEngine>('striking-colours');

const surrender: Action<AirEngine> = {
  ...strike,
  apply(battle, ship, command, ctx) {
    strike.apply(battle, ship, command, ctx);
    dropHolds(battle, (hold) => involves(hold, ship));
  },
};

const duel = (a: AirshipSpec, b: AirshipSpec) => ({
  ships: [
    { key: 'a', side: 'party', ship: a },
    { key: 'b', side: 'raiders', ship: b },
  ],
});

export const combat: Combat<AirEngine> = {
  setup: AirshipSetup,
  command: AirshipCommand,
  state: AirshipState,
  turnRule: 'round-order',
  examples: [duel(BATTERY, BATTERY), { ...duel(RAIDER, BATTERY), tier: 'close' }],
  build,
  weaponCount: ({ weapons }) => weapons.length,
  start,
  waitingOn,
  advance: resolveRound,
  actions: {
    ...MANEUVERS,
    'aimed-shot': aimedShot,
    volley,
    'hold-fire': holdFire,
    recover,
    board,
    tether,
    surrender,
    'end-turn': endTurn,
    'destroy-ram': destroyRam,
    'task-check': taskCheck,
    'resolve-boarding': resolveBoarding,
    adjust,
  },
  autopilot,
  view,
  shipView,
  strengthOf: ({ status }) => ({ hp: hpOf(status) }),
  shipAfter,
};
