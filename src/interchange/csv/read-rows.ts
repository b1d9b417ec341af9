import { isDeepStrictEqual } from 'node:util';
import { ENTRY_NOTES } from '../../rules/core/catalog/entries';
import { looseKey } from '../../rules/core/ids';
import { isRecord } from '../../rules/core/objects';
import { atPath, type FieldError, invalidRequest } from '../../rules/core/problem';
import { findRuleset } from '../../rules/registry';
import type { Entry } from '../importing/entries';
import { onCustomHull } from '../importing/hull-figures';
import { at } from '../importing/loose-json';
import { isBlank } from '../importing/quantity';
import { cut, quoted, type Warnings } from '../importing/warnings';
import { LONGEST_NAME } from '../interchange.shapes';
import type { Book, Ship, Values } from '../ships/book';
import { CellReader, isNumeric, jsonIn, markProvedBy } from './cells';
import { unguarded } from './columns';
import { type Grid, gridOf, type Row } from './grid';
import { type Header, headerNamed } from './headers';

/** Columns that hold one figure or two, with what parts them. */
const PAIRS = new Map([
  ['crew', { names: ['crewMin', 'crewMax'], between: /[-–/]|to/ }],
  ['dimensions', { names: ['lengthFt', 'beamFt'], between: /[x×/]|by/ }],
]);
const NAMING = ['name', 'hull', 'id', 'ruleset', 'ship'];
/** Not dice, in which every sign counts. */
const WORDS = /^\D+$/;
const NOTES: readonly string[] = ENTRY_NOTES;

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
  const numeric = headers.flatMap((header, index) => (header?.field && isNumeric(header.field) ? index : []));
  const marks = new Set(
    rows.flatMap(({ cells }) => numeric.flatMap((index) => markProvedBy(cells[index] ?? '') ?? [])),
  );
  if (marks.size === 0) return delimiter === ',' ? '.' : undefined;
  return marks.size === 1 ? [...marks][0] : undefined;
}

function withValues(hull: Values, figures: readonly [string, unknown][]): Values {
  const result = { ...hull };
  for (const [path, value] of figures) {
    const [name = path, inner] = path.split('.');
    result[name] = inner ? { ...(isRecord(result[name]) && result[name]), [inner]: value } : value;
  }
  return result;
}

/** A word in another spelling is no edit, and neither is a field that the book leaves undefined. */
function isAsPrinted(value: unknown, printed: unknown): boolean {
  if (typeof value === 'string' && typeof printed === 'string' && WORDS.test(printed))
    return looseKey(value) === looseKey(printed);
  return isDeepStrictEqual(value, JSON.parse(JSON.stringify(printed ?? null)));
}

class RowReader {
  private readonly headers: (Header | undefined)[];
  private readonly cells: CellReader;

  constructor(
    private readonly grid: Grid,
    private readonly book: Book,
  ) {
    this.headers = headersIn(grid, book);
    this.cells = new CellReader(book, decimalMarkOf(grid, this.headers));
  }

  read(row: Row, warnings: Warnings): { name?: string; ship: Ship } {
    this.checkWidth(row, warnings);
    const hull = this.text(row, 'hull');
    const given = this.text(row, 'name');
    const name = (given && unguarded(given)) ?? (hull && this.book.catalog.find('hulls', hull)?.name) ?? hull;
    if (/^(sub|grand )?totals?:?$/i.test(name ?? ''))
      throw invalidRequest('This is a total, not a hull. Delete the row.', '');
    const figures = this.figures(row, warnings);
    const design = this.design(row, name, figures.length > 0, warnings);
    if (!this.book.hullShape) return { name, ship: design };
    if (design.customHull) return { name, ship: { ...design, customHull: withValues(design.customHull, figures) } };

    const printed = this.book.bareHull(design);
    const edits = figures.filter(([path, value]) => !isAsPrinted(value, at(printed, path)));
    if (edits.length === 0) return { name, ship: design };
    return { name, ship: onCustomHull(design, withValues(printed, edits), this.book, warnings) };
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

  private figures({ cells }: Row, warnings: Warnings): [string, unknown][] {
    return cells.flatMap((text, index): [string, unknown][] => {
      const { name = '', field, unit } = this.headers[index] ?? {};
      if (isBlank(text) || NAMING.includes(name) || NOTES.includes(name)) return [];
      if (field) return [[name, atPath(`/${name}`, () => this.cells.read(text, field, unit, warnings))]];
      const pair = PAIRS.get(name);
      if (pair && this.book.hullShape)
        return atPath(`/${name}`, () => this.pair(text.split(pair.between, 3), pair.names, warnings));
      const header = this.grid.header.cells[index];
      warnings.leaveOut(header ? `the column ${quoted(header)}` : `column ${index + 1}, which has no header`);
      return [];
    });
  }

  private pair(parts: readonly string[], names: readonly string[], warnings: Warnings): [string, unknown][] {
    return parts.flatMap((text, index): [string, unknown][] => {
      const field = this.book.hullFields.get(names[index] ?? '');
      if (!field) throw invalidRequest(`It must hold ${names.join(' and ')}, and no more.`, '');
      if (this.indexOf(field.name) >= 0) throw invalidRequest(`Another column gives ${field.name} too.`, '');
      return [[field.name, this.cells.read(text.trim(), field, undefined, warnings)]];
    });
  }

  /** The ship that the row's figures are laid over: a printed hull, or a custom one with none of its own. */
  private design(row: Row, name: string | undefined, hasFigures: boolean, warnings: Warnings): Ship {
    const { book } = this;
    const ruleset = this.text(row, 'ruleset');
    const isOurs = ruleset === undefined || findRuleset(cut(ruleset, 200)) === book.ruleset;
    if (!isOurs) warnings.add(`This row is for ${quoted(ruleset)}, so only its figures are read.`);
    const json = isOurs ? this.text(row, 'ship') : undefined;
    const fittings = json ? atPath('/ship/ship', () => book.check(jsonIn(json))) : {};
    if (!book.hullShape) {
      if (!json) warnings.add(`${book.id} has no hulls: every ship has the same figures.`);
      return fittings;
    }
    const hull = this.text(row, 'hull');
    const wanted = isOurs ? (hull ?? this.text(row, 'id') ?? (hasFigures || json ? undefined : name)) : undefined;
    const printed = wanted && book.catalog.find('hulls', cut(wanted, 200));
    if (printed) return { ...fittings, customHull: undefined, hull: printed.id };
    if (Object.keys(fittings).some((field) => /^(custom|hull$|sampleShip|creature)/.test(field))) return fittings;
    if (!hasFigures && hull) book.catalog.get('hulls', cut(hull, 200), '/hull');
    if (!hasFigures)
      throw invalidRequest(`It has no figures and names no ${book.id} hull. Add some, or delete the row.`, '');
    if (isOurs && hull && hull !== name) warnings.leaveOut(`the hull ${quoted(hull)}, which ${book.id} lacks`);
    return { ...fittings, customHull: { name: name && cut(name, LONGEST_NAME) } };
  }
}

/** A hull a row. A header that is printed again further down is passed over. */
export function readRows(text: string, book: Book): Entry[] {
  const { rows: all, ...head } = gridOf(text, book.ruleset);
  const rows = all.filter(({ cells }) => !isDeepStrictEqual(cells, head.header.cells));
  const reader = new RowReader({ ...head, rows }, book);
  return rows.map((row) => ({
    read: (warnings) => reader.read(row, warnings),
    locate: (fault) => reader.locate(row, fault),
  }));
}
