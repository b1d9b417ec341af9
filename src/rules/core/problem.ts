import { looseKey, nearIds } from './ids';
import { extended } from './objects';

export type ProblemCode =
  | 'invalid-request'
  | 'unauthorized'
  | 'forbidden'
  | 'not-found'
  | 'conflict'
  | 'stale-version'
  | 'too-large'
  | 'rate-limited'
  | 'unavailable'
  | 'unknown-id'
  | 'not-in-ruleset'
  | 'not-allowed'
  | 'dice-needed'
  | 'dice-left-over'
  | 'key-reused';

export interface FieldError {
  /** A JSON Pointer into the request. */
  path: string;
  message: string;
}

interface ProblemDetails {
  errors?: FieldError[];
  rule?: string;
  suggestions?: string[];
  needed?: { count: number; sides: number; reason: string; ship?: string };
  retryAfterSeconds?: number;
}

/** A refusal that the caller can act on. Anything else that is thrown is a bug. */
export class Problem extends Error {
  override readonly name = 'Problem';
  readonly details: ProblemDetails & { errors: FieldError[] };

  constructor(
    readonly code: ProblemCode,
    message: string,
    { path = '', errors = [{ path, message }], ...details }: ProblemDetails & { path?: string } = {},
  ) {
    // Nobody reads a refusal's stack, which costs more to capture than most answers do to work out.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(message);
    Error.stackTraceLimit = stackTraceLimit;
    this.details = extended(details, { errors });
  }

  /** Each thing that is wrong, and where. */
  get errors(): FieldError[] {
    return this.details.errors;
  }

  /** The same problem, for a value that sits at `prefix` in a larger request. */
  under(prefix: string): Problem {
    const errors = this.details.errors.map(({ path, message }) => ({ path: prefix + path, message }));
    return new Problem(this.code, this.message, { ...this.details, errors });
  }

  /** The same problem, for a request that holds at its top what was at `prefix`. */
  outOf(prefix: string): Problem {
    const lifted = (path: string) => (path.startsWith(prefix) ? path.slice(prefix.length) : path);
    const errors = this.details.errors.map(({ path, message }) => ({ path: lifted(path), message }));
    return new Problem(this.code, this.message, { ...this.details, errors });
  }
}

export const invalidRequest = (message: string, path: string): Problem =>
  new Problem('invalid-request', message, { path });

export const notInRuleset = (message: string, path: string): Problem =>
  new Problem('not-in-ruleset', message, { path });

/** The rules forbid it. `rule` is a book heading or a ruling id. */
export const notAllowed = (rule: string, message: string, path: string): Problem =>
  new Problem('not-allowed', message, { path, rule });

/** Where no id is near, all are suggested if there are at most `mostListed`. */
export function unknownId(
  what: string,
  given: string,
  known: readonly string[],
  path: string,
  mostListed = 12,
): Problem {
  const near = nearIds(given, known);
  const suggestions = near.length > 0 || known.length > mostListed ? near : [...known];
  const hint = suggestions.length > 0 ? ` Try ${suggestions.join(', ')}.` : '';
  return new Problem('unknown-id', `There is no ${what} "${given}".${hint}`, { path, suggestions });
}

/** Finds an id that lives outside the catalog, such as an option or a kind of weather, in any spelling. */
export function oneOf<T extends string>(what: string, given: string, known: readonly T[], path: string): T {
  const found = known.find((id) => id === given) ?? known.find((id) => looseKey(id) === looseKey(given));
  // No catalog lists these, so the refusal must.
  if (found === undefined) throw unknownId(what, given, known, path, 100);
  return found;
}

/** Runs `work` on a part of the request, so that its problems point into the whole. */
export function atPath<T>(prefix: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Problem ? error.under(prefix) : error;
  }
}

/** For an id in the URL. One in a body is `unknown-id`. */
export function notFound(what: string, given: string, known: readonly string[] = []): Problem {
  const suggestions = nearIds(given, known);
  const hint = suggestions.length > 0 ? ` Try ${suggestions.join(', ')}.` : '';
  return new Problem('not-found', `There is no ${what} "${given}".${hint}`, { suggestions });
}
