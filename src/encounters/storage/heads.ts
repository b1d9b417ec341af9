import { besideKey } from '../../campaigns/access/gate.service';
import type { Access } from '../../campaigns/records/change';
import { asRecordId } from '../../campaigns/records/stored-records';
import { prepared, type Sql, type Statement } from '../../platform/database/session';
import { type Move, type MoveOrder, notFound } from '../../rules/core';
import type { EncounterRow } from './encounter.entity';
import { unpack } from './packing';

/** A time that was read as JSON is text. */
export type EncounterRecord = Omit<EncounterRow, 'seq' | 'campaignId' | 'bytes' | 'createdAt'> & {
  createdAt: Date | string;
};

/** The engine's own state at one version: the newest to play on from, and earlier ones for undo. */
export interface StoredSnapshot {
  /** Packed, in hex. A finished encounter has none. */
  snapshot: string | null;
  /** Where an undo goes by default. */
  previous: number | null;
}

/** All that a move needs to know of an encounter's present. */
export type Head = StoredSnapshot &
  Pick<EncounterRow, 'id' | 'version' | 'setupVersion' | 'commands' | 'lastEventId' | 'finished' | 'dice'>;

const SNAPSHOT_COLUMNS = "previous, encode(snapshot, 'hex') AS snapshot";

/** SQL for whether the encounter `e` exists for a key of this role. */
export const existsFor = (role: string): string => `(NOT e.hidden OR ${role} = 'gm')`;

const headIn = (campaignId: string, role: string, moreColumns = '') => `
  SELECT e.id, e.version, e.setup_version AS "setupVersion", e.commands, e.last_event_id AS "lastEventId", e.finished,
    e.dice, ${SNAPSHOT_COLUMNS} ${moreColumns}
  FROM encounters e LEFT JOIN encounter_snapshots s ON s.encounter_id = e.id AND s.version = e.version
  WHERE e.id = $2 AND e.campaign_id = ${campaignId} AND ${existsFor(role)}`;
const HEAD = prepared(headIn('$1', '$3::text'));
const HEAD_BESIDE_KEY = besideKey(headIn('c.id', 'k.role'));
const RECORD_BESIDE_KEY = besideKey(
  headIn('c.id', 'k.role', ', e.name, e.ruleset, e.state, e.hidden, e.metadata, e.created_at AS "createdAt"'),
);

const PRESENT = prepared(headIn('e.campaign_id', '$1::text', ', e.state, e.hidden'));

/** For streams, whose keys have been checked. Nothing, once the encounter has been deleted. */
export async function readPresent(session: Sql, id: string) {
  return (await session.sql<Head & Pick<EncounterRow, 'state' | 'hidden'>>(PRESENT, ['gm', id]))[0];
}

/** Reads the `Head` in the query that checks the key. */
export const headQuery = (id: string): [Statement, unknown] => [HEAD_BESIDE_KEY, asRecordId(id)];

/** The same, with the rest of the `EncounterRecord`. */
export const recordQuery = (id: string): [Statement, unknown] => [RECORD_BESIDE_KEY, asRecordId(id)];

export function found<Row>(row: Row | undefined, id: string): Row {
  if (!row) throw notFound('encounter', id);
  return row;
}

export async function readHead({ session, campaign, key }: Access, id: string): Promise<Head> {
  return found((await session.sql<Head>(HEAD, [campaign.id, asRecordId(id), key.role]))[0], id);
}

export const snapshotOf = ({ snapshot }: StoredSnapshot): string => unpack(Buffer.from(snapshot ?? '', 'hex'));

/** A move from the present, or from an earlier snapshot. The dice are never rewound. */
export function moveAt(head: Head, move: Move, snapshot = snapshotOf(head), forPlayer = false): MoveOrder {
  return { move, snapshot, dice: head.dice, lastEventId: head.lastEventId, forPlayer };
}

const SNAPSHOT = `SELECT ${SNAPSHOT_COLUMNS} FROM encounter_snapshots WHERE encounter_id = $1 AND version = $2`;

export async function readSnapshot(session: Sql, id: string, version: number): Promise<StoredSnapshot | undefined> {
  return (await session.sql<StoredSnapshot>(SNAPSHOT, [id, version]))[0];
}

const DROP_SNAPSHOTS = `
  WITH dropped AS (DELETE FROM encounter_snapshots WHERE encounter_id = $1 RETURNING length(snapshot) AS bytes)
  SELECT coalesce(sum(bytes), 0)::int AS bytes FROM dropped`;

/** Gives the bytes that they held. */
export async function dropSnapshots(session: Sql, id: string): Promise<number> {
  return (await session.sql<{ bytes: number }>(DROP_SNAPSHOTS, [id]))[0]?.bytes ?? 0;
}
