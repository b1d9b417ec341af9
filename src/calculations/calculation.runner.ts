import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../platform/http/caller';
import type { CalculationAnswer, CalculationRequest } from '../rules/core/calculations/calculation';
import type { BookCalculation } from '../rules/core/calculations/run';
import type { CampaignScope } from './campaign-scopes';

/** The one place where a checked request is run, and so the place that decides which thread runs it. */
@Injectable()
export class CalculationRunner {
  run(
    book: BookCalculation,
    request: CalculationRequest,
    { budget }: Caller,
    campaign?: CampaignScope,
  ): CalculationAnswer | Promise<CalculationAnswer> {
    return book.run(request, { budget, newSeed: randomUUID, rules: campaign?.rules, ships: campaign?.ships });
  }
}
