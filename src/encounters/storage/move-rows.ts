import { QueryFailedError } from 'typeorm';
import { MOST_CAMPAIGN_BYTES } from '../../campaigns/records/quotas';
import type { Database } from '../../platform/database/database.service';
import { prepared, type Session, type Statement } from '../../platform/database/session';

/** What is sent for one move, with the type of each in SQL. */
const COLUMNS = {
  campaign_id: 'uuid',
  key_id: 'uuid',
  id: 'uuid',
  version: 'int',
  previous: 'int',
  commands: 'int',
  finished: 'boolean',
  dice: 'json',
  state: 'json',
  events: 'json',
  events_before: 'int',
  last_event_id: 'int',
  event_bytes: 'int',
  snapshot: 'text',
  snapshot_bytes: 'int',
  dropped_version: 'int',
};

export type MoveRow = Record<keyof typeof COLUMNS, string | number | boolean | null>;

const NAMES = Object.keys(COLUMNS) as (keyof MoveRow)[];

/** A value has a parameter of its own, since JSON inside an array would be escaped here and parsed twice there. */
function placeholders(rows: number): string {
  const rowAt = (row: number) => NAMES.map((name, at) => `$${row * NAMES.length + at + 1}::${COLUMNS[name]}`).join();
  return Array.from({ length: rows }, (_, row) => `(${row}, ${rowAt(row)})`).join();
}

/** One statement, so each move is stored whole or not at all. It locks the campaign first, as every write does. */
const statementFor = (rows: number, ifLocked: '' | 'SKIP LOCKED'): Statement =>
  prepared(`
  WITH moves AS (
    SELECT *, sum(event_bytes + snapshot_bytes) OVER (PARTITION BY campaign_id) AS campaign_growth
    FROM (VALUES ${placeholders(rows)}) _ (place, ${NAMES.join()})
  ), allowed AS MATERIALIZED (
    SELECT move.* FROM moves move, LATERAL (
      SELECT FROM campaigns WHERE id = move.campaign_id AND stored_bytes + campaign_growth <= ${MOST_CAMPAIGN_BYTES}
      FOR NO KEY UPDATE ${ifLocked}
    ) campaign
    -- Unlike EXISTS, this makes the planner expect one row, so that a plan made for small tables uses their indexes.
    WHERE key_id = (SELECT id FROM keys WHERE id = key_id)
  ), moved AS (
    UPDATE encounters e SET version = move.version, commands = move.commands, last_event_id = move.last_event_id,
      finished = move.finished, dice = move.dice, state = move.state, bytes = bytes + event_bytes
    FROM allowed move WHERE e.id = move.id AND e.version = move.version - 1 AND e.campaign_id = move.campaign_id
    RETURNING move.*
  ), told AS (
    INSERT INTO encounter_events (encounter_id, id, event)
    SELECT id, events_before + nth, event FROM moved, json_array_elements(events) WITH ORDINALITY AS _ (event, nth)
  ), kept AS (
    INSERT INTO encounter_snapshots (encounter_id, version, snapshot, bytes, previous)
    SELECT id, version, snapshot, snapshot_bytes, previous FROM moved
  ), dropped AS (
    DELETE FROM encounter_snapshots old USING moved WHERE old.encounter_id = moved.id AND old.version = dropped_version
    RETURNING moved.id, old.bytes
  ), counted AS (
    UPDATE campaigns SET stored_bytes = stored_bytes + growth FROM (
      SELECT campaign_id, sum(event_bytes + snapshot_bytes - coalesce(dropped.bytes, 0)) AS growth
      FROM moved LEFT JOIN dropped USING (id) GROUP BY campaign_id
    ) _ WHERE id = campaign_id
  )
  SELECT place FROM moved`);

const ALONE = statementFor(1, '');
const TOGETHER: Statement[] = [];

function valuesOf(rows: readonly MoveRow[]): unknown[] {
  const values = [];
  for (const row of rows) for (const name of NAMES) values.push(row[name]);
  return values;
}

/** Says whether the move was stored. It waits for its campaign's turn. */
export async function writeMove(session: Session, row: MoveRow): Promise<boolean> {
  return (await session.sql(ALONE, valuesOf([row]))).length > 0;
}

/** The same for several moves, of which none may hold up or spoil another. Those that are not stored can be tried alone. */
export async function writeMoves(database: Database, rows: readonly MoveRow[]): Promise<boolean[]> {
  const statement = (TOGETHER[rows.length] ??= statementFor(rows.length, 'SKIP LOCKED'));
  try {
    const written = await database.sql<{ place: number }>(statement, valuesOf(rows));
    return rows.map((_, index) => written.some(({ place }) => place === index));
  } catch (error) {
    // Postgres refused the statement, perhaps for one row. An outage is no such error, and leaves the outcome unknown.
    if (error instanceof QueryFailedError) return rows.map(() => false);
    throw error;
  }
}
