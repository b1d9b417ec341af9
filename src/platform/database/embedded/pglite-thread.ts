import { type MessagePort, Worker } from 'node:worker_threads';
import type { WorkerNews, WorkerOrder } from './pglite.worker';

/** One life of PGlite, in a thread of its own. It creates the database if the folder is empty. */
export class PgliteThread {
  readonly ready: Promise<void>;
  readonly ended: Promise<void>;
  private readonly worker: Worker;
  private failure?: Error;
  /** Tells whoever is waiting on the thread: first the start, then the latest connection. */
  private onFailure?: (reason: Error) => void;

  constructor(folder: string) {
    const worker = (this.worker = new Worker(require.resolve('./pglite.worker'), { workerData: folder, execArgv: [] }));
    this.ended = new Promise((resolve) => worker.once('exit', () => resolve()));
    this.ready = new Promise((resolve, reject) => {
      this.onFailure = reject;
      worker.on('message', (news: WorkerNews) => (news === 'ready' ? resolve() : this.fail(new Error(news.crash))));
      worker.on('error', (error) => this.fail(error));
      worker.once('exit', () => reject(new Error('Embedded Postgres stopped while starting.')));
    });
  }

  accept(port: MessagePort, onFailure: (reason: Error) => void): void {
    if (this.failure) throw this.failure;
    this.onFailure = onFailure;
    this.worker.postMessage(port satisfies WorkerOrder, [port]);
  }

  close(): Promise<void> {
    this.worker.postMessage('close' satisfies WorkerOrder);
    return this.ended;
  }

  private fail(reason: Error): void {
    this.failure = reason;
    this.onFailure?.(reason);
    void this.worker.terminate();
  }
}
