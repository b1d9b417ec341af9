import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { prepared } from '../../platform/database/session';
import { sumOf } from '../../rules/core';
import { Atlas, type Place } from '../../rules/world';
import type { Access } from '../records/change';

const MOST_CACHED_BYTES = 32 * 1024 * 1024;

const PLACES = prepared('SELECT place, bytes FROM places WHERE campaign_id = $1 ORDER BY seq');

@Injectable()
export class CampaignPlaces {
  /** By campaign and version of its homebrew, which a change of places raises too. */
  private readonly atlases = new LRUCache<string, Atlas>({ max: 500, maxSize: MOST_CACHED_BYTES });

  /** The places as this key knows them. Call it before changing any: what it loads must be committed. */
  async of({ session, campaign, key }: Access): Promise<Atlas> {
    if (campaign.homebrewVersion === 0) return Atlas.EMPTY;
    const name = `${campaign.id} ${campaign.homebrewVersion}`;
    let atlas = this.atlases.get(name);
    if (!atlas) {
      const rows = await session.sql<{ place: Place; bytes: number }>(PLACES, [campaign.id]);
      atlas = new Atlas(rows.map(({ place }) => place));
      this.atlases.set(name, atlas, { size: 1 + sumOf(rows, ({ bytes }) => bytes) });
    }
    return key.role === 'gm' ? atlas : atlas.open;
  }
}
