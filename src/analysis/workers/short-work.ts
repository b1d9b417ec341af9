import type { Caller } from '../../platform/http/caller';
import type { Budget } from '../../rules/core/budget';
import { inTurn } from './lane';

/** As much as may hold up the main thread: a few milliseconds. */
const SHORT = { work: 10_000, lines: 4000 };

/** The answer, unless it takes more than a short while. */
function ifShort<T>(budget: Budget, run: (budget: Budget) => T): T | undefined {
  const part = budget.part(SHORT.work, SHORT.lines);
  try {
    return run(part);
  } catch (error) {
    if (!part.overdrawn) throw error;
    return undefined;
  } finally {
    budget.charge(part.overdrawn ? { work: Math.min(part.spent.work, SHORT.work), lines: 0 } : part.spent);
  }
}

/** Tries the work on this thread, and starts it again in a worker if it proves long. */
export function hereIfShort<T>(caller: Caller, run: (budget: Budget) => T, inWorker: () => Promise<T>): T | Promise<T> {
  const { budget } = caller;
  const here = () => ifShort(budget, run);
  if (budget.spent.work < SHORT.work && budget.spent.lines < SHORT.lines) return here() ?? inWorker();
  // This request has held the thread long enough: others are served between its parts.
  return inTurn(caller, here).then((answer) => answer ?? inWorker());
}
