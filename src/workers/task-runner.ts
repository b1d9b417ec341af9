import type { Caller } from '../platform/http/caller';
import {
  type Allowance,
  type Amount,
  type Budget,
  clamp,
  estimateOf,
  type Played,
  Problem,
  sharesOf,
  type Stage,
  type Trial,
  type Written,
} from '../rules/core';
import type { EntryTask, MoveTask, Progress, Report } from './rules.worker';
import { addShare, noTotalsFor, stageOf, workOf } from './shares';
import type { Task } from './task';
import { withTimeLimit } from './time-limit';
import { ENTRY_ITEM, MOVE_ITEM, RequestScheduler } from './request-scheduler';
import { problemIn, valueOf, type WorkerPool } from './worker-pool';

/** Short shares let requests take turns, so that a small one does not wait for a large one to end. */
const WORK_PER_SHARE = { least: 20_000, most: 200_000 };
/** Less is done sooner by the warm threads alone than with the help of threads that must start first. */
const WORK_FOR_NEW_THREADS = 2_000_000;
/** Past any budget. Only a forged battle from an import could go on for so long. */
const MOST_MS_A_MOVE = 120_000;
const RETRY_AFTER_SECONDS = 5;

const NO_LIMIT: Amount = { work: Infinity, lines: Infinity };

/** Pays for what a worker did. A part that ran out of its allowance takes the whole request with it. */
function chargeFor<T>(report: Report<T>, allowance: Amount, budget: Budget): T {
  const { spent } = report;
  budget.charge(spent);
  const ranOut = spent.work > allowance.work || spent.lines > allowance.lines;
  return 'problem' in report && ranOut ? budget.refuse(problemIn(report)) : valueOf(report);
}

/** Worker threads for requests of one kind, with a limit on how many may be under way. */
export class TaskRunner {
  /** The calculations that each request has here. */
  private readonly tasksByCaller = new Map<Caller, number>();

  constructor(
    readonly pool: WorkerPool,
    private readonly mostRequests: number,
    /** The most for one calculation. Studies have none, for they estimate their work before they do it. */
    private readonly mostEach?: Amount,
  ) {}

  /** Takes a task to its answer's JSON, under the caller's budget. */
  answer(task: Task, caller: Caller): Promise<Buffer> {
    const { budget, signal } = caller;
    const scheduler = RequestScheduler.of(budget);
    return this.admit(caller, async () => {
      // What this task has spent or holds in reserve. Each step counts it afresh.
      let held = { work: 0, lines: 0 };
      const step = async (stages: Stage[], cap = NO_LIMIT) => {
        budget.charge({ work: -held.work, lines: -held.lines });
        const allowance = this.allowanceIn(budget, cap);
        const report = await this.pool.run('step', { task, stages, allowance }, signal);
        held = report.spent;
        return chargeFor(report, allowance, budget);
      };
      let progress = await scheduler.begin(task, async (cap) => {
        const first = await step([], cap);
        if ('reserve' in first) scheduler.reserve(first.reserve);
        return first;
      });
      while (!('answer' in progress)) {
        const { stages, trials } = progress;
        progress = await scheduler.take(async () => {
          const stage = await this.playTrials(task, trials, caller);
          held.work += stage.work - estimateOf(trials);
          return step([...stages, stage]);
        });
      }
      return Buffer.from(progress.answer.buffer);
    });
  }

  move(task: MoveTask, caller: Caller): Promise<Played> {
    const { budget } = caller;
    const signal = withTimeLimit(caller.signal, MOST_MS_A_MOVE);
    return this.admit(caller, () =>
      RequestScheduler.of(budget).begin(MOVE_ITEM, async (cap) => {
        const allowance = this.allowanceIn(budget, cap);
        return chargeFor(await this.pool.run('move', { task, allowance }, signal), allowance, budget);
      }),
    );
  }

  entry(task: EntryTask, caller: Caller): Promise<Written> {
    const { budget, signal } = caller;
    return this.admit(caller, () =>
      RequestScheduler.of(budget).begin(ENTRY_ITEM, async (cap) => {
        const allowance = this.allowanceIn(budget, cap);
        return chargeFor(await this.pool.run('entry', { task, allowance }, signal), allowance, budget);
      }),
    );
  }

  /** Only the first step, under an allowance of its own. */
  probe(task: Task, allowance: Allowance, mostRuns: number, caller: Caller): Promise<Report<Progress>> {
    const { budget, signal } = caller;
    return this.admit(caller, () =>
      RequestScheduler.of(budget).take(() => this.pool.run('step', { task, stages: [], allowance, mostRuns }, signal)),
    );
  }

  private allowanceIn(budget: Budget, cap: Amount): Amount {
    const { mostEach: most } = this;
    return most ? budget.part(Math.min(most.work, cap.work), Math.min(most.lines, cap.lines)).left : budget.left;
  }

  /** The budget holds the trials' estimate, and each share corrects it by what it really took. */
  private async playTrials(task: Task, trials: Trial[], { budget, signal }: Caller): Promise<Stage> {
    const { threads, keptThreads } = this.pool;
    const inUse = estimateOf(trials) < WORK_FOR_NEW_THREADS ? Math.min(threads, keptThreads) : threads;
    const shares = sharesOf(trials, clamp(estimateOf(trials) / threads, WORK_PER_SHARE.least, WORK_PER_SHARE.most));
    const totals = noTotalsFor(trials);
    const takeShares = async () => {
      for (let pieces = shares.shift(); pieces; pieces = shares.shift()) {
        const reserved = estimateOf(pieces);
        const allowance = { work: budget.left.work + reserved, lines: budget.left.lines };
        const report = await this.pool.run('play', { task, pieces, allowance }, signal, 'finish');
        budget.spend(('value' in report ? workOf(report.value) : report.spent.work) - reserved);
        addShare(totals, pieces, valueOf(report));
      }
    };
    await Promise.all(Array.from({ length: inUse }, takeShares)).finally(() => (shares.length = 0));
    return stageOf(totals);
  }

  private async admit<T>(caller: Caller, work: () => Promise<T>): Promise<T> {
    const { tasksByCaller, mostRequests } = this;
    if (!tasksByCaller.has(caller) && tasksByCaller.size >= mostRequests) {
      const message = `The queue for long calculations is full (${mostRequests} requests). Try again shortly, or use a job.`;
      throw new Problem('unavailable', message, { retryAfterSeconds: RETRY_AFTER_SECONDS });
    }
    tasksByCaller.set(caller, (tasksByCaller.get(caller) ?? 0) + 1);
    try {
      return await work();
    } finally {
      const others = (tasksByCaller.get(caller) ?? 1) - 1;
      if (others > 0) tasksByCaller.set(caller, others);
      else tasksByCaller.delete(caller);
    }
  }
}
