import { clamp } from '../../../core/numbers';
import { combatDc, turnPenalty } from '../../combat/checks';
import type { NavalContext } from '../../data/catalog';
import { BY, type Means } from '../../data/terms';
import { crewNeeded, sailingBonus, whyUncontrolled } from '../../ship/stats';
import { type Course, RamRun, STRAIGHT } from '../course';
import { abeamOf, distance, nearestSquare, pivot, poseOf, shift } from '../grid';
import { rehearse, squaresIn } from '../movement';
import { type Order, ORDERS, speedAfter } from '../sailing';
import { blocker } from '../sea';
import { type NavalCommand, type PathStep, PIVOTS } from '../shapes';
import type { Sea, Ship } from '../types';
import { isInIrons, serves, speedLimit } from '../wind';
import { isWellPlaced, type Stance, worthOf } from './stance';

const CHOICES: readonly Order[] = [ORDERS.stay, ORDERS.fullAhead, ORDERS.heaveTo, ORDERS.port, ORDERS.starboard];
const UNDER_OARS: readonly Means[] = ['muscle'];
const UNDER_SAIL: readonly Means[] = ['wind'];
/** Rather than try a turn that needs more than this on the die, the ship slows. */
const LONG_SHOT_ROLL = 17;
const WORTH = { ram: 100, collision: 20, aground: 50, idle: 5, speed: 0.2, turn: 0.5 };

/** Oars where they are faster and silence no engine, or where the sails will not serve. */
function meansTo(sea: Sea, ship: Ship, { goal }: Stance): number {
  if (!serves(sea, ship, BY.muscle)) return BY.wind;
  if (!serves(sea, ship, BY.wind)) return BY.muscle;
  const free = goal !== 'fire' && ship.crew >= crewNeeded(ship, BY.muscle);
  return free && speedLimit(sea, ship, BY.muscle) > speedLimit(sea, ship, BY.wind) ? BY.muscle : BY.wind;
}

/** Swerves until the target is as far abeam as the ship wants it. */
function courseFor(ship: Ship, { goal, near, far }: Stance, order: Order, steps: number, target: Ship): Course {
  const from = poseOf(ship);
  if (order.turn !== 0) pivot(from, order.turn);
  const { x, y } = nearestSquare(from, target);
  const abeam = abeamOf(from, x, y);
  const off = Math.abs(abeam);
  const inward = goal === 'flee' ? -steps : clamp(off - clamp(off, near, far), -steps, steps);
  const path =
    inward === 0 ? STRAIGHT : Array<PathStep>(Math.abs(inward)).fill(inward > 0 === abeam > 0 ? 'right' : 'left');
  return { steps, path, turn: order.turn, turnAfter: 0, astern: false };
}

function isOpen(ship: Ship, order: Order, inIrons: boolean, speedFt: number, ctx: NavalContext): boolean {
  if (order.turn !== 0) {
    const penalty = turnPenalty(ship);
    return penalty === 0 || combatDc(ctx) - sailingBonus(ship) - penalty <= LONG_SHOT_ROLL;
  }
  if (inIrons) return false;
  if (order === ORDERS.fullAhead) return speedFt > ship.speedFt;
  return order === ORDERS.stay || ship.speedFt > 0;
}

/** The sailing action that leaves the ship best placed if it succeeds, or a ram. Nothing where it should coast or lie still. */
export function chooseHelm(
  sea: Sea,
  ship: Ship,
  stance: Stance,
  target: Ship,
  ctx: NavalContext,
): NavalCommand | undefined {
  const means = meansTo(sea, ship, stance);
  if (whyUncontrolled(ship, means) !== undefined || (ship.speedFt === 0 && isWellPlaced(stance, ship, target)))
    return undefined;
  const inIrons = isInIrons(sea, ship, means);
  const ramPays =
    stance.goal === 'close'
      ? ship.tactics !== 'board'
      : stance.goal === 'fire' && stance.near <= 2 && ship.design.fittedRam;
  const away = distance(ship, target);
  let best: { order: Order; course: Course; rams: boolean } | undefined;
  let bestWorth = -Infinity;
  for (const order of CHOICES) {
    const speedFt = speedAfter(sea, ship, order, means);
    if (!isOpen(ship, order, inIrons, speedFt, ctx)) continue;
    const steps = squaresIn(speedFt);
    const course = courseFor(ship, stance, order, steps, target);
    const pose = poseOf(ship);
    const run = ramPays && !sea.turn.maneuvered && away <= steps + ship.squares ? new RamRun(target) : undefined;
    const struck = rehearse(sea, ship, pose, course, run);
    const rams = run?.inPosition ?? false;
    let worth = worthOf(sea, ship, stance, pose, target) - WORTH.turn * Math.abs(order.turn);
    if (rams) worth = WORTH.ram - Math.abs(order.pace) - 2 * Math.abs(order.turn);
    else if (struck) worth = struck === target && stance.goal === 'close' ? WORTH.collision : worth - WORTH.aground;
    else if (steps === 0 && order.turn === 0 && !isWellPlaced(stance, pose, target)) worth -= WORTH.idle;
    else if (stance.goal === 'fire' && away <= stance.reach) worth -= WORTH.speed * steps;
    if (worth <= bestWorth) continue;
    best = { order, course, rams };
    bestWorth = worth;
  }
  // Letting go of the helm slows a ship as much as heaving to, and cannot fail.
  if (!best || (best.order === ORDERS.heaveTo && !best.rams && best.course.path.length === 0)) return undefined;
  const hasChoice = ship.oars > 0 && ship.rigging > 0;
  return {
    ship: ship.key,
    action: best.rams ? 'ram' : best.order.id,
    target: best.rams ? target.key : undefined,
    sailingAction: best.rams ? best.order.id : undefined,
    path: best.course.path,
    propulsion: hasChoice ? (means === BY.muscle ? UNDER_OARS : UNDER_SAIL) : undefined,
  };
}

/** Tries each turn and each straight line of shifts. Nothing where the ship is best off as it lies. */
export function chooseUpperHand(sea: Sea, ship: Ship, stance: Stance, target: Ship): NavalCommand | undefined {
  if (isWellPlaced(stance, ship, target)) return undefined;
  let bestWorth = worthOf(sea, ship, stance, ship, target);
  let bestWay = -1;
  let bestSteps = 0;
  // Ways 0 to 7 are the bearings of a shift, and the last two are the turns.
  for (let way = 0; way < 10; way++) {
    const pose = poseOf(ship);
    for (let steps = 1; steps <= Math.min(sea.upperHandSteps, way < 8 ? Infinity : 2); steps++) {
      if (way < 8) shift(pose, way);
      else pivot(pose, way === 8 ? -1 : 1);
      if (blocker(sea, ship, pose)) break;
      const worth = worthOf(sea, ship, stance, pose, target);
      if (worth <= bestWorth) continue;
      bestWorth = worth;
      bestWay = way;
      bestSteps = steps;
    }
  }
  if (bestWay < 0) return undefined;
  const side = PIVOTS[bestWay - 8];
  const steps = side
    ? { pivots: Array<typeof side>(bestSteps).fill(side) }
    : { shifts: Array<number>(bestSteps).fill(bestWay) };
  return { ship: ship.key, action: 'upper-hand', ...steps };
}
