import { counted } from '../../../core/words';
import type { NavalContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { SQUARE_FT } from '../../data/terms';
import { isSinking, whyUncontrolled } from '../../ship/stats';
import { strikeShip, strikeSolid } from '../attacks/ramming';
import { newTally } from '../attacks/shot';
import type { NavalBattle, NavalShip, Rock } from '../battle';
import { takeStock } from '../casualties';
import { lash } from '../grapples';
import { blocker, isShip } from '../sea';
import { type Course, legsOf, type Lookout, straightCourse, takeLeg } from './course';
import { BEARINGS, bowDistance, type Pose, poseOf, setPose, type Square, squareOf } from './grid';

export const squaresIn = (feet: number): number => Math.floor(feet / SQUARE_FT);

/** Where a course would end if nothing were rolled. It moves `pose`, and gives whatever is run into. */
export function rehearse(
  battle: NavalBattle,
  ship: NavalShip,
  pose: Pose,
  course: Course,
  lookout?: Lookout,
): NavalShip | Rock | undefined {
  let moved = 0;
  lookout?.see(pose, moved);
  for (let leg = 0; leg < legsOf(course); leg++) {
    if (takeLeg(pose, course, leg)) moved++;
    const struck = blocker(battle, ship, pose);
    if (struck) return struck;
    lookout?.see(pose, moved);
    if (lookout?.halts && lookout.inPosition) break;
  }
  return undefined;
}

/** After a ram or a collision. Two ships that it leaves at rest are grappled. */
export function afterImpact(battle: NavalBattle, ship: NavalShip, other: NavalShip, ctx: NavalContext): void {
  const locked = other.speedFt === 0 && other.out === undefined && !isSinking(ship) && !isSinking(other);
  if (locked) {
    lash(battle, ship, other);
    const text = `${ship.name} and ${other.name} lie still together, and are grappled.`;
    ctx.events?.add({ ship: ship.key, target: other.key, kind: 'grapple', rule: HEADINGS.ramming, text });
  }
  takeStock(battle, other, ctx);
  takeStock(battle, ship, ctx);
}

/** Answers whether the way is now clear. */
export function collide(
  battle: NavalBattle,
  ship: NavalShip,
  struck: NavalShip | Rock,
  bowFirst: boolean,
  firstRock: boolean,
  ctx: NavalContext,
): boolean {
  if (!isShip(struck)) {
    const through = strikeSolid(ship, struck, bowFirst, firstRock, ctx);
    if (through) battle.rocks = battle.rocks.filter((rock) => rock !== struck);
    return through && !isSinking(ship);
  }
  const text = `${ship.name} runs into ${struck.name}.`;
  ctx.events?.add({ ship: ship.key, target: struck.key, kind: 'collision', rule: 'collision-damage', text });
  strikeShip(ship, struck, bowFirst, 1, newTally(), ctx);
  afterImpact(battle, ship, struck, ctx);
  return false;
}

/** Moves the ship. One that collides stays where it last was clear. */
export function sail(battle: NavalBattle, ship: NavalShip, course: Course, ctx: NavalContext, lookout?: Lookout): void {
  const next = poseOf(ship);
  const path: Square[] | undefined = ctx.events && [];
  let firstRock = true;
  lookout?.see(ship, 0);
  legs: for (let leg = 0; leg < legsOf(course); leg++) {
    const stepped = takeLeg(next, course, leg);
    for (let struck = blocker(battle, ship, next); struck; struck = blocker(battle, ship, next)) {
      const bowFirst = stepped && !course.astern && bowDistance(next, struck) === 0;
      if (!collide(battle, ship, struck, bowFirst, firstRock, ctx)) break legs;
      firstRock = false;
    }
    setPose(ship, next);
    if (stepped) path?.push(squareOf(ship));
    if (stepped && !course.astern) battle.turn.squaresMoved++;
    lookout?.see(ship, battle.turn.squaresMoved);
    if (lookout?.halts && lookout.inPosition) break;
  }
  takeStock(battle, ship, ctx);
  if (legsOf(course) > 0) reportMove(ship, path, 'grid', ctx);
}

/** `path` is the squares that the bow entered. */
export function reportMove(ship: NavalShip, path: Square[] | undefined, rule: string, { events }: NavalContext): void {
  events?.add({
    ship: ship.key,
    kind: 'move',
    rule,
    text: `${ship.name} is at ${ship.x},${ship.y}, heading ${BEARINGS[ship.facing * 2]} at ${ship.speedFt} ft.`,
    data: { path: path ?? [] },
  });
}

export const coastingSpeed = (speedFt: number): number => Math.max(0, speedFt - SQUARE_FT);

/** With nobody steering, a ship slows and then runs straight on. */
export function runUncontrolled(battle: NavalBattle, ship: NavalShip, ctx: NavalContext): void {
  battle.turn.sailed = true;
  if (ship.speedFt === 0) return;
  ship.speedFt = coastingSpeed(ship.speedFt);
  battle.turn.crewWorked ||= ship.speedFt > 0;
  ctx.events?.add({
    ship: ship.key,
    kind: 'uncontrolled',
    rule: 'uncontrolled-order',
    text: `${ship.name} ${whyUncontrolled(ship) ? 'is uncontrolled' : 'is left to coast'}, and slows to ${ship.speedFt} ft.`,
  });
  sail(battle, ship, straightCourse(squaresIn(ship.speedFt)), ctx);
}

export function drift(battle: NavalBattle, ship: NavalShip, ctx: NavalContext): void {
  const squares = ctx.dice.sum(1, 4, 'drift after heaving to');
  ctx.events?.add({
    ship: ship.key,
    kind: 'drift',
    rule: HEADINGS.movement,
    text: `${ship.name} drifts ${counted(squares, 'square')}.`,
  });
  sail(battle, ship, straightCourse(squares), ctx);
}
