import { besideKey, type Visit } from '../../campaigns/access/gate.service';
import { MOST_CAMPAIGN_BYTES, reserveBytes } from '../../campaigns/records/quotas';
import { isRecordId } from '../../campaigns/records/stored-records';
import { prepared, type Session, type Statement } from '../../platform/database/session';
import { notFound } from '../../platform/errors/not-found';
import type { Played } from '../../rules/core/encounter/move';
import { Problem } from '../../rules/core/problem';
import type { EncounterRow } from './encounter.entity';

export const MOST_EVENTS = 50_000;

/** How many versions an undo can go back, besides to the first. A fleet's snapshots are large. */
const undoDepthFor = (ships: number): number => (ships > 10 ? 25 : 200);

/** All that a move needs to know of an encounter's present. */
export interface Head extends Pick<EncounterRow, 'id' | 'version' | 'commands' | 'lastEventId' | 'finished' | 'dice'> {
  snapshot: string;
  previous: number | null;
}

const headIn = (campaignId: string) => `
  SELECT e.id, e.version, e.commands, e.last_event_id AS "lastEventId", e.finished, e.dice, s.previous, s.snapshot::text
  FROM encounters e JOIN encounter_snapshots s ON s.encounter_id = e.id AND s.version = e.version
  WHERE e.id = $2 AND e.campaign_id = ${campaignId}`;
const HEAD_BESIDE_KEY = besideKey(headIn('gate.id'));
const HEAD = prepared(headIn('$1'));

const asUuid = (id: string): string | null => (isRecordId(id) ? id : null);

export const headQuery = (id: string): [Statement, unknown] => [HEAD_BESIDE_KEY, asUuid(id)];

export function found<Row>(row: Row | undefined, id: string): Row {
  if (!row) throw notFound('encounter', id);
  return row;
}

export async function readHead({ session, campaign }: Visit, id: string): Promise<Head> {
  return found((await session.sql<Head>(HEAD, [campaign.id, asUuid(id)]))[0], id);
}

const SNAPSHOT = 'SELECT snapshot::text, previous FROM encounter_snapshots WHERE encounter_id = $1 AND version = $2';

export async function readSnapshot(session: Session, id: string, version: number) {
  return (await session.sql<Pick<Head, 'snapshot' | 'previous'>>(SNAPSHOT, [id, version]))[0];
}

/** One statement, and so all or nothing. It locks the campaign first, as every write does. */
const APPEND = prepared(`
  WITH campaign AS (
    SELECT id FROM campaigns
    WHERE id = $1 AND stored_bytes + $10::int + $12::int <= ${MOST_CAMPAIGN_BYTES}
      AND EXISTS (SELECT FROM keys WHERE id = $15) FOR NO KEY UPDATE
  ), moved AS (
    UPDATE encounters SET version = version + 1, commands = $4, last_event_id = last_event_id + $5::int,
      finished = $6, dice = $7, state = $8, bytes = bytes + $10
    WHERE id = $2 AND version = $3 AND campaign_id = (SELECT id FROM campaign)
    RETURNING id, version, last_event_id - $5 AS before
  ), told AS (
    INSERT INTO encounter_events (encounter_id, id, event)
    SELECT id, before + place, event FROM moved, json_array_elements($9) WITH ORDINALITY AS events (event, place)
  ), kept AS (
    INSERT INTO encounter_snapshots (encounter_id, version, snapshot, bytes, previous)
    SELECT id, version, $11, $12, $13 FROM moved
  ), dropped AS (
    DELETE FROM encounter_snapshots WHERE encounter_id = (SELECT id FROM moved) AND version = $14 RETURNING bytes
  )
  UPDATE campaigns SET stored_bytes = stored_bytes + $10 + $12 - coalesce((SELECT bytes FROM dropped), 0)
  WHERE id = $1 AND EXISTS (SELECT FROM moved) RETURNING 1`);

/** Thrown when another write came between a read and the write that rests on it. */
export class Overtaken extends Error {}

/** What the next version says of itself, besides what was played. */
export type Next = Pick<Head, 'commands' | 'finished' | 'previous'>;

/** Stores what was played as the version after `head`, if that is still the newest and the key still stands. */
export async function append(
  { session, campaign, key }: Visit,
  head: Pick<Head, 'id' | 'version' | 'lastEventId'>,
  next: Next,
  { events, dice, state, snapshot }: Played,
): Promise<Head> {
  if (head.lastEventId + events.length > MOST_EVENTS && !next.finished) {
    throw new Problem('too-large', `An encounter holds at most ${MOST_EVENTS} events. Finish it, or lower maxRounds.`);
  }
  const log = JSON.stringify(events);
  const [logBytes, snapshotBytes] = [Buffer.byteLength(log), Buffer.byteLength(snapshot)];
  reserveBytes({ campaign }, logBytes + snapshotBytes);
  const outOfReach = head.version - undoDepthFor(state.ships.length);
  const written = await session.sql(APPEND, [
    ...[campaign.id, head.id, head.version],
    ...[next.commands, events.length, next.finished, JSON.stringify(dice), JSON.stringify(state)],
    ...[log, logBytes],
    ...[snapshot, snapshotBytes, next.previous, outOfReach > 1 ? outOfReach : null],
    key.id,
  ]);
  if (written.length === 0) throw new Overtaken();
  const { commands, finished, previous } = next;
  const lastEventId = head.lastEventId + events.length;
  return { id: head.id, version: head.version + 1, commands, finished, previous, lastEventId, dice, snapshot };
}

const DROP_SNAPSHOTS = `
  WITH dropped AS (DELETE FROM encounter_snapshots WHERE encounter_id = $1 RETURNING bytes)
  SELECT coalesce(sum(bytes), 0)::int AS bytes FROM dropped`;

/** Gives the bytes that they held. */
export async function dropSnapshots(session: Session, id: string): Promise<number> {
  return (await session.sql<{ bytes: number }>(DROP_SNAPSHOTS, [id]))[0]?.bytes ?? 0;
}
