import type { FormField } from 'skyhelm-rules/forms';
import { entriesOf, findEntry } from '../books/catalog';
import { CheckField, type Choice, NumberField, SelectField, TextField } from '../ui/field';
import { inWords } from '../ui/format';
import { usePart } from './form-context';
import { hintOf, labelOf } from './labels';

const SQUARE_POINTS = ['North', 'East', 'South', 'West'];
const HEX_POINTS = ['North', 'North-east', 'South-east', 'South', 'South-west', 'North-west'];
const HEX_SIDES = ['Forward', 'Starboard bow', 'Starboard quarter', 'Astern', 'Port quarter', 'Port bow'];

export interface ControlProps {
  field: FormField;
  path: string;
}

/** The names of the numbers that stand for directions. */
function directionsOf({ name, max }: FormField, path: string): string[] | undefined {
  if (name !== 'facing' && name !== 'windFrom') return undefined;
  if (/\/weapons\/\d+\/facing$/.test(path)) return HEX_SIDES;
  return max === 3 ? SQUARE_POINTS : HEX_POINTS;
}

/** One number, flag, word or choice. `label` and `choices` are for where the field alone cannot give them. */
export function ValueControl({ field, path, ...given }: ControlProps & { label?: string; choices?: Choice[] }) {
  const { form, value, set, error } = usePart<string | number | boolean>(path);
  const directions = directionsOf(field, path);
  const label = given.label ?? labelOf(field);
  const shared = { label, error, hint: directions || given.label ? undefined : hintOf(field) };
  const choices =
    given.choices ??
    directions?.map((name, index) => ({ value: String(index), label: name })) ??
    field.choices?.map((choice) => ({ value: choice, label: inWords(choice) })) ??
    (field.kind && entriesOf(form.book, field.kind).map(({ id, name }) => ({ value: id, label: name })));

  function control() {
    if (choices) {
      const usual = field.required ? undefined : choices.find((choice) => choice.value === String(field.default));
      const blank = { value: '', label: field.required ? 'Choose…' : (usual?.label ?? 'Not set') };
      const chosen = (field.kind && findEntry(form.book, field.kind, String(value))?.id) ?? String(value ?? '');
      const choose = (text: string) => set(text === '' ? undefined : directions ? Number(text) : text);
      return (
        <SelectField
          {...shared}
          choices={[blank, ...choices.filter((choice) => choice !== usual)]}
          value={chosen === usual?.value ? '' : chosen}
          onChange={choose}
        />
      );
    }
    if (field.type === 'flag') {
      const usual = field.default === true;
      const check = (isOn: boolean) => set(isOn === usual && !field.required ? undefined : isOn);
      return <CheckField {...shared} value={Boolean(value ?? usual)} onChange={check} />;
    }
    const placeholder = field.default?.toString();
    if (field.type === 'int' || field.type === 'decimal') {
      const bounds = { min: field.min, max: field.max, step: field.type === 'int' ? 1 : 'any' };
      return <NumberField {...shared} {...bounds} placeholder={placeholder} value={value as number} onChange={set} />;
    }
    return (
      <TextField
        {...shared}
        placeholder={placeholder}
        value={String(value ?? '')}
        onChange={(text) => set(text || undefined)}
      />
    );
  }

  return <div data-path={path}>{control()}</div>;
}
