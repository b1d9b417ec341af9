import { defineShape, Int, invalidRequest, memoized, type Shape, Text, titleOf } from '../../rules/core';

const USUAL_LIMIT = 50;

export class PageQuery {
  @Int('The most items to give.', { min: 1, max: 200, default: USUAL_LIMIT }) limit?: number;
  @Text("The previous page's `nextCursor`.") cursor?: string;
}

export interface Page<T> {
  items: readonly T[];
  total: number;
  nextCursor?: string;
}

/** The shape of a list of `item`s. */
export const pageOf = memoized((item: Shape): Shape => {
  const name = titleOf(item)?.name;
  return defineShape(
    [
      { name: 'items', type: 'nested', shape: item, list: 200, required: true, description: 'This page.' },
      { name: 'total', type: 'int', required: true, description: 'How many there are on all pages.' },
      { name: 'nextCursor', type: 'text', description: 'The `cursor` of the next page. The last page has none.' },
    ],
    { name: `${name}Page`, description: `One page of a list of ${name} records.` },
  );
});

/** A cursor holds one whole number: an offset, or the last sequence number seen. */
export const cursorAt = (position: number): string => Buffer.from(`at:${position}`).toString('base64url');

export function windowOf({ limit = USUAL_LIMIT, cursor }: PageQuery): { position: number; limit: number } {
  if (cursor === undefined) return { position: 0, limit };
  const [, digits] = /^at:(\d{1,15})$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (digits === undefined) throw invalidRequest('"cursor" must be the nextCursor of an earlier page.', '/cursor');
  return { position: Number(digits), limit };
}

/** One page of a list that is in memory. */
export function paginate<T>(all: readonly T[], query: PageQuery): Page<T> {
  const { position, limit } = windowOf(query);
  const next = position + limit;
  return {
    items: all.slice(position, next),
    total: all.length,
    nextCursor: next < all.length ? cursorAt(next) : undefined,
  };
}
