import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database } from '../platform/database/database.service';
import type { Session } from '../platform/database/session';
import { Signals } from '../platform/database/signals.service';
import { rulesetNamed } from '../rules/registry';
import { Gate } from './access/gate.service';
import { type Calendar, calendarOf, calendarQuery, checkNewDay } from './calendar';
import { CampaignRow } from './campaign.entity';
import type { Campaign, CampaignChange, CampaignRequest } from './campaign.shapes';
import { KeyRow } from './keys/key.entity';
import { KEY_REVOKED, mintKey } from './keys/keys.service';
import { DELETE_EXPIRED_RECORDS } from './records/idempotency';
import type { KeyedCall } from './records/keyed-call';
import { checkedMetadata } from './records/metadata';
import { checkVersion } from './records/versions';
import { CampaignRulesService } from './rules/campaign-rules.service';
import { refuseBrokenShips } from './ships/ship-records';

const FORGETTING_MS = 10 * 60_000;

function presentCampaign(row: CampaignRow, day: number): Campaign {
  const { homebrewVersion, shipCount, leastDay, metadata, createdAt, ...fields } = row;
  return { ...fields, day, metadata: metadata ?? undefined, createdAt: createdAt.toISOString() };
}

/** The row of an empty campaign. */
export function newCampaign({ name, ...request }: CampaignRequest): CampaignRow {
  const ruleset = rulesetNamed(request.ruleset);
  return {
    id: randomUUID(),
    name,
    ruleset: ruleset.id,
    houseRules: [...ruleset.houseRules.with(request.houseRules).chosen],
    playerDice: request.playerDice ?? 'own',
    version: 1,
    homebrewVersion: 0,
    leastDay: 0,
    storedBytes: 0,
    shipCount: 0,
    metadata: checkedMetadata(request.metadata) ?? null,
    createdAt: new Date(),
  };
}

/** The answer that creates a campaign, with its first key. */
export async function withGameMasterKey(session: Session, campaign: CampaignRow): Promise<Campaign> {
  const { key: gmKey } = await mintKey(session, campaign.id, { role: 'gm' });
  return { ...presentCampaign(campaign, (await calendarOf({ session, campaign })).day), gmKey };
}

@Injectable()
export class CampaignsService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly gate: Gate,
    private readonly rules: CampaignRulesService,
    private readonly signals: Signals,
  ) {}

  onModuleInit(): void {
    this.database.every(FORGETTING_MS, () => this.database.sql(DELETE_EXPIRED_RECORDS));
  }

  create(call: KeyedCall<never, CampaignRequest>): Promise<Campaign> {
    return this.gate.signUp(call, async (session) => {
      const campaign = newCampaign(call.body);
      await session.orm.insert(CampaignRow, campaign);
      return withGameMasterKey(session, campaign);
    });
  }

  async get(call: KeyedCall): Promise<Campaign> {
    const { campaign, row: calendar } = await this.gate.readWith<Calendar>(call, calendarQuery);
    return presentCampaign(campaign, calendar?.day ?? 0);
  }

  change(call: KeyedCall<'campaignId', CampaignChange>): Promise<Campaign> {
    return this.gate.write(call, async (visit) => {
      const { session, campaign } = visit;
      checkVersion(call, campaign.version);
      let { houseRules } = campaign;
      if (call.body.houseRules) {
        const before = await this.rules.of(visit);
        const after = before.withHouseRules(call.body.houseRules);
        await refuseBrokenShips(visit, before, after);
        houseRules = [...after.houseRules.chosen];
      }
      const metadata = checkedMetadata(call.body.metadata) ?? campaign.metadata;
      const calendar = await calendarOf(visit);
      checkNewDay(call.body, calendar);
      const { name = campaign.name, playerDice = campaign.playerDice, day } = call.body;
      const changes = {
        name,
        playerDice,
        leastDay: day ?? campaign.leastDay,
        houseRules,
        metadata,
        version: campaign.version + 1,
      };
      await session.orm.update(CampaignRow, { id: campaign.id }, changes);
      return presentCampaign({ ...campaign, ...changes }, day ?? calendar.day);
    });
  }

  delete(call: KeyedCall): Promise<void> {
    return this.gate.write(call, async ({ session, campaign }) => {
      checkVersion(call, campaign.version);
      const keys = await session.orm.findBy(KeyRow, { campaignId: campaign.id });
      await session.orm.delete(CampaignRow, { id: campaign.id });
      for (const { id } of keys) this.signals.send(session, KEY_REVOKED, id);
    });
  }
}
