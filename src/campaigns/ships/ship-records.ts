import { randomUUID } from 'node:crypto';
import { In } from 'typeorm';
import { prepared, type Statement } from '../../platform/database/session';
import {
  type Book,
  notFound,
  outlookOf,
  Problem,
  type Shape,
  shipIdsIn,
  type ShipLookup,
  unknownId,
} from '../../rules/core';
import { besideKey, type Visit } from '../access/gate.service';
import { coversShip, readableShipIds } from '../access/roles';
import type { Access, Change } from '../records/change';
import { bytesOfRecord } from '../records/quotas';
import { asRecordId, findRecord, isRecordId } from '../records/stored-records';
import { ShipRow } from './ship.entity';
import type { ShipRecord } from './ship.shapes';

/** A time that was read as JSON is text. */
export type StoredShip = Omit<ShipRow, 'seq' | 'createdAt'> & { createdAt: Date | string };
export type ShipContent = Pick<ShipRow, 'name' | 'spec' | 'day' | 'balanceGp'> &
  Partial<Pick<ShipRow, 'ledger' | 'logBytes' | 'metadata'>>;
type Inside = Pick<Visit, 'session' | 'campaign'>;

/** A write to a ship record, and the record as it leaves it. */
export interface ShipChange {
  change: Change;
  ship: StoredShip;
}

const SHIP = besideKey(`
  SELECT id, campaign_id AS "campaignId", name, spec, day, balance_gp AS "balanceGp", ledger, metadata,
    held_by AS "heldBy", version, bytes, log_bytes AS "logBytes", created_at AS "createdAt"
  FROM ships WHERE id = $2 AND campaign_id = c.id`);

const SPECS = prepared('SELECT id, name, spec FROM ships WHERE campaign_id = $1 AND id = ANY($2)');

const INSERT_SHIP = `
  changed AS (
    INSERT INTO ships (id, campaign_id, name, spec, day, balance_gp, ledger, metadata, version, bytes, created_at)
    SELECT $id, campaign.id, $name, $spec, $day, $balanceGp, $ledger, $metadata, 1, $bytes, $createdAt FROM campaign
    RETURNING bytes
  )`;

const UPDATE_SHIP = `
  changed AS (
    UPDATE ships SET name = $name, spec = $spec, day = $day, balance_gp = $balanceGp, ledger = $ledger,
      metadata = $metadata, version = $version, bytes = $shipBytes, log_bytes = $logBytes
    FROM campaign WHERE ships.id = $id AND version = $version - 1 RETURNING $bytes::int AS bytes
  )`;

const notNamed = (path = '') => new Problem('forbidden', 'This key does not name that ship.', { path });

export const bytesOfShip = ({ name, spec, ledger = {}, metadata }: ShipContent): number =>
  bytesOfRecord({ name, spec, ledger, metadata: metadata ?? undefined });

/** The sheet is never stored, so that it follows the homebrew, the house rules and fixes to the rules. */
export function presentShip(row: StoredShip, rules: Book): ShipRecord {
  const { id, campaignId, name, spec, day, balanceGp, version } = row;
  const built = rules.trySheetOf(spec);
  const sheet = built instanceof Problem ? undefined : built;
  return {
    id,
    name,
    campaignId,
    ruleset: rules.ruleset.id,
    ship: spec,
    sheet,
    sheetProblem: built instanceof Problem ? built.message : undefined,
    condition: { ...spec.condition, hp: sheet?.stats.currentHp ?? spec.condition?.hp ?? sheet?.stats.hp },
    day,
    balanceGp,
    ...(sheet && outlookOf(rules, row)),
    placeId: row.ledger.placeId,
    course: row.ledger.course,
    hold: row.ledger.hold,
    encounterId: row.heldBy ?? undefined,
    metadata: row.metadata ?? undefined,
    version,
    createdAt: new Date(row.createdAt).toISOString(),
  };
}

/** Reads a record in the query that checks the key. */
export const shipQuery = (id: string): [Statement, unknown] => [SHIP, asRecordId(id)];

/** For an id in the URL: a 404 or a 403 unless the key may read that record. */
export function readableShip({ key }: Pick<Access, 'key'>, id: string, row: StoredShip | undefined): StoredShip {
  if (!row) throw notFound('ship record', id);
  if (!coversShip(key, id) && !readableShipIds(key).includes(id)) throw notNamed();
  return row;
}

