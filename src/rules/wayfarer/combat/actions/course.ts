import { facingToward, type Hex, hexDistance, stepped, turned, turnsBetween } from '../../../core/geometry/hex';
import { MOST_STEPS, type PathStep } from '../battle.shapes';
import { RUN_HEXES } from '../hits/weapon-attack';
import type { WayfarerBattle, WayfarerShip } from '../model/ship';
import { debrisAt } from '../model/space';
import { has, type Status } from '../model/statuses';

const DEBRIS_COST = 3;
const HEADWIND_COST = 2;
const FACINGS = [0, 1, 2, 3, 4, 5];

export const speedLeft = ({ speed, turn }: WayfarerShip): number =>
  turn.halted ? 0 : Math.max(0, speed - turn.speedSpent);

/** A flight worked out step by step, which changes nothing until it is flown. */
export class Course {
  readonly path: PathStep[] = [];
  position: Hex;
  facing: number;
  straightHexes: number;
  hexes = 0;
  turns = 0;
  speedLeft: number;
  freeTurnsLeft: number;
  /** The debris that it forces its way through. */
  forced: Status | undefined;

  constructor(
    private readonly battle: WayfarerBattle,
    private readonly ship: WayfarerShip,
    private readonly reckless = false,
  ) {
    this.position = ship.position;
    this.facing = ship.facing;
    this.straightHexes = ship.turn.straightHexes;
    this.speedLeft = speedLeft(ship);
    this.freeTurnsLeft = ship.speed > 0 && !ship.turn.halted ? ship.freeTurns - ship.turn.freeTurnsSpent : 0;
  }

  /** Takes a step, if the Speed for it is left. */
  take(step: PathStep): boolean {
    const taken = this.path.length < MOST_STEPS && (step === 'forward' ? this.goAhead() : this.turn(step));
    if (taken) this.path.push(step);
    return taken;
  }

  follow(path: readonly PathStep[] = []): boolean {
    for (const step of path) if (!this.take(step)) return false;
    return true;
  }

  /** Flies until it is from `nearest` to `farthest` hexes away from `hex`, or out of Speed. */
  keep(hex: Hex, nearest: number, farthest: number): this {
    for (;;) {
      const distance = hexDistance(this.position, hex);
      if (distance >= nearest && distance <= farthest) return this;
      const closing = distance > farthest;
      const ahead = hexDistance(stepped(this.position, this.facing), hex);
      const wanted = closing ? facingToward(this.position, hex) : facingToward(hex, this.position);
      const turn = turnsBetween(this.facing, wanted) < 0 ? 'left' : 'right';
      if (!this.take((closing ? ahead < distance : ahead > distance) ? 'forward' : turn)) return this;
    }
  }

  private goAhead(): boolean {
    const next = stepped(this.position, this.facing);
    const debris = debrisAt(this.battle, next);
    const cost = (debris && !this.reckless ? DEBRIS_COST : 1) * (has(this.ship, 'headwind') ? HEADWIND_COST : 1);
    if (cost > this.speedLeft) return false;
    if (this.reckless) this.forced ??= debris;
    this.speedLeft -= cost;
    this.position = next;
    this.hexes++;
    this.straightHexes++;
    return true;
  }

  private turn(way: PathStep): boolean {
    if (this.freeTurnsLeft > 0) this.freeTurnsLeft--;
    else if (this.speedLeft > 0) this.speedLeft--;
    else return false;
    this.facing = turned(this.facing, way === 'left' ? -1 : 1);
    this.turns++;
    this.straightHexes = 0;
    return true;
  }
}

export const repeated = (step: PathStep, times: number): PathStep[] =>
  new Array<PathStep>(Math.min(times, MOST_STEPS)).fill(step);

const turnsTo = (from: number, to: number): PathStep[] =>
  repeated(turnsBetween(from, to) < 0 ? 'left' : 'right', Math.abs(turnsBetween(from, to)));

/** How many hexes along `first` and then along `last` lead to `to`, with a full run at the end. */
function legsOf(from: Hex, to: Hex, first: number, last: number): [number, number] | undefined {
  const [q, r] = [to.q - from.q, to.r - from.r];
  const a = stepped({ q: 0, r: 0 }, first);
  const b = stepped({ q: 0, r: 0 }, last);
  const determinant = a.q * b.r - a.r * b.q;
  if (determinant !== 0) return [(q * b.r - r * b.q) / determinant, (a.q * r - a.r * q) / determinant];
  if (q * b.r !== r * b.q) return undefined;
  const along = b.q === 0 ? r / b.r : q / b.q;
  return first === last ? [0, along] : [RUN_HEXES - along, RUN_HEXES];
}

/** The shortest path of at most two legs that ends in `hex` after a straight run. */
export function runAt({ position, facing }: WayfarerShip, hex: Hex): PathStep[] {
  let best = { cost: Infinity, first: 0, last: 0, out: 0, back: 0 };
  for (const first of FACINGS) {
    for (const last of FACINGS) {
      const [out, back] = legsOf(position, hex, first, last) ?? [-1, 0];
      const cost = Math.abs(turnsBetween(facing, first)) + out + Math.abs(turnsBetween(first, last)) + back;
      if (out >= 0 && back >= RUN_HEXES && cost < best.cost) best = { cost, first, last, out, back };
    }
  }
  const { first, last, out, back } = best;
  return [
    ...turnsTo(facing, first),
    ...repeated('forward', out),
    ...turnsTo(first, last),
    ...repeated('forward', back),
  ];
}
