import { createHash } from 'node:crypto';
import { prepared, type Session } from '../../platform/database/session';
import { canonicalJson } from '../../rules/core/canonical-json';
import { invalidRequest, Problem } from '../../rules/core/problem';
import type { KeyedCall } from './keyed-call';

const LONGEST_KEY = 255;

/** When an answer that is kept now will be forgotten, in SQL. */
export const ANSWER_EXPIRY = "now() + interval '24 hours'";

/** Fields at the top of an answer that are shown once and never stored. */
const SECRETS = new Set(['key', 'gmKey', 'ticket']);

/** A twin of this request waits here until the first has committed or failed. */
const CLAIM = prepared(`
  INSERT INTO first_answers AS old (key_id, idempotency_key, campaign_id, request_hash, expires_at)
  VALUES ($1, $2, $3, $4, ${ANSWER_EXPIRY})
  ON CONFLICT (key_id, idempotency_key) DO UPDATE
    SET request_hash = excluded.request_hash, expires_at = excluded.expires_at WHERE old.expires_at <= now()
  RETURNING 1`);
const KEEP = prepared('UPDATE first_answers SET answer = $3 WHERE key_id = $1 AND idempotency_key = $2');
const RECALL = prepared('SELECT request_hash, answer FROM first_answers WHERE key_id = $1 AND idempotency_key = $2');

export const FORGET_OLD_ANSWERS = 'DELETE FROM first_answers WHERE expires_at <= now()';

function hashOfRequest({ operation, ids, query, body }: KeyedCall<never>): string {
  const hash = createHash('sha256').update(canonicalJson([operation, ids, query]));
  return hash.update(Buffer.isBuffer(body) ? body : canonicalJson(body ?? {})).digest('hex');
}

/** What tells a repeat of this request from another, if it has an `Idempotency-Key`. */
export function markOf(call: KeyedCall<never>): { idempotencyKey: string; requestHash: string } | undefined {
  const { idempotencyKey } = call;
  if (idempotencyKey === undefined) return undefined;
  if (idempotencyKey.length === 0 || idempotencyKey.length > LONGEST_KEY) {
    throw invalidRequest(`An Idempotency-Key must have from 1 to ${LONGEST_KEY} characters.`, '');
  }
  return { idempotencyKey, requestHash: hashOfRequest(call) };
}

function withoutSecrets(answer: unknown): string {
  return JSON.stringify(Object.fromEntries(Object.entries(answer ?? {}).filter(([name]) => !SECRETS.has(name))));
}

/**
 * Runs `work`, unless this key has sent the same `Idempotency-Key` before. The answer, which must be a plain JSON
 * object, is kept in the work's own transaction: both are stored or neither, and a refusal is not remembered.
 */
export async function actOnce<T>(
  session: Session,
  call: KeyedCall<never>,
  owner: { keyId: string; campaignId?: string },
  work: () => Promise<T>,
  onRepeat?: (first: object) => unknown,
): Promise<T> {
  const mark = markOf(call);
  if (!mark) return work();
  const { idempotencyKey, requestHash } = mark;
  const id = [owner.keyId, idempotencyKey];
  if ((await session.sql(CLAIM, [...id, owner.campaignId, requestHash])).length > 0) {
    const answer = await work();
    await session.sql(KEEP, [...id, withoutSecrets(answer)]);
    return answer;
  }
  const [first] = await session.sql<{ request_hash: string; answer: T & object }>(RECALL, id);
  if (first?.request_hash !== requestHash) {
    throw new Problem(
      'key-reused',
      'This Idempotency-Key was used for a different request. Give each request its own.',
    );
  }
  await onRepeat?.(first.answer);
  return first.answer;
}
