import type { Combat } from '../encounter/combat';
import type { BareCommand } from '../encounter/setup.shapes';
import { Decimal, Nested } from '../shapes/fields';
import { Named } from '../shapes/shape';

export const MOST_RUNS_IN_REQUEST = 10_000;
export const MOST_RUNS_IN_JOB = 1_000_000;
export const DEFAULT_RUNS = 1000;

export const RUNS = { min: 1, max: MOST_RUNS_IN_JOB } as const;
export const RUN_LIMITS = `At most ${MOST_RUNS_IN_REQUEST} in a request; more need a job.`;

export function studyInput(combat: Combat) {
  class StudyInput extends combat.setup {
    @Nested("Empty, if given: it lets an encounter's request be sent as it is.", combat.command, { list: true })
    commands?: BareCommand[];
  }
  return StudyInput;
}

@Named('Interval', 'Where the true rate lies, with 95% confidence.')
class Interval {
  @Decimal('The lower end.', { required: true }) low!: number;
  @Decimal('The upper end.', { required: true }) high!: number;
}

@Named('WinRate', 'How often a side won.')
export class WinRate {
  @Decimal('The share of the runs that it won, from 0 to 1.', { required: true }) winRate!: number;
  @Nested('How far luck may have moved it.', Interval, { required: true }) interval!: Interval;
}
