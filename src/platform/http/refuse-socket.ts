import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Problem } from '../../rules/core';
import { bodyOf, PROBLEM_JSON } from '../errors/problem-body';

/** Answers on a connection that Fastify has no reply for, and closes it. */
export function refuseSocket(socket: Duplex, problem: Problem): void {
  const body = bodyOf(problem);
  const head = [
    `HTTP/1.1 ${body.status} ${STATUS_CODES[body.status]}`,
    `Content-Type: ${PROBLEM_JSON}`,
    'Connection: close',
  ];
  if (body.retryAfterSeconds) head.push(`Retry-After: ${body.retryAfterSeconds}`);
  socket.end(`${head.join('\r\n')}\r\n\r\n${JSON.stringify(body)}`, () => socket.destroy());
}
