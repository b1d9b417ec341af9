import { tidy } from '../../../core/numbers';
import type { WayfarerDesign } from '../../ship/design';

const SHIFT_HOURS = 8;
const EXHAUSTION_DC = 10;

export const hoursFlownPerDay = ({ drive }: WayfarerDesign, shifts: number): number =>
  drive.runsAllDay ? 24 : Math.min(24, shifts * SHIFT_HOURS);

/** The DC of the Constitution save for each hour that a pilot flies past a shift. */
export const exhaustionDcs = (hours: number): number[] =>
  Array.from({ length: Math.max(0, Math.ceil(tidy(hours - SHIFT_HOURS))) }, (_, past) => EXHAUSTION_DC + past + 1);