/** The same for a change, which takes a key that names the ship. */
export function ownShip(access: Pick<Access, 'key'>, id: string, row: StoredShip | undefined): StoredShip {
  if (row && !coversShip(access.key, id)) throw notNamed();
  return readableShip(access, id, row);
}

export const getShip = async (visit: Visit, id: string): Promise<StoredShip> =>
  readableShip(visit, id, await findRecord(visit, ShipRow, id));

/** Loads every record that a request names by `shipId`, in one query. */
export async function shipLookupFor<T extends object>(visit: Access, shape: Shape<T>, request: T): Promise<ShipLookup> {
  const ids = shipIdsIn(shape, request).filter(isRecordId);
  const rows =
    ids.length > 0
      ? await visit.session.sql<Pick<ShipRow, 'id' | 'name' | 'spec'>>(SPECS, [visit.campaign.id, ids])
      : [];
  return (id, path) => {
    const row = rows.find((candidate) => candidate.id === id);
    if (!row) throw unknownId('ship record', id, [], path);
    if (!coversShip(visit.key, id) && !readableShipIds(visit.key).includes(id)) throw notNamed(path);
    return row;
  };
}

export function shipInsert({ campaign }: Pick<Access, 'campaign'>, content: ShipContent): ShipChange {
  const { name, spec, day, balanceGp, ledger = {}, metadata = null } = content;
  const bytes = bytesOfShip(content);
  const ship = {
    ...{ id: randomUUID(), campaignId: campaign.id, name, spec, day, balanceGp, ledger, metadata },
    ...{ heldBy: null, version: 1, bytes, logBytes: 0, createdAt: new Date().toISOString() },
  };
  return { ship, change: { writes: [INSERT_SHIP], values: ship, bytes, newShips: 1 } };
}

export function refuseHeld({ name, heldBy }: Pick<ShipRow, 'name' | 'heldBy'>): void {
  if (heldBy === null) return;
  throw new Problem('conflict', `${name} is in the unfinished encounter ${heldBy}. Finish or delete that first.`);
}

/** Raises the record's version. A ship that an encounter holds is a 409. */
export function shipUpdate(row: StoredShip, changes: Partial<ShipContent>): ShipChange {
  refuseHeld(row);
  const ship = { ...row, ...changes, version: row.version + 1 };
  ship.bytes = bytesOfShip(ship);
  const bytes = ship.bytes + ship.logBytes - row.bytes - row.logBytes;
  return { ship, change: { writes: [UPDATE_SHIP], values: { ...ship, shipBytes: ship.bytes }, bytes } };
}

/** Keeps these records for one encounter. If another already holds any of them, that is a 409. */
export async function holdShips(
  { session, campaign }: Inside,
  ids: readonly string[],
  encounterId: string,
): Promise<void> {
  const where = { campaignId: campaign.id, id: In(ids) };
  (await session.orm.findBy(ShipRow, where)).forEach(refuseHeld);
  await session.orm.update(ShipRow, where, { heldBy: encounterId, version: () => 'version + 1' });
}

/** Frees all that an encounter holds, and gives their records, which `shipUpdate` then takes. */
export async function releaseShips({ session, campaign }: Inside, encounterId: string): Promise<StoredShip[]> {
  const where = { campaignId: campaign.id, heldBy: encounterId };
  const rows = await session.orm.findBy(ShipRow, where);
  await session.orm.update(ShipRow, where, { heldBy: null, version: () => 'version + 1' });
  return rows.map((row) => ({ ...row, heldBy: null, version: row.version + 1 }));
}

/** Refuses a change of rules after which a stored ship would have no sheet. It may well become illegal. */
export async function refuseBrokenShips({ session, campaign }: Inside, before: Book, after: Book) {
  for (const { id, name, spec } of await session.orm.findBy(ShipRow, { campaignId: campaign.id })) {
    const sheet = after.trySheetOf(spec);
    if (!(sheet instanceof Problem) || before.trySheetOf(spec) instanceof Problem) continue;
    throw new Problem('conflict', `This would break the ship ${name} (${id}). Change that first. ${sheet.message}`);
  }
}
