import { isPromise } from 'node:util/types';
import { Controller } from '@nestjs/common';
import { JSON_TYPE } from '../platform/http/body';
import { addMethod } from '../platform/http/methods';
import { type Call, Route, type RouteSpec } from '../platform/http/route';
import { type BookCalculation, pascalCase, type ProblemCode } from '../rules/core';
import { CALCULATIONS } from '../rules/registry';
import { BatchAnswer, BatchRequest } from './batch.shapes';
import { CalculationsService, unknownCalculation } from './calculations.service';
import { describeVariants, headline } from './descriptions';

const CALCULATION = { tag: 'Calculations', key: 'optional', shortcut: true } as const;

const RULE_PROBLEMS: ProblemCode[] = ['not-found', 'unknown-id', 'not-in-ruleset', 'not-allowed', 'unavailable'];
const DICE_PROBLEMS: ProblemCode[] = ['dice-needed', 'dice-left-over'];

const exampleOf = ({ ruleset, calculation }: BookCalculation) => ({ ruleset: ruleset.id, ...calculation.examples[0] });

const hasExample = ({ calculation }: BookCalculation): boolean => calculation.examples.length > 0;

@Controller()
export class CalculationsController {
  constructor(readonly calculations: CalculationsService) {}

  @Route('POST /v1/calculations/batch', {
    ...CALCULATION,
    summary: 'Runs up to 200 calculations.',
    description: 'Each succeeds or fails by itself, but all share one budget of work and answer size.',
    body: BatchRequest,
    answer: BatchAnswer,
    example: { requests: CALCULATIONS.get('sheet')?.map((book) => ({ name: book.name, body: exampleOf(book) })) },
  })
  calculateBatch({ body, caller }: Call<never, BatchRequest>) {
    return this.calculations.batch(body, caller);
  }

  @Route('POST /v1/calculations/:name', { summary: 'Suggest a calculation', unchecked: 'body' })
  refuseCalculation({ params }: Call<'name'>): never {
    throw unknownCalculation(params.name);
  }
}

function specOf(first: BookCalculation, books: readonly BookCalculation[]): RouteSpec {
  return {
    ...CALCULATION,
    summary: headline(first.name, books),
    description: `${describeVariants(books)}\n\n/v1/rulesets/{ruleset}/schemas/${first.name} has just what one book takes.`,
    body: first.request,
    unchecked: 'body',
    answer: first.answer,
    problems: first.calculation.exact ? RULE_PROBLEMS : [...RULE_PROBLEMS, ...DICE_PROBLEMS],
    examples: Object.fromEntries(books.filter(hasExample).map((book) => [book.ruleset.id, exampleOf(book)])),
  };
}

for (const [name, books] of CALCULATIONS) {
  if (!books[0]) continue;
  const route = Route(`POST /v1/calculations/${name}`, specOf(books[0], books));
  addMethod(CalculationsController, `calculate${pascalCase(name)}`, route, (self, { body, caller, reply }: Call) => {
    const outcome = self.calculations.run(name, body, caller);
    if (isPromise(outcome)) reply.type(JSON_TYPE);
    return outcome;
  });
}
