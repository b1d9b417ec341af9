import { clamp } from '../../../core/numbers';
import type { NavalContext } from '../../data/catalog';
import { BY, type Means } from '../../data/terms';
import { combatDc, turnPenalty } from '../../ship/checks';
import { crewNeeded, hasHelm, partBroken, sailingBonus, spareHands, whyUncontrolled } from '../../ship/stats';
import type { NavalBattle, NavalShip } from '../battle';
import { type NavalCommand, PATH_STEPS, type PathStep } from '../battle.shapes';
import { type Course, RamRun, ShearingPass, STRAIGHT, straightCourse } from '../sailing/course';
import { abeamOf, distance, nearestSquare, pivot, poseOf } from '../sailing/grid';
import { rehearse, squaresIn } from '../sailing/movement';
import { SAILING_ACTIONS, type SailingAction, speedAfter } from '../sailing/sailing-actions';
import { isInIrons, serves, speedLimit } from '../sailing/wind';
import { type Intent, isClosing } from './intent';
import { isWellPlaced, worthOf } from './placing';

const CHOICES: readonly SailingAction[] = [
  SAILING_ACTIONS.stay,
  SAILING_ACTIONS.fullAhead,
  SAILING_ACTIONS.heaveTo,
  SAILING_ACTIONS.port,
  SAILING_ACTIONS.starboard,
];
const UNDER_OARS: readonly Means[] = ['muscle'];
const UNDER_SAIL: readonly Means[] = ['wind'];
/** Rather than try a turn that needs more than this on the die, the ship slows. */
const LONG_SHOT_ROLL = 17;
const WORTH = { ram: 100, collision: 20, aground: 50, idle: 5, speed: 0.2, turn: 0.5 };

/** Oars where they are faster and silence no engine, or where the sails will not serve. */
function meansTo(battle: NavalBattle, ship: NavalShip, { goal }: Intent): number {
  if (!serves(battle, ship, BY.muscle)) return BY.wind;
  if (!serves(battle, ship, BY.wind)) return BY.muscle;
  const free = goal !== 'fire' && ship.crew >= crewNeeded(ship, BY.muscle);
  return free && speedLimit(battle, ship, BY.muscle) > speedLimit(battle, ship, BY.wind) ? BY.muscle : BY.wind;
}

/** Swerves until the target is as far abeam as the ship wants it. */
function courseFor(
  ship: NavalShip,
  { goal, near, far }: Intent,
  sailing: SailingAction,
  steps: number,
  target: NavalShip,
): Course {
  const from = poseOf(ship);
  if (sailing.turn !== 0) pivot(from, sailing.turn);
  const { x, y } = nearestSquare(from, target);
  const abeam = abeamOf(from, x, y);
  const off = Math.abs(abeam);
  const inward = goal === 'flee' ? -steps : clamp(off - clamp(off, near, far), -steps, steps);
  const targetToStarboard = abeam > 0;
  const side = inward > 0 === targetToStarboard ? 'right' : 'left';
  const path = inward === 0 ? STRAIGHT : Array<PathStep>(Math.abs(inward)).fill(side);
  return { steps, path, turn: sailing.turn, turnAfter: 0, astern: false };
}

function isOpen(
  ship: NavalShip,
  sailing: SailingAction,
  inIrons: boolean,
  speedFt: number,
  ctx: NavalContext,
): boolean {
  if (sailing.turn !== 0) {
    const penalty = turnPenalty(ship);
    return penalty === 0 || combatDc(ctx) - sailingBonus(ship) - penalty <= LONG_SHOT_ROLL;
  }
  if (inIrons) return false;
  if (sailing === SAILING_ACTIONS.fullAhead) return speedFt > ship.speedFt;
  return sailing === SAILING_ACTIONS.stay || ship.speedFt > 0;
}

/** A ship that wants its distance from a rowed enemy shears its oars, if it lies so that it can by running straight on. */
function shearingApproach(
  battle: NavalBattle,
  ship: NavalShip,
  target: NavalShip,
  means: number,
): SailingAction | undefined {
  const rowed = (target.means & BY.muscle) !== 0 && target.oars > 0 && !partBroken(target, 'oars');
  if (!rowed || battle.turn.maneuvered || isInIrons(battle, ship, means) || speedLimit(battle, ship, means) === 0)
    return undefined;
  return [SAILING_ACTIONS.stay, SAILING_ACTIONS.fullAhead].find((sailing) => {
    const pass = new ShearingPass(target);
    const course = straightCourse(squaresIn(speedAfter(battle, ship, sailing, means)));
    return !rehearse(battle, ship, poseOf(ship), course, pass) && pass.inPosition;
  });
}

