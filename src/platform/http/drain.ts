import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

/** Less than the ten seconds that Docker waits before it kills. */
const GRACE_MS = 8000;
const SWEEP_MS = 25;

/**
 * On close, requests under way get their answers, and each connection ends as soon as it is idle. Node alone would wait
 * for a kept-alive or unused connection to time out, and for a stalled one for ever.
 */
export function drainOnClose(fastify: FastifyInstance): void {
  const { server } = fastify;
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));

  fastify.addHook('preClose', (done) => {
    const deadline = Date.now() + GRACE_MS;
    const sweep = setInterval(() => {
      server.closeIdleConnections();
      for (const socket of sockets) if (socket.bytesRead === 0 || Date.now() > deadline) socket.destroy();
    }, SWEEP_MS).unref();
    server.once('close', () => clearInterval(sweep));
    done();
  });
}
