import { setImmediate } from 'node:timers/promises';
import pLimit, { type Limit } from 'p-limit';
import type { Caller } from '../../platform/http/caller';
import type { Stage } from '../../rules/core/analysis/journal';
import { estimateOf, sharesOf, type Trial } from '../../rules/core/analysis/trial';
import type { Allowance, Budget } from '../../rules/core/budget';
import type { CalculationAnswer } from '../../rules/core/calculations/calculation';
import type { Played } from '../../rules/core/encounter/move';
import { clamp } from '../../rules/core/numbers';
import { Problem } from '../../rules/core/problem';
import type { MoveTask, Progress, Report } from './analysis.worker';
import { addShare, noTotalsFor, stageOf, workOf } from './shares';
import type { Task } from './task';
import { withTimeLimit } from './time-limit';
import { valueOf, WorkerPool } from './worker-pool';

/** Short shares let requests take turns, so that a small one does not wait for a large one to end. */
const WORK_PER_SHARE = { least: 20_000, most: 200_000 };
/** Past any budget. Only a forged battle from an import could go on for so long. */
const MOST_MS_A_MOVE = 120_000;
const RETRY_AFTER_SECONDS = 5;

const turns = new WeakMap<Budget, Limit>();

/** The parts of one request share a budget, so they take turns, and none starts once it is overdrawn. */
export function inTurn<T>({ budget }: Caller, work: () => T | Promise<T>): Promise<T> {
  const turn = turns.get(budget) ?? pLimit(1);
  turns.set(budget, turn);
  return turn(async () => {
    budget.charge({ work: 0, lines: 0 });
    await setImmediate();
    return work();
  });
}

/** Worker threads for requests of one kind, with a limit on how many may be under way. */
export class Lane {
  readonly pool: WorkerPool;
  /** The calculations that each request has here. */
  private readonly guests = new Map<Caller, number>();

  constructor(
    threads: number,
    private readonly mostRequests: number,
    private readonly mostWorkEach = Infinity,
  ) {
    this.pool = new WorkerPool(threads);
  }

  /** Takes a task to its answer, under the caller's budget. */
  answer(task: Task, caller: Caller): Promise<CalculationAnswer> {
    const { budget, signal } = caller;
    return this.admit(caller, async () => {
      // What this task has spent or holds in reserve. Each step counts it afresh.
      let held = { work: 0, lines: 0 };
      const step = async (stages: Stage[]) => {
        budget.charge({ work: -held.work, lines: -held.lines });
        const allowance = budget.part(this.mostWorkEach).left;
        const report = await this.pool.run('step', { task, stages, allowance }, signal);
        budget.charge((held = report.spent));
        return valueOf(report);
      };
      let progress = await inTurn(caller, () => step([]));
      while (!('answer' in progress)) {
        const { stages, trials } = progress;
        progress = await inTurn(caller, async () => {
          const stage = await this.playOut(task, trials, caller);
          held.work += stage.work - estimateOf(trials);
          return step([...stages, stage]);
        });
      }
      return progress.answer;
    });
  }

  move(task: MoveTask, caller: Caller): Promise<Played> {
    const { budget } = caller;
    const signal = withTimeLimit(caller.signal, MOST_MS_A_MOVE);
    return this.admit(caller, async () => {
      const report = await inTurn(caller, () => this.pool.run('move', { task, allowance: budget.left }, signal));
      budget.charge(report.spent);
      return valueOf(report);
    });
  }

  /** Only the first step, under an allowance of its own. */
  probe(task: Task, allowance: Allowance, mostRuns: number, caller: Caller): Promise<Report<Progress>> {
    return this.admit(caller, () =>
      inTurn(caller, () => this.pool.run('step', { task, stages: [], allowance, mostRuns }, caller.signal)),
    );
  }

  /** The budget holds the trials' estimate, and each share corrects it by what it really took. */
  private async playOut(task: Task, trials: Trial[], { budget, signal }: Caller): Promise<Stage> {
    const { threads } = this.pool;
    const shares = sharesOf(trials, clamp(estimateOf(trials) / threads, WORK_PER_SHARE.least, WORK_PER_SHARE.most));
    const totals = noTotalsFor(trials);
    const takeShares = async () => {
      for (let pieces = shares.shift(); pieces; pieces = shares.shift()) {
        const reserved = estimateOf(pieces);
        const allowance = { work: budget.left.work + reserved, lines: budget.left.lines };
        const report = await this.pool.run('play', { task, pieces, allowance }, signal);
        budget.spend(('value' in report ? workOf(report.value) : report.spent.work) - reserved);
        addShare(totals, pieces, valueOf(report));
      }
    };
    await Promise.all(Array.from({ length: threads }, takeShares)).finally(() => (shares.length = 0));
    return stageOf(totals);
  }

  private async admit<T>(caller: Caller, work: () => Promise<T>): Promise<T> {
    const { guests, mostRequests } = this;
    if (!guests.has(caller) && guests.size >= mostRequests) {
      const message = `The queue for long calculations is full (${mostRequests} requests). Try again shortly, or use a job.`;
      throw new Problem('unavailable', message, { retryAfterSeconds: RETRY_AFTER_SECONDS });
    }
    guests.set(caller, (guests.get(caller) ?? 0) + 1);
    try {
      return await work();
    } finally {
      const others = (guests.get(caller) ?? 1) - 1;
      if (others > 0) guests.set(caller, others);
      else guests.delete(caller);
    }
  }
}
