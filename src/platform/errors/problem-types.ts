import type { ProblemCode } from '../../rules/core';

/** Every code that the API can answer with. `internal-error` is a bug of ours, never a refusal. */
export type ErrorCode = ProblemCode | 'internal-error';

type ProblemType = [status: number, title: string, description: string];

const TYPES: Record<ErrorCode, ProblemType> = {
  'invalid-request': [400, 'Invalid request', 'Bad JSON, a wrong type, an unknown field or a number out of range.'],
  unauthorized: [401, 'Unauthorized', 'The key is missing, unknown or revoked.'],
  forbidden: [403, 'Forbidden', 'The caller is known but lacks the right.'],
  'not-found': [404, 'Not found', 'No such route or record. `suggestions` lists near ids.'],
  conflict: [409, 'Conflict', 'The record is not in a state that allows this.'],
  'stale-version': [412, 'Stale version', 'The record has changed since the version in If-Match.'],
  'too-large': [413, 'Too large', 'The body, the work that it asks for or its answer passes a limit.'],
  'unknown-id': [422, 'Unknown id', 'An id in the body names nothing. `suggestions` lists near ids.'],
  'not-in-ruleset': [
    422,
    'Not in this ruleset',
    'Another book has this field, value or calculation; this one does not.',
  ],
  'not-allowed': [422, 'Not allowed', 'The rules forbid it. `rule` names the heading or the ruling.'],
  'dice-needed': [422, 'Dice needed', 'The given rolls ran out. `needed` says what to roll next.'],
  'dice-left-over': [422, 'Dice left over', 'Some of the given rolls were not used.'],
  'key-reused': [422, 'Idempotency key reused', 'This Idempotency-Key came earlier with another request.'],
  'rate-limited': [429, 'Rate limited', 'Too many requests. Retry-After says when to try again.'],
  'internal-error': [500, 'Internal error', 'A bug in the server. Its log has the details under the request id.'],
  unavailable: [503, 'Unavailable', 'The database is down or a queue is full. Retry-After says when to try again.'],
};

export const ERROR_CODES = Object.keys(TYPES) as ErrorCode[];

export function problemType(code: ErrorCode) {
  const [status, title, description] = TYPES[code];
  return { type: `/problems/${code}`, title, status, code, description };
}
