import { counted } from '../../../core/words';
import { strikeShip, strikeSolid } from '../../attacks/ramming';
import { newTally } from '../../attacks/shot';
import type { NavalContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { SQUARE_FT } from '../../data/terms';
import { isSinking } from '../../ship/stats';
import type { Rock, Sea, Ship } from '../battle';
import { takeStock } from '../casualties';
import { blocker, isShip, lash } from '../sea';
import { type Course, legsOf, type Lookout, straightCourse, takeLeg } from './course';
import { BEARINGS, bowDistance, type Pose, poseOf, setPose } from './grid';

export const squaresIn = (feet: number): number => Math.floor(feet / SQUARE_FT);

/** Where a course would end if nothing were rolled. It moves `pose`, and gives whatever is run into. */
export function rehearse(sea: Sea, ship: Ship, pose: Pose, course: Course, lookout?: Lookout): Ship | Rock | undefined {
  let moved = 0;
  lookout?.see(pose, moved);
  for (let leg = 0; leg < legsOf(course); leg++) {
    if (takeLeg(pose, course, leg)) moved++;
    const struck = blocker(sea, ship, pose);
    if (struck) return struck;
    lookout?.see(pose, moved);
    if (lookout?.halts && lookout.inPosition) break;
  }
  return undefined;
}

/** After a ram or a collision. Two ships that it leaves at rest are grappled. */
export function afterImpact(sea: Sea, ship: Ship, other: Ship, ctx: NavalContext): void {
  const locked = other.speedFt === 0 && other.out === undefined && !isSinking(ship) && !isSinking(other);
  if (locked) {
    lash(sea, ship, other);
    const text = `${ship.name} and ${other.name} lie still together, and are grappled.`;
    ctx.events?.add({ ship: ship.key, target: other.key, kind: 'grapple', rule: HEADINGS.ramming, text });
  }
  takeStock(sea, other, ctx);
  takeStock(sea, ship, ctx);
}

/** Answers whether the way is now clear. */
function collide(
  sea: Sea,
  ship: Ship,
  struck: Ship | Rock,
  bowFirst: boolean,
  firstRock: boolean,
  ctx: NavalContext,
): boolean {
  if (!isShip(struck)) {
    const through = strikeSolid(ship, struck, bowFirst, firstRock, ctx);
    if (through) sea.rocks = sea.rocks.filter((rock) => rock !== struck);
    return through && !isSinking(ship);
  }
  const text = `${ship.name} runs into ${struck.name}.`;
  ctx.events?.add({ ship: ship.key, target: struck.key, kind: 'collision', rule: 'collision-damage', text });
  strikeShip(ship, struck, bowFirst, 1, newTally(), ctx);
  afterImpact(sea, ship, struck, ctx);
  return false;
}

/** Moves the ship. One that collides stays where it last was clear. */
export function sail(sea: Sea, ship: Ship, course: Course, ctx: NavalContext, lookout?: Lookout): void {
  const next = poseOf(ship);
  let firstRock = true;
  lookout?.see(ship, 0);
  legs: for (let leg = 0; leg < legsOf(course); leg++) {
    const stepped = takeLeg(next, course, leg);
    for (let struck = blocker(sea, ship, next); struck; struck = blocker(sea, ship, next)) {
      const bowFirst = stepped && !course.astern && bowDistance(next, struck) === 0;
      if (!collide(sea, ship, struck, bowFirst, firstRock, ctx)) break legs;
      firstRock = false;
    }
    setPose(ship, next);
    if (stepped && !course.astern) sea.turn.squaresMoved++;
    lookout?.see(ship, sea.turn.squaresMoved);
    if (lookout?.halts && lookout.inPosition) break;
  }
  takeStock(sea, ship, ctx);
  if (legsOf(course) > 0) reportPose(ship, 'grid', ctx);
}

export function reportPose(ship: Ship, rule: string, { events }: NavalContext): void {
  events?.add({
    ship: ship.key,
    kind: 'move',
    rule,
    text: `${ship.name} is at ${ship.x},${ship.y}, heading ${BEARINGS[ship.facing * 2]} at ${ship.speedFt} ft.`,
  });
}

export const coastingSpeed = (speedFt: number): number => Math.max(0, speedFt - SQUARE_FT);

/** With nobody steering, a ship slows and then runs straight on. */
export function runUncontrolled(sea: Sea, ship: Ship, ctx: NavalContext): void {
  sea.turn.sailed = true;
  ship.boundDc = 0;
  if (ship.speedFt === 0) return;
  ship.speedFt = coastingSpeed(ship.speedFt);
  const text = `${ship.name} is uncontrolled, and slows to ${ship.speedFt} ft.`;
  ctx.events?.add({ ship: ship.key, kind: 'uncontrolled', rule: 'uncontrolled-order', text });
  sail(sea, ship, straightCourse(squaresIn(ship.speedFt)), ctx);
}

export function drift(sea: Sea, ship: Ship, ctx: NavalContext): void {
  const squares = ctx.dice.sum(1, 4, 'drift after heaving to');
  ctx.events?.add({
    ship: ship.key,
    kind: 'drift',
    rule: HEADINGS.movement,
    text: `${ship.name} drifts ${counted(squares, 'square')}.`,
  });
  sail(sea, ship, straightCourse(squares), ctx);
}
