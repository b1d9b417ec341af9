import { clamp } from '../../../core/numbers';
import type { NavalContext } from '../../data/catalog';
import { BY, type Means } from '../../data/terms';
import { combatDc, turnPenalty } from '../../ship/checks';
import { crewNeeded, partBroken, sailingBonus, whyUncontrolled } from '../../ship/stats';
import type { Sea, Ship } from '../battle';
import type { NavalCommand, PathStep } from '../battle.shapes';
import { type Course, RamRun, ShearingPass, STRAIGHT, straightCourse } from '../sailing/course';
import { abeamOf, distance, nearestSquare, pivot, poseOf } from '../sailing/grid';
import { rehearse, squaresIn } from '../sailing/movement';
import { type Order, ORDERS, speedAfter } from '../sailing/orders';
import { isInIrons, serves, speedLimit } from '../sailing/wind';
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
  const targetToStarboard = abeam > 0;
  const side = inward > 0 === targetToStarboard ? 'right' : 'left';
  const path = inward === 0 ? STRAIGHT : Array<PathStep>(Math.abs(inward)).fill(side);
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

/** A ship that wants its distance from a rowed enemy shears its oars, if it lies so that it can by running straight on. */
function shearingOrder(sea: Sea, ship: Ship, target: Ship, means: number): Order | undefined {
  const rowed = (target.means & BY.muscle) !== 0 && target.oars > 0 && !partBroken(target, 'oars');
  if (!rowed || sea.turn.maneuvered || isInIrons(sea, ship, means) || speedLimit(sea, ship, means) === 0)
    return undefined;
  return [ORDERS.stay, ORDERS.fullAhead].find((order) => {
    const pass = new ShearingPass(target);
    const course = straightCourse(squaresIn(speedAfter(sea, ship, order, means)));
    return !rehearse(sea, ship, poseOf(ship), course, pass) && pass.inPosition;
  });
}

interface Plan {
  order: Order;
  path: readonly PathStep[];
  maneuver: 'ram' | 'shear' | undefined;
}

function commandFor(ship: Ship, { order, path, maneuver }: Plan, target: Ship, means: number): NavalCommand {
  // Making way moves a ship just as staying the course does, and raises the enemy's next DC besides.
  const harries = !maneuver && order === ORDERS.stay;
  const hasChoice = ship.oars > 0 && ship.rigging > 0;
  const propulsion = means === BY.muscle ? UNDER_OARS : UNDER_SAIL;
  return {
    ship: ship.key,
    action: maneuver ?? (harries ? ORDERS.makeWay : order).id,
    target: maneuver || harries ? target.key : undefined,
    sailingAction: maneuver && order.id,
    path,
    propulsion: hasChoice ? propulsion : undefined,
  };
}

/** The sailing action that leaves the ship best placed if it succeeds, or a ram. */
function bestPlan(
  sea: Sea,
  ship: Ship,
  stance: Stance,
  target: Ship,
  means: number,
  ctx: NavalContext,
): Plan | undefined {
  const inIrons = isInIrons(sea, ship, means);
  const ramPays =
    stance.goal === 'close'
      ? ship.tactics !== 'board'
      : stance.goal === 'fire' && stance.near <= 2 && ship.design.fittedRam;
  const away = distance(ship, target);
  let best: Plan | undefined;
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
    best = { order, path: course.path, maneuver: rams ? 'ram' : undefined };
    bestWorth = worth;
  }
  return best;
}

/** Nothing where the ship should coast or lie still. */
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
  const order = stance.goal !== 'close' && distance(ship, target) === 1 && shearingOrder(sea, ship, target, means);
  const plan: Plan | undefined = order
    ? { order, path: STRAIGHT, maneuver: 'shear' }
    : bestPlan(sea, ship, stance, target, means, ctx);
  // Letting go of the helm slows a ship as much as heaving to, and cannot fail.
  if (!plan || (plan.order === ORDERS.heaveTo && !plan.maneuver && plan.path.length === 0)) return undefined;
  return commandFor(ship, plan, target, means);
}
