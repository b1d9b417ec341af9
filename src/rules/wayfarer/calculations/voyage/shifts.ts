import { tidy } from '../../../core/numbers';
import { MINUTES_PER_DAY } from '../../../core/units';
import type { WayfarerDesign } from '../../ship/design';

const SHIFT_HOURS = 8;
const EXHAUSTION_DC = 10;

export const hoursFlownPerDay = ({ drive }: WayfarerDesign, shifts: number): number =>
  drive.runsAllDay ? 24 : Math.min(24, shifts * SHIFT_HOURS);

/** The DC of the Constitution save for each hour that a pilot flies past a shift. */
export const exhaustionDcs = (hours: number): number[] =>
  Array.from({ length: Math.max(0, Math.ceil(tidy(hours - SHIFT_HOURS))) }, (_, past) => EXHAUSTION_DC + past + 1);

/** Follows the day's flying from leg to leg, so that a rest falls between shifts and never after the last. */
export class HelmClock {
  private flownToday = 0;

  /** The days that pass while these minutes are flown. */
  fly(minutes: number, hoursPerDay: number): number {
    const daily = hoursPerDay * 60;
    const flown = tidy(Math.min(this.flownToday, daily) + minutes);
    const rests = Math.max(0, Math.ceil(tidy(flown / daily)) - 1);
    this.flownToday = flown - rests * daily;
    return tidy((minutes + rests * (MINUTES_PER_DAY - daily)) / MINUTES_PER_DAY);
  }
}
