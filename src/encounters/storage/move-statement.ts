import { ANSWER_EXPIRY } from '../../campaigns/records/act-once';
import { MOST_CAMPAIGN_BYTES } from '../../campaigns/records/quotas';
import { prepared, type Statement } from '../../platform/database/session';

/** What is sent for one move, with the type of each in SQL. */
const MOVE_COLUMNS = {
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

/** And for a move with an Idempotency-Key. */
const ANSWER_COLUMNS = { idempotency_key: 'text', request_hash: 'text', answer: 'json' };

const COLUMNS = { ...MOVE_COLUMNS, ...ANSWER_COLUMNS };

export type MoveRow = Record<keyof typeof MOVE_COLUMNS, string | number | boolean | null> &
  Record<'campaign_id' | 'state', string> &
  Partial<typeof ANSWER_COLUMNS>;

/** What to do with a move whose campaign another write holds. */
export type IfLocked = 'wait' | 'skip';

type Name = keyof typeof COLUMNS;

const MOVE_NAMES = Object.keys(MOVE_COLUMNS) as Name[];
const ALL_NAMES = Object.keys(COLUMNS) as Name[];

/** The order of each row's parameters. */
export const namesOf = (keepsAnswers: boolean): Name[] => (keepsAnswers ? ALL_NAMES : MOVE_NAMES);

/** A value has a parameter of its own, since JSON inside an array would be escaped here and parsed twice there. */
function placeholders(rows: number, names: readonly Name[]): string {
  const rowAt = (row: number) => names.map((name, at) => `$${row * names.length + at + 1}::${COLUMNS[name]}`).join();
  return Array.from({ length: rows }, (_, row) => `(${row}, ${rowAt(row)})`).join();
}

/** A join that can only be made by looking up each key. With a plain `=`, a plan made for a few rows reads them all. */
const lookUp = (column: string, key: string): string => `${column} = ANY (ARRAY[${key}])`;

const NOT_A_REPEAT = `
  AND (SELECT true FROM first_answers WHERE key_id = move.key_id::text AND idempotency_key = move.idempotency_key) IS NULL`;

/** A twin that was committed while this waited for its lock makes the whole statement fail. */
const KEEP_ANSWERS = `
  , answered AS (
    INSERT INTO first_answers (key_id, idempotency_key, campaign_id, request_hash, answer, expires_at)
    SELECT key_id, idempotency_key, campaign_id, request_hash, answer, ${ANSWER_EXPIRY} FROM moved
    WHERE idempotency_key IS NOT NULL
  )`;

/** One statement, so each move is stored whole or not at all. It locks the campaign first, as every write does. */
export function moveStatement(rows: number, ifLocked: IfLocked, keepsAnswers: boolean): Statement {
  const names = namesOf(keepsAnswers);
  return prepared(`
  WITH allowed AS MATERIALIZED (
    SELECT move.* FROM (VALUES ${placeholders(rows, names)}) move (place, ${names.join()}), LATERAL (
      SELECT FROM campaigns
      WHERE id = move.campaign_id AND stored_bytes + event_bytes + snapshot_bytes <= ${MOST_CAMPAIGN_BYTES}
      FOR NO KEY UPDATE ${ifLocked === 'skip' ? 'SKIP LOCKED' : ''}
    ) campaign
    -- Unlike EXISTS, this makes the planner expect one row, so that it looks up the rows below one by one.
    WHERE key_id = (SELECT id FROM keys WHERE id = key_id) ${keepsAnswers ? NOT_A_REPEAT : ''}
  ), moved AS (
    UPDATE encounters e SET version = move.version, commands = move.commands, last_event_id = move.last_event_id,
      finished = move.finished, dice = move.dice, state = move.state, bytes = bytes + event_bytes
    FROM allowed move
    WHERE ${lookUp('e.id', 'move.id')}
      AND (e.version, e.campaign_id) IS NOT DISTINCT FROM (move.version - 1, move.campaign_id)
    RETURNING place, e.id, e.campaign_id, e.version, previous, events, events_before, event_bytes, snapshot,
      snapshot_bytes, dropped_version ${keepsAnswers ? ', key_id, idempotency_key, request_hash, answer' : ''}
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
  ) ${keepsAnswers ? KEEP_ANSWERS : ''}
  UPDATE campaigns c SET stored_bytes = stored_bytes + event_bytes + snapshot_bytes
    - coalesce((SELECT bytes FROM dropped WHERE dropped.id = moved.id), 0)
  FROM moved WHERE ${lookUp('c.id', 'campaign_id')} RETURNING place`);
}
