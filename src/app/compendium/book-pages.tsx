import './compendium.css';
import '../ui/tabs.css';
import { Hammer } from 'lucide-react';
import { useState } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { type Kind, KINDS, SINGULAR, titlePage } from 'skyhelm-rules/forms';
import { type AnyBook, BOOKS, isBookId } from '../books/books';
import { entriesOf, findEntry } from '../books/catalog';
import { WithBook } from '../books/with-book';
import { NotFound } from '../shell/dead-ends';
import { bodyKindsOf, keepShip, withBody } from '../shipyard/ships';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';
import { gold, inWords } from '../ui/format';
import { Page } from '../ui/page';
import { Citation } from './citation';
import { EntryCard } from './entry-card';
import { EntryView } from './entry-view';
import { headlineOf } from './figures';

function Entries({ book, kind }: { book: AnyBook; kind: Kind }) {
  const [filter, setFilter] = useState('');
  const entries = entriesOf(book, kind).filter(({ name, summary }) =>
    `${name} ${summary}`.toLowerCase().includes(filter.toLowerCase()),
  );
  return (
    <section className="stack">
      <h2 className="visually-hidden">{inWords(kind)}</h2>
      <TextField
        label={`Filter the ${inWords(kind).toLowerCase()}`}
        type="search"
        value={filter}
        onChange={setFilter}
      />
      {entries.length === 0 && <p className="muted">Nothing matches.</p>}
      <div className="grid">
        {entries.map((entry) => (
          <EntryCard
            key={entry.id}
            {...{ entry, kind }}
            figures={[...headlineOf(entry), ...('costGp' in entry && entry.costGp ? [gold(entry.costGp)] : [])]}
          />
        ))}
      </div>
    </section>
  );
}

function Contents({ book, kind }: { book: AnyBook; kind?: Kind }) {
  const { title, author, summary, licence } = titlePage(book);
  const kinds = KINDS.filter((one) => entriesOf(book, one).length > 0);
  const shown = kind ?? kinds[0] ?? 'rulings';
  return (
    <Page
      title={title}
      above={<Link to="/compendium">Compendium</Link>}
      lead={`${author ? `By ${author}. ` : ''}${summary}`}
    >
      <nav className="tabs wraps" aria-label="Kinds of entry">
        {kinds.map((one) => (
          <Link
            key={one}
            to={`/compendium/${book.id}/${one}`}
            preventScrollReset
            aria-current={one === shown ? 'page' : undefined}
          >
            {inWords(one)}
          </Link>
        ))}
      </nav>
      <Entries key={shown} book={book} kind={shown} />
      <p className="muted small">{licence}</p>
    </Page>
  );
}

function EntryPage({ book, kind, id }: { book: AnyBook; kind: Kind; id: string }) {
  const navigate = useNavigate();
  const entry = findEntry(book, kind, id);
  if (!entry) return <NotFound />;
  const build = () => navigate(keepShip({ book: book.id, name: entry.name, ship: withBody({}, kind, entry.id) }));
  const above = (
    <>
      <Link to="/compendium">Compendium</Link> ·{' '}
      <Link to={`/compendium/${book.id}/${kind}`}>
        {BOOKS[book.id].name} {inWords(kind)}
      </Link>
    </>
  );
  const actions = bodyKindsOf(book).includes(kind) && (
    <Button variant="primary" icon={<Hammer />} onClick={build}>
      Build on this {SINGULAR[kind]}
    </Button>
  );
  return (
    <Page title={entry.name} above={above} actions={actions} narrow>
      <article className="card stack">
        <EntryView {...{ book, kind, entry }} />
        <p>
          <Citation book={book.id} rule={entry.source} />
        </p>
      </article>
    </Page>
  );
}

/** A book's contents, one kind of its entries, or one entry. */
export function BookPages() {
  const { book, kind: named, id } = useParams();
  const kind = KINDS.find((one) => one === named);
  if (!isBookId(book) || kind !== named) return <NotFound />;
  return (
    <WithBook id={book}>
      {(loaded) =>
        kind && id ? <EntryPage book={loaded} kind={kind} id={id} /> : <Contents book={loaded} kind={kind} />
      }
    </WithBook>
  );
}
