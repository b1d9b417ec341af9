import type { BookId } from '../books/books';
import { inPlainWords } from '../forms/labels';
import { Citation } from './citation';

export interface TraceLine {
  rule: string;
  text: string;
}

/** The steps behind an answer, each with the rule that it follows. */
export function Working({ book, lines }: { book: BookId; lines: readonly TraceLine[] }) {
  return (
    <ul className="working plain">
      {lines.map(({ rule, text }, index) => (
        <li key={index}>
          {inPlainWords(text)} <Citation book={book} rule={rule} />
        </li>
      ))}
    </ul>
  );
}
