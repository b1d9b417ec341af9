import type { Advantage } from '../../../core/dice/dice';
import type { Refusal } from '../../../core/encounter/combat';
import { isHeld } from '../../../core/encounter/links';
import { inWords } from '../../../core/ids';
import { counted } from '../../../core/words';
import type { NavalContext } from '../../data/catalog';
import { HEADINGS } from '../../data/headings';
import { BY, SQUARE_FT } from '../../data/terms';
import { checkText, combatDc, nextDc, sailingAdvantage, sailingRoll, turnPenalty } from '../../ship/checks';
import { lacksMeans, meansOf } from '../../ship/state';
import { refuseUnpiloted } from '../attacks/maneuvers';
import type { NavalBattle, NavalShip } from '../battle';
import type { NavalCommand } from '../battle.shapes';
import { targetOf } from '../sea';
import { type Course, type Lookout, STRAIGHT } from './course';
import { coastingSpeed, drift, runUncontrolled, sail, squaresIn } from './movement';
import { drivingMeans, isInIrons, speedLimit, usualMeans } from './wind';

/** A sailing action that calls for a check. */
export interface SailingAction {
  id: string;
  /** What a success does to the speed: 1 gains, -1 sheds. */
  pace: number;
  turn: number;
  swervesOnFailure: boolean;
}

export const SAILING_ACTIONS = {
  fullAhead: { id: 'full-ahead', pace: 1, turn: 0, swervesOnFailure: false },
  port: { id: 'hard-to-port', pace: 0, turn: -1, swervesOnFailure: true },
  starboard: { id: 'hard-to-starboard', pace: 0, turn: 1, swervesOnFailure: true },
  heaveTo: { id: 'heave-to', pace: -1, turn: 0, swervesOnFailure: true },
  makeWay: { id: 'make-way', pace: 0, turn: 0, swervesOnFailure: false },
  stay: { id: 'stay-the-course', pace: 0, turn: 0, swervesOnFailure: false },
  astern: { id: 'full-astern', pace: 0, turn: 0, swervesOnFailure: false },
} satisfies Record<string, SailingAction>;

type Helming = Pick<NavalCommand, 'path' | 'turnAfter' | 'propulsion' | 'target' | 'advantage'>;

export const meansFor = (battle: NavalBattle, ship: NavalShip, { propulsion }: Helming): number =>
  propulsion ? drivingMeans(battle, ship, meansOf(propulsion)) : usualMeans(battle, ship);

/** The speed after an action that succeeds. */
export function speedAfter(battle: NavalBattle, ship: NavalShip, { pace }: SailingAction, means: number): number {
  const limit = speedLimit(battle, ship, means);
  const speedFt = Math.min(ship.speedFt, limit);
  if (pace < 0) return coastingSpeed(speedFt);
  const gain = means === BY.current ? SQUARE_FT : ship.design.hull.accelerationFt;
  return Math.min(limit, speedFt + pace * gain);
}

/** The course of an action that succeeds. */
export function courseOf(sailing: SailingAction, speedFt: number, { path = STRAIGHT, turnAfter = 0 }: Helming): Course {
  const astern = sailing === SAILING_ACTIONS.astern;
  return { steps: astern ? 1 : squaresIn(speedFt), path, turn: sailing.turn, turnAfter, astern };
}

/** What keeps a ship from any sailing action, uncontrolled included. */
export function refuseToMove(battle: NavalBattle, ship: NavalShip): Refusal | undefined {
  if (isHeld(battle, ship))
    return { rule: 'grapple-hold', message: `${ship.name} is grappled and cannot sail. Break the grapple first.` };
  if (ship.newPilot)
    return {
      rule: HEADINGS.control,
      message: "A ship does not move on a new pilot's first turn. Fire, or end the turn.",
    };
  return battle.turn.sailed
    ? { rule: HEADINGS.movement, message: `${ship.name} has had its one sailing action. Fire, or end the turn.` }
    : undefined;
}

function refuseMeans(battle: NavalBattle, ship: NavalShip, { propulsion }: Helming): Refusal | undefined {
  if (!propulsion) return undefined;
  const named = meansOf(propulsion);
  const astray =
    named & BY.current && battle.current?.facing !== ship.facing
      ? 'No current runs the way that it is heading.'
      : undefined;
  const lack = lacksMeans(ship, named) ?? astray;
  return lack === undefined
    ? undefined
    : { rule: 'mixed-propulsion', field: 'propulsion', message: `${lack} Name other means.` };
}

