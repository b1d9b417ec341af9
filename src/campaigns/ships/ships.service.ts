import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { Page, PageQuery } from '../../platform/paging/paging';
import { carriedOver } from '../../rules/core/ship/carried-over';
import type { ShipSpec } from '../../rules/core/ship/ship.shapes';
import { withStoredShips } from '../../rules/core/ship/stored-ships';
import { Gate, type Visit } from '../access/gate.service';
import type { KeyedCall } from '../records/keyed-call';
import { spendBytes } from '../records/quotas';
import { storedPage } from '../records/stored-records';
import { checkVersion } from '../records/versions';
import type { CampaignRules } from '../rules/campaign-rules';
import { CampaignRulesService } from '../rules/campaign-rules.service';
import { ShipRow } from './ship.entity';
import {
  getShip,
  insertShip,
  presentShip,
  refuseHeld,
  shipLookupFor,
  type StoredShip,
  updateShip,
} from './ship-records';
import { checkedSpec, inCondition } from './ship-spec';
import { type ShipRecord, ShipRecordChange, type ShipRecordRequest } from './ship.shapes';

export type ShipIds = 'campaignId' | 'shipId';

/** Many GraphQL aliases could otherwise ask for sheets without end. */
const LINES_A_SHEET = 50;

const FORGET_SHIP = 'UPDATE keys SET ships = array_remove(ships, $2) WHERE campaign_id = $1 AND $2 = ANY(ships)';

/** The ship that a request asks for. Its `shipId` copies another record. */
async function specFor(visit: Visit, rules: CampaignRules, body: ShipRecordChange, old: ShipSpec = {}) {
  const { ship } = withStoredShips(ShipRecordChange, body, await shipLookupFor(visit, ShipRecordChange, body));
  const spec = ship ? checkedSpec(rules, ship) : old;
  if (body.condition) return inCondition(rules, spec, body.condition);
  if (spec.condition || !old.condition) return spec;
  return inCondition(rules, spec, carriedOver(old.condition, rules.sheetOf(spec)));
}

export function shipAnswer({ caller, catalogs }: KeyedCall, row: StoredShip, rules: CampaignRules): ShipRecord {
  const record = presentShip(row, rules);
  caller.budget.addLines(LINES_A_SHEET + (record.sheet?.weapons.length ?? 0));
  catalogs?.set(record, rules.catalog);
  return record;
}

/** The record that a call is about to change: a 409 if an encounter holds it, and a 412 if `If-Match` is stale. */
export async function changeableShip(call: KeyedCall<ShipIds>, visit: Visit): Promise<StoredShip> {
  const row = await getShip(visit, call.ids.shipId);
  refuseHeld(row);
  checkVersion(call, row.version);
  return row;
}

@Injectable()
export class ShipsService {
  constructor(
    private readonly gate: Gate,
    private readonly rules: CampaignRulesService,
  ) {}

  create(call: KeyedCall<'campaignId', ShipRecordRequest>): Promise<ShipRecord> {
    const { name, balanceGp = 0 } = call.body;
    return this.gate.write(call, 'gm', async (visit) => {
      const rules = await this.rules.of(visit);
      const spec = await specFor(visit, rules, call.body);
      return shipAnswer(call, await insertShip(visit, { name, spec, day: 0, balanceGp }), rules);
    });
  }

  list(call: KeyedCall<'campaignId', unknown, PageQuery>): Promise<Page<ShipRecord>> {
    return this.gate.read(call, 'viewer', async (visit) => {
      const { session, campaign, key } = visit;
      const rules = await this.rules.of(visit);
      const where = { campaignId: campaign.id, ...(key.role !== 'gm' && { id: In(key.ships) }) };
      return storedPage(session, ShipRow, where, call.query, (row) => shipAnswer(call, row, rules));
    });
  }

  get(call: KeyedCall<ShipIds>): Promise<ShipRecord> {
    return this.gate.read(call, 'viewer', async (visit) =>
      shipAnswer(call, await getShip(visit, call.ids.shipId), await this.rules.of(visit)),
    );
  }

  change(call: KeyedCall<ShipIds, ShipRecordChange>): Promise<ShipRecord> {
    return this.gate.write(call, 'gm', async (visit) => {
      const row = await changeableShip(call, visit);
      const rules = await this.rules.of(visit);
      const changes = { name: call.body.name ?? row.name, spec: await specFor(visit, rules, call.body, row.spec) };
      return shipAnswer(call, await updateShip(visit, row, changes), rules);
    });
  }

  delete(call: KeyedCall<ShipIds>): Promise<void> {
    return this.gate.write(call, 'gm', async (visit) => {
      const { id, bytes, logBytes } = await changeableShip(call, visit);
      await visit.session.orm.delete(ShipRow, { id });
      await visit.session.sql(FORGET_SHIP, [visit.campaign.id, id]);
      await spendBytes(visit, -bytes - logBytes);
    });
  }
}
