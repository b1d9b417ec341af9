import type { Context } from '../../../core/context';
import { heldTogether, isHeld } from '../../../core/encounter/links';
import { type Heading, HexCourse, isTurn } from '../../../core/geometry/hex-course';
import { reachFrom } from '../../../core/geometry/hex-reach';
import { shipRating } from '../../ship/stats';
import type { ConcordanceBattle, ConcordanceShip, MovementSpent } from '../battle';
import { PATH_STEPS, type PathStep } from '../battle.shapes';
import { towingRating } from '../close-quarters/ties';
import { pointsOf } from '../gunnery/teams';

const MOST_POINTS_PER_HEX = 3;

/** What a ship has to move with this turn. */
export interface Means {
  rating: number;
  points: number;
}

export const ratingOf = ({ turn }: ConcordanceBattle, ship: ConcordanceShip): number =>
  turn.powered ? shipRating(ship) : 0;

/** Whether it is held to a ship that `hides` covers, whose weight and helm decide how far it gets. */
export const towsBlind = (battle: ConcordanceBattle, ship: ConcordanceShip, hides?: Context['hides']): boolean =>
  hides !== undefined && isHeld(battle, ship) && heldTogether(battle, ship).some((other) => hides(other));

/** A ship that `hides` covers is taken to be no load at all. */
export function meansOf(battle: ConcordanceBattle, ship: ConcordanceShip, hides?: Context['hides']): Means {
  if (battle.turn.stopped) return { rating: 0, points: 0 };
  const rating = ratingOf(battle, ship);
  if (!isHeld(battle, ship) || towsBlind(battle, ship, hides)) return { rating, points: pointsOf(ship) };
  const towing = Math.min(rating, towingRating(battle, ship));
  return { rating: towing, points: towing > 0 ? pointsOf(ship) : 0 };
}

const byPoints = (course: MovementSpent, { points }: Means): number =>
  Math.max(0, Math.min(course.turnsUnpaid, MOST_POINTS_PER_HEX, points - course.pointsSpent));

/** The SR left if the ship ended its move here. Turns then get one free with a working helm, and MP only if it stayed put. */
export function ratingLeft(course: MovementSpent, means: Means): number {
  const free = (course.hexesMoved === 0 ? byPoints(course, means) : 0) + (means.rating > 0 ? 1 : 0);
  return means.rating - course.ratingSpent - Math.max(0, course.turnsUnpaid - free);
}

/** This book's price for each step of a move. */
export class Course extends HexCourse<PathStep> implements MovementSpent {
  ratingSpent: number;
  pointsSpent: number;
  turnsUnpaid: number;
  hexesMoved: number;
  run: number;

  constructor(
    turn: MovementSpent,
    from: Heading,
    readonly means: Means,
  ) {
    super(from, from.facing);
    this.ratingSpent = turn.ratingSpent;
    this.pointsSpent = turn.pointsSpent;
    this.turnsUnpaid = turn.turnsUnpaid;
    this.hexesMoved = turn.hexesMoved;
    this.run = turn.run;
  }

  protected pay(step: PathStep): boolean {
    if (isTurn(step)) {
      this.turnsUnpaid++;
      this.run = 0;
      return true;
    }
    const { means } = this;
    const forward = step === 'forward';
    const points = byPoints(this, means);
    const cost = this.turnsUnpaid - points + (forward || means.rating === 1 ? 1 : 2);
    if (this.ratingSpent + cost > means.rating) return false;
    this.ratingSpent += cost;
    this.pointsSpent += points;
    this.turnsUnpaid = 0;
    this.hexesMoved++;
    this.run = forward ? this.run + 1 : 0;
    return true;
  }

  left(): number {
    return ratingLeft(this, this.means);
  }

  isNoWorseThan({ ratingSpent, pointsSpent, turnsUnpaid }: this): boolean {
    return this.ratingSpent <= ratingSpent && this.pointsSpent <= pointsSpent && this.turnsUnpaid <= turnsUnpaid;
  }

  /** Moves the ship to where the course has got, and spends what that took. */
  applyTo(ship: Heading, turn: MovementSpent): void {
    ship.q = this.q;
    ship.r = this.r;
    ship.facing = this.facing;
    turn.ratingSpent = this.ratingSpent;
    turn.pointsSpent = this.pointsSpent;
    turn.turnsUnpaid = this.turnsUnpaid;
    turn.hexesMoved = this.hexesMoved;
    turn.run = this.run;
  }
}

/** Where a path ends, if the ship can pay for it. */
export function plotted(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  path: readonly PathStep[],
  means = meansOf(battle, ship),
): Course | undefined {
  const course = new Course(battle.turn, ship, means);
  return course.follow(path) ? course : undefined;
}

/** Every hex and facing at which the ship can end its move, with the path that takes it there. */
export const reachOf = (battle: ConcordanceBattle, ship: ConcordanceShip, ctx?: Context): Course[] =>
  reachFrom(new Course(battle.turn, ship, meansOf(battle, ship, ctx?.hides)), PATH_STEPS, ctx?.budget);
