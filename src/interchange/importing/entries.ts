import { unsafePart } from '../../rules/core/validation/safe-values';
import { isRecord } from '../../rules/core/objects';
import { type FieldError, invalidRequest, Problem } from '../../rules/core/problem';
import { MOST_IMPORTED_SHIPS } from '../interchange.shapes';
import type { Book, Ship } from '../ships/book';
import type { Reading } from '../ships/outline';
import { designIn, editedShip } from './edited-ship';
import { foreignShip } from './foreign-ship';
import { textAt } from './loose-json';
import { quoted, type Warnings } from './warnings';

/** One ship of a file, not yet read. */
export interface Entry {
  read(warnings: Warnings): { name?: string; ship: Ship };
  /** Says where in the file a fault of this ship is. */
  locate(fault: FieldError): FieldError;
}

type Reader = (value: unknown, warnings: Warnings) => Reading;

export const tooManyShips = (): Problem =>
  new Problem('too-large', `A file may hold at most ${MOST_IMPORTED_SHIPS} ships. Split it.`);

/** A ship in a JSON file, at `path`. */
export function entryOf(value: unknown, path: string, reader: Reader, book: Book): Entry {
  return {
    read(warnings) {
      if (!isRecord(value)) throw invalidRequest('A ship must be a JSON object.', '');
      const unsafe = unsafePart(value);
      if (unsafe) throw invalidRequest(`"${unsafe.path}" ${unsafe.message}.`, unsafe.path);
      const { name, outline, design: flag } = reader(value, warnings);
      const design = designIn(flag, book, warnings);
      const ship = design ? editedShip(design, outline, book, warnings) : foreignShip(name, outline, book, warnings);
      return { name, ship };
    },
    locate(fault) {
      const name = textAt(value, 'name');
      return { path: path + fault.path, message: name ? `In ${quoted(name)}: ${fault.message}` : fault.message };
    },
  };
}

export function entriesOf(list: readonly unknown[], path: string, reader: Reader, book: Book): Entry[] {
  if (list.length > MOST_IMPORTED_SHIPS) throw tooManyShips();
  return list.map((value, index) => entryOf(value, `${path}/${index}`, reader, book));
}
