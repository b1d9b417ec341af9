import type { FastifyInstance } from 'fastify';
import { Histogram } from 'prom-client';

const DURATIONS = new Histogram({
  name: 'http_request_duration_seconds',
  help: 'The time from the headers of a request to the end of its answer.',
  labelNames: ['method', 'route', 'status'],
  buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10],
});

/** Every label is from a closed set: a route is its pattern, which holds no id. */
export function measureRequests(fastify: FastifyInstance): void {
  fastify.addHook('onResponse', ({ method, routeOptions: { url } }, { statusCode, elapsedTime }, done) => {
    const labels = { method: url ? method : 'any', route: url ?? 'unknown', status: statusCode };
    DURATIONS.observe(labels, elapsedTime / 1000);
    done();
  });
}
