import { createHash } from 'node:crypto';
import { prepared, type Sql } from '../../platform/database/session';
import { canonicalJson, invalidRequest, Problem } from '../../rules/core';
import type { KeyedCall } from './keyed-call';
import { withNamedValues } from './named-values';

const LONGEST_KEY = 255;

/** Fields at the top of an answer that are shown once and never stored. */
const SECRETS = new Set(['key', 'gmKey', 'ticket']);

const FIND = prepared(`
  WITH expired AS (DELETE FROM idempotency_records WHERE key_id = $1 AND idempotency_key = $2 AND expires_at <= now())
  SELECT request_fingerprint, answer FROM idempotency_records
  WHERE key_id = $1 AND idempotency_key = $2 AND expires_at > now()`);

/** It takes `$campaignId`, `$keyId` and the values of `idempotencyRecord`, and may be given a FROM and a WHERE. */
export const INSERT_IDEMPOTENCY_RECORD = `
  INSERT INTO idempotency_records (campaign_id, key_id, idempotency_key, request_fingerprint, answer, expires_at)
  SELECT $campaignId::uuid, $keyId::text, $idempotencyKey::text, $fingerprint, $answer, now() + interval '24 hours'`;

const insert = withNamedValues(INSERT_IDEMPOTENCY_RECORD);

export const DELETE_EXPIRED_RECORDS = 'DELETE FROM idempotency_records WHERE expires_at <= now()';

/** Tells a repeat of a request from another request under the same `Idempotency-Key`. */
function requestFingerprint({ operation, ids, query, body }: KeyedCall<never>): string {
  const hash = createHash('sha256').update(canonicalJson([operation, ids, query]));
  return hash.update(Buffer.isBuffer(body) ? body : canonicalJson(body ?? {})).digest('hex');
}

/** What is stored with a write, so that a repeat gets the same answer. The answer must be a plain JSON object. */
export function idempotencyRecord(call: KeyedCall<never>, answer: unknown) {
  const { idempotencyKey } = call;
  if (idempotencyKey === undefined) return undefined;
  const kept = Object.fromEntries(Object.entries(answer ?? {}).filter(([name]) => !SECRETS.has(name)));
  return { idempotencyKey, fingerprint: requestFingerprint(call), answer: JSON.stringify(kept) };
}

/** The first answer, if this bearer key has already sent this request under its `Idempotency-Key`. */
export async function earlierAnswer<T>(session: Sql, call: KeyedCall<never>, keyId: string) {
  const { idempotencyKey } = call;
  if (idempotencyKey === undefined) return undefined;
  if (idempotencyKey.length === 0 || idempotencyKey.length > LONGEST_KEY) {
    throw invalidRequest(`An Idempotency-Key must have from 1 to ${LONGEST_KEY} characters.`, '');
  }
  const [record] = await session.sql<{ request_fingerprint: string; answer: T & object }>(FIND, [
    keyId,
    idempotencyKey,
  ]);
  if (!record || record.request_fingerprint === requestFingerprint(call)) return record?.answer;
  throw new Problem('key-reused', 'This Idempotency-Key was used for a different request. Give each request its own.');
}

/** Call it in the write's own transaction: both are stored or neither, and a refusal is not remembered. */
export async function recordAnswer<T>(
  session: Sql,
  call: KeyedCall<never>,
  owner: { keyId: string; campaignId?: string },
  answer: T,
): Promise<T> {
  const record = idempotencyRecord(call, answer);
  if (record) await insert(session, owner, record);
  return answer;
}
