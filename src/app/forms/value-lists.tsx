import { Plus, X } from 'lucide-react';
import { findEntry } from '../books/catalog';
import { Button, IconButton } from '../ui/button';
import { CheckField, NumberField, TextField } from '../ui/field';
import { inWords } from '../ui/format';
import { Faults, usePart } from './form-context';
import { hintOf, itemNounOf, labelOf } from './labels';
import { PickButton } from './pick-button';
import { withValueAt } from './pointer';
import type { ControlProps } from './value-control';

function Ticks({ field, path }: ControlProps) {
  const { value = [], set } = usePart<string[]>(path);
  const tick = (choice: string, isOn: boolean) => {
    const ticked = isOn ? [...value, choice] : value.filter((one) => one !== choice);
    set(ticked.length > 0 ? ticked : undefined);
  };
  return field.choices?.map((choice) => (
    <CheckField
      key={choice}
      label={inWords(choice)}
      value={value.includes(choice)}
      onChange={(isOn) => tick(choice, isOn)}
    />
  ));
}

function Item({ field, path, label }: ControlProps & { label: string }) {
  const { form, value, set, error } = usePart<string | number>(path);
  const name = field.kind ? (findEntry(form.book, field.kind, String(value))?.name ?? String(value)) : undefined;
  return (
    <div className="form-item" data-path={path}>
      {name ? (
        <span>
          {name} <Faults path={path} />
        </span>
      ) : typeof value === 'number' ? (
        <NumberField {...{ label, value, error }} onChange={(given) => set(given ?? 0)} />
      ) : (
        <TextField {...{ label, error }} value={value ?? ''} onChange={set} />
      )}
      <IconButton label={`Remove ${name ?? label}`} icon={<X />} onClick={() => set(undefined)} />
    </div>
  );
}

function Items({ field, path }: ControlProps) {
  const { form, value = [] } = usePart<unknown[]>(path);
  const noun = itemNounOf(field);
  const withMore = (item: unknown) => withValueAt(form.value, `${path}/${value.length}`, item);
  const blank = field.type === 'int' || field.type === 'decimal' ? (field.min ?? 0) : '';
  return (
    <>
      {value.map((_, index) => (
        <Item key={index} field={field} path={`${path}/${index}`} label={`${inWords(noun)} ${index + 1}`} />
      ))}
      {field.kind ? (
        <PickButton title={labelOf(field)} kinds={[field.kind]} valueWith={withMore} icon={<Plus />}>
          Add {noun}
        </PickButton>
      ) : (
        <Button icon={<Plus />} onClick={() => form.onChange(withMore(blank))}>
          Add {noun}
        </Button>
      )}
    </>
  );
}

/** A list of numbers, words or catalog entries. */
export function ValueList({ field, path }: ControlProps) {
  return (
    <fieldset className="form-group stack tight" data-path={path}>
      <legend>{labelOf(field)}</legend>
      <p className="field-note">{hintOf(field)}</p>
      <Faults path={path} />
      <div className="row form-values">
        {field.choices ? <Ticks {...{ field, path }} /> : <Items {...{ field, path }} />}
      </div>
    </fieldset>
  );
}
