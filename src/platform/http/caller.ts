import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyRequest } from 'fastify';
import { Budget } from '../../rules/core/budget';

/** Who is asking, the same over REST, GraphQL and WebSocket. It is all that a service needs of a request. */
export interface Caller {
  readonly requestId: string;
  readonly headers: IncomingHttpHeaders;
  /** The address at the other end of the connection, whatever a proxy says. */
  readonly socketAddress: string | undefined;
  /** One allowance for the whole request, however many batch items or aliases it holds. */
  readonly budget: Budget;
}

export class HttpCaller implements Caller {
  readonly budget = new Budget();

  constructor(private readonly request: FastifyRequest) {}

  get requestId(): string {
    return this.request.id;
  }

  get headers(): IncomingHttpHeaders {
    return this.request.headers;
  }

  get socketAddress(): string | undefined {
    return this.request.socket.remoteAddress;
  }
}
