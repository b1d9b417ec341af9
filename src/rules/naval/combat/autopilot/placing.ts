import type { NavalBattle, NavalShip } from '../battle';
import { abeamOf, aheadOf, ARC, arcsHolding, bowDistance, distance, nearestSquare, type Pose } from '../sailing/grid';
import { type Intent, isClosing } from './intent';

/** A ram needs a square of open water to run through. */
const RAM_RUN = 2;
const WORTH = { bearing: 10, heading: 2, inIrons: 6, longRange: 0.4, tooNear: 1.5, exposed: 5, wideOfMark: 2.5 };

/** 1 with the target dead ahead, and -1 with it dead astern. */
function headingFor(pose: Pose, target: Pose): number {
  const { x, y } = nearestSquare(pose, target);
  const ahead = aheadOf(pose, x, y);
  return ahead / (Math.abs(ahead) + Math.abs(abeamOf(pose, x, y)) || 1);
}

/** 1 on the enemy's beam, less toward its ends, and 0 where its side engines, or a creature's limbs, do not bear. */
function exposureOf(pose: Pose, target: NavalShip): number {
  const arcs = arcsHolding(target, pose);
  if (target.design.creature) return arcs === ARC.aft || distance(pose, target) > 2 ? 0 : 1;
  return arcs & (ARC.port | ARC.starboard) ? 1 - Math.abs(headingFor(target, pose)) : 0;
}

/** Whether the ship could not be better placed for its engines. */
export function isWellPlaced({ goal, near, far, bearing, wary }: Intent, pose: Pose, target: NavalShip): boolean {
  if (goal !== 'fire') return false;
  const away = distance(pose, target);
  if (away < near || away > far || bearing[arcsHolding(pose, target)] !== 1) return false;
  return !wary || exposureOf(pose, target) === 0;
}

/** How good a pose is, in rough squares of advantage. One that cannot be worth more than `toBeat` is not worked out in full. */
export function worthOf(
  battle: NavalBattle,
  ship: NavalShip,
  intent: Intent,
  pose: Pose,
  target: NavalShip,
  toBeat = -Infinity,
): number {
  const irons = pose.facing === battle.windFrom && ship.oars === 0 ? WORTH.inIrons : 0;
  if (intent.goal === 'board' && distance(pose, target) === 1) return 0;
  if (isClosing(intent))
    return WORTH.heading * headingFor(pose, target) - Math.abs(bowDistance(pose, target) - RAM_RUN) - irons - 3;
  const away = distance(pose, target);
  if (intent.goal === 'flee') return away - 2 * WORTH.heading * headingFor(pose, target) - irons;
  const { least, near, far, reach, bearing, wary } = intent;
  if (away > reach) return WORTH.heading * headingFor(pose, target) - (away - far) - irons - (wary ? WORTH.exposed : 0);
  const tooFar = away > far ? WORTH.longRange * (away - far) + (wary ? WORTH.wideOfMark : 0) : 0;
  const misplaced = WORTH.tooNear * Math.max(0, near - away) + tooFar;
  if (WORTH.bearing - misplaced <= toBeat) return toBeat;
  const share = away < least ? 0 : (bearing[arcsHolding(pose, target)] ?? 0);
  const unexposed = WORTH.bearing * share - misplaced - irons / 3;
  return wary && unexposed > toBeat ? unexposed - WORTH.exposed * exposureOf(pose, target) : unexposed;
}
