import { LRUCache } from 'lru-cache';
import { ReadyAnswer } from '../platform/http/ready-answer';
import type { Call } from '../platform/http/route';
import type { Page } from '../platform/paging/paging';
import { memoized } from '../platform/validation/form';

const MOST_CACHED_BYTES = 8 * 1024 * 1024;

type Exchange = Pick<Call, 'request' | 'reply'>;

const jsonOf = memoized((item: object) => JSON.stringify(item));
const readyRecord = memoized((record: object) => new ReadyAnswer(jsonOf(record)));

function pageJson({ items, ...rest }: Page<object>): string {
  return `{"items":[${items.map(jsonOf).join()}],${JSON.stringify(rest).slice(1)}`;
}

/** Catalogs never change while the server runs, so each record is serialised once and recent pages are kept. */
export class AnswerCache {
  private readonly pages = new LRUCache<string, ReadyAnswer>({
    max: 2000,
    maxSize: MOST_CACHED_BYTES,
    sizeCalculation: ({ bytes }, url) => bytes.length + url.length,
  });

  /** `record` must be the same object every time. */
  record(call: Exchange, record: object): Buffer | undefined {
    return readyRecord(record).sendTo(call);
  }

  page(call: Exchange, make: () => Page<object>): Buffer | undefined {
    const { url } = call.request;
    let ready = this.pages.get(url);
    if (!ready) this.pages.set(url, (ready = new ReadyAnswer(pageJson(make()))));
    return ready.sendTo(call);
  }
}
