import { nearIds } from '../../rules/core/ids';
import { Problem } from '../../rules/core/problem';

/** For an id in the URL. One in a body is `unknown-id`. */
export function notFound(what: string, given: string, known: readonly string[] = []): Problem {
  const suggestions = nearIds(given, known);
  const hint = suggestions.length > 0 ? ` Try ${suggestions.join(', ')}.` : '';
  return new Problem('not-found', `There is no ${what} "${given}".${hint}`, { suggestions });
}
