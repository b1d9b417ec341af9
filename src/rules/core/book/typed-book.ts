import { type Kind, KINDS, SINGULAR } from '../catalog/kinds';
import { camelCase } from '../ids';
import { copyOf } from '../objects';
import { notFound } from '../problem';
import type { Book } from './book';
import type { BookTypes, TypedBook } from './types';

function catalogOf({ id, catalog }: Book) {
  const list = (kind: Kind) => {
    if (!KINDS.includes(kind)) throw notFound('catalog', String(kind), KINDS);
    return catalog.list(kind);
  };
  const get = (kind: Kind, name: string) => {
    const entries = list(kind);
    const entry = catalog.find(kind, String(name));
    if (entry) return copyOf(entry);
    throw notFound(
      `${id} ${SINGULAR[kind]}`,
      String(name),
      entries.map((one) => one.id),
    );
  };
  return { list: (kind: Kind) => copyOf(list(kind)), get };
}

/** Answers are copies, since they share objects with the catalog and a caller may change them. */
export function typedBook<Types extends BookTypes>(book: Book): TypedBook<Types> {
  const { id, title, rulesVersion, calculations } = book.ruleset;
  const calls = Object.keys(calculations).map((name) => [
    camelCase(name),
    (body: unknown) => copyOf(book.calculate(name, body)),
  ]);
  // The types are generated from the shapes that check each call, so they hold.
  return {
    ...Object.fromEntries(calls),
    id,
    title,
    rulesVersion,
    catalog: catalogOf(book),
    untyped: book,
    with: (choices: unknown) => typedBook(book.with(choices)),
    start: (setup: unknown) => book.start(setup),
    resume: (saved: unknown) => book.resume(saved),
  } as TypedBook<Types>;
}
