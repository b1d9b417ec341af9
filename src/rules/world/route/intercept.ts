import type { Coordinates } from '../../core/log/course.shapes';
import { sumOf } from '../../core/numbers';
import { milesBetween, Motion } from '../places/geometry';

/** The days that a whole journey takes, if its cruise is so long. It never falls as the miles grow. */
export type Timing = (miles: number) => number;

const STEPS_AN_ORBIT = 64;
const STEPS_IN_ALL = 4096;
/** The least step doubles this often, so that a search among many quick moons ends. */
const STEPS_A_DOUBLING = 32;
const MOST_NARROWINGS = 60;

/** The least and the most that can ever lie between a point and a target. */
export function rangeOf(start: Coordinates, { orbits, offset }: Motion): [nearest: number, farthest: number] {
  const still = orbits.filter(({ periodDays }) => !periodDays);
  const radii = orbits.flatMap(({ periodDays, radiusMiles }) => (periodDays ? radiusMiles : []));
  const sides = [milesBetween(start, new Motion(still, offset).on(0)), ...radii];
  const farthest = sumOf(sides, (side) => side);
  return [Math.max(0, 2 * Math.max(...sides) - farthest), farthest];
}

/** A root between a point where `gap` is above 0 and one where it is not: false position, with bisection between. */
function narrow(gap: (miles: number) => number, short: number, long: number, over: number, under: number): number {
  for (let step = 0; step < MOST_NARROWINGS; step++) {
    const tolerance = 1e-4 + long * 1e-10;
    if (-under <= tolerance || long - short <= tolerance) break;
    const miles = step % 3 === 2 ? (short + long) / 2 : short + ((long - short) * over) / (over - under);
    const left = gap(miles);
    if (left > tolerance) [short, over] = [miles, left];
    else [long, under] = [miles, left];
  }
  return long;
}

/**
 * The shortest straight cruise that ends where the target then is. One always exists, since an orbit brings even a
 * target that is faster than the ship round again. Such a target can be met many times, so the search walks outward in
 * steps too short to pass the first meeting.
 */
export function intercept(start: Coordinates, target: Motion, day: number, daysFor: Timing): number {
  const [nearest, farthest] = rangeOf(start, target);
  if (farthest - nearest < 1e-6) return farthest;
  const gap = (miles: number) => milesBetween(start, target.on(day + daysFor(miles))) - miles;
  const daysAMile = Math.max(0, daysFor(farthest) - daysFor(nearest)) / (farthest - nearest);
  const periods = target.orbits.map(({ periodDays = Infinity }) => periodDays);
  const steepest = 1 + target.milesADay * daysAMile;
  let least = Math.min((farthest - nearest) / STEPS_IN_ALL, Math.min(...periods) / STEPS_AN_ORBIT / daysAMile);

  let [short, over] = [nearest, gap(nearest)];
  for (let step = 1; over > 0 && short < farthest; step++) {
    if (step % STEPS_A_DOUBLING === 0) least *= 2;
    const long = Math.min(farthest, short + Math.max(least, over / steepest));
    const left = gap(long);
    if (left <= 0) return narrow(gap, short, long, over, left);
    [short, over] = [long, left];
  }
  return short;
}
