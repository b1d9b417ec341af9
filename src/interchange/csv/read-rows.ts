import { isDeepStrictEqual } from 'node:util';
import { type AnySpec, cut, hullFieldsOf, quoted, type Warnings } from '../../rules/conversion';
import { atPath, Book, type FieldError, invalidRequest, memoized, type Ruleset } from '../../rules/core';
import { findRuleset } from '../../rules/registry';
import { type Entry, foreignShip, inBook, type ReadShip, shipsAmong } from '../importing/entries';
import { isBlank } from '../importing/quantity';
import { LONGEST_NAME } from '../interchange.shapes';
import { CellReader, jsonIn, markProvedBy } from './cells';
import { unguarded } from './columns';
import { type Grid, gridOf, type Row } from './grid';
import { type Header, headerNamed } from './headers';
import { holdsNumbers, outlineOfRow } from './row-outline';
import { designWithRow, withArmamentAsWeapons } from './row-ship';

const TOTAL = /^(sub-?|grand )?totals?:?$|^sum:?$/i;

function headersIn({ header, rows }: Grid, book: Book): (Header | undefined)[] {
  const headers = header.cells.map((text) => headerNamed(text, book.ruleset));
  // People head a column of names "Ship". Ours holds JSON.
  const ship = headers.findIndex((known) => known?.name === 'ship');
  if (ship >= 0 && !rows.some(({ cells }) => cells[ship]?.startsWith('{'))) {
    if (!headers.some((known) => known?.name === 'name')) headers[ship] = { name: 'name' };
    else if (rows.some(({ cells }) => cells[ship])) headers[ship] = undefined;
  }
  headers.forEach((known, index) => {
    const first = headers.findIndex((other) => other?.name === known?.name);
    if (!known || first === index) return;
    const both = `${quoted(header.cells[first] ?? '')} and ${quoted(header.cells[index] ?? '')}`;
    throw invalidRequest(
      `Row ${header.number}: the columns ${both} both give ${known.name}.`,
      `/rows/${header.number}`,
    );
  });
  return headers;
}

