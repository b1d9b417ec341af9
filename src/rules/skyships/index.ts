import { Book } from '../core/book/book';
import { typedBook } from '../core/book/typed-book';
import { skyships as ruleset } from './ruleset';
import type { SkyshipsTypes } from './types.generated';

export { Problem } from '../core/problem';
export type * from './types.generated';

export const skyships = typedBook<SkyshipsTypes>(new Book(ruleset));
