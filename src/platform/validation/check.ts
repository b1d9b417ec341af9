import { type FieldError, Problem, type ProblemCode } from '../../rules/core/problem';
import type { Shape } from '../../rules/core/shapes/shape';
import { Checker } from './checker';
import { type Form, ownForm, unionForm, variantForm } from './form';
import { type Fault, sentenceOf } from './wording';

/** One problem that lists every fault. */
export function problemOf(faults: readonly Fault[], code: ProblemCode = 'invalid-request'): Problem {
  const errors = faults.map((fault): FieldError => ({ path: fault.path, message: sentenceOf(fault) }));
  const more = errors.length > 1 ? ` See "errors" for ${errors.length - 1} more.` : '';
  const suggestions = faults[0]?.suggestions;
  return new Problem(code, `${errors[0]?.message}${more}`, { errors, ...(suggestions?.length && { suggestions }) });
}

function checked<T>(form: Form, value: unknown, checkerOf = Checker.of.request): T {
  const faults = checkerOf(form).check(value);
  if (faults.length > 0) throw problemOf(faults);
  return value as T;
}

/**
 * Gives `value` back as a `T`, or throws a 400. Nested shapes may hold what any book allows in them:
 * narrow those with `checkVariant` once the ruleset is known.
 */
export function checkShape<T extends object>(shape: Shape<T>, value: unknown): T {
  return checked(ownForm(shape), value);
}

/** Checks against what any book allows under the shape's name. */
export function checkUnion<T extends object>(shape: Shape<T>, value: unknown): T {
  return checked(unionForm(shape), value);
}

/** Checks against one book's own class. What no book allows is a 400, and what only other books have is a 422. */
export function checkVariant<T extends object>(shape: Shape<T>, value: unknown, rulesetId: string): T {
  const faults = Checker.of.request(variantForm(shape)).check(value);
  if (faults.length === 0) return value as T;
  checkUnion(shape, value);
  const foreign = faults.flatMap(({ path, message, unknown }) => {
    if (!unknown) return [];
    return { path, message: unknown === 'field' ? `has no use in ${rulesetId}` : `${message} in ${rulesetId}` };
  });
  throw foreign.length > 0 ? problemOf(foreign, 'not-in-ruleset') : problemOf(faults);
}

/** For an answer that a caller sends back: any book's fields will do, and the bounds of requests do not bind it. */
export function checkReturned<T extends object>(shape: Shape<T>, value: unknown): T {
  return checked(unionForm(shape), value, Checker.of.answer);
}

/** For one of our own answers that comes back in a file. The limits of a request do not bind it. */
export function checkAnswer<T extends object>(shape: Shape<T>, value: unknown): T {
  return checked(ownForm(shape), value, Checker.of.answer);
}
