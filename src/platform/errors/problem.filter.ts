import { isNativeError } from 'node:util/types';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Problem, type ProblemCode } from '../../rules/core';
import { sendProblem } from './problem-body';

const MIB = 1024 * 1024;

const CODES: Record<number, ProblemCode> = {
  401: 'unauthorized',
  403: 'forbidden',
  404: 'not-found',
  409: 'conflict',
  412: 'stale-version',
  413: 'too-large',
  422: 'not-allowed',
  429: 'rate-limited',
  503: 'unavailable',
};

/** Fastify's errors are not native, and Node's own may come from another realm. */
const isError = (error: unknown): error is Error => error instanceof Error || isNativeError(error);

function statusOf(error: unknown): number | undefined {
  if (error instanceof HttpException) return error.getStatus();
  return isError(error) && 'statusCode' in error ? Number(error.statusCode) : undefined;
}

/** A refusal from Fastify or Nest, or from a guard or pipe, in our terms. */
function translate(error: unknown, request?: FastifyRequest): unknown {
  const status = statusOf(error);
  if (status === undefined || !isError(error) || (status >= 500 && status !== 503)) return error;
  if (status === 404 && request && error.message.startsWith('Cannot ')) {
    const route = `${request.method} ${request.url.split('?')[0]?.slice(0, 200)}`;
    return new Problem('not-found', `There is no route ${route}. /docs lists them all.`);
  }
  if (status === 413 && request) {
    return new Problem('too-large', `The body is over the limit of ${request.routeOptions.bodyLimit / MIB} MiB.`);
  }
  if (status === 415) return new Problem('invalid-request', 'The Content-Type header cannot be read.');
  return new Problem(CODES[status] ?? 'invalid-request', error.message);
}

export const sendError = (reply: FastifyReply, error: unknown): void =>
  sendProblem(reply, translate(error, reply.request));

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    // GraphQL puts the problem among its answer's errors.
    if (host.getType() !== 'http') throw translate(error);
    sendError(host.switchToHttp().getResponse<FastifyReply>(), error);
  }
}