/** A path that gives a ram its run, where the direct one would only collide or fall short. */
function swerveToRam(battle: NavalBattle, ship: NavalShip, course: Course, run: RamRun): PathStep[] | undefined {
  if (course.steps === 0) return undefined;
  return PATH_STEPS.map((step) => [step]).find(
    (path) => !rehearse(battle, ship, poseOf(ship), { ...course, path }, run) && run.inPosition,
  );
}

/** A green captain keeps steerage way while there are hands for it. A veteran lies still wherever that is best. */
const isContent = (ship: NavalShip, intent: Intent, target: NavalShip): boolean =>
  isWellPlaced(intent, ship, target) &&
  (ship.skill !== 'green' || ship.design.creature !== undefined || spareHands(ship) < ship.design.engineCrew);

interface Plan {
  sailing: SailingAction;
  path: readonly PathStep[];
  maneuver: 'ram' | 'shear' | undefined;
}

function commandFor(
  ship: NavalShip,
  { sailing, path, maneuver }: Plan,
  target: NavalShip,
  means: number,
): NavalCommand {
  // Making way moves a ship just as staying the course does, and raises the enemy's next DC besides.
  const harries = !maneuver && sailing === SAILING_ACTIONS.stay;
  const hasChoice = ship.oars > 0 && ship.rigging > 0;
  const propulsion = means === BY.muscle ? UNDER_OARS : UNDER_SAIL;
  return {
    ship: ship.key,
    action: maneuver ?? (harries ? SAILING_ACTIONS.makeWay : sailing).id,
    target: maneuver || harries ? target.key : undefined,
    sailingAction: maneuver && sailing.id,
    path,
    propulsion: hasChoice ? propulsion : undefined,
  };
}

/** The sailing action that leaves the ship best placed if it succeeds, or a ram. */
function bestPlan(
  battle: NavalBattle,
  ship: NavalShip,
  intent: Intent,
  target: NavalShip,
  means: number,
  ctx: NavalContext,
): Plan | undefined {
  const inIrons = isInIrons(battle, ship, means);
  const ramPays = intent.goal === 'fire' ? intent.near <= 2 && ship.design.fittedRam : intent.goal === 'ram';
  const away = distance(ship, target);
  let best: Plan | undefined;
  let bestWorth = -Infinity;
  for (const sailing of CHOICES) {
    const speedFt = speedAfter(battle, ship, sailing, means);
    if (!isOpen(ship, sailing, inIrons, speedFt, ctx)) continue;
    const steps = squaresIn(speedFt);
    const course = courseFor(ship, intent, sailing, steps, target);
    const pose = poseOf(ship);
    const run = ramPays && !battle.turn.maneuvered && away <= steps + ship.squares ? new RamRun(target) : undefined;
    const struck = rehearse(battle, ship, pose, course, run);
    if (run && !run.inPosition && ship.skill !== 'green')
      course.path = swerveToRam(battle, ship, course, run) ?? course.path;
    const rams = run?.inPosition ?? false;
    let worth = worthOf(battle, ship, intent, pose, target, bestWorth) - WORTH.turn * Math.abs(sailing.turn);
    if (rams) worth = WORTH.ram - Math.abs(sailing.pace) - 2 * Math.abs(sailing.turn);
    else if (struck) worth = struck === target && isClosing(intent) ? WORTH.collision : worth - WORTH.aground;
    else if (steps === 0 && sailing.turn === 0 && !isContent(ship, intent, target))
      worth -= intent.wary ? WORTH.speed : WORTH.idle;
    else if (intent.goal === 'fire' && away <= intent.reach) worth -= WORTH.speed * steps;
    if (worth <= bestWorth) continue;
    best = { sailing, path: course.path, maneuver: rams ? 'ram' : undefined };
    bestWorth = worth;
  }
  return best;
}

/** Nothing where the ship should coast or lie still. */
export function chooseHelm(
  battle: NavalBattle,
  ship: NavalShip,
  intent: Intent,
  target: NavalShip,
  ctx: NavalContext,
): NavalCommand | undefined {
  const means = meansTo(battle, ship, intent);
  if (whyUncontrolled(ship, means) !== undefined || (ship.speedFt === 0 && isContent(ship, intent, target)))
    return undefined;
  const sailing = !isClosing(intent) && distance(ship, target) === 1 && shearingApproach(battle, ship, target, means);
  const plan: Plan | undefined = sailing
    ? { sailing, path: STRAIGHT, maneuver: 'shear' }
    : bestPlan(battle, ship, intent, target, means, ctx);
  // Letting go of the helm slows a ship as much as heaving to, and cannot fail.
  if (!plan || (plan.sailing === SAILING_ACTIONS.heaveTo && !plan.maneuver && plan.path.length === 0)) return undefined;
  if (plan.sailing === SAILING_ACTIONS.stay && ship.speedFt === 0 && !hasHelm(target)) return undefined;
  return commandFor(ship, plan, target, means);
}
