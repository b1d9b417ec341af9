import { Injectable, Logger, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Config } from '../platform/config/config';
import { Database } from '../platform/database/database.service';
import { isUnavailable } from '../platform/database/outage';
import { Signals } from '../platform/database/signals.service';
import { explain } from '../platform/errors/problem-body';
import { MOST_RUNS_IN_JOB } from '../rules/core';
import { valueOf, WorkerPool } from '../workers/worker-pool';
import { limitsOf } from './job-limits';
import { JobQueue, type Lease, STEP } from './job-queue.service';
import { type JobState, JobStore, sharesIn, stagesDoneIn, workDoneIn } from './job-store.service';

/** With a job's id: it may have been cancelled or deleted. */
export const JOB_ENDED = 'job-ended';

const POLL_MS = 2000;
const MOST_TRIES = 10;

/** Takes parts of any campaign's jobs from the queue, and does them on threads that requests never wait for. */
@Injectable()
export class JobRunner implements OnModuleInit, OnModuleDestroy {
  private readonly logger = new Logger(JobRunner.name);
  private readonly pool: WorkerPool;
  private readonly loops = new Set<Promise<void>>();
  private readonly underWay = new Map<Lease, AbortController>();
  private stopping = false;

  constructor(
    { workers }: Config,
    private readonly database: Database,
    private readonly signals: Signals,
    private readonly queue: JobQueue,
    private readonly store: JobStore,
  ) {
    this.pool = new WorkerPool(workers);
  }

  /** Signals can be lost and instances killed, so it also polls, and renews its own leases as it does. */
  onModuleInit(): void {
    this.queue.onAdded(() => this.wake());
    this.database.every(POLL_MS, () => this.poll().catch((error: unknown) => this.report(error)));
  }

  /** Parts under way go back into the queue, while the database is still open. */
  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    for (const work of this.underWay.values()) work.abort();
    await Promise.all(this.loops);
    await this.pool.close();
  }

  private async poll(): Promise<void> {
    if (this.underWay.size > 0) await this.queue.renew([...this.underWay.keys()]);
    this.wake();
  }

  private wake(): void {
    if (this.stopping || this.loops.size >= this.pool.threads) return;
    const loop = this.drain()
      .catch((error: unknown) => this.report(error))
      .finally(() => this.loops.delete(loop));
    this.loops.add(loop);
  }

  private async drain(): Promise<void> {
    while (!this.stopping) {
      const lease = await this.queue.take();
      if (!lease) return;
      this.wake();
      await this.attend(lease);
    }
  }

  private async attend(lease: Lease): Promise<void> {
    const work = new AbortController();
    if (this.stopping) work.abort();
    this.underWay.set(lease, work);
    const stopListening = this.signals.on(JOB_ENDED, lease.jobId, () => {
      this.store.due(lease).then(
        (job) => job ?? work.abort(),
        (error: unknown) => this.report(error),
      );
    });
    try {
      const job = await this.store.due(lease);
      if (job) await this.work(lease, job, work.signal);
    } catch (error) {
      await (isUnavailable(error) ? this.queue.giveBack(lease) : this.store.fail(lease, explain(error, lease.jobId)));
    } finally {
      stopListening();
      this.underWay.delete(lease);
    }
  }

  private async work(lease: Lease, job: JobState, signal: AbortSignal): Promise<void> {
    const { share, turn } = lease;
    const { task } = job;
    const { allowance } = limitsOf(task);
    if (lease.tries > MOST_TRIES) throw new Error(`A part of the job was begun ${MOST_TRIES} times, and never ended.`);
    if (share === STEP) {
      if (turn === 0) await this.store.markRunning(lease);
      const order = { task, stages: stagesDoneIn(job), allowance, mostRuns: MOST_RUNS_IN_JOB };
      const report = await this.pool.run('step', order, signal);
      return this.store.countStep(lease, job, valueOf(report), report.spent.work);
    }
    const left = { ...allowance, work: allowance.work - workDoneIn(job) };
    const pieces = sharesIn(job.trials)[share] ?? [];
    const report = await this.pool.run('play', { task, pieces, allowance: left }, signal);
    return this.store.countShare(lease, valueOf(report));
  }

  /** The database reports its own outages, and the next poll tries again. */
  private report(err: unknown): void {
    if (!isUnavailable(err)) this.logger.error({ msg: 'The queue of jobs failed.', err });
  }
}
