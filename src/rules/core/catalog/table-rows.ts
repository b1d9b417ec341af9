import { parseDice } from '../dice/expression';
import { invalidRequest } from '../problem';
import type { Table } from './entries';
import type { TableRow } from './figures';

/** The highest roll that gives each row. One that names no roll takes the next number. */
function upperEnds(rows: readonly TableRow[]): number[] {
  let last = 0;
  return rows.map(({ from, upTo }, index) => {
    const beforeNext = (rows[index + 1]?.from ?? NaN) - 1;
    return (last = upTo ?? (Number.isNaN(beforeNext) ? (from ?? last + 1) : beforeNext));
  });
}

/** A total past either end of the table gives the row at that end. */
export function rowAt(rows: readonly TableRow[], total: number): TableRow {
  return rows.at(upperEnds(rows).findIndex((upTo) => total <= upTo)) as TableRow;
}

/** Refuses a rolled table in which a roll would give no row, or two. */
export function checkRows({ dice, rows }: Pick<Table, 'dice' | 'rows'>): void {
  if (dice === undefined) return;
  if (rows.length === 0) throw invalidRequest('A table with dice needs a row.', '/rows');
  const ends = upperEnds(rows);
  rows.forEach(({ from, event }, index) => {
    if (event?.damageDice !== undefined) parseDice(event.damageDice, `/rows/${index}/event/damageDice`);
    const [before, upTo = 0] = [ends[index - 1], ends[index]];
    const first = before === undefined ? (from ?? upTo) : before + 1;
    if (upTo < first || (from ?? first) !== first)
      throw invalidRequest(`Rows must rise with no gap or overlap, so this one starts at ${first}.`, `/rows/${index}`);
  });
}
