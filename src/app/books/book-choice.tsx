import './book-choice.css';
import { useEffect, useId } from 'react';
import { useSearchParams } from 'react-router';
import { kept } from '../kept/kept';
import { BOOK_IDS, type BookId, BOOKS, isBookId } from './books';

const useLastBook = kept<{ book?: BookId }>('book', {});

/** The book that the address names, or else the one chosen last. */
export function useChosenBook(): [BookId | undefined, (book: BookId) => void] {
  const [query, setQuery] = useSearchParams();
  const last = useLastBook().book;
  const named = query.get('book');
  useEffect(() => {
    if (isBookId(named)) useLastBook.setState({ book: named });
  }, [named]);
  const choose = (book: BookId) => setQuery({ book }, { replace: true, preventScrollReset: true });
  return [isBookId(named) ? named : last, choose];
}

/** The five books side by side. Until one is chosen, each says what it is like. */
export function BookChoice({ value, onChange }: { value?: BookId; onChange(book: BookId): void }) {
  const name = useId();
  return (
    <fieldset className={value ? 'book-choice' : 'book-choice grid'}>
      <legend className="visually-hidden">Rulebook</legend>
      {BOOK_IDS.map((id) => (
        <label key={id}>
          <input type="radio" name={name} checked={id === value} onChange={() => onChange(id)} />
          <strong>{BOOKS[id].name}</strong>
          {!value && <span className="muted small">{BOOKS[id].blurb}</span>}
        </label>
      ))}
    </fieldset>
  );
}
