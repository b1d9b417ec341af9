import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { KEY_REVOKED } from '../../campaigns/keys/keys.service';
import { Database } from '../../platform/database/database.service';
import { prepared } from '../../platform/database/session';
import { Signals } from '../../platform/database/signals.service';
import { Problem } from '../../rules/core';
import type { Seat } from '../access/seat';
import { ENCOUNTER_CHANGED, Feed } from './feed';
import { LiveVersions } from './live-versions.service';
import { Subscriber } from './subscriber';

/** On one instance. */
export const MOST_STREAMS = { key: 100, campaign: 2000, instance: 10_000 };

const RETRY = { retryAfterSeconds: 5 };

const VERSIONS = prepared('SELECT id, version FROM encounters WHERE id = ANY($1)');
const LIVING_KEYS = prepared('SELECT id FROM keys WHERE id = ANY($1)');

/** The streams that are open on this instance. */
@Injectable()
export class Streams implements OnModuleInit, OnModuleDestroy {
  private readonly open = new Set<Subscriber>();
  private readonly feeds = new Map<string, { feed: Feed; stop: () => void }>();
  /** The keys that a signal has cast doubt on. Many streams hear one signal, and one query answers for all. */
  private readonly doubted = new Set<string>();
  private draining = false;

  constructor(
    private readonly database: Database,
    private readonly signals: Signals,
    private readonly liveVersions: LiveVersions,
  ) {}

  onModuleInit(): void {
    this.signals.poll(() => this.poll());
  }

  /** This runs before the server waits for its connections to end. */
  onModuleDestroy(): void {
    this.draining = true;
    for (const subscriber of this.open) subscriber.close();
  }

  /** The caller must close it. */
  subscribe(
    seat: Seat,
    ids: { campaignId: string; encounterId: string },
    after: number,
    withStates = false,
  ): Subscriber {
    this.checkRoom(seat.key.id, ids.campaignId);
    const feed = this.feedOf(ids.encounterId);
    const subscriber = new Subscriber(seat, ids.campaignId, feed, after, withStates);
    const stopListening = this.signals.on(KEY_REVOKED, seat.key.id, () => this.doubt(seat.key.id));
    this.open.add(subscriber);
    subscriber.closed.addEventListener('abort', () => {
      stopListening();
      this.open.delete(subscriber);
      if (feed.readers.size > 0) return;
      this.feeds.get(feed.id)?.stop();
      this.feeds.delete(feed.id);
    });
    return subscriber;
  }

  private checkRoom(keyId: string, campaignId: string): void {
    if (this.draining) throw new Problem('unavailable', 'This server is stopping. Connect again.', RETRY);
    if (this.open.size >= MOST_STREAMS.instance) {
      throw new Problem('unavailable', `This server holds its limit of ${MOST_STREAMS.instance} streams.`, RETRY);
    }
    const held = { key: 0, campaign: 0 };
    for (const other of this.open) {
      if (other.campaignId === campaignId) held.campaign++;
      if (other.seat.key.id === keyId) held.key++;
    }
    for (const holder of ['key', 'campaign'] as const) {
      if (held[holder] < MOST_STREAMS[holder]) continue;
      const message = `A ${holder} may hold at most ${MOST_STREAMS[holder]} open streams. Close one first.`;
      throw new Problem('rate-limited', message, RETRY);
    }
  }

  private feedOf(id: string): Feed {
    const known = this.feeds.get(id);
    if (known) return known.feed;
    const feed = new Feed(id, this.database, this.liveVersions);
    this.feeds.set(id, { feed, stop: this.signals.on(ENCOUNTER_CHANGED, id, feed.wake) });
    return feed;
  }

  private doubt(keyId: string): void {
    if (this.doubted.size === 0) {
      queueMicrotask(() => {
        // If this fails, the next poll asks again.
        this.closeRevoked([...this.doubted]).catch(() => {});
        this.doubted.clear();
      });
    }
    this.doubted.add(keyId);
  }

  private async closeRevoked(keyIds: string[]): Promise<void> {
    const revoked = new Set(keyIds);
    for (const { id } of await this.database.sql<{ id: string }>(LIVING_KEYS, [[...revoked]])) revoked.delete(id);
    for (const subscriber of this.open) if (revoked.has(subscriber.seat.key.id)) subscriber.close();
  }

  /** Signals can be lost. Two queries make up for that, however many streams there are. */
  private async poll(): Promise<void> {
    if (this.open.size === 0) return;
    await this.closeRevoked([...this.open].map(({ seat }) => seat.key.id));
    const feeds = [...this.feeds.values()].map(({ feed }) => feed);
    const rows = await this.database.sql<{ id: string; version: number }>(VERSIONS, [feeds.map(({ id }) => id)]);
    const versions = new Map(rows.map(({ id, version }) => [id, version]));
    for (const feed of feeds) if (versions.get(feed.id) !== feed.version) feed.wake();
  }
}
