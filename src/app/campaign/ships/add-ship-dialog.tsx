import { useState } from 'react';
import type { AnyBook } from '../../books/books';
import { NumberField, SelectField, TextField } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { errorAt } from '../../ui/messages';
import { type Membership, useChange } from '../membership';
import { shipsOnOffer } from '../ships-on-offer';

export function AddShipDialog({ book, member, onClose }: { book: AnyBook; member: Membership; onClose(): void }) {
  const [offers] = useState(() => shipsOnOffer(book));
  const [chosen, choose] = useState('0');
  const [name, setName] = useState('');
  const [balanceGp, setBalance] = useState<number>();
  const offer = offers[Number(chosen)];
  const add = () => member.api.createShip({ name: name || (offer?.name ?? ''), ship: offer?.ship ?? {}, balanceGp });
  const { mutate, isPending, error } = useChange(member, add, onClose);
  return (
    <FormDialog title="Add a ship" action="Add" onSubmit={mutate} busy={isPending} {...{ error, onClose }}>
      <SelectField
        label="Ship"
        hint="You can change it in the shipyard afterwards."
        value={chosen}
        choices={offers}
        onChange={choose}
      />
      <TextField
        label="Name"
        placeholder={offer?.name}
        value={name}
        onChange={setName}
        error={errorAt(error, '/name')}
      />
      <NumberField
        label="Purse, in gp"
        placeholder="0"
        step="any"
        value={balanceGp}
        onChange={setBalance}
        error={errorAt(error, '/balanceGp')}
      />
    </FormDialog>
  );
}
