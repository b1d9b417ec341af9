import type { Ctx } from '../../context';
import { BATTLE_ACTIONS } from '../actions';
import { fixNeeded } from '../actions/engineering';
import { anyoneDown } from '../actions/general';
import type { Order } from '../engine';
import { type Fight, type Fighter, isPiloted, isWorking, personOf } from '../model/fighter';
import { has, statusThat } from '../model/statuses';
import { isAtHelm } from '../spells/reactions';

/** Holes come before fires once the ship is this near to breaking. */
const HOLES_TO_SPARE = 2;

type Fields = Omit<Order, 'ship' | 'action'>;

export function ifAllowed(battle: Fight, ship: Fighter, action: string, fields: Fields, ctx: Ctx): Order | undefined {
  const command = { ship: ship.key, action, ...fields };
  return BATTLE_ACTIONS[action]?.refuse?.(battle, ship, command, ctx) ? undefined : command;
}

function byCharacter(battle: Fight, ship: Fighter, action: string, fields: Fields, ctx: Ctx): Order | undefined {
  for (const soul of ship.souls) {
    if (soul.acted !== 'no' || soul.hp === 0 || isAtHelm(ship, soul)) continue;
    const command = ifAllowed(battle, ship, action, { ...fields, character: personOf(ship, soul).key }, ctx);
    if (command) return command;
  }
  return undefined;
}

interface Chore {
  action: string;
  due(ship: Fighter): boolean;
  fields?: Fields;
  /** Left to named characters: unnamed hands see only to what is urgent. */
  extra?: boolean;
}

const canFire = ({ guns }: Fighter): boolean => guns.some((gun) => gun.loaded && !gun.acted);

/** The most pressing first. */
const CHORES: readonly Chore[] = [
  { action: 'take-helm', due: (ship) => !isPiloted(ship) },
  {
    action: 'quick-fix',
    fields: { option: 'hole' },
    due: ({ holes, design }) => holes >= design.holeLimit - HOLES_TO_SPARE,
  },
  {
    action: 'quick-fix',
    due: (ship) => ship.turn.engineering < ship.design.crew.stations.engineering && fixNeeded(ship) !== undefined,
  },
  { action: 'rush-job', due: ({ hp, maxHp, woodLb }) => woodLb > 0 && hp < maxHp / 2 },
  {
    action: 'nail-down',
    due: ({ hp, maxHp, woodLb, tempHp, spent }) =>
      woodLb > 0 && tempHp === 0 && hp < maxHp / 2 && spent.includes('rush-job'),
  },
  { action: 'mass-stabilize', due: anyoneDown },
  { action: 'repair-helm', due: ({ helmBroken }) => helmBroken },
  { action: 'clear', due: (ship) => statusThat(ship, 'clearable') !== undefined },
  { action: 'escape-grapple', due: (ship) => has(ship, 'grappled') || has(ship, 'ensnared') },
  {
    action: 'release-grapple',
    due: (ship) =>
      has(ship, 'grappling') && ship.tactics !== 'board' && !ship.design.arms.some(({ kind }) => kind === 'claws'),
  },
  { action: 'empowered-crew', extra: true, due: (ship) => canFire(ship) && !has(ship, 'empowered') },
  { action: 'train-aim', extra: true, due: canFire },
  { action: 'bracing', extra: true, due: (ship) => ship.hp < ship.maxHp },
];

function isUntroubled(ship: Fighter): boolean {
  if (
    ship.fires + ship.holes + ship.downed + ship.speedLoss + ship.woodLb + ship.statuses.length > 0 ||
    ship.helmBroken
  )
    return false;
  return ship.souls.length === 1 && ship.design.items.length === 0 && isPiloted(ship) && ship.guns.every(isWorking);
}

function wakeItem(battle: Fight, ship: Fighter, ctx: Ctx): Order | undefined {
  for (const { key, activation, boon } of ship.design.items) {
    if (!activation || !boon || ship.spent.includes(key) || ship.activeItems.includes(key) !== (boon.anchors === true))
      continue;
    const command = ifAllowed(battle, ship, 'use-item', { item: key }, ctx);
    if (command) return command;
  }
  return undefined;
}

/** Damage control, and what idle characters can add to the fight. */
export function chore(battle: Fight, ship: Fighter, ctx: Ctx): Order | undefined {
  if (isUntroubled(ship)) return undefined;
  for (const { action, due, fields = {}, extra } of CHORES) {
    if ((extra && ship.souls.length === 1) || !due(ship)) continue;
    const command =
      byCharacter(battle, ship, action, fields, ctx) ??
      (extra ? undefined : ifAllowed(battle, ship, action, fields, ctx));
    if (command) return command;
  }
  return wakeItem(battle, ship, ctx);
}
