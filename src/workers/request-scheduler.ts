import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import { type Amount, type Budget, memoized, sumOf } from '../rules/core';

/** A few tenths of a second. So much may be spent, in any order, before a request must keep pace with its budget. */
const GRACE: Amount = { work: 300_000, lines: 30_000 };

/** A calculation or a move, as far as its cost can be told before it runs. */
export interface WorkItem {
  name: string;
  request: { ruleset?: string; ships?: readonly unknown[]; runs?: number; count?: number };
}

export const MOVE_ITEM: WorkItem = { name: 'move', request: {} };
export const ENTRY_ITEM: WorkItem = { name: 'log-entry', request: {} };

/** Items of one name and book, and within a factor of two in size, are taken to cost the same. */
function kindOf({ name, request: { ruleset, ships, runs = 1, count = 1 } }: WorkItem): string {
  return `${name} ${ruleset} ${Math.ceil(Math.log2((ships?.length ?? 1) * runs * count))}`;
}

/** How far a request has come with its items of one kind. */
interface KindUsage {
  waiting: number;
  begun: number;
  used: Amount;
}

const byMeasure = (amountOf: (measure: keyof Amount) => number): Amount => ({
  work: amountOf('work'),
  lines: amountOf('lines'),
});

/** What those that wait will need, at the rate of those that have begun. */
const projected = ({ waiting, begun, used }: KindUsage, measure: keyof Amount): number =>
  begun === 0 ? 0 : (used[measure] * waiting) / begun;

/** The long calculations of one request, such as its batch items or aliases. They share a budget, so they take turns. */
export class RequestScheduler {
  static of = memoized((budget: Budget) => new RequestScheduler(budget));

  /** Whether one has proved too long for the main thread. */
  needWorker = false;
  private readonly queue = pLimit(1);
  private readonly usages = new Map<string, KindUsage>();
  private readonly graceLeft = { ...GRACE };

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
   * fit at the rate of their kinds so far, the request is refused now, and not once its whole budget has been spent.
   */
  async begin<T>(item: WorkItem, work: (cap: Amount) => T | Promise<T>): Promise<T> {
    const usage = this.usageOf(kindOf(item));
    usage.waiting++;
    const result = await this.take(() => this.measured(usage, work));
    // An answer is held until the rest have begun, or GraphQL would write it out for a request that is then refused.
    return result === undefined ? result : this.take(() => result);
  }

  /** Work that a study holds for battles still to be played has taken no time, and so none of the grace. */
  reserve(work: number): void {
    this.graceLeft.work += work;
  }

  private usageOf(kind: string): KindUsage {
    const usage = this.usages.get(kind) ?? { waiting: 0, begun: 0, used: { work: 0, lines: 0 } };
    this.usages.set(kind, usage);
    return usage;
  }

  private async measured<T>(usage: KindUsage, work: (cap: Amount) => T | Promise<T>): Promise<T> {
    const { budget } = this;
    usage.waiting--;
    usage.begun++;
    const before = { ...budget.spent };
    try {
      const result = await work(this.cap(usage));
      if (result === undefined) usage.begun--;
      return result;
    } finally {
      for (const measure of ['work', 'lines'] as const) {
        const spent = budget.spent[measure] - before[measure];
        usage.used[measure] += spent;
        this.graceLeft[measure] -= spent;
      }
      this.refuseIfBehind();
    }
  }

  /** What the budget would have left after all that wait. */
  private slack(measure: keyof Amount): number {
    return this.budget.left[measure] - sumOf([...this.usages.values()], (usage) => projected(usage, measure));
  }

  /** The most that the item in hand may spend: the grace, or what leaves room for as much in the rest of its kind. */
  private cap({ begun, waiting }: KindUsage): Amount {
    return byMeasure((measure) => Math.max(this.graceLeft[measure], (this.slack(measure) * begun) / (begun + waiting)));
  }

  private refuseIfBehind(): void {
    const isBehind = (measure: keyof Amount) => this.graceLeft[measure] < 0 && this.slack(measure) < 0;
    this.budget.charge(byMeasure((measure) => (isBehind(measure) ? Infinity : 0)));
  }
}
