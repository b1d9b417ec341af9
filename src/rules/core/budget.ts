import { Problem } from './problem';

export interface Amount {
  /** In units of about a microsecond of computing. */
  work: number;
  /** Rolls, trace lines, events, options and other rows of an answer. */
  lines: number;
}

export interface Allowance extends Amount {
  /** What to do about work that does not fit. */
  remedy?: string;
}

/** Enough for 10,000 duels even of unarmed ships, which last all 300 rounds. */
export const REQUEST_ALLOWANCE: Allowance = { work: 80_000_000, lines: 200_000 };

/** What a row with this many characters of text counts for, so that long names cannot swell an answer. */
export const linesOf = (characters: number): number => 1 + (characters >> 7);

const USE_A_JOB = 'Ask for less, or send it to POST /v1/campaigns/{id}/jobs.';

/** Limits multiply, so one budget covers all that a request asks for. */
export class Budget {
  readonly spent: Amount = { work: 0, lines: 0 };
  private refusal?: Problem;
  private mostLines: number;

  constructor(private readonly allowance: Allowance = REQUEST_ALLOWANCE) {
    this.mostLines = allowance.lines;
  }

  get left(): Amount {
    return { work: this.allowance.work - this.spent.work, lines: this.mostLines - this.spent.lines };
  }

  get overdrawn(): boolean {
    return this.refusal !== undefined;
  }

  /** Ends the budget for good. */
  refuse(problem: Problem): never {
    throw (this.refusal = problem);
  }

  /** Repeats the refusal, if there has been one. */
  check(): void {
    if (this.refusal) throw this.refusal;
  }

  /** A negative amount gives back what an estimate took. */
  spend(work: number): void {
    this.spent.work += work;
    if (this.spent.work <= this.allowance.work) return;
    const { work: most, remedy = USE_A_JOB } = this.allowance;
    this.refuse(new Problem('too-large', `This would pass the work budget of ${Math.round(most)} units. ${remedy}`));
  }

  /** Refuses now the work that would not fit later. */
  require(work: number): void {
    if (work > this.left.work) this.spend(this.left.work + 1);
  }

  addLines(count: number): void {
    this.spent.lines += count;
    if (this.spent.lines <= this.mostLines) return;
    const limit = `${this.allowance.lines} rolls, trace lines, events and options, in which a long one counts as several`;
    this.refuse(
      new Problem('too-large', `The answer would pass the limit of ${limit}. Ask for less, or send "trace": false.`),
    );
  }

  /** For an answer that will be written out so many times over. */
  divideLines(copies: number): void {
    this.mostLines = Math.ceil(this.allowance.lines / copies);
  }

  /** What is left, up to these limits, as a budget that counts from nothing. */
  part(mostWork = Infinity, mostLines = Infinity): Budget {
    const { work, lines } = this.left;
    const { remedy } = this.allowance;
    return new Budget({ work: Math.min(work, mostWork), lines: Math.min(lines, mostLines), remedy });
  }

  /** Pays for what a part has spent. */
  charge({ work, lines }: Amount): void {
    this.spend(work);
    this.addLines(lines);
  }
}
