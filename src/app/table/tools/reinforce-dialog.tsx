import { useState } from 'react';
import type { AnyBook } from '../../books/books';
import { shipsOnOffer } from '../../campaign/ships-on-offer';
import { CheckField, SelectField, TextField } from '../../ui/field';
import { errorAt } from '../../ui/messages';
import { CommandDialog, type ToolProps } from './command-dialog';

export function ReinforceDialog({ book, table, onClose }: ToolProps & { book: AnyBook }) {
  const { ships } = table.state;
  const sides = [...new Set(ships.map(({ side }) => side))];
  const [offers] = useState(() => shipsOnOffer(book));
  const [form, setForm] = useState({ offer: '0', name: '', side: sides.at(-1) ?? '', autopilot: true });
  const set = (field: keyof typeof form) => (value: unknown) => setForm({ ...form, [field]: value });
  const { side, autopilot } = form;
  const offer = offers[Number(form.offer)];
  const entrant = { key: `reinforcement-${ships.length + 1}`, name: form.name || offer?.name, side, ship: offer?.ship };
  const beside = ships.find((ship) => ship.side === side && !ship.out) ?? ships[0];
  const command = { ship: beside?.key ?? '', action: 'join', entrant, autopilot };
  return (
    <CommandDialog {...{ table, command, onClose }} title="Reinforcements" action="Bring it in">
      {(error) => (
        <>
          <SelectField label="Ship or creature" value={form.offer} choices={offers} onChange={set('offer')} />
          <TextField
            label="Name"
            placeholder={offer?.name}
            value={form.name}
            onChange={set('name')}
            error={errorAt(error, '/entrant/name')}
          />
          <TextField
            label="Side"
            hint="A new name makes a new side."
            list="sides"
            value={side}
            onChange={set('side')}
            error={errorAt(error, '/entrant/side')}
          />
          <datalist id="sides">
            {sides.map((one) => (
              <option key={one} value={one} />
            ))}
          </datalist>
          <CheckField label="The autopilot plays it" value={autopilot} onChange={set('autopilot')} />
        </>
      )}
    </CommandDialog>
  );
}
