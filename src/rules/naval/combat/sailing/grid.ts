import { clamp } from '../../../core/numbers';
import type { Place } from '../../data/terms';

/** A line of squares behind a bow. North is y − 1, and facings run clockwise from it. */
export interface Pose {
  x: number;
  y: number;
  facing: number;
  squares: number;
}

export const ARC = { fore: 1, aft: 2, port: 4, starboard: 8 };
const SIDES = ARC.port | ARC.starboard;

/** The arcs that an engine covers from each place. */
export const ARCS_FROM: Record<Place, number> = {
  fore: ARC.fore | SIDES,
  amidships: SIDES,
  aft: ARC.aft | SIDES,
  port: ARC.port,
  starboard: ARC.starboard,
};

export const BEARINGS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];
const EASTING = [0, 1, 1, 1, 0, -1, -1, -1];
const SOUTHING = [-1, -1, 0, 1, 1, 1, 0, -1];

export const bearingX = (bearing: number): number => EASTING[bearing & 7] ?? 0;
export const bearingY = (bearing: number): number => SOUTHING[bearing & 7] ?? 0;

export type Square = Pick<Pose, 'x' | 'y'>;

export const squareOf = ({ x, y }: Square): Square => ({ x, y });

export const poseOf = ({ x, y, facing, squares }: Pose): Pose => ({ x, y, facing, squares });

export function setPose(pose: Pose, { x, y, facing }: Pose): void {
  pose.x = x;
  pose.y = y;
  pose.facing = facing;
}

export function shift(pose: Pose, bearing: number, squares = 1): void {
  pose.x += bearingX(bearing) * squares;
  pose.y += bearingY(bearing) * squares;
}

/** A 90-degree turn, -1 to port or 1 to starboard. The stern takes the square that the bow had. */
export function pivot(pose: Pose, turn: number): void {
  pose.facing = (pose.facing + turn) & 3;
  shift(pose, pose.facing * 2, pose.squares - 1);
}

// Facings 1 and 3 run east and west, where 2 − facing is the sign. Facings 0 and 2 run north and south, where facing − 1 is.
const sternX = ({ x, facing, squares }: Pose): number => (facing & 1 ? x - Math.imul(2 - facing, squares - 1) : x);
const sternY = ({ y, facing, squares }: Pose): number => (facing & 1 ? y : y - Math.imul(facing - 1, squares - 1));

const gap = (a: number, aEnd: number, b: number, bEnd: number): number =>
  Math.max(0, Math.min(a, aEnd) - Math.max(b, bEnd), Math.min(b, bEnd) - Math.max(a, aEnd));

/** In squares, between the nearest two: 1 is adjacent, and 0 is a shared square. */
export const distance = (a: Pose, b: Pose): number =>
  Math.max(gap(a.x, sternX(a), b.x, sternX(b)), gap(a.y, sternY(a), b.y, sternY(b)));

export const bowDistance = ({ x, y }: Pose, b: Pose): number =>
  Math.max(gap(x, x, b.x, sternX(b)), gap(y, y, b.y, sternY(b)));

/** How far a square lies ahead of the bow, and how far to starboard of the keel. */
export const aheadOf = (pose: Pose, x: number, y: number): number =>
  pose.facing & 1 ? Math.imul(x - pose.x, 2 - pose.facing) : Math.imul(y - pose.y, pose.facing - 1);
export const abeamOf = (pose: Pose, x: number, y: number): number =>
  pose.facing & 1 ? Math.imul(y - pose.y, 2 - pose.facing) : Math.imul(x - pose.x, 1 - pose.facing);

/** The square of `other` that is nearest to the bow. */
export function nearestSquare(pose: Pose, other: Pose): { x: number; y: number } {
  const endX = sternX(other);
  const endY = sternY(other);
  return {
    x: clamp(pose.x, Math.min(other.x, endX), Math.max(other.x, endX)),
    y: clamp(pose.y, Math.min(other.y, endY), Math.max(other.y, endY)),
  };
}

/** Every arc that holds a square of the target, as bits of `ARC`. */
export function arcsHolding(pose: Pose, target: Pose): number {
  let ahead = aheadOf(pose, target.x, target.y);
  let abeam = abeamOf(pose, target.x, target.y);
  // The target's heading as the ship sees it, with the ship's own as north.
  const seen = 2 * (target.facing - pose.facing);
  const aheadEach = bearingY(seen);
  const abeamEach = bearingX(seen);
  let arcs = 0;
  for (let square = 0; square < target.squares; square++, ahead += aheadEach, abeam -= abeamEach) {
    const beyond = Math.max(0, ahead, 1 - pose.squares - ahead);
    if (beyond >= Math.abs(abeam)) arcs |= ahead > 0 ? ARC.fore : ARC.aft;
    if (Math.abs(abeam) >= beyond) arcs |= abeam > 0 ? ARC.starboard : ARC.port;
  }
  return arcs;
}

/** Whether the target has a square directly or diagonally ahead of the bow. */
export function liesAtBow(pose: Pose, target: Pose): boolean {
  if (bowDistance(pose, target) > 1) return false;
  for (let side = -1; side <= 1; side++) {
    const x = pose.x + bearingX(pose.facing * 2 + side);
    const y = pose.y + bearingY(pose.facing * 2 + side);
    if (gap(x, x, target.x, sternX(target)) === 0 && gap(y, y, target.y, sternY(target)) === 0) return true;
  }
  return false;
}
