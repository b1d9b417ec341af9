import { createHmac } from 'node:crypto';
import { HELD_CHARACTERS } from '../../campaigns/access/held-characters';
import type { Grant } from '../../campaigns/access/roles';
import { sameSecret } from '../../campaigns/access/secrets';
import type { KeyRow } from '../../campaigns/keys/key.entity';
import { isRecordId } from '../../campaigns/records/stored-records';
import type { Session } from '../../platform/database/session';
import { Problem } from '../../rules/core';

export const TICKET_LIFE_MS = 5 * 60_000;

type TicketKey = Grant & Pick<KeyRow, 'hash' | 'campaignId'>;

const KEY = `SELECT id, hash, campaign_id AS "campaignId", role, ships, characters, ${HELD_CHARACTERS} AS held FROM keys k WHERE id = $1`;

/** It is signed with its key's stored hash, so it needs no row, works on every instance and dies with the key. */
export function ticketFor(key: Pick<KeyRow, 'id' | 'hash'>, encounterId: string, expiresAt: number): string {
  const signature = createHmac('sha256', key.hash).update(`${encounterId} ${expiresAt}`).digest('base64url');
  return `${key.id}.${expiresAt}.${signature}`;
}

/** The key that a ticket stands for, in reading this one encounter. */
export async function redeem(
  session: Session,
  ticket: string,
  encounterId: string,
): Promise<Grant & { campaignId: string }> {
  const [id = '', expiry] = ticket.split('.');
  const expiresAt = Number(expiry);
  const [key] = isRecordId(id) && expiresAt > Date.now() ? await session.sql<TicketKey>(KEY, [id]) : [];
  if (key && sameSecret(ticket, ticketFor(key, encounterId, expiresAt))) return key;
  throw new Problem('unauthorized', 'This ticket has expired, or is not for this encounter. Ask for a new one.');
}
