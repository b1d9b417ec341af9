import { Book } from '../core/book/book';
import { typedBook } from '../core/book/typed-book';
import { wayfarer as ruleset } from './ruleset';
import type { WayfarerTypes } from './types.generated';

export { Problem } from '../core/problem';
export type * from './types.generated';

export const wayfarer = typedBook<WayfarerTypes>(new Book(ruleset));
