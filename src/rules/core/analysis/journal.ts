import type { Budget } from '../budget';
import { estimateOf, type Trial } from './trial';

/** What one stage of a study came to, as plain JSON, and the work that it took. */
export interface Stage {
  value: unknown;
  work: number;
}

/** The study stops here. Play these trials, add their totals as the next stage, and run it again. */
export class Postponed extends Error {
  constructor(
    readonly trials: Trial[],
    /** The work that the budget holds for them, and for what follows. */
    readonly reserve: number,
  ) {
    super('The study waits for its trials.');
  }
}

/**
 * Lets a study be written as one plain function and still be shared out. Run again on the stages that are done, it
 * reaches the point where it stopped at almost no cost, on any thread or instance.
 */
export class Journal {
  private next = 0;

  constructor(
    private readonly budget: Budget,
    readonly stages: Stage[] = [],
    /** Trials that are expected to take longer are postponed. */
    private readonly mostWorkAtOnce = Infinity,
  ) {}

  /** The value must not be changed afterwards. */
  once<T>(work: () => T): T {
    const known = this.stages[this.next++];
    if (known) {
      this.budget.spend(known.work);
      return known.value as T;
    }
    const before = this.budget.spent.work;
    const value = work();
    this.stages.push({ value, work: this.budget.spent.work - before });
    return value;
  }

  /** `laterWork` is what the study expects to need after these trials. A postponed study holds all of it in reserve. */
  play<T>(trials: Trial[], laterWork: number, playHere: (trial: Trial) => T): T[] {
    return this.once(() => {
      const estimate = estimateOf(trials);
      this.budget.require(estimate + laterWork);
      if (estimate <= this.mostWorkAtOnce) return trials.map(playHere);
      this.budget.spend(estimate + laterWork);
      throw new Postponed(trials, estimate + laterWork);
    });
  }
}
