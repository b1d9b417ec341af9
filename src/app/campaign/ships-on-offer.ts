import type { AnyBook, Ship } from '../books/books';
import { entriesOf } from '../books/catalog';
import { keptShips } from '../kept/records';
import { bodyKindsOf, nameOf, readyShips, withBody } from '../shipyard/ships';

/** Ships that need no building, as the choices of a select: your own, the ready ones, and all that the book prints. */
export function shipsOnOffer(book: AnyBook) {
  const own = keptShips.all().filter((kept) => kept.book === book.id);
  const offers: { name: string; ship: Ship; note?: string }[] = [
    ...own.map((kept) => ({ name: nameOf(kept), ship: kept.ship, note: 'yours' })),
    ...readyShips(book).map((ready) => ({ ...ready, note: 'armed and crewed' })),
    ...bodyKindsOf(book).flatMap((kind) =>
      entriesOf(book, kind).map(({ id, name }) => ({ name, ship: withBody({}, kind, id) })),
    ),
  ];
  return offers.map(({ name, ship, note }, index) => ({
    name,
    ship,
    value: String(index),
    label: note ? `${name} (${note})` : name,
  }));
}
