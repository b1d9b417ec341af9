import type { Carry } from '../../../core/log/carry';
import { tidy } from '../../../core/numbers';
import { shown } from '../../../core/words';
import type { ConcordanceContext } from '../../data/catalog';
import { GRAVITY_WELL_MINUTES } from '../../data/flight';

const WELL = 'hop-takeoff-well';
const FLOWN = 'hop-minutes-flown';
const PUT_OFF = 'hop-minutes-put-off';

/** The rest of a cruise, as far as the same request tells it. */
export interface Onward {
  minutes: number;
  /** The well of the landing that ends it. `unknown` where a later log entry may yet bring one. */
  well: number | 'unknown' | undefined;
}

/**
 * The cruise since a takeoff, which is dropped if it is shorter than the two gravity wells. Where the landing is not yet
 * known, no more is flown than the quickest landing would come to, and the next leg makes up the difference.
 */
export class Hop {
  constructor(
    private readonly carry: Carry,
    private readonly ctx: ConcordanceContext,
  ) {}

  begin(wellMinutes: number): void {
    this.end();
    this.carry.set(WELL, wellMinutes, 'voyage');
  }

  end(): void {
    for (const id of [WELL, FLOWN, PUT_OFF]) this.carry.set(id, 0);
  }

  flew(minutes: number): void {
    if (this.carry.get(WELL) > 0) this.carry.set(FLOWN, this.carry.get(FLOWN) + minutes, 'voyage');
  }

  /** Ends the cruise with no landing, and gives the minutes of it that had been put off. */
  breakOff(): number {
    const minutes = this.carry.get(PUT_OFF);
    if (minutes > 0) this.ctx.trace?.add('close-bodies', `The cruise before this still has ${shown(minutes)} minutes.`);
    this.end();
    return minutes;
  }

  /** The minutes to fly now, for a cruise of so many. */
  cruise(minutes: number, onward: Onward): number {
    const { carry, ctx } = this;
    const up = carry.get(WELL);
    if (up === 0) return minutes;
    const flown = carry.get(FLOWN);
    const total = flown + carry.get(PUT_OFF) + minutes;
    let due = total;
    if (onward.well === 'unknown') {
      due = Math.min(total, ...Object.values(GRAVITY_WELL_MINUTES).filter((down) => total < up + down));
      if (due < total)
        ctx.trace?.add(
          'close-bodies',
          `A landing could drop this cruise, so ${shown(total - due)} minutes wait for the next leg.`,
        );
    } else if (onward.well !== undefined && total + onward.minutes < up + onward.well) {
      due = flown;
      ctx.trace?.add(
        'close-bodies',
        `That is under the ${up + onward.well} minutes of the two gravity wells, so the cruise is dropped.`,
      );
    }
    const now = Math.max(0, tidy(due - flown));
    carry.set(PUT_OFF, due < total ? total - flown - now : 0, 'voyage');
    return now;
  }

  /** What the leg that ends the cruise adds to its own time. A landing that drops the cruise takes back what was flown. */
  balance(landingWell: number | undefined): number {
    const { carry, ctx } = this;
    const [flown, putOff] = [carry.get(FLOWN), carry.get(PUT_OFF)];
    const dropped = landingWell !== undefined && flown + putOff < carry.get(WELL) + landingWell;
    const minutes = tidy(dropped ? -flown : putOff);
    if (minutes !== 0)
      ctx.trace?.add(
        'close-bodies',
        `The cruise before this ${dropped ? 'is dropped, which saves' : 'still has'} ${shown(Math.abs(minutes))} minutes.`,
      );
    this.end();
    return minutes;
  }
}
