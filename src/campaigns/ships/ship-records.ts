import { randomUUID } from 'node:crypto';
import { In } from 'typeorm';
import { notFound } from '../../rules/core/problem';
import { Problem, unknownId } from '../../rules/core/problem';
import type { Shape } from '../../rules/core/shapes/shape';
import { shipIdsIn, type ShipLookup } from '../../rules/core/ship/stored-ships';
import type { Visit } from '../access/gate.service';
import { coversShip } from '../access/roles';
import { bytesOfRecord, checkCount, spendBytes } from '../records/quotas';
import { findRecord, isRecordId } from '../records/stored-records';
import type { CampaignRules } from '../rules/campaign-rules';
import { ShipRow } from './ship.entity';
import type { ShipRecord } from './ship.shapes';

export const MOST_SHIPS = 2000;

export type StoredShip = Omit<ShipRow, 'seq'>;
type ShipContent = Pick<ShipRow, 'name' | 'spec' | 'day' | 'balanceGp'> & Partial<Pick<ShipRow, 'ledger' | 'logBytes'>>;
type Inside = Pick<Visit, 'session' | 'campaign'>;

const notNamed = (path = '') => new Problem('forbidden', 'This key does not name that ship.', { path });

export const bytesOfShip = ({ name, spec, ledger = {} }: ShipContent): number => bytesOfRecord({ name, spec, ledger });

/** The sheet is never stored, so that it follows the homebrew, the house rules and fixes to the rules. */
export function presentShip(row: StoredShip, rules: CampaignRules): ShipRecord {
  const { id, name, spec, day, balanceGp, version } = row;
  const built = rules.trySheetOf(spec);
  const sheet = built instanceof Problem ? undefined : built;
  return {
    id,
    name,
    ruleset: rules.ruleset.id,
    ship: spec,
    sheet,
    sheetProblem: built instanceof Problem ? built.message : undefined,
    condition: { ...spec.condition, hp: sheet?.stats.currentHp ?? spec.condition?.hp ?? sheet?.stats.hp },
    day,
    balanceGp,
    ...(sheet && rules.outlookOf(row)),
    encounterId: row.heldBy ?? undefined,
    version,
    createdAt: row.createdAt.toISOString(),
  };
}

/** For an id in the URL: a 404 or a 403 unless the key may read that record. */
export async function getShip(visit: Visit, id: string): Promise<StoredShip> {
  const row = await findRecord(visit, ShipRow, id);
  if (!row) throw notFound('ship record', id);
  if (!coversShip(visit.key, id)) throw notNamed();
  return row;
}

/** Loads every record that a request names by `shipId`, in one query. */
export async function shipLookupFor<T extends object>(visit: Visit, shape: Shape<T>, request: T): Promise<ShipLookup> {
  const ids = shipIdsIn(shape, request).filter(isRecordId);
  const where = { campaignId: visit.campaign.id, id: In(ids) };
  const rows = ids.length > 0 ? await visit.session.orm.findBy(ShipRow, where) : [];
  return (id, path) => {
    const row = rows.find((candidate) => candidate.id === id);
    if (!row) throw unknownId('ship record', id, [], path);
    if (!coversShip(visit.key, id)) throw notNamed(path);
    return row.spec;
  };
}

export async function insertShip(visit: Inside, content: ShipContent): Promise<StoredShip> {
  const identity = { id: randomUUID(), campaignId: visit.campaign.id, createdAt: new Date() };
  const row = {
    ledger: {},
    logBytes: 0,
    ...content,
    ...identity,
    heldBy: null,
    version: 1,
    bytes: bytesOfShip(content),
  };
  await checkCount(visit, ShipRow, MOST_SHIPS, 'ships');
  await spendBytes(visit, row.bytes);
  await visit.session.orm.insert(ShipRow, row);
  return row;
}

export function refuseHeld({ name, heldBy }: Pick<ShipRow, 'name' | 'heldBy'>): void {
  if (heldBy === null) return;
  throw new Problem('conflict', `${name} is in the unfinished encounter ${heldBy}. Finish or delete that first.`);
}

/** Raises the record's version. A ship that an encounter holds is a 409. */
export async function updateShip(visit: Inside, row: StoredShip, changes: Partial<ShipContent>): Promise<StoredShip> {
  refuseHeld(row);
  const update = { ...changes, version: row.version + 1, bytes: bytesOfShip({ ...row, ...changes }) };
  await spendBytes(visit, update.bytes - row.bytes);
  await visit.session.orm.update(ShipRow, { id: row.id }, update);
  return { ...row, ...update };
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

/** Frees all that an encounter holds, and gives their records, which `updateShip` then takes. */
export async function releaseShips({ session, campaign }: Inside, encounterId: string): Promise<StoredShip[]> {
  const where = { campaignId: campaign.id, heldBy: encounterId };
  const rows = await session.orm.findBy(ShipRow, where);
  await session.orm.update(ShipRow, where, { heldBy: null, version: () => 'version + 1' });
  return rows.map((row) => ({ ...row, heldBy: null, version: row.version + 1 }));
}

/** Refuses a change of rules after which a stored ship would have no sheet. It may well become illegal. */
export async function refuseBrokenShips({ session, campaign }: Inside, before: CampaignRules, after: CampaignRules) {
  for (const { id, name, spec } of await session.orm.findBy(ShipRow, { campaignId: campaign.id })) {
    const sheet = after.trySheetOf(spec);
    if (!(sheet instanceof Problem) || before.trySheetOf(spec) instanceof Problem) continue;
    throw new Problem('conflict', `This would break the ship ${name} (${id}). Change that first. ${sheet.message}`);
  }
}