function refuseCourse(
  battle: NavalBattle,
  ship: NavalShip,
  sailing: SailingAction,
  means: number,
  helming: Helming,
): Refusal | undefined {
  const rule = HEADINGS.movement;
  if (sailing === SAILING_ACTIONS.astern && ship.speedFt > 0)
    return { rule, message: 'Only a ship at speed 0 can go astern. Heave to first.' };
  if (sailing === SAILING_ACTIONS.heaveTo && ship.speedFt === 0)
    return { rule, message: `${ship.name} is at rest already. Choose another action.` };
  if (
    (sailing === SAILING_ACTIONS.astern || sailing === SAILING_ACTIONS.fullAhead) &&
    speedLimit(battle, ship, means) === 0
  ) {
    return { rule: HEADINGS.propulsion, message: `${ship.name} has nothing left to drive it. It can still turn.` };
  }
  if (!helming.path && !helming.turnAfter) return undefined;
  const { steps, path, turn, turnAfter } = courseOf(sailing, speedAfter(battle, ship, sailing, means), helming);
  const tooFar = path.length > steps ? 'path' : turnAfter > steps && 'turnAfter';
  if (tooFar)
    return { rule: 'grid', field: tooFar, message: `This move is ${counted(steps, 'step')} long. Shorten ${tooFar}.` };
  return turnAfter > 0 && turn === 0
    ? { rule: 'turn-timing', field: 'turnAfter', message: 'turnAfter goes with a hard turn.' }
    : undefined;
}

export function refuseSailingAction(
  battle: NavalBattle,
  ship: NavalShip,
  sailing: SailingAction,
  helming: Helming,
): Refusal | undefined {
  const means = meansFor(battle, ship, helming);
  const refusal = refuseToMove(battle, ship) ?? refuseMeans(battle, ship, helming) ?? refuseUnpiloted(ship, means);
  if (refusal) return refusal;
  if (sailing.turn === 0 && isInIrons(battle, ship, means)) {
    return { rule: 'wind', message: `${ship.name} is in irons, facing the wind. Turn hard, or row.` };
  }
  if (sailing !== SAILING_ACTIONS.stay && battle.turn.pilotActed) {
    return { rule: 'pilot-action', message: "The pilot's action is spent. Stay the course, which needs none." };
  }
  return refuseCourse(battle, ship, sailing, means, helming);
}

/** The advantage on a sailing check, which uses up any Help. */
export function spendHelp(ship: NavalShip, also?: Advantage): Advantage {
  const advantage = sailingAdvantage(ship, ship.helped, also);
  ship.helped = false;
  return advantage;
}

function checkSailingAction(
  battle: NavalBattle,
  ship: NavalShip,
  sailing: SailingAction,
  helming: Helming,
  ctx: NavalContext,
): boolean {
  const dc = nextDc(ship, combatDc(ctx));
  const roll = sailingRoll(ship, sailing.turn === 0 ? 0 : turnPenalty(ship), spendHelp(ship, helming.advantage), ctx);
  const success = roll.total >= dc;
  const enemy = sailing === SAILING_ACTIONS.makeWay ? targetOf(battle, ship, helming) : undefined;
  if (enemy && success) enemy.boundDc = Math.max(enemy.boundDc, roll.total);
  ctx.events?.add({
    ship: ship.key,
    target: enemy?.key,
    kind: sailing.id,
    rule: HEADINGS.movement,
    text: `${ship.name}: ${inWords(sailing.id).toLowerCase()}${enemy ? ` against ${enemy.name}` : ''} ${success ? 'succeeds' : 'fails'}.`,
    detail: checkText(roll, dc),
  });
  return success;
}

/** The check, and then the move. */
export function takeSailingAction(
  battle: NavalBattle,
  ship: NavalShip,
  sailing: SailingAction,
  helming: Helming,
  ctx: NavalContext,
  lookout?: Lookout,
): void {
  ship.means = meansFor(battle, ship, helming);
  if (helming.propulsion) ship.namedMeans = meansOf(helming.propulsion);
  ship.speedFt = speedAfter(battle, ship, SAILING_ACTIONS.stay, ship.means);
  battle.turn.sailed = battle.turn.crewWorked = true;
  battle.turn.pilotActed ||= sailing !== SAILING_ACTIONS.stay;

  const success = checkSailingAction(battle, ship, sailing, helming, ctx);
  if (!success && isInIrons(battle, ship)) return runUncontrolled(battle, ship, ctx);
  if (!success && sailing === SAILING_ACTIONS.astern) return;
  if (success) ship.speedFt = speedAfter(battle, ship, sailing, ship.means);
  if (success && sailing === SAILING_ACTIONS.heaveTo && ship.speedFt === 0) return drift(battle, ship, ctx);
  const course = courseOf(sailing, ship.speedFt, helming);
  if (!success) {
    course.turn = 0;
    if (!sailing.swervesOnFailure) course.path = STRAIGHT;
  }
  sail(battle, ship, course, ctx, lookout);
}
