import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { prepared } from '../../platform/database/session';
import { Book, catalogKnownTo, type Entry, isOpen, type Kind, mapTexts, sumOf } from '../../rules/core';
import { rulesetNamed } from '../../rules/registry';
import { readableShipIds } from '../access/roles';
import type { HomebrewRow } from '../homebrew/homebrew.entity';
import type { Access } from '../records/change';
import type { ShipRow } from '../ships/ship.entity';

const MOST_CACHED_BYTES = 32 * 1024 * 1024;

const SPECS = prepared('SELECT spec FROM ships WHERE campaign_id = $1 AND id = ANY($2)');
const HOMEBREW = prepared('SELECT kind, entry, bytes FROM homebrew WHERE campaign_id = $1 ORDER BY seq');

@Injectable()
export class CampaignRulesService {
  /** By campaign and version of its homebrew, so that an entry is never out of date, only unused. */
  private readonly brewed = new LRUCache<string, Book>({ max: 500, maxSize: MOST_CACHED_BYTES });

  /** The rules as this key knows them: hidden homebrew is there only for the game master, and for a ship that is made of it. */
  async of(visit: Access): Promise<Book> {
    const { session, campaign, key } = visit;
    const whole = await this.whole(visit);
    if (key.role === 'gm' || Object.values(whole.homebrew).flat().every(isOpen)) return whole;
    const records = await session.sql<Pick<ShipRow, 'spec'>>(SPECS, [campaign.id, readableShipIds(key)]);
    // Free text, such as the name of a cargo, names nothing: a player could otherwise guess at hidden entries with it.
    const specs = records.map(({ spec }) =>
      mapTexts(whole.ruleset.ship, spec, (text, { type }) => (type === 'id' ? text : '')),
    );
    const catalog = catalogKnownTo(specs, whole.catalog);
    return new Book(whole.ruleset, catalog.homebrew, campaign.houseRules, catalog);
  }

  /** Costs a query only after a change to the homebrew. Call it before making one: what it loads must be committed. */
  private async whole({ session, campaign }: Access): Promise<Book> {
    const ruleset = rulesetNamed(campaign.ruleset);
    if (campaign.homebrewVersion === 0) return new Book(ruleset, {}, campaign.houseRules, ruleset.catalog);
    const name = `${campaign.id} ${campaign.homebrewVersion}`;
    let rules = this.brewed.get(name);
    if (!rules) {
      const rows = await session.sql<HomebrewRow>(HOMEBREW, [campaign.id]);
      const homebrew: Partial<Record<Kind, Entry[]>> = {};
      for (const { kind, entry } of rows) (homebrew[kind] ??= []).push(entry);
      rules = new Book(ruleset, homebrew, []);
      this.brewed.set(name, rules, { size: 1 + sumOf(rows, ({ bytes }) => bytes) });
    }
    return rules.withHouseRules(campaign.houseRules);
  }
}
