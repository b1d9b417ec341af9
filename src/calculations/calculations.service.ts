import { Injectable } from '@nestjs/common';
import { type BookCalculation, type CalculationAnswer, checkUnion, checkVariant, notFound } from '../rules/core';
import { explain } from '../platform/errors/problem-body';
import type { Caller } from '../platform/http/caller';
import { calculationIn, CALCULATIONS, rulesetNamed } from '../rules/registry';
import type { BatchAnswer, BatchItem, BatchRequest, BatchResult } from './batch.shapes';
import { CalculationRunner, type Outcome } from './calculation.runner';
import { CampaignScopes } from '../campaigns/rules/campaign-scopes';

export const unknownCalculation = (name: string) => notFound('calculation', name, [...CALCULATIONS.keys()]);

/** The variant of the calculation in the book that the body names. */
export function bookFor(name: string, body: unknown): BookCalculation {
  const variants = CALCULATIONS.get(name);
  if (!variants?.[0]) throw unknownCalculation(name);
  const named = (body as { ruleset?: unknown } | null | undefined)?.ruleset;
  const exact = variants.find(({ ruleset }) => ruleset.id === named);
  if (exact) return exact;
  // A book without this calculation is the news, even where the rest of the body is wrong too.
  const isName = typeof named === 'string' && /^[^\0\p{Cs}]{1,200}$/u.test(named);
  return calculationIn(rulesetNamed(isName ? named : checkUnion(variants[0].request, body).ruleset), name);
}

@Injectable()
export class CalculationsService {
  constructor(
    private readonly runner: CalculationRunner,
    private readonly campaigns: CampaignScopes,
  ) {}

  async calculate(name: string, body: unknown, caller: Caller): Promise<CalculationAnswer> {
    const outcome = await this.run(name, body, caller);
    return Buffer.isBuffer(outcome) ? (JSON.parse(outcome.toString()) as CalculationAnswer) : outcome;
  }

  /** Checks the body and runs it. The outcome is a promise only where there is something to wait for. */
  run(name: string, body: unknown, caller: Caller): Outcome | Promise<Outcome> {
    const book = bookFor(name, body);
    const request = checkVariant(book.request, body, book.ruleset.id);
    if (request.campaignId === undefined) return this.runner.run(book, request, caller);
    return this.campaigns
      .scopeOf(request.campaignId, book, request, caller)
      .then((campaign) => this.runner.run(book, request, caller, campaign));
  }

  async batch({ requests }: BatchRequest, caller: Caller): Promise<BatchAnswer> {
    // All start together, so that long ones reserve their work, or are refused, before any of it is done.
    return { results: await Promise.all(requests.map((item) => this.resultOf(item, caller))) };
  }

  private async resultOf({ name, body }: BatchItem, caller: Caller): Promise<BatchResult> {
    try {
      return { status: 200, body: await this.calculate(name, body, caller) };
    } catch (error) {
      // The budget is the whole request's, so running out refuses the whole of it.
      if (caller.budget.overdrawn) throw error;
      const problem = explain(error, caller.requestId);
      return { status: problem.status, body: problem };
    }
  }
}
