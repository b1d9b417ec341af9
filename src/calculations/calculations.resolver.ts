import { Resolver } from '@nestjs/graphql';
import { type GqlCall, Query } from '../platform/graphql/operation';
import { addMethod } from '../platform/http/methods';
import { camelCase } from '../rules/core';
import { CALCULATIONS } from '../rules/registry';
import { BatchAnswer, BatchRequest } from './batch.shapes';
import { CalculationsService } from './calculations.service';
import { describeVariants } from './descriptions';

@Resolver()
export class CalculationsResolver {
  constructor(readonly calculations: CalculationsService) {}

  @Query({
    description: 'Runs up to 200 calculations. Aliases do the same with types.',
    input: BatchRequest,
    answer: BatchAnswer,
  })
  batch({ input, caller }: GqlCall<never, BatchRequest>) {
    return this.calculations.batch(input, caller);
  }
}

for (const [name, books] of CALCULATIONS) {
  const [book] = books;
  if (!book) continue;
  const query = Query({
    description: describeVariants(books),
    input: book.request,
    unchecked: 'input',
    answer: book.answer,
  });
  addMethod(CalculationsResolver, camelCase(name), query, (self, { input, caller }: GqlCall) =>
    self.calculations.calculate(name, input, caller),
  );
}
