import type { EntityTarget } from 'typeorm';
import { prepared, type Session, type Sql } from '../../platform/database/session';
import { Problem } from '../../rules/core';
import type { CampaignRow } from '../campaign.entity';

const MIB = 1024 * 1024;

export const MOST_CAMPAIGN_BYTES = 16 * MIB;

/** Undo and `finish` go on past the quota, so that a full campaign can always wind its battles up. */
export const MOST_BYTES_WITH_UNDO = MOST_CAMPAIGN_BYTES + MIB;
export const MOST_BYTES_WITH_FINISH = MOST_CAMPAIGN_BYTES + 4 * MIB;

export const MOST_SHIPS = 2000;

/** Ids, dates and field names around a record's own JSON. */
const RECORD_OVERHEAD_BYTES = 300;

const ADD_BYTES = prepared('UPDATE campaigns SET stored_bytes = stored_bytes + $2 WHERE id = $1');

/** What a record counts for in its campaign's quota. */
export const bytesOfRecord = (content: object): number => bytesOfSerialisedRecord(JSON.stringify(content));

export const bytesOfSerialisedRecord = (json: string): number => Buffer.byteLength(json) + RECORD_OVERHEAD_BYTES;

const tooMany = (most: number, plural: string) =>
  new Problem('too-large', `A campaign holds at most ${most} ${plural}. Delete one first.`);

export function checkRoom(campaign: CampaignRow, { bytes = 0, mostBytes = MOST_CAMPAIGN_BYTES, newShips = 0 }): void {
  if (newShips > 0 && campaign.shipCount + newShips > MOST_SHIPS) throw tooMany(MOST_SHIPS, 'ships');
  if (bytes <= 0 || campaign.storedBytes + bytes <= mostBytes) return;
  throw new Problem('too-large', 'A campaign holds at most 16 MiB, and this one is full. Delete something first.');
}

/** Counts bytes against a locked campaign's quota, or gives them back if negative, which always works. */
export async function spendBytes({ session, campaign }: { session: Sql; campaign: CampaignRow }, bytes: number) {
  checkRoom(campaign, { bytes });
  campaign.storedBytes += bytes;
  if (bytes !== 0) await session.sql(ADD_BYTES, [campaign.id, bytes]);
}

/** Refuses one more record of a kind of which the campaign already has the most. */
export async function checkCount(
  { session, campaign }: { session: Session; campaign: CampaignRow },
  entity: EntityTarget<{ campaignId: string }>,
  most: number,
  plural: string,
): Promise<void> {
  if ((await session.orm.countBy(entity, { campaignId: campaign.id })) >= most) throw tooMany(most, plural);
}
