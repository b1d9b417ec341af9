import { useMemo, useState } from 'react';
import type { Kind } from 'skyhelm-rules/forms';
import type { AnyBook, Entry } from '../books/books';
import { headlineOf } from '../compendium/figures';
import { Dialog } from '../ui/dialog';
import { CheckField, TextField } from '../ui/field';
import { gold, inWords } from '../ui/format';
import type { Forecast } from './form-context';

const FEW = 7;

interface EntryPickerProps {
  book: AnyBook;
  title: string;
  kinds: readonly Kind[];
  forecast?(entry: Entry, kind: Kind): Forecast | undefined;
  onPick(entry: Entry, kind: Kind): void;
  onClose(): void;
}

function Offer({ entry, forecast, onPick }: { entry: Entry; forecast?: Forecast; onPick(): void }) {
  const price = forecast?.price ?? ('costGp' in entry && entry.costGp !== undefined ? gold(entry.costGp) : undefined);
  const figures = forecast?.changes.length ? forecast.changes : [];
  return (
    <button type="button" className="offer" onClick={onPick}>
      <strong>{entry.name}</strong>
      <span className="offer-price">{price}</span>
      <span className="muted">{entry.summary}</span>
      <span className="offer-figures">{[...headlineOf(entry), ...figures].join(' · ')}</span>
      {forecast?.breaks && <span className="offer-breaks">Breaks a rule: {forecast.breaks}</span>}
    </button>
  );
}

/** A catalog to choose from, which says what each thing does, costs and would break. */
export function EntryPicker({ book, title, kinds, forecast, onPick, onClose }: EntryPickerProps) {
  const [search, setSearch] = useState('');
  const [onlyLegal, setOnlyLegal] = useState(false);
  const offers = useMemo(
    () =>
      kinds.flatMap((kind) =>
        book.catalog.list(kind).map((entry) => ({ kind, entry, forecast: forecast?.(entry, kind) })),
      ),
    [book, kinds, forecast],
  );
  const words = search.toLowerCase().split(' ');
  const shown = offers.filter(({ entry, forecast }) => {
    const text = `${entry.name} ${entry.summary}`.toLowerCase();
    return words.every((word) => text.includes(word)) && !(onlyLegal && forecast?.breaks);
  });
  const shelves = [...Map.groupBy(shown, ({ kind }) => kind)];
  return (
    <Dialog title={title} onClose={onClose} wide>
      {offers.length > FEW && <TextField label="Search" type="search" value={search} onChange={setSearch} />}
      {offers.some((offer) => offer.forecast?.breaks) && (
        <CheckField label="Only what breaks no rule" value={onlyLegal} onChange={setOnlyLegal} />
      )}
      {shown.length === 0 && <p className="muted">Nothing matches.</p>}
      {shelves.map(([kind, shelf]) => (
        <section key={kind}>
          {kinds.length > 1 && <h3 className="eyebrow">{inWords(kind)}</h3>}
          {shelf.map(({ entry, forecast }) => (
            <Offer
              key={entry.id}
              {...{ entry, forecast }}
              onPick={() => {
                onClose();
                onPick(entry, kind);
              }}
            />
          ))}
        </section>
      ))}
    </Dialog>
  );
}
