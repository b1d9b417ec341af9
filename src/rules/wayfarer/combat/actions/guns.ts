import type { Refusal } from '../../../core/encounter/combat';
import { sameHex, sidesOff } from '../../../core/geometry/hex';
import { weaponsNamed } from '../../../core/ship/fittings';
import type { WayfarerContext } from '../../data/context';
import { HEX_FT } from '../../data/units';
import type { WayfarerWeapon } from '../../data/weapons';
import type { WayfarerCommand } from '../battle.shapes';
import { reachRefusal } from '../hits/weapon-attack';
import { creatureOf, timesSpent } from '../model/creature';
import type { Arm } from '../model/design';
import { idleHands } from '../model/hands';
import { armOf, type Gun, isWorking, PLAIN_SHOT, type WayfarerShip } from '../model/ship';
import type { Shot } from '../model/shots';
import { hexesBetween } from '../model/space';
import { has, statusThat } from '../model/statuses';
import { refusal } from '../refusal';

/** Why one weapon cannot do something. The refusals are constants, since the autopilot meets them every turn. */
export type Obstacle = (gun: Gun, arm: Arm) => Refusal | undefined;

const NO_WEAPON = refusal(
  'Siege Actions',
  'The ship has no such weapon for this action. Name one that it has.',
  'weapon',
);
const DISABLED = refusal('timed-repairs', 'That weapon is out of action. Use Quick Fix, or another weapon.', 'weapon');
const ICED = refusal('Ancient Lunar Dragon', 'That weapon is iced over. Use clear first.', 'weapon');
const STUNNED = refusal('lasting-effects', "That weapon's crew cannot work. End the turn.", 'weapon');
const ACTED = refusal(
  'aim-required',
  'That weapon has taken its siege action this round. Wait for the next.',
  'weapon',
);
const NO_HANDS = refusal(
  'weapon-crew',
  "Too few hands are free for that weapon, on top of the ship's minimum crew.",
  'weapon',
);
const UNLOADED = refusal('Load', 'That weapon is not loaded. Load it first.', 'weapon');
export const SPENT = refusal(
  'creatures-as-ships',
  'That attack is spent, and cannot be loaded. Use another.',
  'weapon',
);
const UNAIMED = refusal(
  'aim-required',
  'At this table a weapon must be aimed before it fires. Aim it first.',
  'weapon',
);
const OFF_SIDE = refusal('clipper-sides', "The target is not on that weapon's side. Turn the ship.", 'target');
const OFF_ROUTINE = refusal(
  'sample-figures',
  'That does not go with what the stat block has done this turn. End the turn.',
  'weapon',
);

export const shotIn = (ship: WayfarerShip, { shot }: Gun): Shot | undefined =>
  shot === PLAIN_SHOT ? undefined : ship.design.stocks[shot]?.shot;

/** Whether a stat block has a multiattack with both this and all that it has used this turn. */
export function fitsRoutine(
  { design: { statBlock }, turn }: WayfarerShip,
  id: string,
  also: readonly string[] = [],
): boolean {
  if (!statBlock?.multiattacks.length) return true;
  const used = [id, ...also, ...(turn.routine ?? [])];
  return statBlock.multiattacks.some((routine) => used.every((one) => routine.includes(one)));
}

function stateObstacle(
  ship: WayfarerShip,
  gun: Gun,
  { key }: Arm,
  free: boolean,
  isStunned: boolean,
): Refusal | undefined {
  if (!isWorking(gun)) return DISABLED;
  if (gun.acted && !free) return ACTED;
  if (has(ship, 'iced', key)) return ICED;
  return isStunned && !has(ship, 'cured', key) ? STUNNED : undefined;
}

interface Selection {
  /** Siege weapons unless said otherwise. */
  kinds?: readonly Arm['kind'][];
  most?: number;
  /** Siege Master's aim, which takes none of the weapon's own time. */
  free?: boolean;
}

/** Whether a stat block may make this attack, after those of its turn so far and those `picked` with it. */
function goesWithRoutine(ship: WayfarerShip, { entry }: Arm, picked: readonly Gun[]): boolean {
  const others = picked
    .map((gun) => armOf(ship, gun).entry)
    .filter(({ legendary }) => !legendary)
    .map(({ id }) => id);
  const made = others.length + (ship.turn.routine?.length ?? 0);
  return entry.legendary || (made < (creatureOf(ship)?.mostAttacks ?? Infinity) && fitsRoutine(ship, entry.id, others));
}

const useOf = ({ key }: Arm): string => `used:${key}`;

export const isUsedUp = (ship: WayfarerShip, arm: Arm): boolean =>
  arm.entry.uses !== undefined && timesSpent(ship, useOf(arm)) >= arm.entry.uses;

