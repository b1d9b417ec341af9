import {
  type AnySheet,
  type AnySpec,
  convertShip,
  fitShip,
  type Outline,
  quoted,
  sheetOf,
  type Warnings,
} from '../../rules/conversion';
import { type Book, type FieldError, invalidRequest, isRecord, Problem, unsafePart } from '../../rules/core';
import type { Reading } from '../design';
import { MOST_IMPORTED_SHIPS } from '../interchange.shapes';
import { designIn, editedShip } from './edited-ship';
import { textAt } from './loose-json';

export interface ReadShip {
  name?: string;
  ship: AnySpec;
  sheet: AnySheet;
}

/** One ship of a file, not yet read. */
export interface Entry {
  read(warnings: Warnings): ReadShip;
  /** Says where in the file a fault of this ship is. */
  locate(fault: FieldError): FieldError;
  /** What the file holds beside this ship that is no ship. */
  passedOver?: string[];
}

type Reader = (value: unknown, warnings: Warnings) => Reading;

export const tooManyShips = (): Problem =>
  new Problem('too-large', `A file may hold at most ${MOST_IMPORTED_SHIPS} ships. Split it.`);

/** A ship of another book is converted. */
export function inBook(ship: AnySpec, from: Book, book: Book, warnings: Warnings) {
  if (from.id === book.id) return { ship, sheet: sheetOf(book.checkShip(ship), book) };
  warnings.add(`It is a ship of ${from.id}, and is converted to ${book.id}.`);
  return convertShip(from.checkShip(ship), from, book, warnings);
}

/** A ship that was made elsewhere. */
export function foreignShip(outline: Outline, book: Book, warnings: Warnings): ReadShip {
  const { name, currentHp = 1, figures } = outline;
  if (currentHp < 1 && figures.hp)
    warnings.add(`It has ${currentHp} hit points, and is given 1 so that it can still sail and fight.`);
  const afloat = currentHp < 1 ? { ...outline, currentHp: figures.hp && 1 } : outline;
  return { name, ...fitShip(afloat, book, warnings) };
}

export function shipFrom({ outline, design: flag }: Reading, book: Book, warnings: Warnings): ReadShip {
  const found = designIn(flag, book, warnings);
  if (!found) return foreignShip(outline, book, warnings);
  const ship = editedShip(found.design, outline, found.book, warnings);
  return { name: outline.name, ...inBook(ship, found.book, book, warnings) };
}

/** A ship in a JSON file, at `path`. */
export function entryOf(value: unknown, path: string, reader: Reader, book: Book): Entry {
  return {
    read(warnings) {
      if (!isRecord(value)) throw invalidRequest('A ship must be a JSON object.', '');
      const unsafe = unsafePart(value);
      if (unsafe) throw invalidRequest(`"${unsafe.path}" ${unsafe.message}.`, unsafe.path);
      return shipFrom(reader(value, warnings), book, warnings);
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

/** The ships among the things of a file. Each other thing is named in the warnings of the ship that it is beside. */
export function shipsAmong(things: readonly (Entry | string)[]): Entry[] {
  const entries: Entry[] = [];
  let others: string[] = [];
  for (const thing of things) {
    if (typeof thing === 'string') others.push(thing);
    else {
      entries.push({ ...thing, passedOver: others });
      others = [];
    }
  }
  const last = entries.at(-1);
  if (last) last.passedOver = last.passedOver?.concat(others);
  else if (others[0]) throw invalidRequest(`The file holds no ships. ${others[0]}`, '');
  if (entries.length > MOST_IMPORTED_SHIPS) throw tooManyShips();
  return entries;
}
