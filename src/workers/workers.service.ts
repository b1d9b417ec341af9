import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Config } from '../platform/config/config';
import { REQUEST_ALLOWANCE } from '../rules/core/budget';
import type { BookCalculation } from '../rules/core/calculations/run';
import { TaskRunner } from './task-runner';
import { WorkerPool } from './worker-pool';

/** A new thread must load and optimise the rules again, so those that one request uses are kept: a study uses all. */
const KEPT_THREADS = { studies: 4, others: 1 };

/** Odds and encounters are far shorter than studies, so more of them may wait. */
const OTHERS_PER_STUDY = 8;
/** Less work than a request may do, so that a battle without end is soon refused. Fifty citadels need most of the lines. */
const MOST_FOR_ONE_OTHER = { ...REQUEST_ALLOWANCE, work: 10_000_000 };

/** Studies have threads of their own, so that odds and encounters never wait behind them. */
@Injectable()
export class Workers implements OnApplicationShutdown {
  private readonly studies: TaskRunner;
  readonly others: TaskRunner;

  constructor({ workers, workQueue }: Config) {
    this.studies = new TaskRunner(new WorkerPool(workers, KEPT_THREADS.studies), workQueue);
    this.others = new TaskRunner(
      new WorkerPool(workers, KEPT_THREADS.others),
      workQueue * OTHERS_PER_STUDY,
      MOST_FOR_ONE_OTHER,
    );
  }

  of({ calculation }: BookCalculation): TaskRunner {
    return calculation.study ? this.studies : this.others;
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.studies.pool.close(), this.others.pool.close()]);
  }
}
