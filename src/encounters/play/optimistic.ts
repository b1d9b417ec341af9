import type { Gate } from '../../campaigns/access/gate.service';
import type { Role } from '../../campaigns/access/roles';
import type { KeyedCall } from '../../campaigns/records/keyed-call';
import { Problem } from '../../rules/core/problem';
import { Overtaken } from '../storage/append';

const MOST_ATTEMPTS = 50;

/**
 * For work that reads, plays with no lock held, and then writes only if nothing has changed. It starts again when it is
 * overtaken, and then meets any `If-Match`.
 */
export async function optimistically<T>(gate: Gate, call: KeyedCall, least: Role, attempt: () => Promise<T>) {
  for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Overtaken) continue;
      if (call.idempotencyKey === undefined || !(error instanceof Problem)) throw error;
      // A repeat is often refused because its first try succeeded. The gate then gives the first answer instead.
      return gate.write<T>(call, least, () => Promise.reject(error));
    }
  }
  throw new Problem('conflict', 'Other changes kept overtaking this one. Send it again.');
}
