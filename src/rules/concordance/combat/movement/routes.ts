import {
  bearing,
  facingToward,
  type Hex,
  hexDistance,
  sameHex,
  stepped,
  turned,
  turnsBetween,
} from '../../../core/geometry/hex';
import type { ConcordanceBattle, ConcordanceShip } from '../battle';
import type { PathStep } from '../battle.shapes';
import { inDebris } from '../hazards';
import { type Means, meansOf, plotFrom, ratingLeft, take } from './course';

/** No path that a ship can pay for is longer. */
const LONGEST_LEG = 30;

/** Two straight legs, a last change of facing, and for a ram a run after that. */
interface Route {
  cost: number;
  first: number;
  firstHexes: number;
  second: number;
  secondHexes: number;
  facing: number;
  run: number;
}

const turns = (from: number, to: number): number => Math.abs(turnsBetween(from, to));

function costOf(from: number, { first, firstHexes, second, secondHexes, facing, run }: Route, points: number): number {
  const hexes = firstHexes + secondHexes + run;
  const middle = firstHexes > 0 ? first : from;
  const last = secondHexes > 0 ? second : middle;
  const closing = turns(last, facing);
  const underWay = turns(from, middle) + turns(middle, last) + (run > 0 || hexes === 0 ? closing : 0);
  const trailing = run > 0 || hexes === 0 ? 0 : Math.max(0, closing - 1);
  return hexes + trailing + Math.max(0, underWay - points - (hexes === 0 ? 1 : 0));
}

/** The cheaper way to a hex, by which of its two legs goes first. Left out, `facing` is that of the last leg. */
function routeTo(ship: ConcordanceShip, goal: Hex, facing: number | undefined, run: number, points: number): Route {
  const distance = hexDistance(ship, goal);
  const direction = bearing(ship, goal);
  const left = Math.floor(direction);
  const right = turned(left, 1);
  const rightHexes = Math.round((direction - left) * distance);
  const leftHexes = distance - rightHexes;
  const a = {
    cost: 0,
    first: left,
    firstHexes: leftHexes,
    second: right,
    secondHexes: rightHexes,
    facing: facing ?? (rightHexes > 0 ? right : left),
    run,
  };
  a.cost = costOf(ship.facing, a, points);
  if (rightHexes === 0) return a;
  const b = {
    cost: 0,
    first: right,
    firstHexes: rightHexes,
    second: left,
    secondHexes: leftHexes,
    facing: facing ?? left,
    run,
  };
  b.cost = costOf(ship.facing, b, points);
  return b.cost < a.cost ? b : a;
}

function addLeg(path: PathStep[], from: number, to: number, hexes: number): void {
  const sides = turnsBetween(from, to);
  for (let side = Math.abs(sides); side > 0; side--) path.push(sides > 0 ? 'right' : 'left');
  for (let hex = Math.min(hexes, LONGEST_LEG); hex > 0; hex--) path.push('forward');
}

function stepsOf(
  { facing: from }: ConcordanceShip,
  { first, firstHexes, second, secondHexes, facing, run }: Route,
): PathStep[] {
  const path: PathStep[] = [];
  const middle = firstHexes > 0 ? first : from;
  const last = secondHexes > 0 ? second : middle;
  addLeg(path, from, middle, firstHexes);
  addLeg(path, middle, last, secondHexes);
  addLeg(path, last, facing, run);
  return path;
}

/** As much of a path as the ship can pay for, taking debris at a safe one hex a turn. */
function affordable(battle: ConcordanceBattle, ship: ConcordanceShip, path: PathStep[], means: Means): PathStep[] {
  const plot = plotFrom(battle, ship);
  let careful = battle.turn.debrisHexes > 0;
  let taken = 0;
  let length = 0;
  for (const step of path) {
    const before = plot.hexesMoved;
    if (!take(step, plot, plot, means)) break;
    careful ||= plot.hexesMoved > before && inDebris(battle, plot);
    if (careful && plot.hexesMoved > Math.max(1, before)) break;
    taken++;
    if (ratingLeft(plot, means) >= 0) length = taken;
  }
  path.length = length;
  return path;
}

/** Toward the cheapest hex from which the main guns bear on the target. */
export function pathToStation(battle: ConcordanceBattle, ship: ConcordanceShip, target: ConcordanceShip): PathStep[] {
  const means = meansOf(battle, ship);
  const { reach, facing: gunSide } = ship.design.battery;
  if (sameHex(ship, target) && gunSide === 0) return affordable(battle, ship, ['reverse'], means);
  const points = Math.max(0, means.points - battle.turn.pointsSpent);
  const nearSide = facingToward(target, ship);
  let best: Route | undefined;
  for (let offset = 0; offset < 6; offset++) {
    const side = turned(nearSide, offset);
    for (let hexes = Math.min(reach[battle.setting], LONGEST_LEG); hexes > 0; hexes--) {
      const goal = stepped(target, side, hexes);
      if (best && hexDistance(ship, goal) >= best.cost) continue;
      const route = routeTo(ship, goal, turned(side, 3 - gunSide), 0, points);
      if (!best || route.cost < best.cost) best = route;
    }
  }
  return best ? affordable(battle, ship, stepsOf(ship, best), means) : [];
}

export function pathInto(battle: ConcordanceBattle, ship: ConcordanceShip, target: ConcordanceShip): PathStep[] {
  if (sameHex(ship, target)) return [];
  const means = meansOf(battle, ship);
  return affordable(battle, ship, stepsOf(ship, routeTo(ship, target, undefined, 0, means.points)), means);
}

export function pathAway(battle: ConcordanceBattle, ship: ConcordanceShip, threat: ConcordanceShip): PathStep[] {
  const path: PathStep[] = [];
  const means = meansOf(battle, ship);
  addLeg(path, ship.facing, sameHex(ship, threat) ? ship.facing : facingToward(threat, ship), means.rating);
  return affordable(battle, ship, path, means);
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
  const points = Math.max(0, means.points - battle.turn.pointsSpent);
  for (let run = rating; run > 0; run--) {
    for (let facing = 0; facing < 6; facing++) {
      const start = stepped(target, facing, -run);
      if (hexDistance(ship, start) + run > rating) continue;
      const route = routeTo(ship, start, facing, run, points);
      if (route.cost > rating) continue;
      const path = stepsOf(ship, route);
      const { length } = path;
      if (affordable(battle, ship, path, means).length === length) return { path, run };
    }
  }
  return undefined;
}
