import { armament } from 'skyhelm-rules/forms';
import { attempt } from '../../books/attempt';
import type { AnyBook, Ship } from '../../books/books';
import { BODY_FIELDS } from '../ships';

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** From the body alone, so that a fault elsewhere in the ship does not empty the list. */
function standardWeapons(book: AnyBook, ship: Ship): object[] {
  const body = Object.fromEntries(Object.entries(ship).filter(([name]) => BODY_FIELDS.includes(name)));
  return attempt(() => armament(book, body)).answer ?? [];
}

/** A ship that lists no weapons has its hull's. The form lists them, so that adding one takes none away. */
export const withWeaponsListed = (book: AnyBook, ship: Ship): Ship =>
  ship.weapons ? ship : ({ ...ship, weapons: standardWeapons(book, ship) } as Ship);

/** The ship after an edit of its listed form. Weapons that are the hull's own stay unlisted, and follow a change of hull. */
export function afterEdit(book: AnyBook, before: Ship, { weapons = [], ...edited }: Ship): Ship {
  const wasStandard = !before.weapons && isSame(weapons, standardWeapons(book, before));
  return (wasStandard || isSame(weapons, standardWeapons(book, edited)) ? edited : { ...edited, weapons }) as Ship;
}
