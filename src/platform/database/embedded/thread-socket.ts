import { Duplex } from 'node:stream';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import type { WorkerNews } from './pglite.worker';

/** Stands in for the `pg` driver's network socket. PGlite asks for no password, so no other process may reach it. */
export class ThreadSocket extends Duplex {
  private readonly channel = new MessageChannel();

  constructor(private readonly deliver: (farEnd: MessagePort) => Promise<void>) {
    super({ allowHalfOpen: false });
  }

  connect(): void {
    const { port1: nearEnd, port2: farEnd } = this.channel;
    nearEnd.on('message', (news: Exclude<WorkerNews, 'ready'>) => {
      if ('crash' in news) this.destroy(new Error(news.crash));
      else this.push(Buffer.from(news.buffer, news.byteOffset, news.byteLength));
    });
    nearEnd.on('close', () => this.destroy());
    this.deliver(farEnd).then(
      () => this.destroyed || this.emit('connect'),
      (error: Error) => this.destroy(error),
    );
  }

  setNoDelay(): void {
    // Nothing is held back in the first place.
  }

  ref(): void {
    this.channel.port1.ref();
  }

  unref(): void {
    this.channel.port1.unref();
  }

  override _read(): void {
    // Answers are pushed as they come.
  }

  /** The driver corks the messages of one query, so that they cross to the other thread together. */
  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    // A copy, since a small Buffer would take its whole pool along.
    const bytes = new Uint8Array(Buffer.concat(chunks.map(({ chunk }) => chunk)));
    this.channel.port1.postMessage(bytes, [bytes.buffer]);
    done();
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.channel.port1.close();
    done(error);
  }
}
