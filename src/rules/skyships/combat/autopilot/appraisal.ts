import { type DiceExpression, meanOf } from '../../../core/dice/expression';
import { wantsToFlee } from '../../../core/encounter/battle';
import { clamp } from '../../../core/numbers';
import type { SkyshipsContext } from '../../ship/context';
import { archerLimit } from '../../ship/crew';
import type { SiegeEngine } from '../../ship/design';
import { combatSpeedFt, failsChecks, maneuverBonus } from '../../ship/handling';
import { ramMph, refuseRam } from '../attacks/ram';
import { HALF_COVER } from '../attacks/strike';
import type { SkyshipsShip } from '../battle';
import { fightersOf } from '../deck-fight';

// A captain's rough sums, for the autopilot's choices only. No result is ever taken from them.

const D6_MEAN = 3.5;
const D6_VARIANCE = 35 / 12;

const chanceToHit = (bonus: number, ac: number): number => clamp((21 + bonus - ac) / 20, 0.05, 0.95);

const varianceOf = ({ count, sides }: DiceExpression): number => (count * (sides * sides - 1)) / 12;

/** The mean of what passes a threshold, with a logistic curve standing in for the dice. */
const passing = (mean: number, variance: number, threshold: number): number =>
  Math.max(mean, threshold) / (1 + Math.exp((-1.7 * (mean - threshold + 0.5)) / Math.sqrt(variance + 0.01)));

/** Hull damage from one hit. */
export function hullDamageOf(
  { damage, meanDamage }: SiegeEngine,
  { design }: SkyshipsShip,
  ctx: SkyshipsContext,
): number {
  const [first] = damage;
  if (!first || (first.type && design.body.immunities.includes(first.type))) return 0;
  const resisted = first.type !== undefined && design.body.resistances.includes(first.type);
  const halveFirst = resisted && ctx.houseRules.is('threshold-and-resistance', 'resistance-first');
  return passing(meanDamage, varianceOf(first.dice), design.threshold * (halveFirst ? 2 : 1)) / (resisted ? 2 : 1);
}

/** Hull damage a round from the working engines; with `lobbedOnly`, from those that a ram's range would silence. */
export function gunneryWorth(
  ship: SkyshipsShip,
  target: SkyshipsShip,
  lobbedOnly: boolean,
  ctx: SkyshipsContext,
): number {
  let total = 0;
  for (const engine of ship.design.engines) {
    if ((lobbedOnly && engine.minFt < 0) || !ship.state.engines[engine.index]?.hp) continue;
    total += hullDamageOf(engine, target, ctx) / engine.roundsPerShot;
  }
  return total * chanceToHit(ship.state.crewLevel, target.design.body.ac);
}

export const mayRam = (ship: SkyshipsShip, target: SkyshipsShip): boolean =>
  !failsChecks(ship) && !refuseRam(ship, target);

/** What a try at ramming gains, in the target's hull points, less what the recoil costs in proportion. */
export function ramWorth(ship: SkyshipsShip, target: SkyshipsShip, ctx: SkyshipsContext): number {
  if (!mayRam(ship, target)) return 0;
  const { prow, threshold, body } = ship.design;
  const mph = ramMph(ship, combatSpeedFt(ship, ship.speedMode), ctx);
  const mean = mph * (D6_MEAN + (prow ? (prow.count * (prow.sides + 1)) / 2 : 0));
  const dealt = passing(mean, mph * D6_VARIANCE, target.design.threshold);
  const recoil = passing((mph * D6_MEAN) / 2, (mph * D6_VARIANCE) / 4, threshold);
  const cost = (recoil * target.state.hp) / Math.max(1, ship.state.hp);
  return (dealt - cost) * chanceToHit(body.monster?.str ?? maneuverBonus(ship), target.design.body.ac);
}

/** Rams take hands from the bows, and a hull at 0 fails its death saves less than half the time. */
const RAM_DISCOUNT = 0.5;

/** Whether every hand at a bow would beat the target sooner than rams and engines would. */
export function bowsAreQuicker(ship: SkyshipsShip, target: SkyshipsShip, ctx: SkyshipsContext): boolean {
  const { design, state } = ship;
  const { monster, ac } = target.design.body;
  const archers = Math.min(archerLimit(design.body.lengthFt), state.standing - design.engineCrew);
  const pool = monster ? target.state.hp : target.design.crew.poolHp - target.state.crewDamage;
  if (archers <= 0 || pool === 0) return false;
  if (target.state.hp === 0) return true;
  const volley =
    archers * meanOf(design.crew.bow) * chanceToHit(state.crewLevel, monster ? ac : target.state.crewAc + HALF_COVER);
  const battering = RAM_DISCOUNT * Math.max(0, ramWorth(ship, target, ctx)) + gunneryWorth(ship, target, false, ctx);
  return volley / pool > battering / target.state.hp;
}

/** A hull at 0 takes no more harm, so the ship must be emptied or taken. */
export const isHulk = (ship: SkyshipsShip): boolean => ship.state.hp === 0;

/** Sails are worth shooting at when either ship is running from the other. */
export const wantsSailsDown = (ship: SkyshipsShip, target: SkyshipsShip): boolean =>
  !target.design.body.monster && !failsChecks(target) && (target.lastChangeFt > 0 || wantsToFlee(ship, ship.state.hp));

export function wantsToBoard(ship: SkyshipsShip, target: SkyshipsShip): boolean {
  if (target.design.body.monster || ship.state.keptBack !== undefined || fightersOf(ship) === 0) return false;
  const defenders = fightersOf(target) || target.state.standing;
  return ship.tactics === 'board' || defenders === 0 || (isHulk(target) && fightersOf(ship) >= 2 * defenders);
}
