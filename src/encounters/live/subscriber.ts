import { setTimeout as sleep } from 'node:timers/promises';
import { isUnavailable } from '../../platform/database/outage';
import type { EncounterEvent } from '../../rules/core';
import { Seat } from '../access/seat';
import type { LiveState } from '../encounter.shapes';
import type { Feed } from './feed';
import type { Shown } from './live-versions.service';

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
  /** The version whose state it last sent. */
  private shownVersion = 0;
  private setupVersion = 0;

  constructor(
    public seat: Seat,
    readonly campaignId: string,
    readonly feed: Feed,
    private after: number,
    private readonly withStates = false,
  ) {
    feed.readers.add(this.wake);
  }

  readonly close = (): void => {
    this.feed.readers.delete(this.wake);
    this.ending.abort();
    this.resume();
  };

  /**
   * The next events, as soon as there are any, or none if only a state is due. Nothing once the stream is closed, or a
   * finished log has been read.
   */
  async next(): Promise<EncounterEvent[] | undefined> {
    const { feed, closed } = this;
    while (!closed.aborted) {
      const { changes } = feed;
      if (changes === this.upToDateAt) {
        await new Promise<void>((resolve) => (this.resume = resolve));
        continue;
      }
      const part = await this.patiently(async () => this.seatedFor(await feed.partAfter(this.after)));
      if (!part || closed.aborted) break;
      const isDue = part.events.length > 0 || (this.withStates && part.version > this.shownVersion);
      if (part.finished && !isDue) break;
      if (part.hidden && !this.seat.isGameMaster) break;
      this.after += part.events.length;
      if (this.after >= part.lastEventId && !part.finished) this.upToDateAt = changes;
      if (isDue) return this.seat.events(part.events, part.ships);
    }
    return undefined;
  }

  /** The state, if the stream carries states, it is a new one, and every event that led to it has been given. */
  async newState(): Promise<Shown | undefined> {
    if (!this.withStates) return undefined;
    const liveVersion = await this.patiently(async () => this.seatedFor(await this.feed.present()));
    if (!liveVersion || liveVersion.version <= this.shownVersion || liveVersion.lastEventId > this.after)
      return undefined;
    if (liveVersion.hidden && !this.seat.isGameMaster) return undefined;
    this.shownVersion = liveVersion.version;
    return liveVersion.shownTo(this.seat);
  }

  /** A ship that joins may be this key's own. */
  private async seatedFor<Read extends { setupVersion: number }>(read: Read | undefined): Promise<Read | undefined> {
    if (!read || read.setupVersion <= this.setupVersion) return read;
    this.seat = new Seat(this.seat.key, await this.feed.battlefieldAt(read.setupVersion));
    this.setupVersion = read.setupVersion;
    return read;
  }

  /** It waits out an outage, since a browser that reconnected during one would get a 503 and give up for good. */
  private async patiently<T>(read: () => Promise<T>): Promise<T | undefined> {
    while (!this.closed.aborted) {
      try {
        return await read();
      } catch (error) {
        if (!isUnavailable(error)) throw error;
        await sleep(RETRY_MS, undefined, { signal: this.closed }).catch(() => {});
      }
    }
    return undefined;
  }

  /** One event at a time, for GraphQL. */
  [Symbol.asyncIterator](): AsyncIterator<EncounterEvent> {
    return this.iterator((events) => events);
  }

  /** One state at a time, for GraphQL. */
  states(): AsyncIterable<LiveState> {
    const itemsIn = async () => [await this.newState()].flatMap((shown) => shown?.live ?? []);
    return { [Symbol.asyncIterator]: () => this.iterator(itemsIn) };
  }

  private iterator<Item>(itemsIn: (events: EncounterEvent[]) => Item[] | Promise<Item[]>): AsyncIterator<Item> {
    const items = this.each(itemsIn);
    return {
      next: () => items.next(),
      // A generator would not hear of its end while it waits.
      return: () => (this.close(), items.return()),
    };
  }

  private async *each<Item>(
    itemsIn: (events: EncounterEvent[]) => Item[] | Promise<Item[]>,
  ): AsyncGenerator<Item, void> {
    try {
      for (let events = await this.next(); events; events = await this.next()) yield* await itemsIn(events);
    } finally {
      this.close();
    }
  }
}
