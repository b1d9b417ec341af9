import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { In } from 'typeorm';
import type { CampaignScopes } from '../../calculations/campaign-scopes';
import type { Caller } from '../../platform/http/caller';
import type { CalculationRequest } from '../../rules/core/calculations/calculation';
import type { BookCalculation } from '../../rules/core/calculations/run';
import type { Entry } from '../../rules/core/catalog/entries';
import type { Kind } from '../../rules/core/catalog/kinds';
import { catalogKnownTo, isOpen } from '../../rules/core/catalog/known-homebrew';
import { sumOf } from '../../rules/core/numbers';
import { notInRuleset } from '../../rules/core/problem';
import { rulesetNamed } from '../../rules/registry';
import { Gate, type Visit } from '../access/gate.service';
import { HomebrewRow } from '../homebrew/homebrew.entity';
import { shipLookupFor } from '../ships/ship-records';
import { ShipRow } from '../ships/ship.entity';
import { CampaignRules } from './campaign-rules';

const MOST_CACHED_BYTES = 32 * 1024 * 1024;

@Injectable()
export class CampaignRulesService implements CampaignScopes {
  /** By campaign and version of its homebrew, so that an entry is never out of date, only unused. */
  private readonly brewed = new LRUCache<string, CampaignRules>({ max: 500, maxSize: MOST_CACHED_BYTES });

  constructor(private readonly gate: Gate) {
    // In GraphQL, the ids in a repeated answer lead to the campaign's homebrew too.
    gate.onRepeat = async ({ catalogs }, visit, first) => {
      catalogs?.set(first, (await this.of(visit)).catalog);
    };
  }

  /** The rules as this key knows them: hidden homebrew is there only for the game master, and for a ship that is made of it. */
  async of(visit: Visit): Promise<CampaignRules> {
    const { session, campaign, key } = visit;
    const whole = await this.whole(visit);
    if (key.role === 'gm' || Object.values(whole.homebrew).flat().every(isOpen)) return whole;
    const records = await session.orm.findBy(ShipRow, { campaignId: campaign.id, id: In(key.ships) });
    const catalog = catalogKnownTo(
      records.map(({ spec }) => spec),
      whole.catalog,
    );
    return new CampaignRules(whole.ruleset, catalog.homebrew, campaign.houseRules, catalog);
  }

  /** Costs a query only after a change to the homebrew. Call it before making one: what it loads must be committed. */
  private async whole({ session, campaign }: Visit): Promise<CampaignRules> {
    const ruleset = rulesetNamed(campaign.ruleset);
    if (campaign.homebrewVersion === 0) return new CampaignRules(ruleset, {}, campaign.houseRules, ruleset.catalog);
    const name = `${campaign.id} ${campaign.homebrewVersion}`;
    let rules = this.brewed.get(name);
    if (!rules) {
      const rows = await session.orm.find(HomebrewRow, { where: { campaignId: campaign.id }, order: { seq: 'ASC' } });
      const homebrew: Partial<Record<Kind, Entry[]>> = {};
      for (const { kind, entry } of rows) (homebrew[kind] ??= []).push(entry);
      rules = new CampaignRules(ruleset, homebrew, []);
      this.brewed.set(name, rules, { size: 1 + sumOf(rows, ({ bytes }) => bytes) });
    }
    return rules.withHouseRules(campaign.houseRules);
  }

  /** What a calculation gets from the campaign that it names. The calculation then runs with no connection held. */
  scopeOf(campaignId: string, book: BookCalculation, request: CalculationRequest, caller: Caller) {
    const { ruleset, request: shape } = book;
    return this.gate.read({ caller, ids: { campaignId } }, 'viewer', async (visit) => {
      if (ruleset.id !== visit.campaign.ruleset) {
        throw notInRuleset(`This campaign goes by ${visit.campaign.ruleset}, not ${ruleset.id}.`, '/ruleset');
      }
      return { rules: await this.of(visit), ships: await shipLookupFor(visit, shape, request) };
    });
  }
}
