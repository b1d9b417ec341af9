import { linkBetween } from '../../../core/encounter/links';
import { narrator } from '../../../core/narrator';
import { tidy } from '../../../core/numbers';
import { FEET_PER_MILE } from '../../../core/units';
import { shown } from '../../../core/words';
import type { SkyshipsContext } from '../../ship/context';
import { adrift, combatSpeedFt, isCrippled, modeMph, sailingMph } from '../../ship/handling';
import {
  ALONGSIDE_FT,
  levelFt,
  rangeFt,
  setLevelFt,
  shipAt,
  type SkyshipsBattle,
  type SkyshipsShip,
  unitOf,
} from '../battle';

function chaseFt(ship: SkyshipsShip, bonusMph: number, { houseRules }: SkyshipsContext): number {
  const rule = houseRules.get('chase-distance');
  const mph =
    rule === 'sailing-tenth' ? sailingMph(ship, ship.speedMode, bonusMph) : modeMph(ship, ship.speedMode, bonusMph);
  return tidy((mph * FEET_PER_MILE) / (rule === 'real-time' ? 60 : 10));
}

const fightingFt = (ship: SkyshipsShip, bonusMph: number): number => combatSpeedFt(ship, ship.speedMode, bonusMph);

function slowestOfUnit(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  feetOf: typeof chaseFt,
  checkMph: number,
  ctx: SkyshipsContext,
): number {
  let least = Infinity;
  for (const member of unitOf(battle, ship)) {
    const bonusMph = checkMph + member.speedBonusMph + (battle.clock < member.fasterUntil ? 1 : 0);
    least = Math.min(least, feetOf(member, bonusMph, ctx));
  }
  return least;
}

/** How far the ship goes in one round, of a chase or of combat. `checkMph` is what a check added. */
export const speedFt = (battle: SkyshipsBattle, ship: SkyshipsShip, ctx: SkyshipsContext, checkMph = 0): number =>
  slowestOfUnit(battle, ship, battle.chasing ? chaseFt : fightingFt, checkMph, ctx);

/** The same for a round of combat, even during a chase. */
export const speedInCombatFt = (battle: SkyshipsBattle, ship: SkyshipsShip, ctx: SkyshipsContext): number =>
  slowestOfUnit(battle, ship, fightingFt, 0, ctx);

/** In air a foot up takes two of movement. */
export const climbCostFt = (ship: SkyshipsShip, climbFt: number): number =>
  climbFt > 0 && ship.speedMode === 'air' ? 2 * climbFt : Math.abs(climbFt);

/** The movement that it takes to end up `endFt` from the target. */
export function neededFt(battle: SkyshipsBattle, ship: SkyshipsShip, target: SkyshipsShip, endFt: number): number {
  const climb = target.heightFt - ship.heightFt;
  return Math.abs(rangeFt(battle, ship, target) - endFt) + climbCostFt(ship, climb) - Math.abs(climb);
}

/** A pursuer that would overshoot has closed the gap to 0. */
export const distanceText = (feet: number): string =>
  feet < FEET_PER_MILE ? `${shown(Math.max(0, feet))} feet` : `${shown(feet / FEET_PER_MILE)} miles`;

function arrive(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  level: number,
  heightFt: number,
  rule: string,
  ctx: SkyshipsContext,
): void {
  const before = rangeFt(battle, ship, target);
  ship.lastChangeFt = level - levelFt(battle, ship, target);
  ship.lastTarget = target.index;
  for (const member of unitOf(battle, ship)) {
    if (ship.lastChangeFt !== 0 || member.heightFt !== heightFt) member.state.smoke = false;
    member.heightFt = heightFt;
  }
  setLevelFt(battle, ship, target, level);
  narrator(ctx, ship)?.add({
    kind: 'move',
    rule,
    text: `${ship.name}'s range to ${target.name} goes from ${distanceText(before)} to ${distanceText(rangeFt(battle, ship, target))}.`,
    target: target.key,
  });
}

/** Ends a maneuver level with the target, at this range. */
export function moveTo(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  endFt: number,
  rule: string,
  ctx: SkyshipsContext,
): void {
  arrive(battle, ship, target, endFt, target.heightFt, rule, ctx);
}

/** Closing stops at 10 feet. In a chase both ships move before the gap is measured, so there it may pass 0. */
export function moveBy(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  changeFt: number,
  climbFt: number,
  rule: string,
  ctx: SkyshipsContext,
): void {
  const level = levelFt(battle, ship, target);
  const least = battle.chasing ? -Infinity : Math.min(level, ALONGSIDE_FT);
  arrive(battle, ship, target, Math.max(least, tidy(level + changeFt)), ship.heightFt + climbFt, rule, ctx);
}

/** Carries on in its last direction, by `feet` if given and else by as much as last time. */
export function carryOn(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  rule: string,
  ctx: SkyshipsContext,
  feet?: number,
): void {
  const target = shipAt(battle.ships, ship.lastTarget);
  if (!target || target.out !== undefined || ship.lastChangeFt === 0 || linkBetween(battle, ship, target)) return;
  const slowed = isCrippled(ship) || adrift(ship) !== undefined;
  const distance = feet ?? Math.min(Math.abs(ship.lastChangeFt), slowed ? speedFt(battle, ship, ctx) : Infinity);
  moveBy(battle, ship, target, Math.sign(ship.lastChangeFt) * distance, 0, rule, ctx);
}
