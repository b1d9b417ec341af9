import { type MessagePort, Worker } from 'node:worker_threads';
import type { WorkerNews, WorkerOrder } from './pglite.worker';

/** One life of PGlite, in a thread of its own. It creates the database if the folder is empty. */
export class PgliteThread {
  readonly ready: Promise<void>;
  readonly ended: Promise<void>;
  private readonly worker: Worker;

  constructor(folder: string) {
    const worker = (this.worker = new Worker(require.resolve('./pglite.worker'), { workerData: folder, execArgv: [] }));
    this.ended = new Promise((resolve) => worker.once('exit', () => resolve()));
    this.ready = new Promise((resolve, reject) => {
      worker.on('message', (news: WorkerNews) => {
        if (news === 'ready') resolve();
        else if ('crash' in news) reject(new Error(news.crash));
      });
      worker.on('error', reject);
      worker.once('exit', () => reject(new Error('Embedded Postgres stopped while starting.')));
    });
  }

  accept(port: MessagePort): void {
    this.worker.postMessage(port satisfies WorkerOrder, [port]);
  }

  close(): Promise<void> {
    this.worker.postMessage('close' satisfies WorkerOrder);
    return this.ended;
  }
}
