import type { Caller } from '../platform/http/caller';
import type { Budget } from '../rules/core';
import { type WorkItem, RequestScheduler } from './request-scheduler';

/** As much as may hold up the main thread: a few milliseconds. */
const SHORT = { work: 10_000, lines: 4000 };
/** More than a full batch of ordinary sheets or attacks. */
const MOST_LINES_AT_ONCE = 10_000;

/** The answer, unless it takes more than a short while. */
function tryInline<T>(budget: Budget, run: (budget: Budget) => T): T | undefined {
  const part = budget.part(SHORT.work, SHORT.lines);
  try {
    return run(part);
  } catch (error) {
    if (!part.overdrawn) throw error;
    // The rest of the request is likely to be as long, and a try that fails is wasted.
    RequestScheduler.of(budget).needWorker = true;
    return undefined;
  } finally {
    budget.charge(part.overdrawn ? { work: SHORT.work, lines: 0 } : part.spent);
  }
}

/** For work that is never long by itself. Once a request has made many lines, the rest of its parts take turns. */
export const runInline = <T>({ budget }: Caller, item: WorkItem, run: () => T): T | Promise<T> =>
  budget.spent.lines < MOST_LINES_AT_ONCE ? run() : RequestScheduler.of(budget).begin(item, run);

/** Tries the work on this thread, and starts it again in a worker if it proves long. */
export function runInlineOrInWorker<T>(
  caller: Caller,
  item: WorkItem,
  run: (budget: Budget) => T,
  inWorker: () => Promise<T>,
): T | Promise<T> {
  const { budget } = caller;
  if (budget.spent.work < SHORT.work && budget.spent.lines < SHORT.lines) return tryInline(budget, run) ?? inWorker();
  // This request has held the thread long enough: others are served between its parts.
  const scheduler = RequestScheduler.of(budget);
  return scheduler
    .begin(item, () => (scheduler.needWorker ? undefined : tryInline(budget, run)))
    .then((answer) => answer ?? inWorker());
}
