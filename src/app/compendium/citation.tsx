import './compendium.css';
import { useState } from 'react';
import type { BookId } from '../books/books';
import { WithBook } from '../books/with-book';
import { Dialog } from '../ui/dialog';
import { inWords } from '../ui/format';
import { RuleText } from './rule-text';

/** The name of a rule, which opens it. `rule` is a heading of the book or a ruling's id, as in a log or a trace. */
export function Citation({ book, rule }: { book: BookId; rule: string }) {
  const [isOpen, setOpen] = useState(false);
  const name = /^[a-z\d-]+$/.test(rule) ? inWords(rule) : rule;
  return (
    <>
      <button type="button" className="citation" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {name}
      </button>
      {isOpen && (
        <Dialog title={name} onClose={() => setOpen(false)} wide>
          <WithBook id={book}>{(loaded) => <RuleText book={loaded} rule={rule} />}</WithBook>
        </Dialog>
      )}
    </>
  );
}
