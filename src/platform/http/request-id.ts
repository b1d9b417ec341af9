import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

const INSTANCE = randomBytes(4).toString('hex');
const PLAIN_ID = /^[\w.:-]{1,64}$/;

let count = 0;

/** A proxy's or a client's own X-Request-Id is kept, so that logs can be joined. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && PLAIN_ID.test(given) ? given : `${INSTANCE}-${(++count).toString(36)}`;
}
