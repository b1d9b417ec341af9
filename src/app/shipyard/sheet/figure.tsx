import { useState } from 'react';
import type { FormField } from 'skyhelm-rules/forms';
import type { AnyBook, Sheet, Ship } from '../../books/books';
import { Citation } from '../../compendium/citation';
import { figureText } from '../../compendium/figures';
import { Working } from '../../compendium/working';
import { inPlainWords, nameAndUnit } from '../../forms/labels';
import { Dialog } from '../../ui/dialog';
import { bodyOf } from '../ships';
import { linesAbout } from './explain';

export interface SheetProps {
  book: AnyBook;
  sheet: Sheet;
  /** Lets a figure be traced to its hull. */
  ship?: Ship;
}

interface FigureProps extends SheetProps {
  field: FormField;
  value: unknown;
}

function Explanation({ book, sheet, ship = {}, field, value }: FigureProps) {
  const trace = sheet.trace ?? [];
  const lines = linesAbout(field, value, trace);
  const body = bodyOf(book, ship)?.entry;
  const printed: unknown = body && field.name !== 'totalGp' ? Reflect.get(body, field.name) : undefined;
  return (
    <>
      <p className="muted">{inPlainWords(field.description)}</p>
      {body && printed !== undefined && (
        <p>
          The {body.name} is listed with {figureText(field, printed)}. <Citation book={book.id} rule={body.source} />
        </p>
      )}
      <Working book={book.id} lines={lines.length > 0 || printed !== undefined ? lines : trace} />
    </>
  );
}

/** One figure of a sheet, which opens to say where it comes from. */
export function Figure(props: FigureProps) {
  const [isOpen, setOpen] = useState(false);
  const [name] = nameAndUnit(props.field);
  const text = figureText(props.field, props.value);
  return (
    <li className={text.length > 22 ? 'long' : undefined}>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span>{name}</span> <strong key={text}>{text}</strong>
      </button>
      {isOpen && (
        <Dialog title={`${name}: ${text}`} onClose={() => setOpen(false)}>
          <Explanation {...props} />
        </Dialog>
      )}
    </li>
  );
}
