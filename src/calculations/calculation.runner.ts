import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { inTurn } from '../analysis/workers/lane';
import { Lanes } from '../analysis/workers/lanes.service';
import { taskOf } from '../analysis/workers/task';
import type { Caller } from '../platform/http/caller';
import type { Budget } from '../rules/core/budget';
import type { CalculationAnswer, CalculationRequest } from '../rules/core/calculations/calculation';
import type { BookCalculation } from '../rules/core/calculations/run';
import type { CampaignScope } from './campaign-scopes';

/** As much as may hold up the main thread: a few milliseconds. */
const SHORT = { work: 10_000, lines: 4000 };

/** The answer, unless it takes more than a short while. */
function ifShort(budget: Budget, run: (budget: Budget) => CalculationAnswer): CalculationAnswer | undefined {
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

/** The one place where a checked request is run, and so the place that decides which thread runs it. */
@Injectable()
export class CalculationRunner {
  constructor(private readonly lanes: Lanes) {}

  run(
    book: BookCalculation,
    request: CalculationRequest,
    caller: Caller,
    campaign?: CampaignScope,
  ): CalculationAnswer | Promise<CalculationAnswer> {
    const { budget } = caller;
    const { rules, ships } = campaign ?? {};
    if (!book.calculation.heavy) return book.run(request, { budget, newSeed: randomUUID, rules, ships });

    const seed = randomUUID();
    const inWorker = () => this.lanes.of(book).answer(taskOf(book, request, seed, campaign), caller);
    if (book.calculation.study) return inWorker();
    const here = () =>
      ifShort(budget, (part) => book.run(request, { budget: part, newSeed: () => seed, rules, ships }));
    if (budget.spent.work < SHORT.work && budget.spent.lines < SHORT.lines) return here() ?? inWorker();
    // This request has held the thread long enough: others are served between its calculations.
    return inTurn(caller, here).then((answer) => answer ?? inWorker());
  }
}
