import type { Combat } from '../../core/encounter/combat';
import { duel } from '../../core/encounter/duel';
import { surrenderAction } from '../../core/encounter/table-actions';
import { DECLARED_FIGURES } from '../../core/people/people.shapes';
import { build } from '../ship/build';
import { BATTERY, RAIDER } from '../ship/examples';
import { hpOf } from '../ship/status';
import { aimedShot, board, endTurn, holdFire, recover, tether, volley } from './actions/crew-actions';
import { adjust, destroyRam, resolveBoarding, taskCheck } from './actions/game-master';
import { MANEUVERS } from './actions/maneuvers';
import { autopilot } from './autopilot/captain';
import { type AirshipsEngine, join, start } from './battle';
import { AirshipsCommand, AirshipsSetup, AirshipState } from './battle.shapes';
import { OWN_ATTACKS } from './people-rules';
import { resolveRound } from './round';
import { standIn } from './stand-in';
import { shipAfter, shipView, view, waitingOn } from './view';

export const combat: Combat<AirshipsEngine> = {
  setup: AirshipsSetup,
  command: AirshipsCommand,
  state: AirshipState,
  turnRule: 'round-order',
  examples: [duel(BATTERY), { ...duel(RAIDER, BATTERY), tier: 'close' }],
  build,
  weaponCount: ({ weapons }) => weapons.length,
  start,
  join,
  waitingOn,
  advance: resolveRound,
  actions: {
    ...MANEUVERS,
    'aimed-shot': aimedShot,
    ...OWN_ATTACKS,
    volley,
    'hold-fire': holdFire,
    recover,
    board,
    tether,
    surrender: surrenderAction('striking-colours'),
    'end-turn': endTurn,
    'destroy-ram': destroyRam,
    'task-check': taskCheck,
    'resolve-boarding': resolveBoarding,
    adjust,
  },
  declared: [...DECLARED_FIGURES, 'targetAc'],
  standIn,
  autopilot,
  view,
  shipView,
  strengthOf: ({ status }) => ({ hp: hpOf(status) }),
  shipAfter,
};
