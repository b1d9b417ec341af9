import { Injectable } from '@nestjs/common';
import type { CampaignRow } from '../campaigns/campaign.entity';
import { bytesOfSerialisedRecord, spendBytes } from '../campaigns/records/quotas';
import { Database } from '../platform/database/database.service';
import type { Session } from '../platform/database/session';
import { clamp, estimateOf, type Piece, sharesOf, type Stage, sumOf, type Totals, type Trial } from '../rules/core';
import type { Progress } from '../workers/rules.worker';
import { addShare, noTotalsFor, stageOf, workOf } from '../workers/shares';
import type { Task } from '../workers/task';
import { JobQueue, type Lease, STEP } from './job-queue.service';
import type { JobStatus } from './job.shapes';

export const UNFINISHED = "status IN ('queued', 'running')";

/** Each share that is counted adds one more, which keeps the queue short. */
const SHARES_AT_ONCE = 32;
const WORK_PER_SHARE = { least: 100_000, most: 1_500_000 };

/** A job between two steps. */
export interface JobState {
  campaignId: string;
  task: Task;
  stages: Stage[];
  trials: Trial[];
  totals: Totals[];
}

/** The result and the problem are JSON. */
interface Ending {
  result?: string;
  problem?: string;
  bytes?: number;
}

const FIND = `SELECT campaign_id AS "campaignId", task, stages, trials, totals FROM jobs
  WHERE id = $1 AND turn = $2 AND ${UNFINISHED}`;

const FINISH = `UPDATE jobs SET status = $2, result = $3, problem = $4, bytes = bytes + $5, finished_at = now(),
  progress = CASE WHEN $2 = 'completed' THEN 1 ELSE progress END,
  task = NULL, stages = '[]', trials = '[]', totals = '[]' WHERE id = $1 AND ${UNFINISHED}`;

/** Ends a job, and drops its working state and its parts. */
async function finish(session: Session, id: string, status: JobStatus, { result, problem, bytes = 0 }: Ending = {}) {
  await session.sql(FINISH, [id, status, result, problem, bytes]);
  await session.sql('DELETE FROM job_parts WHERE job_id = $1', [id]);
}

export const sharesIn = (trials: readonly Trial[]): Piece[][] =>
  sharesOf(trials, clamp(estimateOf(trials) / SHARES_AT_ONCE, WORK_PER_SHARE.least, WORK_PER_SHARE.most));

export const workDoneIn = ({ stages, totals }: JobState): number => sumOf(stages, ({ work }) => work) + workOf(totals);

/** The stages that the next step runs on. */
export const stagesDoneIn = ({ stages, trials, totals }: JobState): Stage[] =>
  trials.length > 0 ? [...stages, stageOf(totals)] : stages;

export const cancelJob = (session: Session, id: string) => finish(session, id, 'cancelled');

/** Moves jobs on. Each change, the end of the part that made it and the parts that follow are one transaction. */
@Injectable()
export class JobStore {
  constructor(
    private readonly database: Database,
    private readonly queue: JobQueue,
  ) {}

  async add(session: Session, id: string, campaignId: string, task: Task, bytes: number): Promise<void> {
    const insert = 'INSERT INTO jobs (id, campaign_id, name, task, bytes) VALUES ($1, $2, $3, $4, $5)';
    await session.sql(insert, [id, campaignId, task.name, JSON.stringify(task), bytes]);
    await this.queue.add(session, id, 0, [STEP]);
  }

  /** Nothing if the job has ended, or has gone on to its next step. */
  async due({ jobId, turn }: Lease): Promise<JobState | undefined> {
    return (await this.database.sql<JobState>(FIND, [jobId, turn]))[0];
  }

  async markRunning({ jobId }: Lease): Promise<void> {
    await this.database.sql("UPDATE jobs SET status = 'running' WHERE id = $1 AND status = 'queued'", [jobId]);
  }

  fail(lease: Lease, problem: object): Promise<void> {
    return this.settle(lease, (session) =>
      finish(session, lease.jobId, 'failed', { problem: JSON.stringify(problem) }),
    );
  }

  /** `plannedWork` is all that the job has done and expects to do. */
  countStep(lease: Lease, { campaignId }: JobState, progress: Progress, plannedWork: number): Promise<void> {
    if ('answer' in progress) return this.complete(lease, campaignId, new TextDecoder().decode(progress.answer));
    const { stages, trials } = progress;
    const { jobId, turn } = lease;
    const firstShares = [...sharesIn(trials).keys()].slice(0, SHARES_AT_ONCE);
    return this.settle(lease, async (session) => {
      await session.sql(
        'UPDATE jobs SET turn = turn + 1, stages = $2, trials = $3, totals = $4, planned_work = $5 WHERE id = $1',
        [jobId, ...[stages, trials, noTotalsFor(trials)].map((value) => JSON.stringify(value)), plannedWork],
      );
      await this.queue.add(session, jobId, turn + 1, firstShares);
    });
  }

  countShare(lease: Lease, played: readonly Totals[]): Promise<void> {
    const { jobId, turn, share } = lease;
    return this.settle(lease, async (session, job) => {
      const shares = sharesIn(job.trials);
      addShare(job.totals, shares[share] ?? [], played);
      const next = share + SHARES_AT_ONCE;
      if (next < shares.length) await this.queue.add(session, jobId, turn, [next]);
      else if (!(await this.queue.hasParts(session, jobId))) await this.queue.add(session, jobId, turn, [STEP]);
      await session.sql(
        'UPDATE jobs SET totals = $2, progress = greatest(progress, least(0.99, $3 / planned_work)) WHERE id = $1',
        [jobId, JSON.stringify(job.totals), workDoneIn(job)],
      );
    });
  }

  private complete(lease: Lease, campaignId: string, answer: string): Promise<void> {
    const bytes = bytesOfSerialisedRecord(answer);
    return this.database.transaction(async (session) => {
      // The campaign is locked before the job, as in every request.
      const [campaign] = await session.sql<CampaignRow>(
        'SELECT id, stored_bytes AS "storedBytes" FROM campaigns WHERE id = $1 FOR NO KEY UPDATE',
        [campaignId],
      );
      if (!(await this.claim(session, lease)) || !campaign) return;
      await spendBytes({ session, campaign }, bytes);
      await finish(session, lease.jobId, 'completed', { result: answer, bytes });
    });
  }

  private settle(lease: Lease, change: (session: Session, job: JobState) => Promise<unknown>): Promise<void> {
    return this.database.transaction(async (session) => {
      const job = await this.claim(session, lease);
      if (job) await change(session, job);
    });
  }

  private async claim(session: Session, lease: Lease): Promise<JobState | undefined> {
    const [job] = await session.sql<JobState>(`${FIND} FOR UPDATE`, [lease.jobId, lease.turn]);
    return (await this.queue.remove(session, lease)) ? job : undefined;
  }
}
