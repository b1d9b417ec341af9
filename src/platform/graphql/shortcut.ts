import type { FastifyReply, FastifyRequest } from 'fastify';
import type { ExecutionResult } from 'graphql';
import { isRecord } from '../../rules/core';
import { formatError } from './errors';
import type { Run } from './executor';
import { mediaTypeFor } from './media-types';

/** What a POST asks for, if Apollo would have nothing to say of the request itself. */
export function plainRequest(request: FastifyRequest): Pick<Run, 'source' | 'operationName' | 'variables'> | undefined {
  if (request.method !== 'POST' || !isRecord(request.body) || !mediaTypeFor(request.headers.accept)) return undefined;
  const { query: source, extensions } = request.body;
  const operationName = request.body.operationName ?? undefined;
  const variables = request.body.variables ?? undefined;
  if (typeof source !== 'string' || (operationName !== undefined && typeof operationName !== 'string'))
    return undefined;
  if (variables !== undefined && !isRecord(variables)) return undefined;
  if (extensions != null && (!isRecord(extensions) || 'persistedQuery' in extensions)) return undefined;
  return { source, operationName, variables };
}

/** A result that has data, as Apollo would send it. */
export function answerOf(reply: FastifyReply, { errors, data }: ExecutionResult): string {
  reply.header('content-type', mediaTypeFor(reply.request.headers.accept));
  return JSON.stringify({ errors: errors?.map((error) => formatError(error.toJSON())), data });
}
