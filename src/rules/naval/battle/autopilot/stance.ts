import { meanOf } from '../../../core/dice/expression';
import { wantsToFlee } from '../../../core/encounter/battle';
import { bestOf, sumOf } from '../../../core/numbers';
import { SQUARE_FT } from '../../data/terms';
import type { Design } from '../../ship/design';
import { cycleRounds, type SiegeEngine } from '../../ship/engines';
import { crewNeeded } from '../../ship/stats';
import { isStanding, shotsLeft } from '../batteries';
import { abeamOf, aheadOf, ARCS_FROM, arcsHolding, bowDistance, distance, nearestSquare, type Pose } from '../grid';
import type { Sea, Ship } from '../types';

/** Where a ship wants to be. Distances are in squares. */
export interface Stance {
  goal: 'fire' | 'close' | 'flee';
  near: number;
  far: number;
  reach: number;
  /** The share of its firepower that bears, for each set of arcs. */
  bearing: readonly number[];
}

const ARC_SETS = Array.from({ length: 16 }, (_, arcs) => arcs);
const CLOSE: Stance = { goal: 'close', near: 0, far: 0, reach: 0, bearing: [] };
const FLEE: Stance = { ...CLOSE, goal: 'flee' };
const WORTH = { bearing: 10, heading: 2, inIrons: 6, longRange: 0.4, tooNear: 2 };

const firepower = ({ kind }: SiegeEngine): number =>
  sumOf(kind.payload, ({ dice }) => meanOf(dice)) / cycleRounds(kind, kind.crew);

function gunStance({ engines, kinds }: Design): Stance {
  const main = bestOf(kinds, (kind) => sumOf(engines, (engine) => (engine.kind === kind ? firepower(engine) : 0)));
  if (!main) return CLOSE;
  const reach = Math.floor(main.longFt / SQUARE_FT);
  const near = Math.max(Math.ceil(main.minFt / SQUARE_FT), Math.min(2, reach - 1), 1);
  const power = ARC_SETS.map((arcs) =>
    sumOf(engines, (engine) => (ARCS_FROM[engine.place] & arcs ? firepower(engine) : 0)),
  );
  const most = Math.max(...[1, 2, 4, 8].map((arc) => power[arc] ?? 0));
  const far = Math.max(near, Math.floor(main.normalFt / SQUARE_FT));
  return { goal: 'fire', near, far, reach, bearing: power.map((each) => Math.min(1, each / most)) };
}

const gunStances = new WeakMap<Design, Stance>();

export function canShoot(ship: Ship): boolean {
  const hands = ship.crew - crewNeeded(ship, 0);
  for (const engine of ship.design.engines) {
    const { kind } = engine;
    if (
      kind.payload.length > 0 &&
      (hands > 0 || kind.crew === 0) &&
      isStanding(ship, engine) &&
      shotsLeft(ship, kind, undefined) > 0
    )
      return true;
  }
  return false;
}

export function stanceOf(ship: Ship): Stance {
  if (wantsToFlee(ship, ship.hull)) return FLEE;
  if (ship.tactics !== 'destroy' || !canShoot(ship)) return CLOSE;
  let stance = gunStances.get(ship.design);
  if (!stance) gunStances.set(ship.design, (stance = gunStance(ship.design)));
  return stance;
}

/** 1 with the target dead ahead, and -1 with it dead astern. */
function headingFor(pose: Pose, target: Pose): number {
  const { x, y } = nearestSquare(pose, target);
  const ahead = aheadOf(pose, x, y);
  return ahead / (Math.abs(ahead) + Math.abs(abeamOf(pose, x, y)) || 1);
}

/** Whether the ship could not be better placed for its engines. */
export function isWellPlaced({ goal, near, far, bearing }: Stance, pose: Pose, target: Pose): boolean {
  const away = distance(pose, target);
  return goal === 'fire' && away >= near && away <= far && bearing[arcsHolding(pose, target)] === 1;
}

/** How good a pose is, in rough squares of advantage. */
export function worthOf(sea: Sea, ship: Ship, stance: Stance, pose: Pose, target: Pose): number {
  const irons = pose.facing === sea.windFrom && ship.oars === 0 ? WORTH.inIrons : 0;
  if (stance.goal === 'close')
    return WORTH.heading * headingFor(pose, target) - Math.max(2, bowDistance(pose, target)) - irons;
  const away = distance(pose, target);
  if (stance.goal === 'flee') return away - 2 * WORTH.heading * headingFor(pose, target) - irons;
  const { near, far, reach, bearing } = stance;
  if (away < near) return -WORTH.tooNear * (near - away) - irons;
  if (away > reach) return WORTH.heading * headingFor(pose, target) - (away - far) - irons;
  return (
    WORTH.bearing * (bearing[arcsHolding(pose, target)] ?? 0) - WORTH.longRange * Math.max(0, away - far) - irons / 3
  );
}
