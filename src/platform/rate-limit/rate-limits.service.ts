import type { IncomingMessage } from 'node:http';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import type { Problem } from '../../rules/core';
import { Config } from '../config/config';
import { DEFAULT_RATE_LIMIT } from '../config/settings';
import { sendProblem } from '../errors/problem-body';
import { isDirectRequest } from '../http/direct-request';
import { Clients } from './clients';
import { MinuteCounter } from './minute-counter';

/** RATE_LIMIT, counted in this instance's memory. */
@Injectable()
export class RateLimits implements OnModuleInit {
  private readonly clients: Clients;
  private readonly requests: MinuteCounter;
  /** Counted apart, so that a busy client cannot make the load balancer at its address think the server dead. */
  private readonly probes: MinuteCounter;

  constructor(
    private readonly config: Config,
    private readonly host: HttpAdapterHost,
  ) {
    this.clients = new Clients(config.trustProxy);
    const { rateLimit = DEFAULT_RATE_LIMIT } = config;
    this.requests = new MinuteCounter(rateLimit);
    this.probes = new MinuteCounter(Math.max(rateLimit, DEFAULT_RATE_LIMIT));
  }

  onModuleInit(): void {
    if (this.config.rateLimit === 0) return;
    this.host.httpAdapter.getInstance<FastifyInstance>().addHook('onRequest', ({ raw }, reply, done) => {
      const counter = raw.url === '/health' || raw.url === '/metrics' ? this.probes : this.requests;
      const refusal = this.count(this.limitedClient(raw), counter);
      if (refusal) sendProblem(reply, refusal);
      else done();
    });
  }

  /** The name that a request is counted under, unless it is not limited. */
  limitedClient(request: IncomingMessage): string | undefined {
    const { rateLimit } = this.config;
    if (rateLimit === 0 || (rateLimit === undefined && isDirectRequest(request))) return undefined;
    return this.clients.nameOf(request);
  }

  /** Counts a request. A WebSocket is one, and so is each of its messages. */
  count(client: string | undefined, counter = this.requests): Problem | undefined {
    return client === undefined ? undefined : counter.count(client);
  }
}
