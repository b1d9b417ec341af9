import { Book } from '../core/book/book';
import { typedBook } from '../core/book/typed-book';
import { naval as ruleset } from './ruleset';
import type { NavalTypes } from './types.generated';

export { Problem } from '../core/problem';
export type * from './types.generated';

export const naval = typedBook<NavalTypes>(new Book(ruleset));
