import { facingToward, hexDistance, sameHex, stepped, turned } from '../../../core/geometry/hex';
import { isTurn } from '../../../core/geometry/hex-course';
import { legOf, type Route, type RoutePrice, routeTo, stepsOf } from '../../../core/geometry/hex-routes';
import type { ConcordanceBattle, ConcordanceShip } from '../battle';
import type { PathStep } from '../battle.shapes';
import { batteryOf } from '../gunnery/battery';
import { inDebris } from '../hazards';
import { Course, type Means, meansOf } from './course';

/** No station is sought farther from the target. */
const FARTHEST_STATION = 30;

/** In SR. MP pays for turns under way or on the spot, and the move ends with one free turn. */
const priceWith =
  (points: number): RoutePrice =>
  (hexes, turns, lastTurns) =>
    hexes === 0
      ? Math.max(0, lastTurns - points - 1)
      : hexes + Math.max(0, turns - points) + Math.max(0, lastTurns - 1);

const priceNow = ({ turn }: ConcordanceBattle, { points }: Means): RoutePrice =>
  priceWith(Math.max(0, points - turn.pointsSpent));

/** Takes debris at a safe one hex a turn. */
class CarefulCourse extends Course {
  private metDebris: boolean;

  constructor(
    private readonly battle: ConcordanceBattle,
    ship: ConcordanceShip,
    means: Means,
  ) {
    super(battle.turn, ship, means);
    this.metDebris = battle.turn.debrisHexes > 0;
  }

  protected override pay(step: PathStep): boolean {
    if (isTurn(step)) return super.pay(step);
    const metDebris = this.metDebris || inDebris(this.battle, this.hexAfter(step));
    if ((metDebris && this.hexesMoved > 0) || !super.pay(step)) return false;
    this.metDebris = metDebris;
    return true;
  }
}

export const affordable = (
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  path: readonly PathStep[],
  means: Means,
): PathStep[] => new CarefulCourse(battle, ship, means).affordablePart(path);

/** Toward the cheapest hex from which the main guns bear on the target. */
export function pathToStation(battle: ConcordanceBattle, ship: ConcordanceShip, target: ConcordanceShip): PathStep[] {
  const means = meansOf(battle, ship);
  const { reach, facing: gunSide } = batteryOf(ship.design);
  if (sameHex(ship, target) && gunSide === 0) return affordable(battle, ship, ['reverse'], means);
  const price = priceNow(battle, means);
  const nearSide = facingToward(target, ship);
  let best: Route | undefined;
  for (let offset = 0; offset < 6; offset++) {
    const side = turned(nearSide, offset);
    for (let hexes = Math.min(reach[battle.setting], FARTHEST_STATION); hexes > 0; hexes--) {
      const goal = stepped(target, side, hexes);
      if (best && hexDistance(ship, goal) >= best.cost) continue;
      const route = routeTo(ship, goal, price, turned(side, 3 - gunSide));
      if (!best || route.cost < best.cost) best = route;
    }
  }
  return best ? affordable(battle, ship, stepsOf(ship.facing, best), means) : [];
}

export function pathInto(battle: ConcordanceBattle, ship: ConcordanceShip, target: ConcordanceShip): PathStep[] {
  if (sameHex(ship, target)) return [];
  const means = meansOf(battle, ship);
  return affordable(battle, ship, stepsOf(ship.facing, routeTo(ship, target, priceWith(means.points))), means);
}

export function pathAway(battle: ConcordanceBattle, ship: ConcordanceShip, threat: ConcordanceShip): PathStep[] {
  const means = meansOf(battle, ship);
  const away = sameHex(ship, threat) ? ship.facing : facingToward(threat, ship);
  return affordable(battle, ship, legOf(ship.facing, away, means.rating), means);
}

/** The path with the longest straight run that ends in the target's hex this turn. */
export function ramRun(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  target: ConcordanceShip,
): { path: PathStep[]; run: number } | undefined {
  const means = meansOf(battle, ship);
  const rating = means.rating - battle.turn.ratingSpent;
  if (hexDistance(ship, target) > rating) return undefined;
  const price = priceNow(battle, means);
  for (let run = rating; run > 0; run--) {
    for (let facing = 0; facing < 6; facing++) {
      const start = stepped(target, facing, -run);
      if (hexDistance(ship, start) + run > rating) continue;
      const route = routeTo(ship, start, price, facing, run);
      if (route.cost > rating) continue;
      const path = stepsOf(ship.facing, route);
      if (new CarefulCourse(battle, ship, means).follow(path)) return { path, run };
    }
  }
  return undefined;
}
