import type { IncomingMessage } from 'node:http';
import rateLimit from '@fastify/rate-limit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Problem } from '../../rules/core/problem';
import { Config } from '../config/config';
import { DEFAULT_RATE_LIMIT } from '../config/settings';
import { sendProblem } from '../errors/problem-body';
import { Clients } from './clients';

/** Past this many, the client that was seen longest ago starts afresh. */
const MOST_CLIENTS = 100_000;

const PROBE = /^\/(health|metrics)$/;

/** Counts one request of a client, and gives the refusal if it is one too many. */
type Counter = (client: string) => Promise<Problem | undefined>;

function counterOf(fastify: FastifyInstance, max: number): Counter {
  const options = { max, timeWindow: 60_000, cache: MOST_CLIENTS, keyGenerator: ({ ip }: FastifyRequest) => ip };
  const count = fastify.createRateLimit(options);
  return async (ip) => {
    // A WebSocket has no Fastify request, and this is all that the limiter reads of one.
    const verdict = await count({ ip, routeOptions: {} } as FastifyRequest);
    if (verdict.isAllowed || !verdict.isExceeded) return undefined;
    const retryAfterSeconds = Math.max(1, verdict.ttlInSeconds);
    const message = `This is over the limit of ${max} requests a minute. Try again in ${retryAfterSeconds} s.`;
    return new Problem('rate-limited', message, { retryAfterSeconds });
  };
}

/** RATE_LIMIT, counted in this instance's memory. */
@Injectable()
export class RateLimits implements OnModuleInit {
  private readonly clients: Clients;
  private counter?: Counter;

  constructor(
    private readonly config: Config,
    private readonly host: HttpAdapterHost,
  ) {
    this.clients = new Clients(config.trustProxy);
  }

  onModuleInit(): void {
    if (this.config.rateLimit === 0) return;
    const fastify = this.host.httpAdapter.getInstance<FastifyInstance>();
    // Awaiting this would bind every route to Fastify's error handler, since Nest sets its own only after this hook.
    void fastify.register(rateLimit, { global: false }).after(() => this.countRequests(fastify));
  }

  private countRequests(fastify: FastifyInstance): void {
    const counter = (this.counter = counterOf(fastify, this.config.rateLimit));
    // Counted apart, so that a busy client cannot make the load balancer at its address think the server dead.
    const probes = counterOf(fastify, Math.max(this.config.rateLimit, DEFAULT_RATE_LIMIT));
    fastify.addHook('onRequest', (request, reply, done) => {
      const client = this.limitedClient(request.raw);
      if (client === undefined) return done();
      const count = PROBE.test(request.url) ? probes : counter;
      count(client).then((refusal) => (refusal ? sendProblem(reply, refusal) : done()), done);
    });
  }

  /** The name that a request is counted under, unless it is not limited. */
  limitedClient(request: IncomingMessage): string | undefined {
    const { rateLimit, rateLimitsLoopback } = this.config;
    if (rateLimit === 0 || (!rateLimitsLoopback && this.clients.isThisMachine(request))) return undefined;
    return this.clients.nameOf(request);
  }

  /** Counts a WebSocket or one of its messages as a request. */
  async count(client: string | undefined): Promise<Problem | undefined> {
    return client === undefined ? undefined : this.counter?.(client);
  }
}
