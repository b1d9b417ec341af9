import { isEnemy } from '../../../core/encounter/battle';
import { involves, linkBetween, linkFrom, otherEnd } from '../../../core/encounter/links';
import { narrator } from '../../../core/narrator';
import { tidy } from '../../../core/numbers';
import { FEET_PER_MILE } from '../../../core/units';
import { shown } from '../../../core/words';
import type { SkyshipsContext } from '../../ship/context';
import { adrift, combatSpeedFt, failsChecks, isCrippled, modeMph, sailingMph } from '../../ship/handling';
import {
  ALONGSIDE_FT,
  COMBAT_RANGE_FT,
  isReeling,
  levelFt,
  NOBODY,
  rangeFt,
  setLevelFt,
  shipAt,
  type SkyshipsBattle,
  type SkyshipsShip,
  unitOf,
} from '../battle';
import { letGo } from '../holds';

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

export const distanceText = (feet: number): string =>
  feet < FEET_PER_MILE ? `${shown(feet)} feet` : `${shown(feet / FEET_PER_MILE)} miles`;

/** The ship that has this one's unit in its hooks or in a deck fight. A creature that has come aboard holds nothing. */
export function pinnedBy(battle: SkyshipsBattle, ship: SkyshipsShip): SkyshipsShip | undefined {
  if (battle.links.length === 0) return undefined;
  for (const member of unitOf(battle, ship)) {
    for (const link of battle.links) {
      if (link.loose || !involves(link, member)) continue;
      const other = otherEnd(battle, link, member);
      if (link.kind === 'grappled' ? link.held === member.index : !other.design.body.monster) return other;
    }
  }
  return undefined;
}

/** Whether the target has won a Hold against this ship's unit, and is still able to match its moves. */
export function isMatched(battle: SkyshipsBattle, ship: SkyshipsShip, target: SkyshipsShip): boolean {
  const lead = target.unit === undefined ? target : (unitOf(battle, target)[0] ?? target);
  if (lead.matching === NOBODY || failsChecks(lead) || isReeling(lead) || pinnedBy(battle, lead)) return false;
  return unitOf(battle, ship).some(({ index }) => index === lead.matching);
}

/** A ship that moves toward or away from the target lets go of any other, and one that lies alongside it keeps pace. */
function leaveThirdShips(battle: SkyshipsBattle, ship: SkyshipsShip, target: SkyshipsShip, level: number): void {
  for (const link of battle.links) {
    if (!involves(link, ship) || involves(link, target)) continue;
    const other = otherEnd(battle, link, ship);
    if (link.holder === ship.index) letGo(battle, ship, other);
    else if (isEnemy(other, target)) setLevelFt(battle, other, target, level);
  }
}

/** In a chase the gap is measured once all have moved, and is then never less than the range at which combat opens. */
export const shownRangeFt = (battle: SkyshipsBattle, a: SkyshipsShip, b: SkyshipsShip): number =>
  battle.chasing && (levelFt(battle, a, b) < 0 || rangeFt(battle, a, b) < COMBAT_RANGE_FT)
    ? COMBAT_RANGE_FT
    : rangeFt(battle, a, b);

const changeText = (fromFt: number, toFt: number): string =>
  fromFt === toFt ? `stays at ${distanceText(toFt)}` : `goes from ${distanceText(fromFt)} to ${distanceText(toFt)}`;

function arrive(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  level: number,
  heightFt: number,
  rule: string,
  ctx: SkyshipsContext,
): void {
  const before = shownRangeFt(battle, ship, target);
  ship.lastChangeFt = level - levelFt(battle, ship, target);
  ship.lastTarget = target.index;
  if (battle.links.length > 0 && ship.lastChangeFt !== 0) leaveThirdShips(battle, ship, target, level);
  for (const member of unitOf(battle, ship)) {
    if (ship.lastChangeFt !== 0 || member.heightFt !== heightFt) member.state.smoke = false;
    member.heightFt = heightFt;
  }
  setLevelFt(battle, ship, target, level);
  narrator(ctx, ship)?.add({
    kind: 'move',
    rule,
    text: `${ship.name}'s range to ${target.name} ${changeText(before, shownRangeFt(battle, ship, target))}.`,
    target: target.key,
    data: { from: { rangeFt: before }, to: { rangeFt: shownRangeFt(battle, ship, target) } },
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
  if (isMatched(battle, ship, target)) {
    ship.lastChangeFt = changeFt;
    ship.lastTarget = target.index;
    const text = `${target.name} matches ${ship.name}'s move, and the range stays at ${distanceText(shownRangeFt(battle, ship, target))}.`;
    return narrator(ctx, ship)?.add({ kind: 'matched', rule: 'hold', text, target: target.key });
  }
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
  if (pinnedBy(battle, ship) || linkFrom(battle, ship)) return;
  const slowed = isCrippled(ship) || adrift(ship) !== undefined;
  const distance = feet ?? Math.min(Math.abs(ship.lastChangeFt), slowed ? speedFt(battle, ship, ctx) : Infinity);
  moveBy(battle, ship, target, Math.sign(ship.lastChangeFt) * distance, 0, rule, ctx);
}