/** The cells' own evidence, and failing that a point where commas part the cells. */
function decimalMarkOf({ delimiter, rows }: Grid, headers: readonly (Header | undefined)[]) {
  const numeric = headers.flatMap((header, index) => (header && holdsNumbers(header) ? index : []));
  const marks = new Set(
    rows.flatMap(({ cells }) => numeric.flatMap((index) => markProvedBy(cells[index] ?? '') ?? [])),
  );
  if (marks.size === 0) return delimiter === ',' ? '.' : undefined;
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** Reads the rows of one file as ships of one book. */
class RowReader {
  private readonly headers: (Header | undefined)[];
  private readonly cells: CellReader;

  constructor(
    private readonly grid: Grid,
    readonly book: Book,
  ) {
    this.headers = headersIn(grid, book);
    this.cells = new CellReader(decimalMarkOf(grid, this.headers));
  }

  /** The book that the row says it is for, unless it is one that we do not have. */
  rulesetOf(row: Row): Ruleset | undefined {
    return findRuleset(cut(this.text(row, 'ruleset') ?? this.book.id, LONGEST_NAME));
  }

  /** Why the row is no ship: it is a total, or a heading or note with at most a remark beside it. */
  whyPassedOver(row: Row): string | undefined {
    const start = row.cells.findIndex(Boolean);
    const first = row.cells[start] ?? '';
    const isRemark = (at: number) => !this.headers[at] && Boolean(this.grid.header.cells[at]);
    const others = row.cells.filter((cell, at) => cell && at > start && !isRemark(at));
    if (TOTAL.test(first)) return `Row ${row.number} is passed over as a total.`;
    const isAlone = others.every((cell) => cell === first) && this.grid.header.cells.filter(Boolean).length > 1;
    const column = this.headers[start];
    const mayBeShip =
      this.book.catalog.find('hulls', cut(first, LONGEST_NAME)) ?? (/^[\d{]/.test(first) && column?.name !== 'name');
    return isAlone && !mayBeShip ? `Row ${row.number}, ${quoted(first)}, is passed over as a heading.` : undefined;
  }

  /** A row that is a printed hull or an exported design of this reader's book, as a ship of `target`. */
  readDesign(row: Row, target: Book, warnings: Warnings): ReadShip | undefined {
    this.checkWidth(row, warnings);
    const name = this.nameOf(row);
    const hasFigures = row.cells.some(
      (text, index) => !isBlank(text) && (this.headers[index]?.stat ?? this.headers[index]?.field),
    );
    const design = this.design(row, name, hasFigures);
    if (!design) return undefined;
    const ship = designWithRow(design, this.outline(row, warnings), this.book, warnings);
    return { name, ...inBook(ship, this.book, target, warnings) };
  }

  readForeign(row: Row, warnings: Warnings): ReadShip {
    const hull = this.text(row, 'hull');
    if (hull && hull !== this.nameOf(row)) warnings.leaveOut(`the hull ${quoted(hull)}, which ${this.book.id} lacks`);
    return foreignShip(withArmamentAsWeapons(this.outline(row, warnings)), this.book, warnings);
  }

  locate({ number }: Row, { path, message }: FieldError): FieldError {
    const [, name] = /^(?:\/ship)?(?:\/customHull)?\/([^/]+)/.exec(path) ?? [];
    const column = this.grid.header.cells[this.indexOf(name)];
    if (column === undefined) return { path: `/rows/${number}`, message: `Row ${number}: ${message}` };
    return { path: `/rows/${number}/${name}`, message: `Row ${number}, column ${quoted(column)}: ${message}` };
  }

  private indexOf(name: string | undefined): number {
    return this.headers.findIndex((header) => header !== undefined && header.name === name);
  }

  private text({ cells }: Row, name: string): string | undefined {
    return cells[this.indexOf(name)] || undefined;
  }

  private checkWidth({ cells }: Row, warnings: Warnings): void {
    const { header, delimiter } = this.grid;
    const width = header.cells.findLastIndex(Boolean) + 1;
    if (cells.length < width) warnings.add(`Its row ends after ${cells.length} of ${width} columns.`);
    if (cells.length <= header.cells.length || !cells.slice(width).some(Boolean)) return;
    const remedy = `Put quotation marks around any value that holds ${JSON.stringify(delimiter)}`;
    throw invalidRequest(`It has ${cells.length} cells under ${width} headers. ${remedy}.`, '');
  }

  private outline(row: Row, warnings: Warnings) {
    const labelled = row.cells.map((text, index) => {
      const title = this.grid.header.cells[index];
      const column = title ? `the column ${quoted(title)}` : `column ${index + 1}, which has no header`;
      return { text, header: this.headers[index], column };
    });
    return outlineOfRow(this.nameOf(row), labelled, this.cells, this.book, warnings);
  }

  private nameOf(row: Row): string | undefined {
    const [given, hull] = [this.text(row, 'name'), this.text(row, 'hull')];
    return (given && unguarded(given)) ?? (hull && this.book.catalog.find('hulls', hull)?.name) ?? hull;
  }

  /** The ship that the row's figures are laid over: one that we exported, or a printed hull. */
  private design(row: Row, name: string | undefined, hasFigures: boolean): AnySpec | undefined {
    const { book } = this;
    if (this.rulesetOf(row)?.id !== book.id) return undefined;
    const json = this.text(row, 'ship');
    const fittings: AnySpec | undefined = json ? atPath('/ship/ship', () => book.checkShip(jsonIn(json))) : undefined;
    if (hullFieldsOf(book).size === 0) return fittings;
    const hull = this.text(row, 'hull');
    const wanted = hull ?? this.text(row, 'id') ?? (hasFigures || json ? undefined : name);
    const printed = wanted && book.catalog.find('hulls', cut(wanted, LONGEST_NAME));
    if (printed) return { ...fittings, customHull: undefined, hull: printed.id };
    if (Object.keys(fittings ?? {}).some((field) => /^(custom|hull$|sampleShip|creature)/.test(field))) return fittings;
    if (!hasFigures && hull) book.catalog.get('hulls', cut(hull, LONGEST_NAME), '/hull');
    if (!hasFigures)
      throw invalidRequest(`It has no figures and names no ${book.id} hull. Add some, or delete the row.`, '');
    return fittings && { ...fittings, customHull: { name: name && cut(name, LONGEST_NAME) } };
  }
}

/** A ship a row. A header that is printed again further down is passed over. */
export function readRows(text: string, book: Book): Entry[] {
  const { rows: all, ...head } = gridOf(text, book.ruleset);
  const rows = all.filter(({ cells }) => !isDeepStrictEqual(cells, head.header.cells));
  const readerFor = memoized(
    (ruleset: Ruleset) => new RowReader({ ...head, rows }, ruleset.id === book.id ? book : new Book(ruleset)),
  );
  const own = readerFor(book.ruleset);
  return shipsAmong(
    rows.map((row) => {
      const reader = readerFor(own.rulesetOf(row) ?? book.ruleset);
      const entry: Entry = {
        read: (warnings) => reader.readDesign(row, book, warnings) ?? own.readForeign(row, warnings),
        locate: (fault) => reader.locate(row, fault),
      };
      return own.whyPassedOver(row) ?? entry;
    }),
  );
}
