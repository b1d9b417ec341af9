import { setMaxListeners } from 'node:events';
import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Budget } from '../../rules/core';
import { isDirectRequest } from './direct-request';

/** Who is asking, the same over REST, GraphQL and WebSocket. It is all that a service needs of a request. */
export interface Caller {
  readonly requestId: string;
  readonly headers: IncomingHttpHeaders;
  /** Whether it comes from this machine, and neither through a proxy nor from another site's page. */
  readonly isDirect: boolean;
  /** One allowance for the whole request, however many batch items or aliases it holds. */
  readonly budget: Budget;
  /** Aborts once nobody waits for the answer. */
  readonly signal: AbortSignal;
}

export class HttpCaller implements Caller {
  readonly budget = new Budget();

  private gone?: AbortSignal;

  constructor(
    private readonly request: FastifyRequest,
    private readonly reply: FastifyReply,
  ) {}

  /** Made on first use, since few requests need it. */
  get signal(): AbortSignal {
    if (this.gone) return this.gone;
    const controller = new AbortController();
    if (this.reply.raw.closed) controller.abort();
    else this.reply.raw.once('close', () => controller.abort());
    // Each thread that works for the request listens.
    setMaxListeners(0, controller.signal);
    return (this.gone = controller.signal);
  }

  get requestId(): string {
    return this.request.id;
  }

  get headers(): IncomingHttpHeaders {
    return this.request.headers;
  }

  get isDirect(): boolean {
    return isDirectRequest(this.request.raw);
  }
}
