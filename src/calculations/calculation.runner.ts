import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Lanes } from '../analysis/workers/lanes.service';
import { here, hereIfShort } from '../analysis/workers/short-work';
import { taskOf } from '../analysis/workers/task';
import type { Caller } from '../platform/http/caller';
import type { Budget } from '../rules/core/budget';
import type { CalculationAnswer, CalculationRequest } from '../rules/core/calculations/calculation';
import type { BookCalculation } from '../rules/core/calculations/run';
import type { CampaignScope } from '../campaigns/rules/campaign-scopes';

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
    const { rules, ships } = campaign ?? {};
    const runHere = (budget: Budget, newSeed: () => string) => book.run(request, { budget, newSeed, rules, ships });
    const errand = { name: book.name, request };
    if (!book.calculation.heavy) return here(caller, errand, () => runHere(caller.budget, randomUUID));

    const seed = randomUUID();
    const inWorker = () => this.lanes.of(book).answer(taskOf(book, request, seed, campaign), caller);
    return book.calculation.study
      ? inWorker()
      : hereIfShort(caller, errand, (part) => runHere(part, () => seed), inWorker);
  }
}
