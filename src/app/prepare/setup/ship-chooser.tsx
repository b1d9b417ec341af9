import type { Kind } from 'skyhelm-rules/forms';
import { useState } from 'react';
import { entriesOf } from '../../books/catalog';
import { ShipOffer } from '../../shipyard/ship-offer';
import { bodyKindsOf, readyShips, withBody } from '../../shipyard/ships';
import { Dialog } from '../../ui/dialog';
import { TextField } from '../../ui/field';
import type { Bench } from '../bench';
import type { Recruit } from '../plan';

const SHELVES: Partial<Record<Kind, string>> = {
  'sample-ships': 'Printed ships',
  creatures: 'Creatures',
  hulls: 'Hulls as they come',
};

export function ShipChooser({
  book,
  fleet,
  plan,
  onPick,
  onClose,
}: Bench & { onPick(recruit: Recruit): void; onClose(): void }) {
  const [search, setSearch] = useState('');
  const isAfloat = ({ recordId }: Recruit) => plan.ships.some((one) => one.recordId === recordId);
  const shelves: [string | undefined, Recruit[]][] = [
    ["The campaign's ships", fleet.filter((one) => one.recordId && !isAfloat(one))],
    ['Your ships', fleet.filter(({ keptId }) => keptId)],
    ['Finished ships', readyShips(book)],
    ...bodyKindsOf(book).map((kind): [string | undefined, Recruit[]] => [
      SHELVES[kind],
      entriesOf(book, kind).map(({ id, name }) => ({ name, ship: withBody({}, kind, id) })),
    ]),
  ];
  return (
    <Dialog title="Add a ship" onClose={onClose}>
      <TextField label="Search" type="search" value={search} onChange={setSearch} />
      {shelves.map(([title, recruits]) => {
        const shown = recruits.filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
        return (
          <section key={title} hidden={shown.length === 0}>
            <h3 className="eyebrow">{title}</h3>
            {shown.map((recruit, index) => (
              <ShipOffer
                key={index}
                book={book}
                name={recruit.name}
                ship={recruit.ship}
                onPick={() => onPick(recruit)}
              />
            ))}
          </section>
        );
      })}
    </Dialog>
  );
}
