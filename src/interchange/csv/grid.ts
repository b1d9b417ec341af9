import { CsvError, type InfoRecord, parse } from 'csv-parse/sync';
import { bestOf, invalidRequest, Problem, type Ruleset } from '../../rules/core';
import { tooManyShips } from '../importing/entries';
import { MOST_IMPORTED_SHIPS } from '../interchange.shapes';
import { headerNamed } from './headers';

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_ABOVE_HEADER = 30;
const HEAD_CHARACTERS = 32 * 1024;
const LONGEST_LINE = 256 * 1024;
const TOO_LONG_A_LINE = new RegExp(`^.{${LONGEST_LINE + 1}}`, 'm');
const MOST_COLUMNS = 1024;
const MOST_ROWS = 100_000;

/** An empty cell, or part of the line under a Markdown table's header. */
const RULE = /^(:?-+:?|={3,})?$/;

/** A row of these under the header gives its columns' units. */
const UNIT = /^[([]?(?:([cgsep]p|ft|feet|m|tons?|t|lbs?|kg|mph|kph)|[$£€])\.?[)\]]?$/i;

const OPTIONS = { record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true };

export interface Row {
  /** Counted from 1, empty rows included. */
  number: number;
  cells: string[];
}

export interface Grid {
  delimiter: string;
  header: Row;
  rows: Row[];
}

/** The delimiter and the row that between them give the most known headers, which sets title rows aside. */
function findHeader(text: string, ruleset: Ruleset): { delimiter: string; number: number } {
  const [, declared] = /^"?sep=([^\r\n"])/i.exec(text) ?? [];
  const lenient = { ...OPTIONS, relax_quotes: true, skip_records_with_error: true, to: ROWS_ABOVE_HEADER };
  const candidates = (declared ? [declared] : DELIMITERS).flatMap((delimiter) =>
    parse(text.slice(0, HEAD_CHARACTERS), { ...lenient, delimiter }).map((cells, index) => {
      const known = new Set(
        cells.slice(0, MOST_COLUMNS).flatMap((cell) => headerNamed(cell.trim(), ruleset)?.name ?? []),
      );
      return { delimiter, number: index + 1, known: known.size };
    }),
  );
  const best = bestOf(candidates, ({ known }) => known);
  if (best?.known) return best;
  const hint = "A hull's field names or the book's labels, such as name, ac and hp, must head the columns";
  throw invalidRequest(`No header row was found in the first ${ROWS_ABOVE_HEADER} rows. ${hint}.`, '');
}

const FAULTS: Partial<Record<string, string>> = {
  CSV_QUOTE_NOT_CLOSED: 'opens a quotation mark that is never closed',
  CSV_MAX_RECORD_SIZE: `is over the limit of ${LONGEST_LINE} characters`,
};

export function gridOf(text: string, ruleset: Ruleset): Grid {
  if (TOO_LONG_A_LINE.test(text))
    throw new Problem('too-large', `A line is over the limit of ${LONGEST_LINE} characters.`);
  const { delimiter, number: headerNumber } = findHeader(text, ruleset);
  const rows: Row[] = [];
  const keep = (record: string[], { records, empty_lines }: InfoRecord): null => {
    const number = records + empty_lines;
    if (number > MOST_ROWS || record.length > MOST_COLUMNS) {
      throw new Problem('too-large', `Row ${number} passes the limit of ${MOST_ROWS} rows of ${MOST_COLUMNS} columns.`);
    }
    // A Markdown table may have its names and headers in bold.
    const cells = record.map((cell) => (delimiter === '|' ? cell.replace(/^\*+|\*+$/g, '') : cell).trim());
    if (number >= headerNumber && !cells.every((cell) => RULE.test(cell))) rows.push({ number, cells });
    if (rows.length > MOST_IMPORTED_SHIPS + 1) throw tooManyShips();
    return null;
  };
  try {
    // A space may stand between a delimiter and a quote, and 70" is a length.
    const spacing = { trim: true, relax_quotes: true, skip_empty_lines: true };
    parse(text, { ...OPTIONS, ...spacing, delimiter, max_record_size: LONGEST_LINE, on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause = FAULTS[error.code] ?? 'has a quotation mark out of place';
    const row = Number(error.records) + Number(error.empty_lines) + 1;
    throw invalidRequest(`Row ${row} ${cause}. Nothing was imported.`, `/rows/${row}`);
  }
  const [header = { number: headerNumber, cells: [] }] = rows;
  const units = rows[1]?.cells ?? [];
  if (units.length === 0 || !units.every((cell) => UNIT.test(cell) || RULE.test(cell)))
    return { delimiter, header, rows: rows.slice(1) };
  const cells = header.cells.map((title, index) => {
    const [, unit] = UNIT.exec(units[index] ?? '') ?? [];
    return unit ? `${title} (${unit})` : title;
  });
  return { delimiter, header: { ...header, cells }, rows: rows.slice(2) };
}
