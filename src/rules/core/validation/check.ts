import { type Form, ownForm, unionForm, variantForm } from '../shapes/form';
import type { Direction } from '../shapes/json-schema';
import type { Shape } from '../shapes/shape';
import { Checker } from './checker';
import { isForeignTo } from './foreign-words';
import { problemOf } from './wording';

function checked<T>(form: Form, value: unknown, direction: Direction): T {
  const faults = Checker.of[direction](form).check(value);
  if (faults.length > 0) throw problemOf(faults);
  return value as T;
}

/**
 * Gives `value` back as a `T`, or throws a 400. Nested shapes may hold what any book allows in them:
 * narrow those with `checkVariant` once the ruleset is known.
 */
export function checkShape<T extends object>(shape: Shape<T>, value: unknown): T {
  return checked(ownForm(shape), value, 'request');
}

/** Checks against what any book allows under the shape's name. */
export function checkUnion<T extends object>(shape: Shape<T>, value: unknown): T {
  return checked(unionForm(shape), value, 'request');
}

/** Checks against one book's own class. What only other books have is a 422, unless something else is wrong too. */
export function checkVariant<T extends object>(shape: Shape<T>, value: unknown, rulesetId: string): T {
  const faults = Checker.of.request(variantForm(shape)).check(value);
  if (faults.length === 0) return value as T;
  const invalid = faults.filter(({ unknown }) => !unknown || !isForeignTo(rulesetId, unknown));
  if (invalid.length > 0) throw problemOf(invalid);
  const foreign = faults.map(({ path, message, unknown }) => ({
    path,
    message: `${unknown?.kind === 'field' ? 'has no use' : message} in ${rulesetId}`,
  }));
  throw problemOf(foreign, 'not-in-ruleset');
}

/** For an answer that a caller sends back: any book's fields will do, and the bounds of requests do not bind it. */
export function checkReturned<T extends object>(shape: Shape<T>, value: unknown): T {
  return checked(unionForm(shape), value, 'answer');
}

/** For one of our own answers that comes back in a file. The limits of a request do not bind it. */
export function checkAnswer<T extends object>(shape: Shape<T>, value: unknown): T {
  return checked(ownForm(shape), value, 'answer');
}
