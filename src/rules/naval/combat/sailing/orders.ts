import type { Advantage } from '../../../core/dice/dice';
import type { Refusal } from '../../../core/encounter/combat';
import { inWords } from '../../../core/ids';
import { counted } from '../../../core/words';
import { refuseUnpiloted } from '../../attacks/maneuvers';
import type { NavalContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { BY, SQUARE_FT } from '../../data/terms';
import { checkText, combatDc, sailingAdvantage, sailingRoll, turnPenalty } from '../../ship/checks';
import { lacksMeans, meansOf } from '../../ship/vessel';
import type { Sea, Ship } from '../battle';
import type { NavalCommand } from '../battle.shapes';
import { grappleOn, targetOf } from '../sea';
import { type Course, type Lookout, STRAIGHT } from './course';
import { coastingSpeed, drift, runUncontrolled, sail, squaresIn } from './movement';
import { drivingMeans, isInIrons, speedLimit, usualMeans } from './wind';

/** A sailing action that calls for a check. */
export interface Order {
  id: string;
  /** What a success does to the speed: 1 gains, -1 sheds. */
  pace: number;
  turn: number;
  swervesOnFailure: boolean;
}

export const ORDERS = {
  fullAhead: { id: 'full-ahead', pace: 1, turn: 0, swervesOnFailure: false },
  port: { id: 'hard-to-port', pace: 0, turn: -1, swervesOnFailure: true },
  starboard: { id: 'hard-to-starboard', pace: 0, turn: 1, swervesOnFailure: true },
  heaveTo: { id: 'heave-to', pace: -1, turn: 0, swervesOnFailure: true },
  makeWay: { id: 'make-way', pace: 0, turn: 0, swervesOnFailure: false },
  stay: { id: 'stay-the-course', pace: 0, turn: 0, swervesOnFailure: false },
  astern: { id: 'full-astern', pace: 0, turn: 0, swervesOnFailure: false },
} satisfies Record<string, Order>;

type Helming = Pick<NavalCommand, 'path' | 'turnAfter' | 'propulsion' | 'target' | 'advantage'>;

export const meansFor = (sea: Sea, ship: Ship, { propulsion }: Helming): number =>
  propulsion ? drivingMeans(sea, ship, meansOf(propulsion)) : usualMeans(sea, ship);

/** The speed after an order that succeeds. */
export function speedAfter(sea: Sea, ship: Ship, { pace }: Order, means: number): number {
  const limit = speedLimit(sea, ship, means);
  const speedFt = Math.min(ship.speedFt, limit);
  if (pace < 0) return coastingSpeed(speedFt);
  const gain = means === BY.current ? SQUARE_FT : ship.design.hull.accelerationFt;
  return Math.min(limit, speedFt + pace * gain);
}

/** The course of an order that succeeds. */
export function courseOf(order: Order, speedFt: number, { path = STRAIGHT, turnAfter = 0 }: Helming): Course {
  const astern = order === ORDERS.astern;
  return { steps: astern ? 1 : squaresIn(speedFt), path, turn: order.turn, turnAfter, astern };
}

/** What keeps a ship from any sailing action, uncontrolled included. */
export function refuseToMove(sea: Sea, ship: Ship): Refusal | undefined {
  if (grappleOn(sea, ship))
    return { rule: 'grapple-hold', message: `${ship.name} is grappled and cannot sail. Break the grapple first.` };
  if (ship.newPilot)
    return {
      rule: HEADINGS.control,
      message: "A ship does not move on a new pilot's first turn. Fire, or end the turn.",
    };
  return sea.turn.sailed
    ? { rule: HEADINGS.movement, message: `${ship.name} has had its one sailing action. Fire, or end the turn.` }
    : undefined;
}

function refuseMeans(sea: Sea, ship: Ship, { propulsion }: Helming): Refusal | undefined {
  if (!propulsion) return undefined;
  const named = meansOf(propulsion);
  const astray =
    named & BY.current && sea.current?.facing !== ship.facing
      ? 'No current runs the way that it is heading.'
      : undefined;
  const lack = lacksMeans(ship, named) ?? astray;
  return lack === undefined
    ? undefined
    : { rule: 'mixed-propulsion', field: 'propulsion', message: `${lack} Name other means.` };
}

function refuseCourse(sea: Sea, ship: Ship, order: Order, means: number, helming: Helming): Refusal | undefined {
  const rule = HEADINGS.movement;
  if (order === ORDERS.astern && ship.speedFt > 0)
    return { rule, message: 'Only a ship at speed 0 can go astern. Heave to first.' };
  if (order === ORDERS.heaveTo && ship.speedFt === 0)
    return { rule, message: `${ship.name} is at rest already. Choose another action.` };
  if ((order === ORDERS.astern || order === ORDERS.fullAhead) && speedLimit(sea, ship, means) === 0) {
    return { rule: HEADINGS.propulsion, message: `${ship.name} has nothing left to drive it. It can still turn.` };
  }
  if (!helming.path && !helming.turnAfter) return undefined;
  const { steps, path, turn, turnAfter } = courseOf(order, speedAfter(sea, ship, order, means), helming);
  const tooFar = path.length > steps ? 'path' : turnAfter > steps && 'turnAfter';
  if (tooFar)
    return { rule: 'grid', field: tooFar, message: `This move is ${counted(steps, 'step')} long. Shorten ${tooFar}.` };
  return turnAfter > 0 && turn === 0
    ? { rule: 'turn-timing', field: 'turnAfter', message: 'turnAfter goes with a hard turn.' }
    : undefined;
}

export function refuseOrder(sea: Sea, ship: Ship, order: Order, helming: Helming): Refusal | undefined {
  const means = meansFor(sea, ship, helming);
  const refusal = refuseToMove(sea, ship) ?? refuseMeans(sea, ship, helming) ?? refuseUnpiloted(ship, means);
  if (refusal) return refusal;
  if (order.turn === 0 && isInIrons(sea, ship, means)) {
    return { rule: 'wind', message: `${ship.name} is in irons, facing the wind. Turn hard, or row.` };
  }
  if (order !== ORDERS.stay && sea.turn.pilotActed) {
    return { rule: 'pilot-action', message: "The pilot's action is spent. Stay the course, which needs none." };
  }
  return refuseCourse(sea, ship, order, means, helming);
}

/** The advantage on a sailing check, which uses up any Help. */
export function spendHelp(ship: Ship, also?: Advantage): Advantage {
  const advantage = sailingAdvantage(ship, ship.helped, also);
  ship.helped = false;
  return advantage;
}

function checkOrder(sea: Sea, ship: Ship, order: Order, helming: Helming, ctx: NavalContext): boolean {
  const dc = ship.boundDc || combatDc(ctx);
  const roll = sailingRoll(ship, order.turn === 0 ? 0 : turnPenalty(ship), spendHelp(ship, helming.advantage), ctx);
  const success = roll.total >= dc;
  ship.boundDc = 0;
  const enemy = order === ORDERS.makeWay ? targetOf(sea, ship, helming) : undefined;
  if (enemy && success) enemy.boundDc = Math.max(enemy.boundDc, roll.total);
  ctx.events?.add({
    ship: ship.key,
    target: enemy?.key,
    kind: order.id,
    rule: HEADINGS.movement,
    text: `${ship.name}: ${inWords(order.id).toLowerCase()}${enemy ? ` against ${enemy.name}` : ''} ${success ? 'succeeds' : 'fails'}.`,
    detail: checkText(roll, dc),
  });
  return success;
}

/** The check, and then the move. */
export function giveOrder(
  sea: Sea,
  ship: Ship,
  order: Order,
  helming: Helming,
  ctx: NavalContext,
  lookout?: Lookout,
): void {
  ship.means = meansFor(sea, ship, helming);
  if (helming.propulsion) ship.namedMeans = meansOf(helming.propulsion);
  ship.speedFt = speedAfter(sea, ship, ORDERS.stay, ship.means);
  sea.turn.sailed = true;
  sea.turn.pilotActed ||= order !== ORDERS.stay;

  const success = checkOrder(sea, ship, order, helming, ctx);
  if (!success && isInIrons(sea, ship)) return runUncontrolled(sea, ship, ctx);
  if (!success && order === ORDERS.astern) return;
  if (success) ship.speedFt = speedAfter(sea, ship, order, ship.means);
  if (success && order === ORDERS.heaveTo && ship.speedFt === 0) return drift(sea, ship, ctx);
  const course = courseOf(order, ship.speedFt, helming);
  if (!success) {
    course.turn = 0;
    if (!order.swervesOnFailure) course.path = STRAIGHT;
  }
  sail(sea, ship, course, ctx, lookout);
}
