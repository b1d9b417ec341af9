import { useState } from 'react';
import { type Place, placeFields } from 'skyhelm-rules/world';
import type { AnyBook } from '../../books/books';
import { Fields } from '../../forms/fields';
import { faultsOf, FormProvider } from '../../forms/form-context';
import { SelectField } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { errorAt } from '../../ui/messages';
import { freeId } from '../ids';
import { type Membership, useChange } from '../membership';

const KINDS = [
  { value: 'port', label: 'A port' },
  { value: 'body', label: 'A sun, planet or moon' },
  { value: 'sphere', label: 'A star system' },
] as const;

const COMMON = ['name', 'summary', 'hidden'];
const OWN = { port: ['position', 'goods'], body: ['planetClass', 'orbit'], sphere: ['flowsTo'] };

export const nameOf = ({ id, name = id }: Place): string => name;

export const placeChoices = (places: readonly Place[]) =>
  places.map((place) => ({ value: place.id, label: nameOf(place) }));

interface PlaceDialogProps {
  book: AnyBook;
  member: Membership;
  places: Place[];
  /** Left out, a new one. */
  place?: Place;
  onClose(): void;
}

export function PlaceDialog({ book, member, places, place, onClose }: PlaceDialogProps) {
  const [draft, setDraft] = useState<Omit<Place, 'id'>>(place ?? { kind: 'port', position: { xMiles: 0, yMiles: 0 } });
  const asked = [...COMMON, ...OWN[draft.kind]];
  const put = () => {
    const id =
      place?.id ??
      freeId(
        draft.name ?? draft.kind,
        places.map((one) => one.id),
      );
    const figures = Object.fromEntries(Object.entries(draft).filter(([name]) => asked.includes(name)));
    return member.api.putPlace(id, {
      ...figures,
      kind: draft.kind,
      parent: draft.kind === 'sphere' ? undefined : draft.parent,
    });
  };
  const { mutate, isPending, error } = useChange(member, put, onClose);
  const parents = [
    { value: '', label: 'Nothing' },
    ...placeChoices(places.filter(({ id, kind }) => kind !== 'port' && id !== place?.id)),
  ];
  return (
    <FormDialog
      title={place ? nameOf(place) : 'A new place'}
      action="Save"
      onSubmit={mutate}
      busy={isPending}
      {...{ error, onClose }}
      wide
    >
      <div className="grid">
        <SelectField
          label="Kind"
          value={draft.kind}
          choices={KINDS}
          onChange={(kind) => setDraft({ ...draft, kind })}
        />
        {draft.kind !== 'sphere' && (
          <SelectField
            label="In or on"
            value={draft.parent ?? ''}
            choices={parents}
            onChange={(parent) => setDraft({ ...draft, parent: parent || undefined })}
            error={errorAt(error, '/parent')}
          />
        )}
      </div>
      <FormProvider book={book} value={draft} onChange={setDraft} faults={faultsOf(error)}>
        <Fields fields={placeFields().filter(({ name }) => asked.includes(name))} path="" />
      </FormProvider>
    </FormDialog>
  );
}
