import type { Books } from 'skyhelm-client';
import type { TypedBook } from 'skyhelm-rules';

export type BookId = keyof Books;
export type AnyTypes = Books[BookId];
export type AnyBook = TypedBook<AnyTypes>;
export type Ship = AnyTypes['ship'];
export type Sheet = AnyTypes['calculations']['sheet']['answer'];
/** How a battle begins: the body of the `encounter` calculation. */
export type Setup = AnyTypes['calculations']['encounter']['request'];

interface Cover {
  name: string;
  realm: string;
  load(): Promise<unknown>;
}

/** What can be said of each book without loading it. */
export const BOOKS: Record<BookId, Cover> = {
  skyships: {
    name: 'Skyships',
    realm: 'Sky and space',
    load: async () => (await import('skyhelm-rules/skyships')).skyships,
  },
  concordance: {
    name: 'Concordance',
    realm: 'Wildspace',
    load: async () => (await import('skyhelm-rules/concordance')).concordance,
  },
  wayfarer: {
    name: 'Wayfarer',
    realm: 'Wildspace',
    load: async () => (await import('skyhelm-rules/wayfarer')).wayfarer,
  },
  naval: { name: 'Naval', realm: 'The sea', load: async () => (await import('skyhelm-rules/naval')).naval },
  airships: { name: 'Airships', realm: 'The sky', load: async () => (await import('skyhelm-rules/airships')).airships },
};

export const BOOK_IDS = Object.keys(BOOKS) as BookId[];

export const isBookId = (id: unknown): id is BookId => BOOK_IDS.includes(id as BookId);

/** The screens serve every book, and each book checks what it is given. */
export const loadBook = (id: BookId) => BOOKS[id].load() as Promise<AnyBook>;
