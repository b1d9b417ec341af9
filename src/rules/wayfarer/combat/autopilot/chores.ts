import { linkFrom } from '../../../core/encounter/links';
import type { Station } from '../../data/actions';
import type { WayfarerContext } from '../../data/context';
import { BATTLE_ACTIONS } from '../actions';
import { isCaught } from '../actions/close-quarters';
import { fixNeeded } from '../actions/engineering';
import { anyoneDown } from '../actions/general';
import type { WayfarerCommand } from '../battle.shapes';
import { idleHands } from '../model/hands';
import { isAtHelm, isPiloted, personOf, type Soul, type WayfarerBattle, type WayfarerShip } from '../model/ship';
import { has, statusThat } from '../model/statuses';
import { slotsFrom } from '../spells/slots';

/** Holes come before fires once the ship is this near to breaking. */
const HOLES_TO_SPARE = 2;

/** The commonest orders, in one fast shape. */
export const order = (
  ship: WayfarerShip,
  action: string,
  character?: string,
  target?: string,
  option?: string,
): WayfarerCommand => ({
  ship: ship.key,
  action,
  character,
  target,
  option,
});

export const ifAllowed = (
  battle: WayfarerBattle,
  ship: WayfarerShip,
  command: WayfarerCommand,
  ctx: WayfarerContext,
): WayfarerCommand | undefined =>
  BATTLE_ACTIONS[command.action]?.refuse?.(battle, ship, command, ctx) ? undefined : command;

export const isIdle = (ship: WayfarerShip, soul: Soul): boolean =>
  soul.acted === 'no' && soul.hp > 0 && !isAtHelm(ship, soul);

/** A Siege Master is kept for the weapons, and a caster with slots for spells. */
function idleCharacter(ship: WayfarerShip): Soul | undefined {
  for (const soul of ship.vitals) {
    if (!isIdle(ship, soul)) continue;
    const { talent, spells } = personOf(ship, soul);
    if (!talent.rerollsUpTo && !(spells?.length && slotsFrom(soul, 1) > 0)) return soul;
  }
  return undefined;
}

const isFree = ({ turn, design }: WayfarerShip, station: Station): boolean =>
  turn[station] < design.crew.stations[station];

type Chore = Pick<WayfarerCommand, 'action' | 'option'>;

function engineeringChore(ship: WayfarerShip, named: boolean): Chore | undefined {
  const { holes, hp, maxHp, woodLb, tempHp, spent, design } = ship;
  const option = holes >= design.holeLimit - HOLES_TO_SPARE ? 'hole' : fixNeeded(ship);
  if (option) return { action: 'quick-fix', option };
  if (woodLb > 0 && hp < maxHp / 2 && !spent.includes('rush-job')) return { action: 'rush-job' };
  if (woodLb > 0 && hp < maxHp / 2 && tempHp === 0) return { action: 'nail-down' };
  return named && hp < maxHp && !has(ship, 'braced') ? { action: 'bracing' } : undefined;
}

function generalChore(battle: WayfarerBattle, ship: WayfarerShip): Chore | undefined {
  if (anyoneDown(ship)) return { action: 'mass-stabilize' };
  if (ship.helmBroken) return { action: 'repair-helm' };
  if (ship.statuses.length === 0 && !ship.inGrapple) return undefined;
  if (statusThat(ship, 'clearable')) return { action: 'clear' };
  if (isCaught(battle, ship)) return { action: 'escape-grapple' };
  const holdsForNothing =
    linkFrom(battle, ship, 'grappled') &&
    ship.tactics !== 'board' &&
    !ship.design.arms.some(({ kind }) => kind === 'claws');
  return holdsForNothing ? { action: 'release-grapple' } : undefined;
}

function assign(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  soul: Soul | undefined,
  chore: Chore | undefined,
  ctx: WayfarerContext,
): WayfarerCommand | undefined {
  if (!chore) return undefined;
  const character = soul && personOf(ship, soul).key;
  return ifAllowed(battle, ship, order(ship, chore.action, character, undefined, chore.option), ctx);
}

/** What only certain characters can do. */
function specialtyOf(ship: WayfarerShip, soul: Soul): Chore | undefined {
  if (isIdle(ship, soul) && !isPiloted(ship)) return { action: 'take-helm' };
  const leads =
    personOf(ship, soul).talent.leadsVessel && !has(ship, 'empowered') && ship.guns.some(({ loaded }) => loaded);
  return leads ? { action: 'empowered-crew' } : undefined;
}

function specialistChore(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  ctx: WayfarerContext,
): WayfarerCommand | undefined {
  for (const soul of ship.vitals) {
    const command = assign(battle, ship, soul, specialtyOf(ship, soul), ctx);
    if (command) return command;
  }
  return undefined;
}

/** Wakes what helps the ship, and raises any anchor. */
function itemChore(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): WayfarerCommand | undefined {
  for (const { key, activation, boon } of ship.design.items) {
    if (!activation || !boon || ship.spent.includes(key)) continue;
    const wanted = !boon.anchors;
    if (ship.activeItems.includes(key) === wanted) continue;
    const command = ifAllowed(battle, ship, { ship: ship.key, action: 'use-item', item: key }, ctx);
    if (command) return command;
  }
  return undefined;
}

/** Damage control, by an idle character or else by the unnamed hands. */
export function chore(battle: WayfarerBattle, ship: WayfarerShip, ctx: WayfarerContext): WayfarerCommand | undefined {
  const soul = idleCharacter(ship);
  return (
    (ship.vitals.length > 1 ? specialistChore(battle, ship, ctx) : undefined) ??
    (isFree(ship, 'engineering')
      ? assign(battle, ship, soul, engineeringChore(ship, soul !== undefined), ctx)
      : undefined) ??
    (soul || !ship.turn.handsActed ? assign(battle, ship, soul, generalChore(battle, ship), ctx) : undefined) ??
    itemChore(battle, ship, ctx)
  );
}

/** Whoever is idle spots for every weapon, or cheers on the best one or the pilot. */
export function beforeAttack(
  battle: WayfarerBattle,
  ship: WayfarerShip,
  best: string | undefined,
  ctx: WayfarerContext,
): WayfarerCommand | undefined {
  if (ship.design.statBlock) return undefined;
  const soul = idleCharacter(ship);
  if (soul && isFree(ship, 'navigation')) return assign(battle, ship, soul, { action: 'train-aim' }, ctx);
  if (best === undefined || ship.turn.handsActed || idleHands(ship, ctx) <= ship.design.weaponCrew) return undefined;
  return ifAllowed(battle, ship, { ship: ship.key, action: 'help', recipients: [best] }, ctx);
}
