import type { Grid } from '../../../core/encounter/combat';
import type { NavalContext } from '../../data/catalog';
import { meansNamed } from '../../ship/state';
import { OTHER_MEANS } from '../actions/steering';
import type { NavalBattle, NavalEngine, NavalShip } from '../battle';
import { MOST_STEPS, type NavalCommand, PATH_STEPS, PIVOTS } from '../battle.shapes';
import { refuseToAct } from '../rounds';
import { blocker } from '../sea';
import { straightCourse, takeLeg } from './course';
import { BEARINGS, pivot, type Pose, poseOf, shift, squareOf } from './grid';
import { coastingSpeed, rehearse, squaresIn } from './movement';
import {
  courseOf,
  meansFor,
  refuseSailingAction,
  refuseToMove,
  SAILING_ACTIONS,
  type SailingAction,
  speedAfter,
} from './sailing-actions';

type Command = Omit<NavalCommand, 'ship'>;

/** A pose, and the command that has led to it so far. */
interface Way {
  pose: Pose;
  command: Command;
}

interface Sea {
  battle: NavalBattle;
  ship: NavalShip;
  ctx: NavalContext;
}

/** Of several ways to one place the first serves, so the plainest actions come first. */
const { stay, fullAhead, heaveTo, port, starboard, astern } = SAILING_ACTIONS;
const SAILINGS = [stay, fullAhead, heaveTo, port, starboard, astern];

const keyOf = ({ x, y, facing }: Pose): string => `${x},${y},${facing}`;

/** The first way to each pose in which the ship runs into nothing. */
function clear({ battle, ship, ctx }: Sea, ways: readonly Way[]): Way[] {
  ctx.budget.spend(ways.length * (1 + (battle.ships.length + battle.rocks.length) / 20));
  const firsts = new Map<string, Way>();
  for (const way of ways) if (!firsts.has(keyOf(way.pose))) firsts.set(keyOf(way.pose), way);
  return [...firsts.values()].filter(({ pose }) => !blocker(battle, ship, pose));
}

function onward({ pose: from, command }: Way, move: (pose: Pose) => void, fields: Partial<Command>): Way {
  const pose = poseOf(from);
  move(pose);
  return { pose, command: { ...command, ...fields } };
}

/** Every end of one sailing action that succeeds: each step may swerve, and a turn may come after any. */
function sailed(sea: Sea, sailing: SailingAction, helming: Pick<Command, 'propulsion'>): Way[] {
  const { battle, ship } = sea;
  if (refuseSailingAction(battle, ship, sailing, helming)) return [];
  const speedFt = speedAfter(battle, ship, sailing, meansFor(battle, ship, helming));
  // A ship that comes to rest drifts for as far as a die says.
  if (sailing === heaveTo && speedFt === 0) return [];
  const course = courseOf(sailing, speedFt, {});
  const step = (way: Way, taken: number) =>
    (taken < MOST_STEPS ? PATH_STEPS : (['forward'] as const)).map((side) => {
      const path = [...(way.command.path ?? []), side].slice(0, MOST_STEPS);
      return onward(way, (pose) => takeLeg(pose, { ...course, turn: 0, path: [side] }, 0), { path });
    });
  const turn = (way: Way, turnAfter: number) => onward(way, (pose) => pivot(pose, sailing.turn), { turnAfter });
  let straight: Way[] = [{ pose: poseOf(ship), command: { action: sailing.id, ...helming } }];
  let turned: Way[] = [];
  for (let taken = 0; ; taken++) {
    if (sailing.turn !== 0 && taken <= MOST_STEPS)
      turned = clear(sea, [...turned, ...straight.map((way) => turn(way, taken))]);
    if (taken === course.steps) return sailing.turn === 0 ? straight : turned;
    straight = clear(
      sea,
      straight.flatMap((way) => step(way, taken)),
    );
    turned = clear(
      sea,
      turned.flatMap((way) => step(way, taken)),
    );
  }
}

function coasted({ battle, ship }: Sea): Way[] {
  const pose = poseOf(ship);
  const struck = rehearse(battle, ship, pose, straightCourse(squaresIn(coastingSpeed(ship.speedFt))));
  return struck ? [] : [{ pose, command: { action: 'uncontrolled' } }];
}

function underSail(sea: Sea): Way[] {
  const { battle, ship } = sea;
  if (refuseToAct(battle, ship) ?? refuseToMove(battle, ship)) return [];
  const helmings = [{}, ...OTHER_MEANS.map((means) => ({ propulsion: meansNamed(means) }))];
  return [
    ...helmings.flatMap((helming) => SAILINGS.flatMap((sailing) => sailed(sea, sailing, helming))),
    ...coasted(sea),
  ];
}

/** The steps of the upper hand are all shifts or all turns. */
function withUpperHand(sea: Sea): Way[] {
  const start = [{ pose: poseOf(sea.ship), command: { action: 'upper-hand' } }];
  const shifted = (way: Way) =>
    BEARINGS.map((_name, bearing) =>
      onward(way, (pose) => shift(pose, bearing), { shifts: [...(way.command.shifts ?? []), bearing] }),
    );
  const pivoted = (way: Way) =>
    PIVOTS.map((side) =>
      onward(way, (pose) => pivot(pose, side === 'port' ? -1 : 1), { pivots: [...(way.command.pivots ?? []), side] }),
    );
  return [shifted, pivoted].flatMap((next) => {
    let ways: Way[] = start;
    for (let step = 0; step < sea.battle.upperHandSteps; step++) ways = clear(sea, [...ways, ...ways.flatMap(next)]);
    return ways;
  });
}

export const grid: Grid<NavalEngine> = {
  poseOf: (ship) => ({ position: squareOf(ship), facing: ship.facing }),
  reach(battle, ship, ctx) {
    const sea = { battle, ship, ctx };
    return clear(sea, battle.phase === 'upper-hand' ? withUpperHand(sea) : underSail(sea))
      .filter(({ pose }) => keyOf(pose) !== keyOf(ship))
      .map(({ pose, command }) => ({ position: squareOf(pose), facing: pose.facing, command }));
  },
};
