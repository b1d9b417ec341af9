import { inWords } from '../ids';
import type { Row, Ruling } from './entries';

export type RulingRow = Pick<Ruling, 'id' | 'source' | 'issue' | 'ruling' | 'options'>;

/** A ruling is its own summary, and its id in words is its name. */
export function rulings(rows: readonly RulingRow[]): Row<Ruling>[] {
  return rows.map((row) => ({ name: inWords(row.id), summary: row.ruling, provenance: 'reconstructed', ...row }));
}
