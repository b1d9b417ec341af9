import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Config } from '../platform/config/config';
import { type BookCalculation, REQUEST_ALLOWANCE } from '../rules/core';
import { TaskRunner } from './task-runner';
import { WorkerPool } from './worker-pool';

/** A new thread must load and optimise the rules again, so those that a usual request uses are kept. */
const KEPT_THREADS = { studies: 2, others: 1 };
/** A quarter of V8's own, which an idle thread holds on to. Battles need no more, though exact odds would slow. */
const YOUNG_HEAP_MB_OF_A_STUDY = 12;

/** Odds and encounters are far shorter than studies, so more of them may wait. */
const OTHERS_PER_STUDY = 8;
/** Less work than a request may do, so that a battle without end is soon refused. Fifty citadels need most of the lines. */
const MOST_FOR_ONE_OTHER = { ...REQUEST_ALLOWANCE, work: 10_000_000 };

/** Studies have threads of their own, so that odds and encounters never wait behind them. */
@Injectable()
export class Workers implements OnApplicationShutdown {
  readonly studies: TaskRunner;
  readonly others: TaskRunner;

  constructor({ workers, workQueue }: Config) {
    this.studies = new TaskRunner(new WorkerPool(workers, KEPT_THREADS.studies, YOUNG_HEAP_MB_OF_A_STUDY), workQueue);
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
