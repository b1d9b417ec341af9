import { facingToward, type Hex, hexDistance, stepped, turned, turnsBetween } from './hex';

export interface Heading extends Hex {
  facing: number;
}

/** The steps that every book with hexes has. */
export type PlainStep = 'forward' | 'left' | 'right';
export type HexStep = PlainStep | 'reverse';

export const isTurn = (step: HexStep): step is 'left' | 'right' => step === 'left' || step === 'right';

/**
 * A move that is worked out step by step, and changes nothing in the battle. This is the geometry; a book extends it
 * with what each step costs, kept in fields that are numbers or that never change, so that a course can be copied.
 */
export abstract class HexCourse<Step extends HexStep = PlainStep> implements Heading {
  q: number;
  r: number;
  facing: number;
  path: (Step | PlainStep)[] = [];

  constructor({ q, r }: Hex, facing: number) {
    this.q = q;
    this.r = r;
    this.facing = facing;
  }

  /** Pays for a step that starts from here. If it cannot, it changes nothing and answers false. */
  protected abstract pay(step: Step | PlainStep): boolean;

  /** The movement that is left if the move ends here. Below zero where it may not end here. */
  abstract left(): number;

  /** Of two courses at one hex and facing: whether this one can pay for every way on that the other can. */
  abstract isNoWorseThan(other: this): boolean;

  /** The hex that a step from here leads to. */
  hexAfter(step: 'forward' | 'reverse'): Hex {
    return stepped(this, this.facing, step === 'forward' ? 1 : -1);
  }

  /** Takes a step, if it can be paid for. */
  take(step: Step | PlainStep): boolean {
    if (!this.pay(step)) return false;
    this.path.push(step);
    if (isTurn(step)) this.facing = turned(this.facing, step === 'right' ? 1 : -1);
    else {
      const { q, r } = this.hexAfter(step);
      this.q = q;
      this.r = r;
    }
    return true;
  }

  /** Answers whether the whole path is paid for, and the move may end after it. */
  follow(path: readonly (Step | PlainStep)[] = []): boolean {
    for (const step of path) if (!this.take(step)) return false;
    return path.length === 0 || this.left() >= 0;
  }

  /** Goes as far along a path as it can, and gives the longest part after which the move may end. */
  affordablePart<Given extends Step | PlainStep>(path: readonly Given[]): Given[] {
    let taken = 0;
    let length = 0;
    for (const step of path) {
      if (!this.take(step)) break;
      taken++;
      if (this.left() >= 0) length = taken;
    }
    return path.slice(0, length);
  }

  /** Moves until it is from `nearest` to `farthest` hexes away from `hex`, or cannot pay for the next step. */
  keepRange(hex: Hex, nearest: number, farthest: number): this {
    for (;;) {
      const distance = hexDistance(this, hex);
      if (distance >= nearest && distance <= farthest) return this;
      const closing = distance > farthest;
      const ahead = hexDistance(this.hexAfter('forward'), hex);
      const wanted = closing ? facingToward(this, hex) : facingToward(hex, this);
      const turn = turnsBetween(this.facing, wanted) < 0 ? 'left' : 'right';
      if (!this.take((closing ? ahead < distance : ahead > distance) ? 'forward' : turn)) return this;
    }
  }

  copy(): this {
    const copy = Object.assign(Object.create(Object.getPrototypeOf(this) as object) as this, this);
    copy.path = this.path.slice();
    return copy;
  }
}

/** Each hex that these steps enter. */
export function hexesAlong(from: Heading, steps: readonly HexStep[]): Hex[] {
  const hexes: Hex[] = [];
  let { facing } = from;
  for (const step of steps) {
    if (isTurn(step)) facing = turned(facing, step === 'right' ? 1 : -1);
    else hexes.push(stepped(hexes.at(-1) ?? from, facing, step === 'forward' ? 1 : -1));
  }
  return hexes;
}
