import { isNativeError } from 'node:util/types';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Problem } from '../../rules/core/problem';
import { sendProblem } from './problem-body';

const MIB = 1024 * 1024;

/** Fastify's errors are not native, and Node's own may come from another realm. */
const isError = (error: unknown): error is Error => error instanceof Error || isNativeError(error);

function statusOf(error: unknown): number | undefined {
  if (error instanceof HttpException) return error.getStatus();
  return isError(error) && 'statusCode' in error ? Number(error.statusCode) : undefined;
}

/** Fastify's and Nest's own refusals, in our terms. */
function translate(error: unknown, request: FastifyRequest): unknown {
  const status = statusOf(error);
  if (status === undefined || status >= 500 || !isError(error)) return error;
  if (status === 404) {
    const route = `${request.method} ${request.url.split('?')[0]?.slice(0, 200)}`;
    return new Problem('not-found', `There is no route ${route}. /docs lists them all.`);
  }
  if (status === 413) {
    return new Problem('too-large', `The body is over the limit of ${request.routeOptions.bodyLimit / MIB} MiB.`);
  }
  if (status === 415) return new Problem('invalid-request', 'The Content-Type header cannot be read.');
  return new Problem('invalid-request', error.message);
}

export const sendError = (reply: FastifyReply, error: unknown): void =>
  sendProblem(reply, translate(error, reply.request));

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    // The GraphQL endpoint words its own errors.
    if (host.getType() !== 'http') throw error;
    sendError(host.switchToHttp().getResponse<FastifyReply>(), error);
  }
}
