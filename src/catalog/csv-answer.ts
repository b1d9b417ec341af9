import Negotiator from 'negotiator';
import { writeEntries } from '../interchange/csv/write-rows';
import { ReadyAnswer } from '../platform/http/ready-answer';
import type { Call } from '../platform/http/route';
import type { Page } from '../platform/paging/paging';
import type { Shape } from '../rules/core';

const CSV = 'text/csv; charset=utf-8; header=present';
const OFFERED = ['application/json; charset=utf-8', CSV];

/** Most requests never mention CSV, and are spared the parsing. */
export const wantsCsv = ({ request }: Pick<Call, 'request'>): boolean =>
  /csv/i.test(request.headers.accept ?? '') && new Negotiator(request).mediaType(OFFERED) === CSV;

/** The rows have no room for a cursor, so the next page is a `Link`. */
export function sendCsv(call: Pick<Call, 'request' | 'reply'>, shape: Shape, { items, nextCursor }: Page<object>) {
  if (nextCursor !== undefined) {
    const next = new URL(call.request.url, 'http://localhost');
    next.searchParams.set('cursor', nextCursor);
    call.reply.header('link', `<${next.pathname}${next.search}>; rel="next"`);
  }
  return new ReadyAnswer(writeEntries(shape, items), CSV).sendTo(call);
}
