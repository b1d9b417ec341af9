import { isDuplicate } from '../../platform/database/outage';
import type { Sql } from '../../platform/database/session';
import { Problem } from '../../rules/core';
import type { Grant } from '../access/roles';
import type { CampaignRow } from '../campaign.entity';
import { INSERT_IDEMPOTENCY_RECORD, type idempotencyRecord } from './idempotency';
import { type NamedStatement, withNamedValues } from './named-values';
import { checkRoom, MOST_CAMPAIGN_BYTES, MOST_SHIPS } from './quotas';

/** A key's holder inside a campaign, for work that needs only plain SQL. */
export interface Access {
  session: Sql;
  campaign: CampaignRow;
  key: Grant;
}

/** A write that one statement stores. */
export interface Change {
  /**
   * WITH queries, which take `values` as `$names`. They select from `campaign`, which is locked, and is empty if it is
   * full or if its rules or the key have changed since they were read. They define `changed`: one row with the `bytes`
   * that were added, or none if the record is no longer as it was read.
   */
  writes: readonly string[];
  values: Record<string, unknown>;
  /** The most that it adds to the campaign's quota. */
  bytes: number;
  /** For a write that must work in a full campaign, a higher limit than the quota. */
  mostBytes?: number;
  newShips?: number;
}

/** Another write came between a read and the change that rests on it. */
export class Overtaken extends Error {}

const RECORD_ANSWER = `recorded AS (${INSERT_IDEMPOTENCY_RECORD} FROM changed)`;

/** There are only a few combinations of writes. */
const statements = new Map<string, NamedStatement>();

function statementOf(writes: string): NamedStatement {
  const statement =
    statements.get(writes) ??
    withNamedValues(`
      WITH campaign AS MATERIALIZED (
        SELECT id FROM campaigns
        WHERE id = $campaignId AND version = $campaignVersion AND homebrew_version = $homebrewVersion
          AND ($bytes <= 0 OR stored_bytes + $bytes <= $mostBytes) AND ship_count + $newShips <= ${MOST_SHIPS}
          AND EXISTS (SELECT FROM keys WHERE id = $keyId::text::uuid)
        FOR NO KEY UPDATE
      ), ${writes}
      UPDATE campaigns SET stored_bytes = stored_bytes + changed.bytes, ship_count = ship_count + $newShips
      FROM changed WHERE campaigns.id = $campaignId RETURNING stored_bytes AS "storedBytes"`);
  statements.set(writes, statement);
  return statement;
}

/** Stores all of a change or none of it. Inside `Gate.write` nothing can overtake it. */
export async function commit(
  { session, campaign, key }: Access,
  { writes, values, bytes, mostBytes = MOST_CAMPAIGN_BYTES, newShips = 0 }: Change,
  record?: ReturnType<typeof idempotencyRecord>,
): Promise<void> {
  checkRoom(campaign, { bytes, mostBytes, newShips });
  const { id: campaignId, version: campaignVersion, homebrewVersion } = campaign;
  const shared = { campaignId, campaignVersion, homebrewVersion, keyId: key.id, bytes, mostBytes, newShips };
  const statement = statementOf((record ? [...writes, RECORD_ANSWER] : writes).join());
  const stores = statement<Pick<CampaignRow, 'storedBytes'>>(session, Object.assign(shared, record), values);
  const [stored] = await stores.catch((error: unknown) => {
    // A request with the same Idempotency-Key was stored first.
    if (record && isDuplicate(error)) return [];
    throw error;
  });
  if (!stored) throw new Overtaken();
  campaign.storedBytes = stored.storedBytes;
  campaign.shipCount += newShips;
}

const MOST_ATTEMPTS = 50;

/** Each new attempt reads again, and so meets any `If-Match`. */
export async function untilNotOvertaken<T>(attempt: () => Promise<T>): Promise<T> {
  for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
    }
  }
  throw new Problem('conflict', 'Other changes kept overtaking this one. Send it again.');
}
