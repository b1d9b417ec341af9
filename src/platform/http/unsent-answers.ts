import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';

export const MOST_UNSENT_BYTES = 96 * 1024 * 1024;

/** Anything shorter goes straight into the operating system's buffer. */
export const CHUNK_BYTES = 64 * 1024;

/**
 * What this process holds for readers, with the way to hang up on each. When it comes to too much, the readers that
 * have taken nothing for longest lose their connection.
 */
export const unsent = new LRUCache<object, () => void>({
  maxSize: MOST_UNSENT_BYTES,
  dispose: (hangUp, _reader, reason) => reason === 'evict' && hangUp(),
});

function* chunksOf(bytes: Buffer, onRead: () => void): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    onRead();
    yield bytes.subarray(start, start + CHUNK_BYTES);
  }
}

/** Sends a long answer a chunk at a time, which shows whether it is being read. */
export function boundUnsentAnswers(fastify: FastifyInstance): void {
  fastify.addHook('onSend', ({ method, socket }, reply, payload, done) => {
    const isWhole = typeof payload === 'string' || Buffer.isBuffer(payload);
    if (!isWhole || payload.length <= CHUNK_BYTES || method === 'HEAD' || socket.destroyed) return done();
    const bytes = typeof payload === 'string' ? Buffer.from(payload) : payload;
    unsent.set(reply, () => socket.destroy(), { size: Math.min(bytes.length, MOST_UNSENT_BYTES) });
    reply.header('content-length', bytes.length).raw.once('close', () => unsent.delete(reply));
    const chunks = chunksOf(bytes, () => unsent.get(reply));
    done(null, Readable.from(chunks, { objectMode: false }));
  });
}
