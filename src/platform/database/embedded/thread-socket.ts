import { Duplex } from 'node:stream';
import { MessageChannel } from 'node:worker_threads';
import type { PgliteThread } from './pglite-thread';

/** Stands in for the `pg` driver's network socket. PGlite asks for no password, so no other process may reach it. */
export class ThreadSocket extends Duplex {
  private readonly channel = new MessageChannel();

  constructor(private readonly running: () => Promise<PgliteThread>) {
    super({ allowHalfOpen: false });
  }

  connect(): void {
    const { port1: nearEnd, port2: farEnd } = this.channel;
    nearEnd.on('message', (bytes: Uint8Array) => this.push(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)));
    nearEnd.on('close', () => this.destroy());
    const fail = (error: Error) => this.destroy(error);
    this.running()
      .then((thread) => {
        if (this.destroyed) return;
        thread.accept(farEnd, fail);
        this.emit('connect');
      })
      .catch(fail);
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
