import type { Action, Combat } from '../../core/encounter/combat';
import { surrenderAction } from '../../core/encounter/table-actions';
import { extended } from '../../core/objects';
import type { Ctx } from '../data/catalog';
import { BATTERY, RAIDER } from '../examples';
import { build } from '../ship';
import type { AirshipSpec } from '../ship.shapes';
import { conditionOf, hpOf, isDowned, MAX_HP } from '../status';
import { tierName } from '../tiers';
import { autopilot } from './autopilot';
import {
  type AirBattle,
  type AirEngine,
  dropHolds,
  type Hold,
  involves,
  type Ship,
  start,
  tierBetween,
} from './battle';
import { aimedShot, board, endTurn, holdFire, recover, tether, volley } from './crew-actions';
import { adjust, CONDITIONS, destroyRam, resolveBoarding, taskCheck } from './game-master';
import { MANEUVERS } from './maneuvers';
import { resolveRound } from './round';
import { AirshipCommand, AirshipSetup, AirshipState } from './shapes';

const strike = surrenderAction<AirEngine>('striking-colours');

const surrender: Action<AirEngine> = {
  ...strike,
  apply(battle, ship, command, ctx) {
    strike.apply(battle, ship, command, ctx);
    dropHolds(battle, (hold) => involves(hold, ship));
  },
};

const waitingOn = ({ ships }: AirBattle): Ship[] => ships.filter(({ out, orders }) => !out && !orders.declared);

function view(battle: AirBattle) {
  const fighting = battle.ships.filter(({ out }) => !out || battle.outcome);
  const link = (kind: string) => (hold: Hold) => ({
    kind,
    ships: [hold.holder, hold.held].map((index) => battle.ships[index]?.key ?? ''),
  });
  return {
    map: 'tiers' as const,
    phase: 'declare',
    order: fighting.map(({ key }) => key),
    remaining: waitingOn(battle).map(({ key }) => ({ ship: key, id: 'maneuver', count: 1 })),
    ranges: fighting.flatMap((ship, index) =>
      fighting
        .slice(index + 1)
        .map((other) => ({ ships: [ship.key, other.key], tier: tierName(tierBetween(ship, other)) })),
    ),
    links: [...battle.locks.map(link('locked')), ...battle.boardings.map(link('boarding'))],
  };
}

function shipView(battle: AirBattle, ship: Ship, ctx: Ctx) {
  const { design, status, orders } = ship;
  const conditions = Object.keys(CONDITIONS).filter((name) => CONDITIONS[name]?.(status));
  if (battle.locks.some((lock) => involves(lock, ship))) conditions.push('locked');
  if (battle.boardings.some((boarding) => involves(boarding, ship))) conditions.push('boarding');
  if (isDowned(design, status, ctx)) conditions.push('downed');
  return {
    conditions,
    hp: hpOf(status),
    maxHp: MAX_HP,
    penalty: status.damage,
    evadeSuccesses: ship.evadeSuccesses,
    weapons: design.weapons.map(({ key, entry: { id } }) => ({ key, id, ready: !status.lostRams.includes(id) })),
    declaredManeuver: orders.maneuver,
    declaredTarget: orders.target === undefined ? undefined : battle.ships[orders.target]?.key,
  };
}

function shipAfter({ design, status }: Ship, spec: AirshipSpec): AirshipSpec {
  const { entry, choice } = design.helm;
  const fedBy = choice.lifeForce === 'none' ? undefined : choice.lifeForce;
  const temper: typeof choice.temper = status.wild ? 'wild' : choice.temper && 'trained';
  const helm: AirshipSpec['helm'] = entry.necrotic
    ? extended(choice, { core: status.core, controlled: status.controlled, lifeForce: status.fuelled ? fedBy : 'none' })
    : extended(choice, { temper });
  return extended(spec, { helm, condition: conditionOf(status) });
}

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
