import { type FieldError, Problem, type ProblemCode } from '../problem';
import type { UnknownWord } from './foreign-words';

/** One thing wrong with a value. */
export interface Fault {
  path: string;
  /** What is wrong, as the rest of a sentence that starts with the field's name. */
  message: string;
  unknown?: UnknownWord;
  suggestions?: string[];
}

/** `/ship/weapons/0/id` reads `ship.weapons[0].id`. */
const subjectOf = (path: string): string =>
  path === ''
    ? 'The value'
    : `"${path
        .replace(/\/(\d+)(?=\/|$)/g, '[$1]')
        .replaceAll('/', '.')
        .replace(/^\./, '')}"`;

export function sentenceOf({ path, message, suggestions }: Fault): string {
  return `${subjectOf(path)} ${message}.${suggestions?.length ? ` Did you mean "${suggestions[0]}"?` : ''}`;
}

/** One problem that lists every fault. */
export function problemOf(faults: readonly Fault[], code: ProblemCode = 'invalid-request'): Problem {
  const errors = faults.map((fault): FieldError => ({ path: fault.path, message: sentenceOf(fault) }));
  const more = errors.length > 1 ? ` See "errors" for ${errors.length - 1} more.` : '';
  const suggestions = faults[0]?.suggestions;
  return new Problem(code, `${errors[0]?.message}${more}`, { errors, ...(suggestions?.length && { suggestions }) });
}
