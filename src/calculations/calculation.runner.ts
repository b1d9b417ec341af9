import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Lanes } from '../analysis/workers/lanes.service';
import { hereIfShort } from '../analysis/workers/short-work';
import { taskOf } from '../analysis/workers/task';
import type { Caller } from '../platform/http/caller';
import type { CalculationAnswer, CalculationRequest } from '../rules/core/calculations/calculation';
import type { BookCalculation } from '../rules/core/calculations/run';
import type { CampaignScope } from './campaign-scopes';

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
    return hereIfShort(
      caller,
      (part) => book.run(request, { budget: part, newSeed: () => seed, rules, ships }),
      inWorker,
    );
  }
}
