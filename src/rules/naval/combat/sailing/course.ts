import type { PathStep } from '../battle.shapes';
import { abeamOf, aheadOf, liesAtBow, pivot, type Pose, shift } from './grid';

const SWERVE: Record<PathStep, number> = { forward: 0, left: -1, right: 1 };
export const STRAIGHT: readonly PathStep[] = [];

/** A move, as legs: each step is one, and so is a turn. */
export interface Course {
  steps: number;
  path: readonly PathStep[];
  /** -1 to port, 1 to starboard, or 0. */
  turn: number;
  turnAfter: number;
  astern: boolean;
}

export const straightCourse = (steps: number): Course => ({
  steps,
  path: STRAIGHT,
  turn: 0,
  turnAfter: 0,
  astern: false,
});

export const legsOf = ({ steps, turn }: Course): number => steps + (turn === 0 ? 0 : 1);

/** Moves the pose along one leg, and answers whether that was a step. */
export function takeLeg(pose: Pose, { steps, path, turn, turnAfter, astern }: Course, leg: number): boolean {
  const turnAt = turn === 0 ? Infinity : Math.min(turnAfter, steps);
  if (leg === turnAt) {
    pivot(pose, turn);
    return false;
  }
  const swerve = SWERVE[path[leg > turnAt ? leg - 1 : leg] ?? 'forward'];
  shift(pose, pose.facing * 2 + (astern ? 4 - swerve : swerve));
  return true;
}

/** Follows a move for a maneuver that needs it. */
export interface Lookout {
  /** Told of each pose in turn, the first before the ship has moved. */
  see(pose: Pose, squaresMoved: number): void;
  inPosition: boolean;
  /** Whether the ship stops short once it is. */
  readonly halts: boolean;
}

export class RamRun implements Lookout {
  inPosition = false;
  readonly halts = true;

  constructor(private readonly target: Pose) {}

  see(pose: Pose, squaresMoved: number): void {
    this.inPosition = squaresMoved > 0 && liesAtBow(pose, this.target);
  }
}

/** A pass starts with the bow next to one end of the target, and runs down its side for as many squares as it is long. */
export class ShearingPass implements Lookout {
  inPosition = false;
  readonly halts = false;
  private squaresRun: number | undefined;

  constructor(private readonly target: Pose) {}

  see(pose: Pose): void {
    const { target } = this;
    const ahead = aheadOf(target, pose.x, pose.y);
    const abeam = Math.abs(abeamOf(target, pose.x, pose.y));
    const parallel = (pose.facing - target.facing) % 2 === 0;
    const pastNearEnd = pose.facing === target.facing ? ahead + target.squares - 1 : -ahead;
    if (parallel && abeam === 1 && this.squaresRun !== undefined) this.squaresRun++;
    else this.squaresRun = parallel && abeam <= 1 && (pastNearEnd === -1 || pastNearEnd === 0) ? 0 : undefined;
    if (this.squaresRun === target.squares) this.inPosition = true;
  }
}
