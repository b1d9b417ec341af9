import { LRUCache } from 'lru-cache';
import { Problem } from '../../rules/core';

const MINUTE_MS = 60_000;

/** Past this many, the client that was seen longest ago starts afresh. */
const MOST_CLIENTS = 100_000;

/** Counts each client's requests. Rate-limit libraries answer with promises, which cost a quick request a tenth more. */
export class MinuteCounter {
  private readonly minutes = new LRUCache<string, { endsAt: number; requests: number }>({ max: MOST_CLIENTS });

  constructor(private readonly most: number) {}

  /** Gives the refusal if this request is one too many. */
  count(client: string): Problem | undefined {
    const now = Date.now();
    let minute = this.minutes.get(client);
    if (!minute || minute.endsAt <= now) this.minutes.set(client, (minute = { endsAt: now + MINUTE_MS, requests: 0 }));
    if (++minute.requests <= this.most) return undefined;
    const retryAfterSeconds = Math.ceil((minute.endsAt - now) / 1000);
    const message = `This is over the limit of ${this.most} requests a minute. Try again in ${retryAfterSeconds} s.`;
    return new Problem('rate-limited', message, { retryAfterSeconds });
  }
}
