import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { Page, PageQuery } from '../../platform/paging/paging';
import {
  type Book,
  Budget,
  Clock,
  conditionAfterEdit,
  type Ledger,
  Problem,
  seededContext,
  type ShipSpec,
  withStoredShips,
} from '../../rules/core';
import { type Atlas, mooredAt, whereaboutsIn } from '../../rules/world';
import { Gate } from '../access/gate.service';
import { readableShipIds } from '../access/roles';
import { type Calendar, calendarQuery } from '../calendar';
import { bindBeforeLeaving } from '../keys/binding';
import type { Access } from '../records/change';
import { Changes } from '../records/changes.service';
import type { KeyedCall } from '../records/keyed-call';
import { checkedMetadata } from '../records/metadata';
import { spendBytes } from '../records/quotas';
import { storedPage } from '../records/stored-records';
import { checkVersion } from '../records/versions';
import { CampaignPlaces } from '../rules/campaign-places.service';
import { CampaignRulesService } from '../rules/campaign-rules.service';
import { ShipRow } from './ship.entity';
import {
  getShip,
  ownShip,
  presentShip,
  readableShip,
  refuseHeld,
  shipInsert,
  shipLookupFor,
  shipQuery,
  shipUpdate,
  type StoredShip,
} from './ship-records';
import { checkedSpec, inCondition } from './ship-spec';
import { type ShipRecord, ShipRecordChange, type ShipRecordRequest } from './ship.shapes';

export type ShipIds = 'campaignId' | 'shipId';

/** Many GraphQL aliases could otherwise ask for sheets without end. */
const LINES_A_SHEET = 50;

const HIDDEN_ENCOUNTERS = 'SELECT id FROM encounters WHERE campaign_id = $1 AND hidden';

/** The calendar does not go back with it. */
const FORGET_SHIP = `
  WITH counted AS (UPDATE campaigns SET ship_count = ship_count - 1, least_day = greatest(least_day, $3) WHERE id = $1)
  UPDATE keys SET ships = array_remove(ships, $2) WHERE campaign_id = $1 AND $2 = ANY(ships)`;

/** The ship that a request asks for. Its `shipId` copies another record. */
async function specFor(visit: Access, rules: Book, body: ShipRecordChange, old: ShipSpec = {}) {
  const { ship } = withStoredShips(ShipRecordChange, body, await shipLookupFor(visit, ShipRecordChange, body));
  const spec = ship ? checkedSpec(rules, ship) : old;
  if (body.condition) return inCondition(rules, spec, body.condition);
  if (spec.condition || !old.condition) return spec;
  const clock = new Clock(
    rules.ruleset,
    { spec, day: 0, balanceGp: 0, ledger: {} },
    seededContext(rules, '', new Budget()),
  );
  const before = rules.trySheetOf(old) instanceof Problem ? spec : old;
  return inCondition(
    rules,
    spec,
    conditionAfterEdit(clock, old.condition, before, { spec, sheet: rules.sheetOf(spec) }),
  );
}

export const withKnownPlaces = (row: StoredShip, atlas: Atlas): StoredShip => ({
  ...row,
  ledger: { ...row.ledger, ...whereaboutsIn(atlas, row.ledger) },
});

export function shipAnswer({ caller, catalogs }: KeyedCall, row: StoredShip, rules: Book): ShipRecord {
  const record = presentShip(row, rules);
  caller.budget.addLines(LINES_A_SHEET + (record.sheet?.weapons.length ?? 0));
  catalogs?.set(record, rules.catalog);
  return record;
}

/** The record that a call is about to change: a 409 if an encounter holds it, and a 412 if `If-Match` is stale. */
export function changeableShip(call: KeyedCall<ShipIds>, access: Access, found: StoredShip | undefined): StoredShip {
  const row = ownShip(access, call.ids.shipId, found);
  refuseHeld(row);
  checkVersion(call, row.version);
  return row;
}

