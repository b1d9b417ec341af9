import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Amount, Budget } from '../../rules/core/budget';
import { memoized } from '../../rules/core/objects';

/** A few tenths of a second. So much may be spent, in any order, before a request must keep pace with its budget. */
const HEAD_START: Amount = { work: 300_000, lines: 30_000 };

const byMeasure = (amountOf: (measure: keyof Amount) => number): Amount => ({
  work: amountOf('work'),
  lines: amountOf('lines'),
});

/** The long calculations of one request, such as its batch items or aliases. They share a budget, so they take turns. */
export class Turns {
  static of = memoized((budget: Budget) => new Turns(budget));

  /** Whether one has proved too long for the main thread. */
  needWorker = false;
  private readonly queue = pLimit(1);
  private waiting = 0;
  private begun = 0;
  private used: Amount = { work: 0, lines: 0 };
  /** The part of `used` that studies hold for battles still to be played. It has taken no time. */
  private readonly reserved: Amount = { work: 0, lines: 0 };

  private constructor(private readonly budget: Budget) {}

  /** Other requests are served between turns, and none starts once the budget has run out. */
  take<T>(work: () => T | Promise<T>): Promise<T> {
    return this.queue(async () => {
      this.budget.check();
      await setImmediate();
      return work();
    });
  }

  /**
   * The turn in which a calculation begins, or answers nothing and leaves that to a later one. If the others would not
   * fit at the rate so far, the request is refused now, and not once its whole budget has been spent.
   */
  async begin<T>(work: (due: Amount) => T | Promise<T>): Promise<T> {
    this.waiting++;
    const result = await this.take(() => this.paced(work));
    // An answer is held until the rest have begun, or GraphQL would write it out for a request that is then refused.
    return result === undefined ? result : this.take(() => result);
  }

  reserve(work: number): void {
    this.reserved.work += work;
  }

  private async paced<T>(work: (due: Amount) => T | Promise<T>): Promise<T> {
    const { budget, used } = this;
    this.waiting--;
    this.begun++;
    const before = { ...budget.spent };
    try {
      const result = await work(this.due());
      if (result === undefined) this.begun--;
      return result;
    } finally {
      this.used = byMeasure((measure) => used[measure] + budget.spent[measure] - before[measure]);
      this.refuseIfBehind();
    }
  }

  /** What may still be spent on those that have begun: the head start, or their share of all that there is. */
  private due(): Amount {
    const { used, reserved, begun, waiting } = this;
    const { left } = this.budget;
    return byMeasure((measure) => {
      const share = ((used[measure] + left[measure]) * begun) / (begun + waiting);
      return Math.max(HEAD_START[measure] + reserved[measure], share) - used[measure];
    });
  }

  private refuseIfBehind(): void {
    if (this.begun === 0 || this.waiting === 0) return;
    const due = this.due();
    this.budget.charge(byMeasure((measure) => (due[measure] < 0 ? Infinity : 0)));
  }
}
