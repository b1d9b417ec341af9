import { QueryFailedError } from 'typeorm';
import type { Session, Statement } from '../../platform/database/session';
import { type IfLocked, type MoveRow, moveStatement, namesOf } from './move-statement';

type Sql = Pick<Session, 'sql'>;

const STATEMENTS: Record<string, Statement> = {};

async function send(to: Sql, rows: readonly MoveRow[], ifLocked: IfLocked): Promise<boolean[]> {
  const keepsAnswers = rows.some(({ answer }) => answer !== undefined);
  const kind = [rows.length, ifLocked, keepsAnswers] as const;
  const values = [];
  for (const row of rows) for (const name of namesOf(keepsAnswers)) values.push(row[name]);
  const written = await to.sql<{ place: number }>((STATEMENTS[kind.join()] ??= moveStatement(...kind)), values);
  return rows.map((_, index) => written.some(({ place }) => place === index));
}

/** Says whether the move was stored. It waits for its campaign's turn. */
export async function writeMove(session: Session, row: MoveRow): Promise<boolean> {
  return (await send(session, [row], 'wait')).includes(true);
}

/** Says of each move whether it was stored. They must be of different campaigns. The others can be tried again alone. */
export async function writeMoves(database: Sql, rows: readonly MoveRow[], ifLocked: IfLocked): Promise<boolean[]> {
  try {
    return await send(database, rows, ifLocked);
  } catch (error) {
    // Postgres refused the statement, perhaps for one row. An outage is no such error, and leaves the outcome unknown.
    if (error instanceof QueryFailedError) return rows.map(() => false);
    throw error;
  }
}
