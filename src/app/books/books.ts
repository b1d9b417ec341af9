import type { Books } from 'skyhelm-client';
import type { TypedBook } from 'skyhelm-rules';

export type BookId = keyof Books;
export type AnyTypes = Books[BookId];
export type AnyBook = TypedBook<AnyTypes>;
export type Entry = AnyTypes['catalog'][keyof AnyTypes['catalog']]['entry'];
export type Ship = AnyTypes['ship'];
export type Sheet = AnyTypes['calculations']['sheet']['answer'];
/** How a battle begins: the body of the `encounter` calculation. */
export type Setup = AnyTypes['calculations']['encounter']['request'];

interface Cover {
  name: string;
  realm: string;
  blurb: string;
  load(): Promise<unknown>;
}

/** What can be said of each book without loading it. */
export const BOOKS: Record<BookId, Cover> = {
  skyships: {
    name: 'Skyships',
    realm: 'Sky and space',
    blurb: 'Sailing ships that fly on a magical helm. They fight with no map: only the range counts.',
    load: async () => (await import('skyhelm-rules/skyships')).skyships,
  },
  concordance: {
    name: 'Concordance',
    realm: 'Wildspace',
    blurb: 'Spelljamming on hexes, with fueled helms, weapon teams, critical hits and heavy rams.',
    load: async () => (await import('skyhelm-rules/concordance')).concordance,
  },
  wayfarer: {
    name: 'Wayfarer',
    realm: 'Wildspace',
    blurb: 'Spelljamming on hexes, with sixty hulls and a job aboard for every character.',
    load: async () => (await import('skyhelm-rules/wayfarer')).wayfarer,
  },
  naval: {
    name: 'Naval',
    realm: 'The sea',
    blurb: 'Wind, oars and broadsides at sea, on a grid of 30-foot squares.',
    load: async () => (await import('skyhelm-rules/naval')).naval,
  },
  airships: {
    name: 'Airships',
    realm: 'The sky',
    blurb: 'Quick duels of elemental airships: five ranges, five maneuvers and secret orders.',
    load: async () => (await import('skyhelm-rules/airships')).airships,
  },
};

export const BOOK_IDS = Object.keys(BOOKS) as BookId[];

export const isBookId = (id: unknown): id is BookId => BOOK_IDS.includes(id as BookId);

/** The screens serve every book, and each book checks what it is given. */
export const loadBook = (id: BookId) => BOOKS[id].load() as Promise<AnyBook>;
