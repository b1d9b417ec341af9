import { Problem } from './problem';

export interface Allowance {
  /** In units of about a microsecond of computing. */
  work: number;
  /** Rolls, trace lines, events, options and other rows of an answer. */
  lines: number;
}

export const REQUEST_ALLOWANCE: Allowance = { work: 30_000_000, lines: 200_000 };

/** Limits multiply, so one budget covers all that a request asks for. */
export class Budget {
  readonly left: Allowance;

  constructor(private readonly allowance: Allowance = REQUEST_ALLOWANCE) {
    this.left = { work: allowance.work, lines: allowance.lines };
  }

  spend(work: number): void {
    this.left.work -= work;
    if (this.left.work >= 0) return;
    throw new Problem(
      'too-large',
      `This needs more than the work budget of ${this.allowance.work} units. Ask for less, or send it to POST /v1/campaigns/{id}/jobs.`,
    );
  }

  addLines(count: number): void {
    this.left.lines -= count;
    if (this.left.lines >= 0) return;
    throw new Problem(
      'too-large',
      `The answer would pass the limit of ${this.allowance.lines} rolls, trace lines, events and options. Ask for less, or send "trace": false.`,
    );
  }
}
