import type { Kind } from 'skyhelm-rules/forms';
import type { AnyBook, AnyTypes } from './books';

type EntryOf<K extends Kind> = AnyTypes['catalog'][K]['entry'];

/** The book's own entries, not copies: a form reads them at every key press. */
export const entriesOf = <K extends Kind>(book: AnyBook, kind: K) =>
  book.untyped.catalog.list(kind) as unknown as readonly EntryOf<K>[];

export const findEntry = <K extends Kind>(book: AnyBook, kind: K, idOrName: string) =>
  book.untyped.catalog.find(kind, idOrName) as EntryOf<K> | undefined;
