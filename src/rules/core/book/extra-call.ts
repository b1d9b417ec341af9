import { BookCalculation } from '../calculations/run';
import { copyOf, memoized } from '../objects';
import type { Ruleset } from '../ruleset';
import type { Calculation } from '../calculations/calculation';
import type { Scope } from '../calculations/scope';
import type { BookTypes, Given, TypedBook } from './types';

/** The name is the calculation's in GraphQL. */
export type ExtraCall<Name extends string> = <Types extends BookTypes>(
  book: Pick<TypedBook<Types>, 'untyped' | 'resume'>,
  body: NoInfer<Given<Types['extras'][Name]['request']>>,
  options?: Pick<Scope, 'onProgress'>,
) => Types['extras'][Name]['answer'];

/** A calculation that is kept out of a book's entry, as a function that takes the book first. */
export function extraCall<Name extends string>(
  path: string,
  calculationFor: (ruleset: Ruleset) => Calculation,
): ExtraCall<Name> {
  const checkedFor = memoized((ruleset: Ruleset) => new BookCalculation(path, ruleset, calculationFor(ruleset)));
  return ({ untyped }, body, options) =>
    copyOf(checkedFor(untyped.ruleset).call(body, { rules: untyped, onProgress: options?.onProgress }));
}
