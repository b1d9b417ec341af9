import { Logger } from '@nestjs/common';
import pLimit, { type Limit } from 'p-limit';
import Piscina from 'piscina';
import { Problem } from '../rules/core';
import type * as worker from './rules.worker';

type Work = Pick<typeof worker, 'step' | 'play' | 'move' | 'entry'>;

const WORKER_FILE = require.resolve('./rules.worker');
const IDLE_MS = 20_000;
const MOST_HEAP_MB = 512;

export const problemIn = ({ problem: { code, message, details } }: worker.Refusal): Problem =>
  new Problem(code, message, details);

export function valueOf<T>(report: worker.Report<T>): T {
  if ('value' in report) return report.value;
  throw problemIn(report);
}

/** Threads that start at the first task. Those beyond `keptThreads` end when they have had none for a while. */
export class WorkerPool {
  /** The queue is kept here: piscina starts no new thread for its own queue when an abort ends the last one. */
  private readonly queue: Limit;
  private pool?: Piscina;

  constructor(
    readonly threads: number,
    readonly keptThreads = 0,
    private readonly youngHeapMb?: number,
  ) {
    this.queue = pLimit(threads);
  }

  /** An abort ends the thread, wherever it has got to. Short work that has begun can `finish`, which saves a warm thread. */
  run<Name extends keyof Work>(
    name: Name,
    assignment: Parameters<Work[Name]>[0],
    signal: AbortSignal,
    onAbort?: 'finish',
  ): Promise<ReturnType<Work[Name]>> {
    return this.runIn(WORKER_FILE, name, assignment, signal, onAbort);
  }

  /** Runs a function that any module exports. */
  runIn<Result>(
    filename: string,
    name: string,
    assignment: unknown,
    signal: AbortSignal,
    onAbort?: 'finish',
  ): Promise<Result> {
    return this.queue(async () => {
      try {
        signal.throwIfAborted();
        return await (this.pool ??= this.start()).run(assignment, {
          filename,
          name,
          signal: onAbort ? undefined : signal,
        });
      } catch (error) {
        if (signal.aborted) throw new Problem('unavailable', 'The work was stopped before it was done.');
        if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
        throw new Problem('too-large', `This needs more than ${MOST_HEAP_MB} MB of memory. Ask for less.`);
      }
    });
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }

  private start(): Piscina {
    const pool = new Piscina({
      execArgv: [],
      // A thread that waited on Atomics would run no garbage collection, and so keep its heap while idle.
      atomics: 'disabled',
      minThreads: Math.min(this.keptThreads, this.threads),
      maxThreads: this.threads,
      idleTimeout: IDLE_MS,
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB, maxYoungGenerationSizeMb: this.youngHeapMb },
    });
    return pool.on('error', (err) => new Logger('Workers').error({ msg: 'An idle worker thread failed.', err }));
  }
}
