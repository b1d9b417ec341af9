import type { FastifyRequest } from 'fastify';
import { invalidRequest } from '../../rules/core';

export const JSON_TYPE = 'application/json; charset=utf-8';

const NAMES_JSON = /^application\/([\w.-]+\+)?json\s*(;|$)/i;
const NO_BYTES = Buffer.alloc(0);
const UTF_8 = new TextDecoder('utf-8', { fatal: true });

export const bytesOf = (request: FastifyRequest): Buffer => (Buffer.isBuffer(request.body) ? request.body : NO_BYTES);

/** The parsed body. An empty one counts as `{}`, so that the error names the missing fields. */
export function jsonOf(request: FastifyRequest): unknown {
  const bytes = bytesOf(request);
  if (bytes.length === 0) return {};
  if (!NAMES_JSON.test(request.headers['content-type'] ?? '')) {
    throw invalidRequest('Send the body as JSON, with the header "Content-Type: application/json".', '');
  }
  try {
    return JSON.parse(UTF_8.decode(bytes));
  } catch (error) {
    throw invalidRequest(`The body is not valid JSON: ${(error as Error).message.toWellFormed()}.`, '');
  }
}
