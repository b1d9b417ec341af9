import { setTimeout as sleep } from 'node:timers/promises';
import { isUnavailable } from '../../platform/database/outage';
import type { EncounterEvent } from '../../rules/core/encounter/events';
import type { Seat } from '../access/seat';
import type { LogPart } from '../storage/log';
import type { Feed } from './feed';

const RETRY_MS = 1000;

/** One open stream. It holds no queue, only its place in the log, so it can neither skip an event nor repeat one. */
export class Subscriber {
  private readonly ending = new AbortController();
  /** Aborts when the stream is closed, from either end. */
  readonly closed = this.ending.signal;
  private resume = () => {};
  private readonly wake = () => this.resume();
  /** The feed's count of changes when this had read all that there was. */
  private upToDateAt = -1;

  constructor(
    readonly seat: Seat,
    readonly campaignId: string,
    readonly feed: Feed,
    private after: number,
  ) {
    feed.readers.add(this.wake);
  }

  readonly close = (): void => {
    this.feed.readers.delete(this.wake);
    this.ending.abort();
    this.resume();
  };

  /** The next events, as soon as there are any. Nothing once the stream is closed, or a finished log has been read. */
  async next(): Promise<EncounterEvent[] | undefined> {
    const { feed, closed } = this;
    while (!closed.aborted) {
      const { changes } = feed;
      if (changes === this.upToDateAt) {
        await new Promise<void>((resolve) => (this.resume = resolve));
        continue;
      }
      const part = await this.readOn();
      if (!part || closed.aborted || (part.finished && part.events.length === 0)) break;
      if (part.hidden && !this.seat.isGameMaster) break;
      this.after += part.events.length;
      if (this.after >= part.lastEventId && !part.finished) this.upToDateAt = changes;
      if (part.events.length > 0) return this.seat.events(part.events, part.ships);
    }
    return undefined;
  }

  /** It waits out an outage, since a browser that reconnected during one would get a 503 and give up for good. */
  private async readOn(): Promise<LogPart | undefined> {
    while (!this.closed.aborted) {
      try {
        return await this.feed.partAfter(this.after);
      } catch (error) {
        if (!isUnavailable(error)) throw error;
        await sleep(RETRY_MS, undefined, { signal: this.closed }).catch(() => {});
      }
    }
    return undefined;
  }

  /** One event at a time, for GraphQL. */
  [Symbol.asyncIterator](): AsyncIterator<EncounterEvent> {
    const events = this.each();
    return {
      next: () => events.next(),
      // A generator would not hear of its end while it waits.
      return: () => (this.close(), events.return()),
    };
  }

  private async *each(): AsyncGenerator<EncounterEvent, void> {
    try {
      for (let events = await this.next(); events; events = await this.next()) yield* events;
    } finally {
      this.close();
    }
  }
}
