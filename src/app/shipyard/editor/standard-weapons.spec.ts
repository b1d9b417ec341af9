// Before the imports, which would open the browser's storage.
jest.mock('../../kept/kept', () => ({ keptList: () => ({}) }));

import { BOOK_IDS } from '../../books/books';
import { withValueAt } from '../../forms/pointer';
import { afterEdit, withWeaponsListed } from './standard-weapons';

it.each(BOOK_IDS)('in %s, a weapon joins those of any hull, and leaves the ship as it was', (id) => {
  const book = jest.requireActual(`skyhelm-rules/${id}`)[id];
  const bodies = book.catalog.list('hulls').map((hull) => ({ hull: hull.id }));
  const [weapon] = book.catalog.list('weapons');
  const armed = (ship) =>
    book
      .sheet({ ship })
      .weapons.map(({ name }) => name)
      .sort();
  for (const ship of bodies.length > 0 ? bodies : [{}]) {
    const listed = withWeaponsListed(book, ship);
    const last = `/weapons/${listed.weapons.length}`;
    const more = afterEdit(book, ship, withValueAt(listed, last, { id: weapon.id }));
    expect({ ship, armed: armed(more) }).toEqual({ ship, armed: [...armed(ship), weapon.name].sort() });
    expect(afterEdit(book, more, withValueAt(more, last, undefined))).toEqual(ship);
  }
});
