import { QueryFailedError } from 'typeorm';
import { MOST_CAMPAIGN_BYTES } from '../../campaigns/records/quotas';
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

export type MoveRow = Record<keyof typeof COLUMNS, string | number | boolean | null> &
  Record<'campaign_id' | 'state', string>;

const NAMES = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];

/** A value has a parameter of its own, since JSON inside an array would be escaped here and parsed twice there. */
function placeholders(rows: number): string {
  const rowAt = (row: number) => NAMES.map((name, at) => `$${row * NAMES.length + at + 1}::${COLUMNS[name]}`).join();
  return Array.from({ length: rows }, (_, row) => `(${row}, ${rowAt(row)})`).join();
}

/** A join that can only be made by looking up each key. With a plain `=`, a plan made for a few rows reads them all. */
const lookUp = (column: string, key: string): string => `${column} = ANY (ARRAY[${key}])`;

/** One statement, so each move is stored whole or not at all. It locks the campaign first, as every write does. */
const statementFor = (rows: number, ifLocked: '' | 'SKIP LOCKED'): Statement =>
  prepared(`
  WITH allowed AS MATERIALIZED (
    SELECT move.* FROM (VALUES ${placeholders(rows)}) move (place, ${NAMES.join()}), LATERAL (
      SELECT FROM campaigns
      WHERE id = move.campaign_id AND stored_bytes + event_bytes + snapshot_bytes <= ${MOST_CAMPAIGN_BYTES}
      FOR NO KEY UPDATE ${ifLocked}
    ) campaign
    -- Unlike EXISTS, this makes the planner expect one row, so that it looks up the rows below one by one.
    WHERE key_id = (SELECT id FROM keys WHERE id = key_id)
  ), moved AS (
    UPDATE encounters e SET version = move.version, commands = move.commands, last_event_id = move.last_event_id,
      finished = move.finished, dice = move.dice, state = move.state, bytes = bytes + event_bytes
    FROM allowed move
    WHERE ${lookUp('e.id', 'move.id')}
      AND (e.version, e.campaign_id) IS NOT DISTINCT FROM (move.version - 1, move.campaign_id)
    RETURNING place, e.id, e.campaign_id, e.version, previous, events, events_before, event_bytes, snapshot,
      snapshot_bytes, dropped_version
  ), told AS (
    INSERT INTO encounter_events (encounter_id, id, event)
    SELECT id, events_before + nth, event FROM moved, json_array_elements(events) WITH ORDINALITY AS _ (event, nth)
  ), kept AS (
    INSERT INTO encounter_snapshots (encounter_id, version, snapshot, bytes, previous)
    SELECT id, version, snapshot, snapshot_bytes, previous FROM moved
  ), dropped AS (
    DELETE FROM encounter_snapshots old USING moved
    WHERE ${lookUp('old.encounter_id', 'moved.id')} AND ${lookUp('old.version', 'dropped_version')}
    RETURNING moved.id, old.bytes
  )
  UPDATE campaigns c SET stored_bytes = stored_bytes + event_bytes + snapshot_bytes
    - coalesce((SELECT bytes FROM dropped WHERE dropped.id = moved.id), 0)
  FROM moved WHERE ${lookUp('c.id', 'campaign_id')} RETURNING place`);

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

/**
 * The same for moves of different campaigns, of which none may hold up or spoil another. Those that are not stored can
 * be tried alone.
 */
export async function writeMoves(database: Pick<Session, 'sql'>, rows: readonly MoveRow[]): Promise<boolean[]> {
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
