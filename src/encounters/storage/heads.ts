import { besideKey, type Visit } from '../../campaigns/access/gate.service';
import { isRecordId } from '../../campaigns/records/stored-records';
import { prepared, type Session, type Statement } from '../../platform/database/session';
import { notFound } from '../../rules/core/problem';
import type { EncounterRow } from './encounter.entity';

/** All that a move needs to know of an encounter's present. */
export interface Head extends Pick<EncounterRow, 'id' | 'version' | 'commands' | 'lastEventId' | 'finished' | 'dice'> {
  snapshot: string;
  previous: number | null;
}

const headIn = (campaignId: string) => `
  SELECT e.id, e.version, e.commands, e.last_event_id AS "lastEventId", e.finished, e.dice, s.previous, s.snapshot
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

const SNAPSHOT = 'SELECT snapshot, previous FROM encounter_snapshots WHERE encounter_id = $1 AND version = $2';

export async function readSnapshot(session: Session, id: string, version: number) {
  return (await session.sql<Pick<Head, 'snapshot' | 'previous'>>(SNAPSHOT, [id, version]))[0];
}

const DROP_SNAPSHOTS = `
  WITH dropped AS (DELETE FROM encounter_snapshots WHERE encounter_id = $1 RETURNING bytes)
  SELECT coalesce(sum(bytes), 0)::int AS bytes FROM dropped`;

/** Gives the bytes that they held. */
export async function dropSnapshots(session: Session, id: string): Promise<number> {
  return (await session.sql<{ bytes: number }>(DROP_SNAPSHOTS, [id]))[0]?.bytes ?? 0;
}
