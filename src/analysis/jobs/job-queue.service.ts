import { Injectable } from '@nestjs/common';
import type PgBoss from 'pg-boss';
import { Database } from '../../platform/database/database.service';
import type { Session } from '../../platform/database/session';
import { Signals } from '../../platform/database/signals.service';

const QUEUE = 'job-parts';
/** "JOBS" in ASCII. */
const SET_UP_LOCK = 0x4a4f4253;
/** The runner gives a part up long before this. */
const RETRY_LIMIT = 1000;
/** A part whose lease has not been renewed for so long is taken to have died with its instance. */
const LEASE_SECONDS = 10;

/** A piece of a job that one thread can do: a share of a stage's trials or, without `share`, the step that follows. */
export interface Part {
  jobId: string;
  /** How many steps of the job had been taken when it was sent. */
  turn: number;
  share?: number;
}

export interface Lease {
  id: string;
  part: Part;
  earlierTries: number;
}

const through = (session: Session): PgBoss.Db => ({
  executeSql: async (text, values) => ({ rows: await session.sql(text, values) }),
});

/** The parts that wait, in pg-boss. One whose lease runs out goes back into the queue, for any instance. */
@Injectable()
export class JobQueue {
  private boss?: Promise<PgBoss>;

  constructor(
    private readonly database: Database,
    private readonly signals: Signals,
  ) {}

  /** Loads pg-boss for the first job that this instance meets. Await it before taking a connection. */
  open(): Promise<PgBoss> {
    return (this.boss ??= this.start().catch((error: unknown) => {
      this.boss = undefined;
      throw error;
    }));
  }

  async send(session: Session, parts: readonly Part[]): Promise<void> {
    const messages = parts.map((data) => ({
      name: QUEUE,
      data,
      // Steps and early shares go first, so that a small job does not wait for a large one.
      priority: -(data.share ?? -1),
      expireInSeconds: LEASE_SECONDS,
      retryLimit: RETRY_LIMIT,
    }));
    await (await this.open()).insert(messages, { db: through(session) });
    this.signals.send(session, QUEUE, 'sent');
  }

  onSent(listener: () => void): () => void {
    return this.signals.on(QUEUE, 'sent', listener);
  }

  async take(): Promise<Lease | undefined> {
    const [taken] = await (await this.open()).fetch<Part>(QUEUE, { includeMetadata: true, ignoreStartAfter: true });
    return taken && { id: taken.id, part: taken.data, earlierTries: taken.retryCount };
  }

  async remove(session: Session, { id }: Lease): Promise<void> {
    await (await this.open()).deleteJob(QUEUE, id, { db: through(session) });
  }

  async giveBack({ id }: Lease): Promise<void> {
    await (await this.open()).fail(QUEUE, id);
  }

  /** pg-boss 10 has no call for this. It counts a lease from `started_on`. */
  async renew(leases: readonly Lease[]): Promise<void> {
    await this.database.sql(
      "UPDATE pgboss.job SET started_on = now() WHERE name = $1 AND id = ANY ($2) AND state = 'active'",
      [QUEUE, leases.map(({ id }) => id)],
    );
  }

  async reclaimExpired(): Promise<void> {
    await (await this.open()).expire();
  }

  private async start(): Promise<PgBoss> {
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    const Boss = require('pg-boss') as typeof PgBoss;
    const executeSql: PgBoss.Db['executeSql'] = (text, values) =>
      this.database.read((session) =>
        through(session)
          .executeSql(text, values)
          .catch(async (error: unknown) => {
            // Its scripts open transactions of their own, which must not go back into the pool.
            await session.sql('ROLLBACK');
            throw error;
          }),
      );
    // With neither of these it keeps no timers, and so needs no stopping.
    const startBoss = () => new Boss({ db: { executeSql }, supervise: false, schedule: false }).start();
    // An instance that loses the race to make the schema fails, and at its second try finds it made.
    const boss = await startBoss().catch(startBoss);
    // Two instances that created the queue at once would deadlock.
    await this.database.transaction(async (session) => {
      await session.sql('SELECT pg_advisory_xact_lock($1)', [SET_UP_LOCK]);
      await new Boss({ db: through(session) }).createQueue(QUEUE);
    });
    return boss;
  }
}
