import { bearing, type Hex, hexDistance, stepped, turned, turnsBetween } from './hex';
import type { Heading, PlainStep } from './hex-course';

/** No path that a ship can pay for has a longer leg, and a far goal must not make a long list. */
const LONGEST_LEG = 100;

/** A shortest way over open hexes: two straight legs, a last change of facing, and then a straight run. */
export interface Route {
  cost: number;
  first: number;
  firstHexes: number;
  second: number;
  secondHexes: number;
  facing: number;
  run: number;
}

/** A book's price for a route. `lastTurns` are the changes of facing that no hex follows, and `turns` the rest. */
export type RoutePrice = (hexes: number, turns: number, lastTurns: number) => number;

const turnsFrom = (from: number, to: number): number => Math.abs(turnsBetween(from, to));

function priced(route: Route, from: number, price: RoutePrice): Route {
  const { first, firstHexes, second, secondHexes, facing, run } = route;
  const middle = firstHexes > 0 ? first : from;
  const last = secondHexes > 0 ? second : middle;
  const hexes = firstHexes + secondHexes + run;
  const turns = turnsFrom(from, middle) + turnsFrom(middle, last);
  const closing = turnsFrom(last, facing);
  route.cost = run > 0 ? price(hexes, turns + closing, 0) : price(hexes, turns, closing);
  return route;
}

/** The cheaper way to a hex, by which of its two legs goes first. Left out, `facing` is that of the last leg. */
export function routeTo(from: Heading, goal: Hex, price: RoutePrice, facing?: number, run = 0): Route {
  const distance = hexDistance(from, goal);
  const direction = bearing(from, goal);
  const left = Math.floor(direction);
  const right = turned(left, 1);
  const rightHexes = Math.round((direction - left) * distance);
  const leftHexes = distance - rightHexes;
  const leftFirst = priced(
    {
      cost: 0,
      first: left,
      firstHexes: leftHexes,
      second: right,
      secondHexes: rightHexes,
      facing: facing ?? (rightHexes > 0 ? right : left),
      run,
    },
    from.facing,
    price,
  );
  if (rightHexes === 0) return leftFirst;
  const rightFirst = priced(
    {
      cost: 0,
      first: right,
      firstHexes: rightHexes,
      second: left,
      secondHexes: leftHexes,
      facing: facing ?? left,
      run,
    },
    from.facing,
    price,
  );
  return rightFirst.cost < leftFirst.cost ? rightFirst : leftFirst;
}

/** The way into a hex that ends with `run` hexes straight along `facing`. */
const runAlong = (from: Heading, goal: Hex, price: RoutePrice, facing: number, run: number): Route =>
  routeTo(from, stepped(goal, facing, -run), price, facing, run);

/** The cheapest way into a hex, from any side, that ends with a straight run of at least `run` hexes. */
export function cheapestRun(from: Heading, goal: Hex, price: RoutePrice, run: number): Route {
  let best = runAlong(from, goal, price, 0, run);
  for (let facing = 1; facing < 6; facing++) {
    const route = runAlong(from, goal, price, facing, run);
    if (route.cost < best.cost) best = route;
  }
  return best;
}

/** The fewest turns to a facing, and then hexes ahead, added to `path`. */
export function legOf(from: number, to: number, hexes: number, path: PlainStep[] = []): PlainStep[] {
  const sides = turnsBetween(from, to);
  for (let side = Math.abs(sides); side > 0; side--) path.push(sides > 0 ? 'right' : 'left');
  for (let hex = Math.min(hexes, LONGEST_LEG); hex > 0; hex--) path.push('forward');
  return path;
}

/** The steps of a route for a ship that now has the facing `from`. */
export function stepsOf(from: number, { first, firstHexes, second, secondHexes, facing, run }: Route): PlainStep[] {
  const middle = firstHexes > 0 ? first : from;
  const last = secondHexes > 0 ? second : middle;
  const path = legOf(from, middle, firstHexes);
  legOf(middle, last, secondHexes, path);
  return legOf(last, facing, run, path);
}
