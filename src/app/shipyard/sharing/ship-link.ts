import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { isBookId } from '../../books/books';
import type { KeptShip } from '../../kept/records';

type Shared = Pick<KeptShip, 'book' | 'name' | 'ship'>;

const MOST_BYTES = 1_000_000;

/** The whole ship is in the route, so nothing is stored and the link never expires. */
export function sharedRoute({ book, name, ship }: Shared): string {
  const packed = btoa(strFromU8(deflateSync(strToU8(JSON.stringify({ book, name, ship }))), true));
  return `/shipyard/shared/${packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Nothing, if the link is damaged. The book has yet to check the ship. */
export function unpack(packed: string): Shared | undefined {
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    const { book, name, ship } = JSON.parse(strFromU8(inflateSync(bytes, { out: new Uint8Array(MOST_BYTES) })));
    return isBookId(book) && typeof name === 'string' ? { book, name, ship } : undefined;
  } catch {
    return undefined;
  }
}
