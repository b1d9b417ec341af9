import { meanOf } from '../../../core/dice/expression';
import { wantsToFlee } from '../../../core/encounter/battle';
import { bestOf, sumOf } from '../../../core/numbers';
import { SQUARE_FT } from '../../data/terms';
import type { NavalDesign } from '../../ship/design';
import { cycleRounds, type SiegeEngine } from '../../ship/engines';
import { isStanding, shotsLeft } from '../batteries';
import type { NavalBattle, NavalShip } from '../battle';
import {
  abeamOf,
  aheadOf,
  ARC,
  ARCS_FROM,
  arcsHolding,
  bowDistance,
  distance,
  nearestSquare,
  type Pose,
} from '../sailing/grid';

/** Where a ship wants to be. Distances are in squares. */
export interface Stance {
  goal: 'fire' | 'close' | 'flee';
  /** The band that it likes, within the least and the most at which it can fire. */
  near: number;
  far: number;
  least: number;
  reach: number;
  /** The share of its firepower that bears, for each set of arcs. */
  bearing: readonly number[];
}

const ARC_SETS = Array.from({ length: 16 }, (_, arcs) => arcs);
const CLOSE: Stance = { goal: 'close', near: 0, far: 0, least: 0, reach: 0, bearing: [] };
const FLEE: Stance = { ...CLOSE, goal: 'flee' };
/** About how often a ship gets to ram, with the backing off and gathering of way between. */
const ROUNDS_A_RAM = 5;
const SAFE_DISTANCE = 8;
const WORTH = { bearing: 10, heading: 2, inIrons: 6, longRange: 0.4, tooNear: 1.5 };

const firepower = ({ kind }: SiegeEngine): number =>
  sumOf(kind.payload, ({ dice }) => meanOf(dice)) / cycleRounds(kind, kind.crew);

/** How a design's engines are best used, worked out once. */
interface Doctrine {
  /** Within normal range, for a target that is hard to hit. */
  closeIn: Stance;
  /** Out of reach of rams and hooks, for a target that long range hardly protects. */
  standOff: Stance;
  attackBonus: number;
}

function doctrineOf({ engines, kinds, ramDice }: NavalDesign): Doctrine {
  const main = bestOf(kinds, (kind) => sumOf(engines, (engine) => (engine.kind === kind ? firepower(engine) : 0)));
  const power = ARC_SETS.map((arcs) =>
    sumOf(engines, (engine) => (ARCS_FROM[engine.place] & arcs ? firepower(engine) : 0)),
  );
  const most = Math.max(...Object.values(ARC).map((arc) => power[arc] ?? 0));
  if (!main || most * ROUNDS_A_RAM <= meanOf(ramDice)) return { closeIn: CLOSE, standOff: CLOSE, attackBonus: 0 };
  const reach = Math.floor(main.longFt / SQUARE_FT);
  const least = Math.ceil(main.minFt / SQUARE_FT);
  const near = Math.max(least, Math.min(2, reach - 1), 1);
  const far = Math.max(near, Math.floor(main.normalFt / SQUARE_FT));
  const closeIn: Stance = {
    goal: 'fire',
    near,
    far,
    least,
    reach,
    bearing: power.map((each) => Math.min(1, each / most)),
  };
  const farthest = Math.max(far, reach - 2);
  const standOff =
    farthest > SAFE_DISTANCE ? { ...closeIn, near: Math.max(near, SAFE_DISTANCE), far: farthest } : closeIn;
  return { closeIn, standOff, attackBonus: main.attackBonus };
}

const doctrines = new WeakMap<NavalDesign, Doctrine>();

function canShoot(ship: NavalShip): boolean {
  for (const engine of ship.design.engines) {
    const { kind } = engine;
    if (
      kind.payload.length > 0 &&
      (ship.crew > 0 || kind.crew === 0) &&
      isStanding(ship, engine) &&
      shotsLeft(ship, kind, undefined) > 0
    )
      return true;
  }
  return false;
}

/** The recoil would sink a ship this far gone, so it leaves the ramming to a sounder enemy. */
export const isTooFrailToRam = ({ hull, design }: NavalShip, target: NavalShip): boolean =>
  !design.fittedRam && hull <= 0.7 * meanOf(design.ramDice) && hull < target.hull;

export function stanceOf(ship: NavalShip, target: NavalShip): Stance {
  if (wantsToFlee(ship, ship.hull)) return FLEE;
  if ((ship.tactics !== 'destroy' && !ship.design.creature) || !canShoot(ship)) return CLOSE;
  let doctrine = doctrines.get(ship.design);
  if (!doctrine) doctrines.set(ship.design, (doctrine = doctrineOf(ship.design)));
  // The hull's base AC is plain to see, where the pilot's skill is not.
  const easyMark = target.design.hull.ac - doctrine.attackBonus <= 0;
  return easyMark && !ship.design.fittedRam ? doctrine.standOff : doctrine.closeIn;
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
export function worthOf(battle: NavalBattle, ship: NavalShip, stance: Stance, pose: Pose, target: Pose): number {
  const irons = pose.facing === battle.windFrom && ship.oars === 0 ? WORTH.inIrons : 0;
  if (stance.goal === 'close')
    return WORTH.heading * headingFor(pose, target) - Math.max(2, bowDistance(pose, target)) - irons;
  const away = distance(pose, target);
  if (stance.goal === 'flee') return away - 2 * WORTH.heading * headingFor(pose, target) - irons;
  const { least, near, far, reach, bearing } = stance;
  if (away > reach) return WORTH.heading * headingFor(pose, target) - (away - far) - irons;
  const misplaced = WORTH.tooNear * Math.max(0, near - away) + WORTH.longRange * Math.max(0, away - far);
  const share = away < least ? 0 : (bearing[arcsHolding(pose, target)] ?? 0);
  return WORTH.bearing * share - misplaced - irons / 3;
}
