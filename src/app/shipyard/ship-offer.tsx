import '../forms/forms.css';
import { attempt } from '../books/attempt';
import type { AnyBook, Ship } from '../books/books';
import { summaryOf } from './ships';

/** A whole ship in a list to choose from. */
export function ShipOffer({ book, name, ship, onPick }: { book: AnyBook; name: string; ship: Ship; onPick(): void }) {
  const { answer: sheet, problem } = attempt(() => book.sheet({ ship, trace: false }));
  const fault = problem ?? sheet.problems[0];
  return (
    <button type="button" className="offer" onClick={onPick}>
      <strong>{name}</strong>
      <span />
      <span className="muted">{sheet && summaryOf(sheet)}</span>
      {fault && <span className="offer-breaks">{fault.message}</span>}
    </button>
  );
}
