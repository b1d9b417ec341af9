import type { Refusal } from '../../../core/encounter/combat';
import { hexDistance, sameHex, sidesOff, turned } from '../../../core/geometry/hex';
import type { ConcordanceContext } from '../../data/catalog';
import { HEX_FT } from '../../data/flight';
import { inRange, refuseAim, refuseRange } from '../harm/reach';
import type { MountedWeapon } from '../../ship/armament';
import { EMPTY, fits, shotNamed, stockFor } from '../../ship/magazine';
import type { ConcordanceBattle, ConcordanceShip } from '../battle';
import type { ConcordanceCommand } from '../battle.shapes';
import { actionsNeeded } from './teams';

export const WEAPONS_RULE = "Ships' Weapons";

export type FireCommand = Pick<
  ConcordanceCommand,
  'weapon' | 'count' | 'aim' | 'targetWeapon' | 'targetCharacter' | 'ammunition' | 'advantage'
>;

export const rangeFt = (battle: ConcordanceBattle, ship: ConcordanceShip, target: ConcordanceShip): number =>
  hexDistance(ship, target) * HEX_FT[battle.setting];

/** How far off a fixed weapon's line the target lies. Nothing where facing does not matter. */
function offLine(ship: ConcordanceShip, weapon: MountedWeapon, target: ConcordanceShip): number | undefined {
  return weapon.turret || sameHex(ship, target)
    ? undefined
    : Math.abs(sidesOff(ship, turned(ship.facing, weapon.facing), target));
}

const firesEndOn = ({ facing }: MountedWeapon): boolean => facing % 3 === 0;

/** How many hex sides off its line a fixed weapon bears. */
export function arcSidesOf(weapon: MountedWeapon, ctx: ConcordanceContext): number {
  const arcs = ctx.houseRules.get('firing-arcs');
  if (arcs === 'fixed-line') return 0;
  return arcs === 'fields-of-fire' && firesEndOn(weapon) ? 1 : 3;
}

function bears(
  ship: ConcordanceShip,
  weapon: MountedWeapon,
  target: ConcordanceShip,
  ctx: ConcordanceContext,
): boolean {
  const off = offLine(ship, weapon, target);
  return !off || off <= arcSidesOf(weapon, ctx);
}

export const steadied = (
  ship: ConcordanceShip,
  weapon: MountedWeapon,
  target: ConcordanceShip,
  ctx: ConcordanceContext,
): boolean =>
  ctx.houseRules.is('firing-arcs', 'fields-of-fire') && firesEndOn(weapon) && offLine(ship, weapon, target) === 0;

export function isReady(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  weapon: MountedWeapon,
  ctx: ConcordanceContext,
): boolean {
  const { index } = weapon;
  if (ship.firedRound[index] === battle.round || !ship.condition.weaponHp[index]) return false;
  const manned =
    weapon.crew === 0 || Boolean(weapon.ram) || Boolean(ship.teams[index]) || ship.helpers.weapons.includes(index);
  return manned && actionsNeeded(ship, weapon, ctx) === 0;
}

export const canFire = (
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  weapon: MountedWeapon,
  target: ConcordanceShip,
  ctx: ConcordanceContext,
): boolean =>
  !weapon.ram &&
  isReady(battle, ship, weapon, ctx) &&
  inRange(weapon, rangeFt(battle, ship, target), battle.setting) &&
  bears(ship, weapon, target, ctx) &&
  stockFor(ship.design, ship.shots, weapon) !== EMPTY;

function refuseReadiness(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  weapon: MountedWeapon,
  ctx: ConcordanceContext,
): Refusal | undefined {
  if (isReady(battle, ship, weapon, ctx)) return undefined;
  const { key, index } = weapon;
  const refusal = (message: string, rule = 'weapon-crew-shortage') => ({ rule, message, field: 'weapon' });
  if (!ship.condition.weaponHp[index]) return refusal(`${key} is destroyed. Use another weapon.`, WEAPONS_RULE);
  if (ship.firedRound[index] === battle.round) return refusal(`${key} has fired this round. Wait for the next.`);
  if (!ship.teams[index]) return refusal(`${key} has no team. Send assign-crew first.`);
  return refusal(
    `${key} needs ${actionsNeeded(ship, weapon, ctx)} more crew actions. End the turn, and its team works on.`,
  );
}

export function refuseShot(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  weapon: MountedWeapon,
  target: ConcordanceShip,
  command: FireCommand,
  ctx: ConcordanceContext,
): Refusal | undefined {
  const { key } = weapon;
  const shot = shotNamed(command.ammunition, ctx);
  if (weapon.ram) return { rule: 'Ramming', message: 'A ram is not fired. Send the ram action.', field: 'weapon' };
  if (shot && !fits(shot, weapon))
    return {
      rule: WEAPONS_RULE,
      message: `${key} cannot fire ${shot.name}. Leave ammunition out.`,
      field: 'ammunition',
    };
  if (stockFor(ship.design, ship.shots, weapon, shot) === EMPTY)
    return { rule: WEAPONS_RULE, message: `${key} is out of shot. Use another weapon.`, field: 'weapon' };
  const refusal =
    refuseAim(weapon, command.aim) ??
    refuseReadiness(battle, ship, weapon, ctx) ??
    refuseRange(weapon, rangeFt(battle, ship, target), battle.setting);
  if (refusal || bears(ship, weapon, target, ctx)) return refusal;
  return {
    rule: 'firing-arcs',
    message: `${key} does not bear on ${target.name}. Move or turn until it does.`,
    field: 'target',
  };
}
