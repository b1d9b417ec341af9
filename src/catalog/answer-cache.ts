import { LRUCache } from 'lru-cache';
import { JSON_TYPE, ReadyAnswer } from '../platform/http/ready-answer';
import type { Call } from '../platform/http/route';
import type { Page } from '../platform/paging/paging';
import { memoized } from '../rules/core';

const MOST_CACHED_BYTES = 8 * 1024 * 1024;

type Exchange = Pick<Call, 'request' | 'reply'>;

const PAGE_START = Buffer.from('{"items":[');

const readyRecord = memoized(ReadyAnswer.json);
const afterComma = memoized((item: object) => Buffer.from(`,${JSON.stringify(item)}`));

function readyPage({ items, total, nextCursor }: Page<object>): ReadyAnswer {
  const end = `],${JSON.stringify({ total, nextCursor }).slice(1)}`;
  const parts: Buffer[] = [PAGE_START];
  let fingerprint = end;
  for (const item of items) {
    const { bytes, etag } = readyRecord(item);
    parts.push(parts.length === 1 ? bytes : afterComma(item));
    fingerprint += etag;
  }
  parts.push(Buffer.from(end));
  return new ReadyAnswer(Buffer.concat(parts), JSON_TYPE, fingerprint);
}

/** Catalogs never change while the server runs, so each record is serialised once and recent pages are kept. */
export class AnswerCache {
  private readonly pages = new LRUCache<string, ReadyAnswer>({
    max: 2000,
    maxSize: MOST_CACHED_BYTES,
    sizeCalculation: ({ bytes }, url) => bytes.length + url.length,
  });
  /** A page is kept only when it is asked for again: keeping one costs the garbage collector more than making it. */
  private readonly askedOnce = new LRUCache<string, true>({
    max: 2000,
    maxSize: 500_000,
    sizeCalculation: (_, url) => url.length,
  });

  /** `record` must be the same object every time. */
  record(call: Exchange, record: object): Buffer | undefined {
    return readyRecord(record).sendTo(call);
  }

  page(call: Exchange, make: () => Page<object>): Buffer | undefined {
    const { url } = call.request;
    const kept = this.pages.get(url);
    if (kept) return kept.sendTo(call);
    const ready = readyPage(make());
    if (this.askedOnce.delete(url)) this.pages.set(url, ready);
    else this.askedOnce.set(url, true);
    return ready.sendTo(call);
  }
}
