import { stepped, turned } from '../../../core/geometry/hex';
import { shipRating } from '../../ship/stats';
import type { Course, ConcordanceBattle, ConcordanceShip, Heading } from '../battle';
import type { PathStep } from '../battle.shapes';
import { isGrappled, towingRating } from '../close-quarters/ties';
import { pointsOf } from '../gunnery/teams';

const MOST_POINTS_PER_HEX = 3;

/** What a ship has to move with this turn. */
export interface Means {
  rating: number;
  points: number;
}

export const ratingOf = ({ turn }: ConcordanceBattle, ship: ConcordanceShip): number =>
  turn.powered ? shipRating(ship) : 0;

export function meansOf(battle: ConcordanceBattle, ship: ConcordanceShip): Means {
  if (battle.turn.stopped) return { rating: 0, points: 0 };
  const rating = ratingOf(battle, ship);
  if (!isGrappled(battle, ship)) return { rating, points: pointsOf(ship) };
  const towing = Math.min(rating, towingRating(battle, ship));
  return { rating: towing, points: towing > 0 ? pointsOf(ship) : 0 };
}

const byPoints = (course: Course, { points }: Means): number =>
  Math.max(0, Math.min(course.turnsUnpaid, MOST_POINTS_PER_HEX, points - course.pointsSpent));

/** The SR left if the ship ended its move here. Turns then get one free with a working helm, and MP only if it stayed put. */
export function ratingLeft(course: Course, means: Means): number {
  const free = (course.hexesMoved === 0 ? byPoints(course, means) : 0) + (means.rating > 0 ? 1 : 0);
  return means.rating - course.ratingSpent - Math.max(0, course.turnsUnpaid - free);
}

/** Takes one step, or answers false if it is a hex that the ship cannot pay for. */
export function take(step: PathStep, course: Course, at: Heading, means: Means): boolean {
  if (step === 'left' || step === 'right') {
    at.facing = turned(at.facing, step === 'right' ? 1 : -1);
    course.turnsUnpaid++;
    course.run = 0;
    return true;
  }
  const forward = step === 'forward';
  const points = byPoints(course, means);
  const cost = course.turnsUnpaid - points + (forward || means.rating === 1 ? 1 : 2);
  if (course.ratingSpent + cost > means.rating) return false;
  course.ratingSpent += cost;
  course.pointsSpent += points;
  course.turnsUnpaid = 0;
  course.hexesMoved++;
  course.run = forward ? course.run + 1 : 0;
  const { q, r } = stepped(at, at.facing, forward ? 1 : -1);
  at.q = q;
  at.r = r;
  return true;
}

type Plot = Course & Heading;

/** A copy of the ship's course to try steps on. */
export function plotFrom({ turn }: ConcordanceBattle, { q, r, facing }: ConcordanceShip): Plot {
  const { ratingSpent, pointsSpent, turnsUnpaid, hexesMoved, run } = turn;
  return { q, r, facing, ratingSpent, pointsSpent, turnsUnpaid, hexesMoved, run };
}

/** Where a path ends, if the ship can pay for it. */
export function plotted(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  path: readonly PathStep[],
  means = meansOf(battle, ship),
): Plot | undefined {
  const plot = plotFrom(battle, ship);
  for (const step of path) if (!take(step, plot, plot, means)) return undefined;
  return path.length === 0 || ratingLeft(plot, means) >= 0 ? plot : undefined;
}
