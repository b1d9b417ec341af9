import type { EntityTarget } from 'typeorm';
import { prepared } from '../../platform/database/session';
import { Problem } from '../../rules/core/problem';
import type { Visit } from '../access/gate.service';

/** Below the 20 MiB of an import, so that every export imports again. */
export const MOST_CAMPAIGN_BYTES = 16 * 1024 * 1024;

/** Ids, dates and field names around a record's own JSON. */
const RECORD_OVERHEAD_BYTES = 300;

const ADD_BYTES = prepared('UPDATE campaigns SET stored_bytes = stored_bytes + $2 WHERE id = $1');

/** What a record counts for in its campaign's quota. */
export const bytesOfRecord = (content: object): number => bytesOfSerialisedRecord(JSON.stringify(content));

export const bytesOfSerialisedRecord = (json: string): number => Buffer.byteLength(json) + RECORD_OVERHEAD_BYTES;

/** Only checks and counts, for a hot path that adds to `stored_bytes` within a statement of its own. */
export function reserveBytes({ campaign }: Pick<Visit, 'campaign'>, bytes: number): void {
  if (bytes > 0 && campaign.storedBytes + bytes > MOST_CAMPAIGN_BYTES) {
    throw new Problem('too-large', 'A campaign holds at most 16 MiB, and this one is full. Delete something first.');
  }
  campaign.storedBytes += bytes;
}

/** Counts bytes against the campaign's quota, or gives them back if negative, which always works. */
export async function spendBytes(visit: Pick<Visit, 'session' | 'campaign'>, bytes: number): Promise<void> {
  reserveBytes(visit, bytes);
  if (bytes !== 0) await visit.session.sql(ADD_BYTES, [visit.campaign.id, bytes]);
}

/** Refuses one more record of a kind of which the campaign already has the most. */
export async function checkCount(
  { session, campaign }: Pick<Visit, 'session' | 'campaign'>,
  entity: EntityTarget<{ campaignId: string }>,
  most: number,
  plural: string,
): Promise<void> {
  if ((await session.orm.countBy(entity, { campaignId: campaign.id })) < most) return;
  throw new Problem('too-large', `A campaign holds at most ${most} ${plural}. Delete one first.`);
}
