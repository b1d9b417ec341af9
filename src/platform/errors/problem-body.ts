import { Logger } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Problem } from '../../rules/core';
import { problemType } from './problem-types';
import type { ProblemBody } from './problem.shapes';

export const PROBLEM_JSON = 'application/problem+json';

const logger = new Logger('Errors');

export function bodyOf({ code, message, details }: Problem): ProblemBody {
  const { description, ...type } = problemType(code);
  return { ...type, detail: message, ...details };
}

/** What the caller is told of anything thrown. A bug is logged, and its message stays in the log. */
export function explain(error: unknown, requestId: string): ProblemBody {
  if (error instanceof Problem) return bodyOf(error);
  logger.error({ msg: 'A request failed.', requestId, err: error });
  const { description, ...type } = problemType('internal-error');
  const detail = `Something went wrong in the server. Its log has the details under request ${requestId}.`;
  return { ...type, detail, errors: [{ path: '', message: detail }] };
}

/** Only an EventSource needs a ticket to read a stream. */
const isEventSource = ({ headers, url }: FastifyRequest): boolean =>
  headers.accept === 'text/event-stream' && /\/events\/?\?(.*&)?ticket=/.test(url);

export function sendProblem(reply: FastifyReply, error: unknown): void {
  const body = explain(error, reply.request.id);
  if (reply.raw.headersSent) return void reply.raw.destroy();
  reply.removeHeader('etag').header('cache-control', 'no-store');
  if (body.status === 429 || body.status === 503) {
    const seconds = body.retryAfterSeconds ?? 1;
    reply.header('retry-after', seconds);
    // An EventSource gives up for good on any status but 200, and comes back after a stream that ends.
    if (isEventSource(reply.request)) {
      return void reply
        .code(200)
        .type('text/event-stream')
        .send(`: ${body.code}\nretry: ${seconds * 1000}\n\n`);
    }
  }
  if (body.status === 401) reply.header('www-authenticate', 'Bearer');
  void reply.code(body.status).type(PROBLEM_JSON).send(JSON.stringify(body));
}
