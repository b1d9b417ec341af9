import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { BOOK_IDS, type BookId, BOOKS } from '../../books/books';
import { withLabels } from '../../forms/labels';
import type { KeptShip } from '../../kept/records';
import { skyhelm } from '../../server/client';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { SelectField } from '../../ui/field';
import { Loaded } from '../../ui/loaded';
import { Warnings } from '../../ui/warnings';
import { keepShip, nameOf } from '../ships';

/** The server converts, since the page would have to load all five books. */
export function ConvertDialog({ kept, onClose }: { kept: KeptShip; onClose(): void }) {
  const navigate = useNavigate();
  const others = BOOK_IDS.filter((id) => id !== kept.book);
  const [into, setInto] = useState(others[0] as BookId);
  const query = useQuery({
    queryKey: ['conversion', into, kept.book, kept.ship],
    queryFn: ({ signal }) => skyhelm.book(into).conversion({ from: kept.book, ship: kept.ship }, { signal }),
    staleTime: Infinity,
  });
  const ship = query.data?.ship;
  const actions = (
    <Button
      variant="primary"
      disabled={!ship}
      onClick={() => ship && navigate(keepShip({ book: into, name: kept.name, ship }))}
    >
      Keep as a new ship
    </Button>
  );
  return (
    <Dialog title={`Convert ${nameOf(kept)}`} onClose={onClose} actions={actions}>
      <SelectField
        label="Into"
        hint="The original stays as it is."
        choices={others.map((id) => ({ value: id, label: BOOKS[id].name }))}
        value={into}
        onChange={setInto}
      />
      <Loaded query={query} what="the converted ship">
        {({ warnings }) =>
          warnings.length > 0 ? <Warnings warnings={warnings.map(withLabels)} /> : <p>Nothing changes or is lost.</p>
        }
      </Loaded>
    </Dialog>
  );
}
