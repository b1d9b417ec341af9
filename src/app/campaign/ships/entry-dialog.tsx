import { useState } from 'react';
import type { LogEntryRequest } from 'skyhelm-client';
import type { FormField } from 'skyhelm-rules/forms';
import { logEntryFields, type Place } from 'skyhelm-rules/world';
import type { AnyBook, AnyTypes } from '../../books/books';
import { GroupFields } from '../../forms/fields';
import { faultsOf, FormProvider } from '../../forms/form-context';
import { newId } from '../../kept/kept';
import { SelectField, TextField } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { gold } from '../../ui/format';
import { type Membership, type ShipRecord, useChange, usePlaces } from '../membership';

type Request = LogEntryRequest<AnyTypes>;

export const ENTRY_NAMES = {
  money: 'Money in or out',
  port: 'A stay in port',
  trade: 'Trade',
  repair: 'Repairs',
  hire: 'Hands hired',
  dismiss: 'Hands dismissed',
  cargo: 'Cargo',
  refit: 'A refit',
  voyage: 'A voyage',
  note: 'A note',
} satisfies Record<Request['kind'], string>;

function pricesOf({ name, buyGpPerTon: buy, sellGpPerTon: sell }: NonNullable<Place['goods']>[number]): string {
  const prices = [buy !== undefined && `buy at ${gold(buy)}`, sell !== undefined && `sell at ${gold(sell)}`];
  return `${name}: ${prices.filter(Boolean).join(', ')} a ton`;
}

interface EntryDialogProps {
  book: AnyBook;
  member: Membership;
  record: ShipRecord;
  onClose(): void;
}

export function EntryDialog({ book, member, record, onClose }: EntryDialogProps) {
  const [kind, setKind] = useState<Request['kind']>('money');
  const [figures, setFigures] = useState<{ name?: string }>({});
  const [note, setNote] = useState('');
  // One key for the dialog, so that an entry whose answer was lost is not written twice.
  const [idempotencyKey] = useState(newId);
  const write = () =>
    member.patientApi.writeLogEntry(record.id, { ...figures, kind, note: note || undefined }, {}, { idempotencyKey });
  const { mutate, isPending, error, reset } = useChange(member, write, onClose);
  const goods = usePlaces(member).data?.find(({ id }) => id === record.placeId)?.goods ?? [];
  const isAtMarket = kind === 'trade' && goods.length > 0;
  const kinds = (Object.keys(ENTRY_NAMES) as Request['kind'][]).filter((one) => logEntryFields(book, one));
  const isAsked = ({ name }: FormField) => name !== 'note' && !(isAtMarket && name === 'name');
  const choose = (chosen: Request['kind']) => {
    setKind(chosen);
    setFigures(chosen === 'trade' ? { name: goods[0]?.name } : {});
    reset();
  };
  return (
    <FormDialog title="Write in the log" action="Write it" onSubmit={mutate} busy={isPending} {...{ error, onClose }}>
      <SelectField
        label="What happened"
        value={kind}
        choices={kinds.map((value) => ({ value, label: ENTRY_NAMES[value] }))}
        onChange={choose}
      />
      {isAtMarket && (
        <SelectField
          label="Goods"
          hint="Tons above 0 are bought, and below 0 sold."
          value={figures.name ?? ''}
          choices={goods.map((one) => ({ value: one.name, label: pricesOf(one) }))}
          onChange={(name) => setFigures({ ...figures, name })}
        />
      )}
      <FormProvider book={book} value={figures} onChange={(value) => setFigures(value ?? {})} faults={faultsOf(error)}>
        <GroupFields key={kind} fields={logEntryFields(book, kind)?.filter(isAsked) ?? []} path="" />
      </FormProvider>
      <TextField label="Note" value={note} onChange={setNote} />
    </FormDialog>
  );
}