@Injectable()
export class ShipsService {
  constructor(
    private readonly gate: Gate,
    private readonly changes: Changes,
    private readonly rules: CampaignRulesService,
    private readonly places: CampaignPlaces,
  ) {}

  create(call: KeyedCall<'campaignId', ShipRecordRequest>): Promise<ShipRecord> {
    const { name, balanceGp = 0 } = call.body;
    return this.changes.make(call, calendarQuery, async (access, calendar?: Calendar) => {
      const rules = await this.rules.of(access);
      const spec = await specFor(access, rules, call.body);
      const metadata = checkedMetadata(call.body.metadata);
      const ledger = await this.ledgerAt(access, call.body.placeId, {});
      const { change, ship } = shipInsert(access, { name, spec, day: calendar?.day ?? 0, balanceGp, ledger, metadata });
      return { change, answer: shipAnswer(call, ship, rules) };
    });
  }

  list(call: KeyedCall<'campaignId', unknown, PageQuery>): Promise<Page<ShipRecord>> {
    return this.gate.read(call, async (visit) => {
      const { session, campaign, key } = visit;
      const rules = await this.rules.of(visit);
      const where = { campaignId: campaign.id, ...(key.role !== 'gm' && { id: In(readableShipIds(key)) }) };
      const known = await this.asKnownTo(visit);
      return storedPage(session, ShipRow, where, call.query, (row) => shipAnswer(call, known(row), rules));
    });
  }

  async get(call: KeyedCall<ShipIds>): Promise<ShipRecord> {
    const id = call.ids.shipId;
    const access = await this.gate.readWith<StoredShip>(call, shipQuery(id));
    const row = readableShip(access, id, access.row);
    return shipAnswer(call, (await this.asKnownTo(access))(row), await this.rules.of(access));
  }

  change(call: KeyedCall<ShipIds, ShipRecordChange>): Promise<ShipRecord> {
    return this.changes.make(call, shipQuery(call.ids.shipId), async (access, found?: StoredShip) => {
      const row = changeableShip(call, access, found);
      const rules = await this.rules.of(access);
      const { change, ship } = shipUpdate(row, {
        name: call.body.name ?? row.name,
        spec: await specFor(access, rules, call.body, row.spec),
        ledger: await this.ledgerAt(access, call.body.placeId, row.ledger),
        metadata: checkedMetadata(call.body.metadata) ?? row.metadata,
      });
      await bindBeforeLeaving(access, row.spec, ship.spec);
      return { change, answer: shipAnswer(call, ship, rules) };
    });
  }

  delete(call: KeyedCall<ShipIds>): Promise<void> {
    return this.gate.write(call, async (visit) => {
      const { id, spec, day, bytes, logBytes } = changeableShip(call, visit, await getShip(visit, call.ids.shipId));
      await bindBeforeLeaving(visit, spec);
      await visit.session.orm.delete(ShipRow, { id });
      await visit.session.sql(FORGET_SHIP, [visit.campaign.id, id, day]);
      await spendBytes(visit, -bytes - logBytes);
    });
  }

  /** A record does not tell a player that a hidden encounter holds it, nor of a hidden place. */
  private async asKnownTo(access: Access): Promise<(row: StoredShip) => StoredShip> {
    if (access.key.role === 'gm') return (row) => row;
    const hidden = await access.session.sql<{ id: string }>(HIDDEN_ENCOUNTERS, [access.campaign.id]);
    const atlas = await this.places.of(access);
    return (row) => withKnownPlaces(hidden.some(({ id }) => id === row.heldBy) ? { ...row, heldBy: null } : row, atlas);
  }

  private async ledgerAt(access: Access, placeId: string | undefined, ledger: Ledger): Promise<Ledger> {
    if (placeId === undefined) return ledger;
    return { ...ledger, ...mooredAt((await this.places.of(access)).get(placeId, '/placeId').id) };
  }
}
