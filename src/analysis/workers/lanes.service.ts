import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Config } from '../../platform/config/config';
import { REQUEST_ALLOWANCE } from '../../rules/core/budget';
import type { BookCalculation } from '../../rules/core/calculations/run';
import { Lane } from './lane';

/** Odds and encounters are far shorter than studies, so more of them may wait. */
const OTHERS_PER_STUDY = 8;
/** Less work than a request may do, so that a battle without end is soon refused. Fifty citadels need most of the lines. */
const MOST_FOR_ONE_OTHER = { ...REQUEST_ALLOWANCE, work: 10_000_000 };

/** Studies have threads of their own, so that odds and encounters never wait behind them. */
@Injectable()
export class Lanes implements OnApplicationShutdown {
  private readonly studies: Lane;
  readonly others: Lane;

  constructor({ workers, workQueue }: Config) {
    this.studies = new Lane(workers, workQueue);
    this.others = new Lane(workers, workQueue * OTHERS_PER_STUDY, MOST_FOR_ONE_OTHER);
  }

  of({ calculation }: BookCalculation): Lane {
    return calculation.study ? this.studies : this.others;
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.studies.pool.close(), this.others.pool.close()]);
  }
}
