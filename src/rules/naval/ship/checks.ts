import { type Check, type D20Roll, d20Text, rollCheck, rollD20 } from '../../core/dice/d20';
import { type Advantage, netAdvantage } from '../../core/dice/dice';
import type { NavalContext } from '../data/catalog';
import { TURN_PENALTIES } from '../data/tables';
import { BY, type ShipSize } from '../data/terms';
import type { NavalShipState } from './state';
import {
  brokenPenalty,
  crewNeeded,
  isCrewless,
  partBroken,
  pilotModifier,
  sailingBonus,
  sailors,
  saveBonus,
} from './stats';

export const BREAK_FREE_PENALTY = -4;

const SIZE_BONUS: Record<ShipSize, number> = { large: 1, huge: 2, gargantuan: 4, colossal: 8 };

const isMixed = (means: number): boolean => (means & (means - 1)) !== 0;

/** What the ship itself gives or takes. `helped` and `also` are further sources. */
export function sailingAdvantage(ship: NavalShipState, helped: boolean, also?: Advantage): Advantage {
  const willing = ship.design.friendlyRowers && (ship.means & BY.muscle) !== 0;
  const hindered = sailors(ship) < crewNeeded(ship, ship.means) || isMixed(ship.means) || partBroken(ship, 'helm');
  return netAdvantage(helped || willing, hindered, also);
}

export const sailingRoll = (ship: NavalShipState, extra: number, advantage: Advantage, ctx: NavalContext): D20Roll =>
  rollD20(ctx.dice.of(ship), 'sailing check', sailingBonus(ship) + extra, advantage);

export const combatDc = (ctx: NavalContext): number => Number(ctx.houseRules.get('sailing-dc'));

/** The DC of a sailing check that is about to be made. An enemy's make way replaces it, once. */
export function nextDc(ship: NavalShipState, usual: number): number {
  const dc = ship.boundDc || usual;
  ship.boundDc = 0;
  return dc;
}

export function turnPenalty(ship: NavalShipState): number {
  const times = Math.floor(ship.speedFt / ship.design.hull.accelerationFt);
  return TURN_PENALTIES[Math.min(times, TURN_PENALTIES.length - 1)] ?? 0;
}

export interface Contest {
  roll: D20Roll;
  dc: number;
  /** The total less the DC: 0 or more succeeds. */
  margin: number;
}

/** The target's pilot counts once, moving or not. */
export function maneuverDc(target: NavalShipState, ctx: NavalContext): number {
  const { hull, creature } = target.design;
  const base = ctx.houseRules.is('maneuver-dc', 'size-bonus') ? 10 + SIZE_BONUS[hull.shipSize] : hull.ac;
  return creature?.escapeDc ?? base + pilotModifier(target) - brokenPenalty(target);
}

/** A ram, shear, grapple or attempt to break free. */
export function maneuverCheck(
  ship: NavalShipState,
  target: NavalShipState,
  extra: number,
  advantage: Advantage,
  ctx: NavalContext,
): Contest {
  const bySize = ctx.houseRules.is('maneuver-dc', 'size-bonus');
  const dc = nextDc(ship, maneuverDc(target, ctx));
  const roll = sailingRoll(ship, extra + (bySize ? SIZE_BONUS[ship.design.hull.shipSize] : 0), advantage, ctx);
  return { roll, dc, margin: roll.total - dc };
}

export const checkText = (roll: D20Roll, dc: number): string => `The check is ${d20Text(roll)} against DC ${dc}.`;

/** Nothing for a ship without a crew, which fails without a roll. */
export const shipSave = (
  ship: NavalShipState,
  reason: string,
  dc: number,
  ctx: NavalContext,
  extra = 0,
): Check | undefined =>
  isCrewless(ship) ? undefined : rollCheck(ctx.dice.of(ship), reason, saveBonus(ship) + extra, dc);

export const saveText = (save: Check | undefined, dc: number): string =>
  save ? `The save is ${d20Text(save)} against DC ${dc}.` : 'With no crew it fails the save.';
