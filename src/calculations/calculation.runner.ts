import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { WorldScope } from '../rules/world';
import { Workers } from '../workers/workers.service';
import { runInline, runInlineOrInWorker } from '../workers/inline-work';
import { taskOf } from '../workers/task';
import type { Caller } from '../platform/http/caller';
import type { BookCalculation, Budget, CalculationAnswer, CalculationRequest } from '../rules/core';
import type { CampaignScope } from '../campaigns/rules/campaign-scopes';

/** A worker's answer comes as JSON, which may be tens of megabytes, and is parsed only for those who look inside. */
export type Outcome = CalculationAnswer | Buffer;

/** The one place where a checked request is run, and so the place that decides which thread runs it. */
@Injectable()
export class CalculationRunner {
  constructor(private readonly workers: Workers) {}

  run(
    book: BookCalculation,
    request: CalculationRequest,
    caller: Caller,
    campaign?: CampaignScope,
  ): Outcome | Promise<Outcome> {
    const { rules, ships, world } = campaign ?? {};
    const runHere = (budget: Budget, newSeed: () => string) => {
      const scope: WorldScope = { budget, newSeed, rules, ships, world };
      return book.run(request, scope);
    };
    const item = { name: book.name, request };
    if (!book.calculation.heavy) return runInline(caller, item, () => runHere(caller.budget, randomUUID));

    const seed = randomUUID();
    const inWorker = () => this.workers.of(book).answer(taskOf(book, request, seed, campaign), caller);
    return book.calculation.study
      ? inWorker()
      : runInlineOrInWorker<Outcome>(caller, item, (part) => runHere(part, () => seed), inWorker);
  }
}
