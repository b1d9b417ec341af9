import { type Carry, ROUNDING_SLACK } from '../log/carry';
import { tidy } from '../numbers';
import { MINUTES_PER_DAY } from '../units';
import type { LegTime } from './travel';

/** How time under way becomes time by the calendar, on one leg. */
export interface Pace {
  /** The minutes under way that fit into the next days. */
  minutesIn(days: number): number;
  /** Gives the days that these minutes take. With `days`, the ship rests for what is left of them. */
  sail(minutes: number, days?: number): number;
}

/** The rests are spread evenly over the leg. */
export const evenPace = (leg: LegTime): Pace => ({
  minutesIn: (days) => (leg.elapsedDays > 0 ? (days * leg.minutes) / leg.elapsedDays : Infinity),
  sail: (minutes, days) =>
    days ?? (minutes === leg.minutes ? leg.elapsedDays : tidy((leg.elapsedDays * minutes) / leg.minutes)),
});

const FLOWN = 'minutes-flown-since-rest';
const RESTED = 'minutes-rested';

/** A pilot's hours since rest. A rest falls between shifts, and never after the last. */
export class Shifts {
  constructor(private readonly carry: Carry) {}

  rest(days: number): void {
    const { carry } = this;
    if (carry.get(FLOWN) === 0) return;
    const rested = tidy(carry.get(RESTED) + days * MINUTES_PER_DAY);
    if (rested < MINUTES_PER_DAY) carry.set(RESTED, rested);
    else this.standAt(0, 0);
  }

  /** Starts the day with so much of its shift already used. */
  use(minutes: number): void {
    if (minutes > this.carry.get(FLOWN)) this.standAt(minutes, 0);
  }

  of(hoursPerDay: number): Pace {
    const shift = hoursPerDay * 60;
    const now = this.minuteOfDay(shift);
    const flownBy = (minute: number) =>
      Math.floor(minute / MINUTES_PER_DAY) * shift + Math.min(shift, minute % MINUTES_PER_DAY);
    return {
      minutesIn: (days) => (days === Infinity ? days : flownBy(now + days * MINUTES_PER_DAY) - flownBy(now)),
      sail: (minutes, days) => {
        if (minutes === 0 && days === undefined) return 0;
        const flown = flownBy(now) + minutes;
        const rests = Math.max(0, Math.ceil(flown / shift - ROUNDING_SLACK) - 1);
        const landfall = flown + rests * (MINUTES_PER_DAY - shift);
        const end = days === undefined ? landfall : now + days * MINUTES_PER_DAY;
        this.standAt(tidy(flown - rests * shift), end - landfall < ROUNDING_SLACK ? 0 : tidy(end - landfall));
        return days ?? tidy((end - now) / MINUTES_PER_DAY);
      },
    };
  }

  /** The day begins with the shift. A rest that is cut short counts only once the shift is over. */
  private minuteOfDay(shift: number): number {
    const flown = this.carry.get(FLOWN);
    const rested = this.carry.get(RESTED);
    if (rested > 0 && rested >= MINUTES_PER_DAY - shift) return 0;
    return flown < shift * (1 - ROUNDING_SLACK) ? flown : shift + rested;
  }

  private standAt(flown: number, rested: number): void {
    this.carry.set(FLOWN, flown);
    this.carry.set(RESTED, rested);
  }
}
