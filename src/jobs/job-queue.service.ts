import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.service';
import type { Session } from '../platform/database/session';
import { Signals } from '../platform/database/signals.service';

/** In place of a share's number: the step that plans a job's next trials, or makes its answer. */
export const STEP = -1;

const PARTS_ADDED = 'job-parts';

/** A part whose lease is not renewed in this time is taken to have died with its instance. */
const LEASE_END = "now() + interval '10 seconds'";

/** Steps and early shares go first, so that a small job does not wait for a large one. */
const TAKE = `
  UPDATE job_parts SET tries = tries + 1, leased_until = ${LEASE_END}
  WHERE id = (SELECT id FROM job_parts WHERE leased_until < now() ORDER BY share, id LIMIT 1 FOR UPDATE SKIP LOCKED)
  RETURNING id, job_id AS "jobId", turn, share, tries`;

/** A piece of a job that one thread can do, lent to this instance. */
export interface Lease {
  id: string;
  jobId: string;
  /** How many steps of the job had been taken when it was added. */
  turn: number;
  /** Which share of the job's trials to play, or `STEP`. */
  share: number;
  tries: number;
}

/** The parts of jobs that are still to do. One whose lease runs out can be taken again, by any instance. */
@Injectable()
export class JobQueue {
  constructor(
    private readonly database: Database,
    private readonly signals: Signals,
  ) {}

  async add(session: Session, jobId: string, turn: number, shares: readonly number[]): Promise<void> {
    const insert = 'INSERT INTO job_parts (job_id, turn, share) SELECT $1, $2, unnest($3::integer[])';
    await session.sql(insert, [jobId, turn, shares]);
    this.signals.send(session, PARTS_ADDED, 'any');
  }

  onAdded(listener: () => void): void {
    this.signals.on(PARTS_ADDED, 'any', listener);
  }

  async take(): Promise<Lease | undefined> {
    return (await this.database.sql<Lease>(TAKE))[0];
  }

  async renew(leases: readonly Lease[]): Promise<void> {
    // A locked part is being removed, and waiting for it could deadlock.
    const held = 'SELECT id FROM job_parts WHERE id = ANY ($1) FOR UPDATE SKIP LOCKED';
    const ids = leases.map(({ id }) => id);
    await this.database.sql(`UPDATE job_parts SET leased_until = ${LEASE_END} WHERE id IN (${held})`, [ids]);
  }

  async giveBack({ id }: Lease): Promise<void> {
    await this.database.sql("UPDATE job_parts SET leased_until = '-infinity' WHERE id = $1", [id]);
  }

  /** False if the part is gone already, so that a part that ran twice is counted once. */
  async remove(session: Session, { id }: Lease): Promise<boolean> {
    return (await session.sql('DELETE FROM job_parts WHERE id = $1 RETURNING id', [id])).length > 0;
  }

  async hasParts(session: Session, jobId: string): Promise<boolean> {
    return (await session.sql('SELECT 1 FROM job_parts WHERE job_id = $1 LIMIT 1', [jobId])).length > 0;
  }
}
