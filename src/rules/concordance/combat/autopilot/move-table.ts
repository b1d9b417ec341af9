import { type Hex, stepped, turned } from '../../../core/geometry/hex';
import { reachFrom } from '../../../core/geometry/hex-reach';
import { PATH_STEPS, type PathStep } from '../battle.shapes';
import { Course, type Means } from '../movement/course';

/** A captain plans with no more SR, and for no longer a shot, than this. */
const MOST_RATING = 6;
export const FARTHEST_SHOT = 12;
const RADIUS = 2 * MOST_RATING + FARTHEST_SHOT;
const WIDTH = 2 * RADIUS + 1;

/** A cell is a hex as a ship sees it, with itself at the origin and facing north. The last stands for all far hexes. */
export const CELLS = WIDTH * WIDTH + 1;
export const FAR = CELLS - 1;

export const cellAt = (q: number, r: number): number =>
  q < -RADIUS || q > RADIUS || r < -RADIUS || r > RADIUS ? FAR : (q + RADIUS) * WIDTH + r + RADIUS;

export const hexOf = (cell: number): Hex => ({ q: Math.floor(cell / WIDTH) - RADIUS, r: (cell % WIDTH) - RADIUS });

/** An offset as it looks to a ship with that facing. Here and in the search, `0 - q` spares V8 the slow −0 of `-q`. */
export function seenFacing(facing: number, q: number, r: number): Hex {
  for (let side = facing; side > 0; side--) {
    const turnedQ = q + r;
    r = 0 - q;
    q = turnedQ;
  }
  return { q, r };
}

export const ORIGIN = { q: 0, r: 0, facing: 0 };
const UNSPENT = { ratingSpent: 0, pointsSpent: 0, turnsUnpaid: 0, hexesMoved: 0, run: 0 };

/** A hex at which a move can end, with the path for each facing that it can end with. */
interface Stop extends Hex {
  paths: (PathStep[] | undefined)[];
}

/** All that a turn's movement can do, for one SR and MP. */
export interface MoveTable {
  /** Below `MOVE_TABLES`. */
  index: number;
  rating: number;
  stops: Stop[];
  /** At 6 × cell + side: a bit for each range at which a move can bring that side of the ship to bear on the cell. */
  lines: Uint16Array;
  /** By cell: the longest straight run that ends in it. */
  runs: Uint8Array;
}

function tabulate(means: Means, index: number): MoveTable {
  const start = new Course(UNSPENT, ORIGIN, means);
  const stops = new Map<number, Stop>();
  const lines = new Uint16Array(6 * CELLS);
  const runs = new Uint8Array(CELLS);
  for (const course of [start, ...reachFrom(start, PATH_STEPS)]) {
    const { q, r, facing, path } = course;
    const stop = stops.get(cellAt(q, r)) ?? { q, r, paths: Array<undefined>(6).fill(undefined) };
    stops.set(cellAt(q, r), stop);
    stop.paths[facing] = path;
    for (let side = 0; side < 6; side++) {
      for (let range = 0; range <= FARTHEST_SHOT; range++) {
        const mark = stepped(course, turned(facing, side), range);
        const at = 6 * cellAt(mark.q, mark.r) + side;
        lines[at] = (lines[at] ?? 0) | (1 << range);
      }
    }
    for (const onward = course.copy(); onward.take('forward');) {
      const cell = cellAt(onward.q, onward.r);
      runs[cell] = Math.max(runs[cell] ?? 0, onward.run);
    }
  }
  return { index, rating: means.rating, stops: [...stops.values()], lines, runs };
}

const TABLES: (MoveTable | undefined)[] = [];
const MOST_POINTS = 5;
export const MOVE_TABLES = (MOST_RATING + 1) * (MOST_POINTS + 1);

export function moveTableOf(givenRating: number, givenPoints: number): MoveTable {
  const rating = Math.min(givenRating, MOST_RATING);
  const points = Math.min(givenPoints, MOST_POINTS);
  const index = rating * (MOST_POINTS + 1) + points;
  return (TABLES[index] ??= tabulate({ rating, points }, index));
}

export const rangeOf = (q: number, r: number): number => Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));

/** The side of a ship that an offset lies straight off, or −1. */
export function sideOf(q: number, r: number): number {
  if (q === 0) return r < 0 ? 0 : 3;
  if (r === 0) return q > 0 ? 2 : 5;
  if (q + r === 0) return q > 0 ? 1 : 4;
  return -1;
}
