import { gzip } from 'node:zlib';
import compress from '@fastify/compress';
import type { FastifyInstance } from 'fastify';
import Negotiator from 'negotiator';

/** About what a new connection sends before it waits. A shorter answer would arrive no sooner for being compressed. */
const LEAST_BYTES = 14 * 1024;

/** Catalogs and pages send the same bytes again and again, so from the second time their compressed form is kept. */
const kept = new WeakMap<Buffer, Buffer | 'sent once' | 'under way'>();

function keptGzipOf(bytes: Buffer): Buffer | undefined {
  const known = kept.get(bytes);
  if (typeof known === 'object') return known;
  kept.set(bytes, known ? 'under way' : 'sent once');
  if (known === 'sent once') gzip(bytes, (error, packed) => error ?? kept.set(bytes, packed));
  return undefined;
}

export async function compressLargeAnswers(fastify: FastifyInstance): Promise<void> {
  await fastify.register(compress, { threshold: LEAST_BYTES, encodings: ['gzip', 'br'], globalDecompression: false });
  fastify.addHook('onSend', (request, reply, payload, done) => {
    const isWanted = Buffer.isBuffer(payload) && payload.length >= LEAST_BYTES && request.headers['accept-encoding'];
    const packed = isWanted && new Negotiator(request).encoding(['gzip']) && keptGzipOf(payload);
    if (!packed) return done();
    const vary = [reply.getHeader('vary') ?? [], 'accept-encoding'].flat().join(', ');
    reply.headers({ 'content-encoding': 'gzip', vary });
    done(null, packed);
  });
}
