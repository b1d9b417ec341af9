import './compendium.css';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { SINGULAR } from 'skyhelm-rules/forms';
import { BOOK_IDS, type BookId, BOOKS, isBookId } from '../books/books';
import { skyhelm } from '../server/client';
import { Button } from '../ui/button';
import { SelectField, TextField } from '../ui/field';
import { Loaded } from '../ui/loaded';
import { Page } from '../ui/page';
import { EntryCard } from './entry-card';

const TYPING_PAUSE_MS = 200;
const HITS_AT_ONCE = 24;
const BOOK_CHOICES = [
  { value: '', label: 'All five' },
  ...BOOK_IDS.map((id) => ({ value: id, label: BOOKS[id].name })),
];

function Hits({ q, book }: { q: string; book?: BookId }) {
  const query = useInfiniteQuery({
    queryKey: ['search', q, book],
    queryFn: ({ pageParam: cursor, signal }) =>
      skyhelm.search({ q, ruleset: book && [book], cursor, limit: HITS_AT_ONCE }, { signal }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  return (
    <Loaded query={query} what="the results">
      {(hits) => (
        <>
          <h2 className="visually-hidden">Results</h2>
          {hits.length === 0 && <p className="muted">Nothing in the books matches “{q}”.</p>}
          <div className="grid">
            {hits.map((hit) => (
              <EntryCard
                key={hit.url}
                entry={hit}
                kind={hit.kind}
                above={`${BOOKS[hit.ruleset as BookId].name} · ${SINGULAR[hit.kind]}`}
              />
            ))}
          </div>
          {query.hasNextPage && (
            <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
              Show more
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}

function Shelf() {
  return (
    <div className="grid shelf">
      {BOOK_IDS.map((id) => (
        <Link key={id} className="card stack tight book-cover" to={`/compendium/${id}`}>
          <span className="eyebrow">{BOOKS[id].realm}</span>
          <h2>{BOOKS[id].name}</h2>
          <p className="muted">{BOOKS[id].blurb}</p>
        </Link>
      ))}
    </div>
  );
}

export function Compendium() {
  const [query, setQuery] = useSearchParams();
  const [q, book] = [query.get('q') ?? '', query.get('book') ?? ''];
  const [typed, setTyped] = useState(q);
  useEffect(() => setTyped(q), [q]);
  useEffect(() => {
    if (typed === q) return;
    const timer = setTimeout(() => setQuery({ q: typed, book }, { replace: true }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, q, book, setQuery]);
  return (
    <Page title="Compendium" lead="Every hull, weapon, spell, table and ruling of five rulebooks.">
      <search className="with-button">
        <TextField
          label="Search"
          type="search"
          placeholder="Ballista, ramming, fire…"
          maxLength={100}
          value={typed}
          onChange={setTyped}
        />
        <SelectField
          label="Books"
          choices={BOOK_CHOICES}
          value={book}
          onChange={(chosen) => setQuery({ q, book: chosen }, { replace: true })}
        />
      </search>
      {q.trim() ? <Hits q={q} book={isBookId(book) ? book : undefined} /> : <Shelf />}
    </Page>
  );
}
