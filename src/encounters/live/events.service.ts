import { Injectable } from '@nestjs/common';
import { cursorAt, type Page, windowOf } from '../../platform/paging/paging';
import { type EncounterEvent, invalidRequest } from '../../rules/core';
import { Seats, type WatchCall } from '../access/seats.service';
import type { After, LiveState, LogQuery } from '../encounter.shapes';
import { found } from '../storage/heads';
import { readLog } from '../storage/log';
import { Streams } from './streams.service';
import type { Subscriber } from './subscriber';

/** A browser that reconnects keeps its URL, so the header outranks `after`. */
function placeOf({ caller, query }: WatchCall<After>): number {
  const given = caller.headers['last-event-id']?.toString();
  if (!given) return query.after ?? 0;
  if (/^\d{1,9}$/.test(given)) return Number(given);
  throw invalidRequest('Last-Event-ID must be the id of an event.', '');
}

@Injectable()
export class EventsService {
  constructor(
    private readonly seats: Seats,
    private readonly streams: Streams,
  ) {}

  list(call: WatchCall<LogQuery>): Promise<Page<EncounterEvent>> {
    const id = call.ids.encounterId;
    return this.seats.watch(call, async (seat, _present, session) => {
      const after = placeOf(call);
      const { position, limit } = windowOf(call.query);
      const from = Math.max(after, position);
      const { events, ships, lastEventId } = found(await readLog(session, id, from, limit), id);
      call.caller.budget.addLines(events.reduce((lines, { rolls }) => lines + 1 + rolls.length, 0));
      const nextCursor = from + limit < lastEventId ? cursorAt(from + limit) : undefined;
      return { items: seat.events(events, ships), total: Math.max(0, lastEventId - after), nextCursor };
    });
  }

  /** `spent` says that no event will ever come. The caller must close the subscriber. */
  async follow(call: WatchCall<After>, withStates = false): Promise<{ subscriber: Subscriber; spent: boolean }> {
    const { seat, lastEventId, finished } = await this.seats.watch(call, (seat, present) => ({ seat, ...present }));
    const after = placeOf(call);
    if (after > lastEventId) throw invalidRequest(`There is no event ${after}: the last is ${lastEventId}.`, '/after');
    return {
      subscriber: this.streams.subscribe(seat, call.ids, after, withStates),
      spent: finished && after === lastEventId,
    };
  }

  /** The states alone, from now on. */
  async followStates(call: WatchCall): Promise<AsyncIterable<LiveState>> {
    const { seat, lastEventId } = await this.seats.watch(call, (seat, present) => ({ seat, ...present }));
    return this.streams.subscribe(seat, call.ids, lastEventId, true).states();
  }
}
