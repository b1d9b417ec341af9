import { Book } from '../core/book/book';
import { typedBook } from '../core/book/typed-book';
import { concordance as ruleset } from './ruleset';
import type { ConcordanceTypes } from './types.generated';

export { Problem } from '../core/problem';
export type * from './types.generated';

export const concordance = typedBook<ConcordanceTypes>(new Book(ruleset));
