import { Book } from '../core/book/book';
import { typedBook } from '../core/book/typed-book';
import { airships as ruleset } from './ruleset';
import type { AirshipsTypes } from './types.generated';

export { Problem } from '../core/problem';
export type * from './types.generated';

export const airships = typedBook<AirshipsTypes>(new Book(ruleset));
