import { useState } from 'react';
import { commandFields, type FormField } from 'skyhelm-rules/forms';
import type { AnyBook } from '../../books/books';
import { entriesOf } from '../../books/catalog';
import { GroupFields } from '../../forms/fields';
import { faultsOf, FormProvider } from '../../forms/form-context';
import { SelectField } from '../../ui/field';
import { peopleOn, shipIn } from '../table';
import { CommandDialog, shipChoices, type ToolProps } from './command-dialog';

const FIRST = ['spell', 'weapon'];

/** Any command of the book, with all its fields: the listed orders are only a selection. */
export function OtherOrderDialog({ book, table, onClose }: ToolProps & { book: AnyBook }) {
  const { state, options, isGameMaster } = table;
  const actions = entriesOf(book, 'actions')
    .filter(({ id, group }) => commandFields(book, id) && (isGameMaster || group !== 'game-master'))
    .toSorted((a, b) => a.name.localeCompare(b.name));
  const [ship, setShip] = useState(options[0]?.command.ship ?? state.turn.waitingOn[0] ?? '');
  const [action, setAction] = useState('cast-spell');
  const [figures, setFigures] = useState<Record<string, unknown>>({});
  const fields = commandFields(book, action) ?? [];
  const people = peopleOn(shipIn(state, ship)).map(({ key: value, name = value }) => ({ value, label: name }));
  const pickers = [
    { name: 'character', label: 'Who acts', choices: [{ value: '', label: 'The pilot or the crew' }, ...people] },
    { name: 'target', label: 'Target', choices: [{ value: '', label: 'The usual one' }, ...shipChoices(table)] },
  ].filter(({ name }) => fields.some((field) => field.name === name));
  const rest = fields
    .filter(({ name }) => !pickers.some((picker) => picker.name === name))
    .map((field): FormField => ({ ...field, required: FIRST.includes(field.name) }));
  const choose = (id: string) => {
    setAction(id);
    setFigures({});
  };
  return (
    <CommandDialog
      {...{ table, onClose }}
      command={{ ...figures, ship, action }}
      title="Another order"
      action="Give the order"
    >
      {(error) => (
        <FormProvider
          book={book}
          value={figures}
          onChange={(value) => setFigures(value ?? {})}
          faults={faultsOf(error)}
        >
          <SelectField
            label="Order"
            hint={actions.find(({ id }) => id === action)?.summary}
            value={action}
            choices={actions.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={choose}
          />
          <div className="grid table-fields">
            {isGameMaster && <SelectField label="Ship" value={ship} choices={shipChoices(table)} onChange={setShip} />}
            {pickers.map(({ name, ...picker }) => (
              <SelectField
                key={name}
                {...picker}
                value={String(figures[name] ?? '')}
                onChange={(value) => setFigures({ ...figures, [name]: value || undefined })}
              />
            ))}
          </div>
          <GroupFields fields={rest} path="" most={3} />
          {!isGameMaster && (
            <p className="muted small">Damage, a bonus or a DC of your own waits for the game master's leave.</p>
          )}
        </FormProvider>
      )}
    </CommandDialog>
  );
}