/** A weapon that has fired is empty, unless it loads itself and needs no recharge. */
export function discharge(ship: WayfarerShip, gun: Gun): void {
  const arm = armOf(ship, gun);
  const { selfLoading, rechargeOn, uses } = arm.entry;
  if (uses !== undefined) ship.spent.push(useOf(arm));
  gun.loaded = selfLoading === true && rechargeOn === undefined && !isUsedUp(ship, arm);
  gun.aimed = false;
  gun.shot = PLAIN_SHOT;
}

/** Those of the named weapons that can act, in order while hands last; or why the first of them cannot. */
export function ableGuns(
  ship: WayfarerShip,
  { weapon, count }: Pick<WayfarerCommand, 'weapon' | 'count'>,
  obstacle: Obstacle,
  ctx: WayfarerContext,
  selection?: Selection,
): Gun[] | Refusal {
  const { arms, statBlock } = ship.design;
  const named = weapon === undefined ? undefined : weaponsNamed(arms, weapon, ctx.catalog, '/weapon');
  const kinds = selection?.kinds;
  const free = selection?.free === true;
  const most = Math.min(count ?? Infinity, selection?.most ?? Infinity);
  const isStunned = statusThat(ship, 'stunsCrew') !== undefined;
  const able: Gun[] = [];
  let hands = ship.spareCrew - ship.turn.busyHands;
  if (ship.turn.stationHands > 0) hands = Math.min(hands, idleHands(ship, ctx));
  let statues = ship.statues - ship.turn.busyStatues;
  let why: Refusal | undefined;
  for (const gun of ship.guns) {
    const arm = armOf(ship, gun);
    const wanted = (kinds ? kinds.includes(arm.kind) : arm.kind === 'siege') && (!named || named.includes(arm));
    if (!wanted || able.length >= most) continue;
    let barred = stateObstacle(ship, gun, arm, free, isStunned) ?? obstacle(gun, arm);
    if (!barred && statBlock && !goesWithRoutine(ship, arm, able)) barred = OFF_ROUTINE;
    const byStatue = statues > 0 && arm.kind === 'siege' && arm.crew > 0;
    if (!barred && !byStatue && arm.crew > Math.max(0, free ? ship.spareCrew : hands)) barred = NO_HANDS;
    why ??= barred;
    if (barred) continue;
    able.push(gun);
    if (byStatue) statues--;
    else hands -= arm.crew;
  }
  return able.length > 0 ? able : (why ?? NO_WEAPON);
}

/** Spends a weapon's action, and the hands that work it. */
export function work(ship: WayfarerShip, gun: Gun): void {
  const { crew, kind, entry } = armOf(ship, gun);
  const { turn } = ship;
  gun.acted = true;
  if (turn.busyStatues < ship.statues && kind === 'siege' && crew > 0) turn.busyStatues++;
  else turn.busyHands += crew;
  if (ship.design.statBlock && !entry.legendary) (turn.routine ??= []).push(entry.id);
}

export const readyObstacle = (gun: Gun, { entry }: Arm, ctx: WayfarerContext): Refusal | undefined => {
  if (!gun.loaded) return entry.selfLoading ? SPENT : UNLOADED;
  return !gun.aimed && !entry.selfLoading && ctx.houseRules.is('aim-required', 'required') ? UNAIMED : undefined;
};

function bearsOn(ship: WayfarerShip, { broadside }: Arm, target: WayfarerShip): boolean {
  if (!broadside) return true;
  if (sameHex(target.position, ship.position)) return false;
  const off = sidesOff(ship.position, ship.facing, target.position);
  return broadside === 'port' ? off < 0 : off > 0 && off < 3;
}

export function shotObstacle(
  ship: WayfarerShip,
  gun: Gun,
  arm: Arm,
  target: WayfarerShip,
  hidden = false,
): Refusal | undefined {
  const tooFar = reachRefusal(ship, arm, target, hexesBetween(ship, target) * HEX_FT, shotIn(ship, gun), hidden);
  return tooFar ?? (bearsOn(ship, arm, target) ? undefined : OFF_SIDE);
}

export const refusalIn = (guns: Gun[] | Refusal): Refusal | undefined => (Array.isArray(guns) ? undefined : guns);

export const gunsIn = (guns: Gun[] | Refusal): Gun[] => (Array.isArray(guns) ? guns : []);

/** The kinds of siege weapon of which at least one meets no obstacle. */
export const kindsFor = (ship: WayfarerShip, obstacle: Obstacle): WayfarerWeapon[] =>
  ship.design.siegeKinds.filter((entry) =>
    ship.guns.some((gun) => armOf(ship, gun).entry === entry && !obstacle(gun, armOf(ship, gun))),
  );

export const idleKinds = (ship: WayfarerShip, obstacle: Obstacle): WayfarerWeapon[] =>
  kindsFor(ship, (gun, arm) => (gun.acted ? ACTED : obstacle(gun, arm)));
