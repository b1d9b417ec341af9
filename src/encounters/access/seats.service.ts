import { Injectable } from '@nestjs/common';
import { Gate } from '../../campaigns/access/gate.service';
import type { Grant } from '../../campaigns/access/roles';
import { bearerOf, hashOf } from '../../campaigns/access/secrets';
import type { KeyedCall } from '../../campaigns/records/keyed-call';
import { isRecordId } from '../../campaigns/records/stored-records';
import { Database } from '../../platform/database/database.service';
import { prepared, type Session } from '../../platform/database/session';
import { type EncounterState, notFound } from '../../rules/core';
import type { EncounterIds, Ticket, TicketQuery } from '../encounter.shapes';
import { BattlefieldCache } from '../play/battlefield-cache.service';
import { found, readHead, existsFor } from '../storage/heads';
import { Seat } from './seat';
import { redeem, TICKET_LIFE_MS, ticketFor } from './tickets';

export type WatchCall<Query = unknown> = Pick<
  KeyedCall<EncounterIds, unknown, Query & TicketQuery>,
  'caller' | 'ids' | 'query'
>;

interface Present {
  name: string | null;
  version: number;
  setupVersion: number;
  state: EncounterState;
  lastEventId: number;
  finished: boolean;
}

const PRESENT = prepared(`
  SELECT name, version, setup_version AS "setupVersion", state, last_event_id AS "lastEventId", finished FROM encounters e
  WHERE id = $1 AND campaign_id = $2 AND ${existsFor('$3::text')}`);

/** The way in for those who only watch, with a key or with a ticket. */
@Injectable()
export class Seats {
  constructor(
    private readonly gate: Gate,
    private readonly database: Database,
    private readonly battlefields: BattlefieldCache,
  ) {}

  watch<T>(call: WatchCall, work: (seat: Seat, present: Present, session: Session) => T | Promise<T>): Promise<T> {
    const { campaignId, encounterId } = call.ids;
    const { ticket } = call.query;
    const seated = async (session: Session, key: Grant) => {
      const [row] = isRecordId(encounterId)
        ? await session.sql<Present>(PRESENT, [encounterId, campaignId, key.role])
        : [];
      const present = found(row, encounterId);
      return work(
        new Seat(key, await this.battlefields.of(session, encounterId, present.setupVersion)),
        present,
        session,
      );
    };
    if (ticket === undefined) return this.gate.read(call, ({ session, key }) => seated(session, key));
    return this.database.read(async (session) => {
      const key = await redeem(session, ticket, encounterId);
      if (key.campaignId !== campaignId) throw notFound('campaign', campaignId);
      return seated(session, key);
    });
  }

  /** The battle as this caller may see it. */
  view(call: WatchCall) {
    return this.watch(call, (seat, { name, version, state }) => ({
      name: name ?? undefined,
      ruleset: seat.battlefield.rules.ruleset.id,
      version,
      state: seat.state(state),
    }));
  }

  issueTicket(call: KeyedCall<EncounterIds>): Promise<Ticket> {
    return this.gate.write(call, async (visit) => {
      const { id } = await readHead(visit, call.ids.encounterId);
      const key = { id: visit.key.id, hash: hashOf(bearerOf(call.caller) ?? '') };
      const expiresAt = Date.now() + TICKET_LIFE_MS;
      return { ticket: ticketFor(key, id, expiresAt), expiresAt: new Date(expiresAt).toISOString() };
    });
  }
}
