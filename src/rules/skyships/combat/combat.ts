import type { Combat } from '../../core/encounter/combat';
import { duel } from '../../core/encounter/duel';
import { surrenderAction } from '../../core/encounter/table-actions';
import { shipInTurn } from '../../core/encounter/turn-order';
import { DECLARED_FIGURES } from '../../core/people/people.shapes';
import { ARMED_CARAVEL, BARE_CARAVEL, REFITTED_CARAVEL } from '../calculations/examples';
import { build } from '../ship/design';
import type { SkyshipsSpec } from '../ship/ship.shapes';
import { adjust } from './actions/adjust';
import { ATTACK_ACTIONS } from './actions/attacks';
import { board } from './actions/boarding';
import { DECK_ACTIONS } from './actions/deck';
import { PERSONAL_ACTIONS } from './actions/personal';
import { autopilot } from './autopilot/autopilot';
import { type BattleAction, type SkyshipsEngine, type SkyshipsShip, TURN_RULE } from './battle';
import { SkyshipsCommand, SkyshipsSetup, SkyshipsState } from './battle.shapes';
import { resolveBoarding } from './deck-fight';
import { MOVE_ACTIONS } from './moves/moves';
import { standIn } from './stand-in';
import { join, start } from './start';
import { advance, endTurn, takeStock, tendCasualties } from './turn';
import { shipAfter, shipView, view } from './view';

const ACTIONS: Record<string, BattleAction> = {
  ...MOVE_ACTIONS,
  ...ATTACK_ACTIONS,
  board,
  ...PERSONAL_ACTIONS,
  ...DECK_ACTIONS,
  'end-turn': endTurn,
  surrender: surrenderAction('Winning'),
  adjust,
  'resolve-boarding': resolveBoarding,
};

const withStockTaken = (action: BattleAction): BattleAction => ({
  ...action,
  apply(battle, ship, command, ctx) {
    action.apply(battle, ship, command, ctx);
    takeStock(battle, ctx);
  },
});

const ADVENTURERS: SkyshipsSpec = {
  ...REFITTED_CARAVEL,
  ammunition: [{ id: 'alchemists-fire', count: 2 }, { id: 'chain-shot' }, { id: 'smoke-shot' }, { id: 'liquid-ice' }],
  characters: [
    { key: 'bard', level: 5, abilities: { cha: 18 }, skills: ['persuasion', 'performance'], spellcaster: true },
    { key: 'carpenter', level: 5, abilities: { dex: 16, wis: 14 }, skills: ['carpenters-tools'] },
  ],
};

const NO_SHIPS: readonly SkyshipsShip[] = [];

export const combat: Combat<SkyshipsEngine> = {
  setup: SkyshipsSetup,
  command: SkyshipsCommand,
  state: SkyshipsState,
  turnRule: TURN_RULE,
  examples: [
    duel(ARMED_CARAVEL),
    { ...duel(ADVENTURERS, ARMED_CARAVEL), rangeFt: 90 },
    {
      ships: [
        { key: 'a', side: 'convoy', unit: 'escort', ship: ARMED_CARAVEL },
        { key: 'b', side: 'convoy', unit: 'escort', ship: BARE_CARAVEL },
        { key: 'c', side: 'wyrm', ship: { customCreature: { size: 'gargantuan', ac: 18, hp: 250, flySpeedFt: 80 } } },
      ],
      rangeFt: 120,
      speedMode: 'air',
      altitude: true,
    },
  ],
  build,
  weaponCount: ({ engines }) => engines.length,
  start,
  join,
  waitingOn(battle) {
    const ship = battle.acting ? shipInTurn(battle) : undefined;
    return ship && ship.out === undefined ? [ship] : NO_SHIPS;
  },
  advance(battle, ctx) {
    advance(battle, ctx);
    takeStock(battle, ctx);
  },
  actions: Object.fromEntries(Object.entries(ACTIONS).map(([id, action]) => [id, withStockTaken(action)])),
  declared: [
    ...DECLARED_FIGURES,
    'checkBonus',
    'dc',
    'casterLevel',
    'ongoingDamage',
    'ignoresThreshold',
    'startsFires',
    'collides',
    'creaturesWithin5Ft',
    'creaturesWithin30Ft',
  ],
  standIn,
  aims: ['hull', 'crew', 'rigging', 'helm'],
  autopilot,
  conclude: tendCasualties,
  view,
  shipView,
  strengthOf: ({ state, design }) => ({ hp: state.hp, crew: design.body.monster ? undefined : state.standing }),
  crewWorth: 0.75,
  fitnessOf: ({ state, design }) => state.helmHp / design.helm.hp,
  shipAfter,
};
