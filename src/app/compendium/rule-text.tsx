import { type Kind, KINDS, SINGULAR, titlePage } from 'skyhelm-rules/forms';
import type { AnyBook } from '../books/books';
import { entriesOf, findEntry } from '../books/catalog';
import { Fold } from '../forms/fold';
import { inWords } from '../ui/format';
import { EntryView } from './entry-view';

const MOST_UNFOLDED = 3;
const RULES_FIRST = new Set<Kind>(['actions', 'rulings', ...KINDS]);

/** What Skyhelm holds under a heading of the book, or the ruling with this id. */
export function RuleText({ book, rule }: { book: AnyBook; rule: string }) {
  const { title, author } = titlePage(book);
  const ruling = findEntry(book, 'rulings', rule);
  const isRuling = ruling?.id === rule;
  const all = [...RULES_FIRST].flatMap((kind) => entriesOf(book, kind).map((entry) => ({ kind, entry })));
  const under = all.filter(({ entry }) => entry.source === rule);
  const related =
    under.length > 0
      ? under
      : all.filter(({ entry }) => `${entry.name} ${entry.summary}`.toLowerCase().includes(rule.toLowerCase()));
  return (
    <>
      {isRuling && <EntryView book={book} kind="rulings" entry={ruling} />}
      <p className="muted">
        {isRuling ? 'It concerns the heading' : 'The rule is printed under the heading'} “
        {isRuling ? ruling.source : rule}” in <cite>{title}</cite>
        {author && `, by ${author}`}.
        {!isRuling && related.length === 0 && ' The compendium has no entry or ruling under it.'}
      </p>
      {!isRuling &&
        related.map(({ kind, entry }) => {
          const name = `${kind === 'rulings' ? inWords(entry.name) : entry.name} (${SINGULAR[kind]})`;
          const view = <EntryView {...{ book, kind, entry }} />;
          return related.length > MOST_UNFOLDED && kind !== 'rulings' && kind !== 'actions' ? (
            <Fold key={`${kind}/${entry.id}`} label={name}>
              {view}
            </Fold>
          ) : (
            <section key={`${kind}/${entry.id}`} className="stack tight">
              <h3>{name}</h3>
              {view}
            </section>
          );
        })}
    </>
  );
}
