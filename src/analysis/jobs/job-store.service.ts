import { Injectable } from '@nestjs/common';
import type { CampaignRow } from '../../campaigns/campaign.entity';
import { bytesOfSerialisedRecord, spendBytes } from '../../campaigns/records/quotas';
import { Database } from '../../platform/database/database.service';
import type { Session } from '../../platform/database/session';
import type { Stage } from '../../rules/core/analysis/journal';
import type { Totals } from '../../rules/core/analysis/totals';
import { estimateOf, type Piece, sharesOf, type Trial } from '../../rules/core/analysis/trial';
import { clamp, sumOf } from '../../rules/core/numbers';
import type { Progress } from '../workers/analysis.worker';
import { addShare, noTotalsFor, stageOf, workOf } from '../workers/shares';
import type { Task } from '../workers/task';
import { JobQueue, type Lease } from './job-queue.service';

export const UNFINISHED = "status IN ('queued', 'running')";

/** Each share that is counted sends one more, so that a cancelled job leaves little in the queue. */
const SHARES_AT_ONCE = 32;
const WORK_PER_SHARE = { least: 100_000, most: 1_500_000 };
/** Stands in `pending` for the step that follows the last share. */
const STEP = -1;

/** A job between two steps. Only what is in `pending` is counted, and only once. */
export interface JobState {
  campaignId: string;
  task: Task;
  stages: Stage[];
  trials: Trial[];
  totals: Totals[];
  pending: number[];
}

const FIND = `SELECT campaign_id AS "campaignId", task, stages, trials, totals, pending FROM jobs
  WHERE id = $1 AND turn = $2 AND $3 = ANY (pending) AND ${UNFINISHED}`;

/** Ends a job, and drops its working state. */
const FINISH = `UPDATE jobs SET status = $2, result = $3, problem = $4, bytes = bytes + $5, finished_at = now(),
  progress = CASE WHEN $2 = 'completed' THEN 1 ELSE progress END,
  task = NULL, stages = '[]', trials = '[]', totals = '[]', pending = '{}' WHERE id = $1`;

const keyOf = ({ part }: Lease) => [part.jobId, part.turn, part.share ?? STEP];

export const sharesIn = (trials: readonly Trial[]): Piece[][] =>
  sharesOf(trials, clamp(estimateOf(trials) / SHARES_AT_ONCE, WORK_PER_SHARE.least, WORK_PER_SHARE.most));

export const workDoneIn = ({ stages, totals }: JobState): number => sumOf(stages, ({ work }) => work) + workOf(totals);

/** The stages that the next step runs on. */
export const stagesDoneIn = ({ stages, trials, totals }: JobState): Stage[] =>
  trials.length > 0 ? [...stages, stageOf(totals)] : stages;

export const cancelJob = (session: Session, id: string) =>
  session.sql(`${FINISH} AND ${UNFINISHED}`, [id, 'cancelled', null, null, 0]);

/** Moves jobs on. Each change, the end of the part that made it and the parts that follow are one transaction. */
@Injectable()
export class JobStore {
  constructor(
    private readonly database: Database,
    private readonly queue: JobQueue,
  ) {}

  async add(session: Session, id: string, campaignId: string, task: Task, bytes: number): Promise<void> {
    await session.sql(
      'INSERT INTO jobs (id, campaign_id, name, task, pending, bytes) VALUES ($1, $2, $3, $4, $5, $6)',
      [id, campaignId, task.name, JSON.stringify(task), [STEP], bytes],
    );
    await this.queue.send(session, [{ jobId: id, turn: 0 }]);
  }

  async anyUnfinished(): Promise<boolean> {
    return (await this.database.sql(`SELECT 1 FROM jobs WHERE ${UNFINISHED} LIMIT 1`)).length > 0;
  }

  /** Nothing if the part has been counted already, or its job has ended. */
  async due(lease: Lease): Promise<JobState | undefined> {
    return (await this.database.sql<JobState>(FIND, keyOf(lease)))[0];
  }

  async markRunning({ part }: Lease): Promise<void> {
    await this.database.sql("UPDATE jobs SET status = 'running' WHERE id = $1 AND status = 'queued'", [part.jobId]);
  }

  drop(lease: Lease): Promise<void> {
    return this.database.read((session) => this.queue.remove(session, lease));
  }

  fail(lease: Lease, problem: object): Promise<void> {
    return this.settle(lease, (session) =>
      session.sql(FINISH, [lease.part.jobId, 'failed', null, JSON.stringify(problem), 0]),
    );
  }

  /** `plannedWork` is all that the job has done and expects to do. */
  countStep(lease: Lease, { campaignId }: JobState, progress: Progress, plannedWork: number): Promise<void> {
    if ('answer' in progress) return this.complete(lease, campaignId, progress.answer);
    const { stages, trials } = progress;
    const { jobId, turn } = lease.part;
    const shares = sharesIn(trials);
    const pending = [...shares.keys()].slice(0, SHARES_AT_ONCE);
    return this.settle(lease, async (session) => {
      await session.sql(
        'UPDATE jobs SET turn = turn + 1, stages = $2, trials = $3, totals = $4, pending = $5, planned_work = $6 WHERE id = $1',
        [jobId, ...[stages, trials, noTotalsFor(trials)].map((value) => JSON.stringify(value)), pending, plannedWork],
      );
      await this.queue.send(
        session,
        pending.map((share) => ({ jobId, turn: turn + 1, share })),
      );
    });
  }

  countShare(lease: Lease, share: number, played: readonly Totals[]): Promise<void> {
    return this.settle(lease, async (session, job) => {
      const shares = sharesIn(job.trials);
      addShare(job.totals, shares[share] ?? [], played);
      const pending = job.pending.filter((other) => other !== share);
      const next = share + SHARES_AT_ONCE;
      if (next < shares.length) {
        pending.push(next);
        await this.queue.send(session, [{ ...lease.part, share: next }]);
      } else if (pending.length === 0) {
        pending.push(STEP);
        await this.queue.send(session, [{ ...lease.part, share: undefined }]);
      }
      await session.sql(
        'UPDATE jobs SET totals = $2, pending = $3, progress = greatest(progress, least(0.99, $4 / planned_work)) WHERE id = $1',
        [lease.part.jobId, JSON.stringify(job.totals), pending, workDoneIn(job)],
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
      await session.sql(FINISH, [lease.part.jobId, 'completed', answer, null, bytes]);
    });
  }

  private settle(lease: Lease, change: (session: Session, job: JobState) => Promise<unknown>): Promise<void> {
    return this.database.transaction(async (session) => {
      const job = await this.claim(session, lease);
      if (job) await change(session, job);
    });
  }

  private async claim(session: Session, lease: Lease): Promise<JobState | undefined> {
    const [job] = await session.sql<JobState>(`${FIND} FOR UPDATE`, keyOf(lease));
    await this.queue.remove(session, lease);
    return job;
  }
}
