import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import pLimit from 'p-limit';
import type { Refusal } from '../workers/rules.worker';
import { problemIn, WorkerPool } from '../workers/worker-pool';
import { Gate } from '../campaigns/access/gate.service';
import { CampaignRow } from '../campaigns/campaign.entity';
import type { Campaign } from '../campaigns/campaign.shapes';
import { withGameMasterKey } from '../campaigns/campaigns.service';
import type { KeyedCall } from '../campaigns/records/keyed-call';
import { Database } from '../platform/database/database.service';
import { Problem } from '../rules/core';
import { MOST_FILE_BYTES } from './campaign-file.shapes';
import type { ReadCampaign } from './import.worker';

type ImportCall = KeyedCall<never, Buffer>;

const WORKER_FILE = require.resolve('./import.worker');
const MOST_WAITING = 8;
const MOST_HELD_BYTES = 3 * MOST_FILE_BYTES;
const MOST_CHECKING_MS = 120_000;
const SWEEP_MS = 10 * 60_000;

const BEGIN = 'INSERT INTO unfinished_imports (campaign_id) VALUES ($1)';
const COMPLETE = 'DELETE FROM unfinished_imports WHERE campaign_id = $1';
const discard = (which: string) =>
  `DELETE FROM campaigns WHERE id IN (SELECT campaign_id FROM unfinished_imports WHERE ${which})`;

@Injectable()
export class ImportService implements OnModuleInit, OnApplicationShutdown {
  private readonly pool = new WorkerPool(1);
  /** A parsed file takes many times its size, so an instance works on one at a time. */
  private readonly queue = pLimit(1);
  private heldBytes = 0;

  constructor(
    private readonly gate: Gate,
    private readonly database: Database,
  ) {}

  /** Clears away what a crash left in the middle of an import. */
  onModuleInit(): void {
    this.database.every(SWEEP_MS, () => this.database.sql(discard("began_at < now() - interval '1 hour'")));
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.close();
  }

  /** Nothing is parsed for a caller who may not sign up. */
  async import(call: ImportCall, into: string | undefined): Promise<Campaign> {
    const { length } = call.body;
    if (this.queue.pendingCount >= MOST_WAITING || this.heldBytes + length > MOST_HELD_BYTES) {
      const message = 'Too many campaigns are waiting to be imported. Try again shortly.';
      throw new Problem('unavailable', message, { retryAfterSeconds: 5 });
    }
    this.heldBytes += length;
    return this.queue(async () => this.store(call, await this.read(call, into))).finally(
      () => (this.heldBytes -= length),
    );
  }

  private async read({ body: bytes, caller }: ImportCall, into: string | undefined): Promise<ReadCampaign> {
    const deadline = AbortSignal.timeout(MOST_CHECKING_MS);
    // JSON is UTF-8 unless it says otherwise. A guess at another encoding would garble every name in a damaged file.
    const upload = { bytes, contentType: `${caller.headers['content-type']}; charset=utf-8`, into };
    const read = await this.pool
      .runIn<ReadCampaign | Refusal>(WORKER_FILE, 'readCampaign', upload, deadline)
      .catch((error: unknown) => {
        throw deadline.aborted ? new Problem('too-large', 'This file took too long to check.') : error;
      });
    if ('problem' in read) throw problemIn(read);
    return read;
  }

  /**
   * The rows go in by short statements, so that other campaigns' requests are served in between. Nobody can reach the
   * campaign until the last transaction gives it a key.
   */
  private async store(call: ImportCall, { campaign, batches, warnings }: ReadCampaign): Promise<Campaign> {
    const { database } = this;
    await database.transaction(async (session) => {
      await session.orm.insert(CampaignRow, campaign);
      await session.sql(BEGIN, [campaign.id]);
    });
    try {
      for (const { sql, rows } of batches) await database.sql(sql, [rows]);
      return await this.gate.signUp(call, async (session) => {
        await session.sql(COMPLETE, [campaign.id]);
        return { ...(await withGameMasterKey(session, campaign)), warnings };
      });
    } finally {
      // After a failure, or a repeat under an Idempotency-Key. If this fails too, the sweep does it.
      await database.sql(discard('campaign_id = $1'), [campaign.id]).catch(() => {});
    }
  }
}
