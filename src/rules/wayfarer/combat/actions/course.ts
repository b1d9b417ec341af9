import type { Hex } from '../../../core/geometry/hex';
import { HexCourse } from '../../../core/geometry/hex-course';
import { cheapestRun, type RoutePrice, stepsOf } from '../../../core/geometry/hex-routes';
import { RUN_HEXES } from '../../data/units';
import { MOST_STEPS, type PathStep } from '../battle.shapes';
import type { WayfarerBattle, WayfarerShip } from '../model/ship';
import { debrisAt } from '../model/space';
import { has, type Status } from '../model/statuses';

const DEBRIS_COST = 3;
const HEADWIND_COST = 2;

export const speedLeft = ({ speed, turn }: WayfarerShip): number =>
  turn.halted ? 0 : Math.max(0, speed - turn.speedSpent);

/** A flight worked out step by step, which changes nothing until it is flown. */
export class Course extends HexCourse {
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
    super(ship.position, ship.facing);
    this.straightHexes = ship.turn.straightHexes;
    this.speedLeft = speedLeft(ship);
    this.freeTurnsLeft = ship.speed > 0 && !ship.turn.halted ? ship.freeTurns - ship.turn.freeTurnsSpent : 0;
  }

  get position(): Hex {
    return { q: this.q, r: this.r };
  }

  left(): number {
    return this.speedLeft;
  }

  isNoWorseThan({ speedLeft: speed, freeTurnsLeft }: this): boolean {
    return this.speedLeft >= speed && this.speedLeft + this.freeTurnsLeft >= speed + freeTurnsLeft;
  }

  protected pay(step: PathStep): boolean {
    return this.path.length < MOST_STEPS && (step === 'forward' ? this.payForHex() : this.payForTurn());
  }

  private payForHex(): boolean {
    const debris = debrisAt(this.battle, this.hexAfter('forward'));
    const cost = (debris && !this.reckless ? DEBRIS_COST : 1) * (has(this.ship, 'headwind') ? HEADWIND_COST : 1);
    if (cost > this.speedLeft) return false;
    if (this.reckless) this.forced ??= debris;
    this.speedLeft -= cost;

    this.hexes++;
    this.straightHexes++;
    return true;
  }

  private payForTurn(): boolean {
    if (this.freeTurnsLeft > 0) this.freeTurnsLeft--;
    else if (this.speedLeft > 0) this.speedLeft--;
    else return false;

    this.turns++;
    this.straightHexes = 0;
    return true;
  }
}

export const repeated = (step: PathStep, times: number): PathStep[] =>
  new Array<PathStep>(Math.min(times, MOST_STEPS)).fill(step);

export const stepsIn: RoutePrice = (hexes, turns, lastTurns) => hexes + turns + lastTurns;

/** The shortest path that ends in `hex` after a straight run. */
export const runAt = ({ position: { q, r }, facing }: WayfarerShip, hex: Hex): PathStep[] =>
  stepsOf(facing, cheapestRun({ q, r, facing }, hex, stepsIn, RUN_HEXES));
