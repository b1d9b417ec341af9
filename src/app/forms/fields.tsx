import { Plus, Replace, Trash2 } from 'lucide-react';
import { useRef } from 'react';
import type { FormField } from 'skyhelm-rules/forms';
import { findEntry } from '../books/catalog';
import { headlineOf } from '../compendium/figures';
import { Button, IconButton } from '../ui/button';
import { capitalized, inWords, uncapitalized } from '../ui/format';
import { blankGroup, editableIn, entryFieldOf, isCustom } from './blank';
import { Fold } from './fold';
import { Faults, usePart } from './form-context';
import { hintOf, itemNounOf, labelOf } from './labels';
import { PickButton } from './pick-button';
import { isWithin, withValueAt } from './pointer';
import { type ControlProps, ValueControl } from './value-control';
import { ValueList } from './value-lists';

type Row = Record<string, unknown> & { id?: string; name?: string; customWeapon?: { name?: string } };

/** What people set most. These and the required fields are always in view. */
const MAIN = new Set([
  ...['name', 'count', 'option', 'place', 'facing', 'level', 'quality', 'attitude', 'checkBonus', 'spellAttackBonus'],
  ...[
    'stations',
    'hp',
    'ac',
    'damageThreshold',
    'tonnage',
    'attackBonus',
    'damage',
    'customWeapon',
    'rangeFt',
    'windFrom',
  ],
]);
const MOST_UNFOLDED = 6;

/** The controls for some fields of the object at `path`. */
export function Fields({ fields, path }: { fields: readonly FormField[]; path: string }) {
  const shown = fields.filter(({ type }) => type !== 'json').toSorted((a, b) => Number(isWide(a)) - Number(isWide(b)));
  if (shown.length === 0) return null;
  return (
    <div className="form-grid">
      {shown.map((field) => (
        <Control key={field.name} field={field} path={`${path}/${field.name}`} />
      ))}
    </div>
  );
}

const isWide = ({ list, fields }: FormField) => Boolean(list ?? fields);

function Control({ field, path }: ControlProps) {
  if (!field.fields) return field.list ? <ValueList {...{ field, path }} /> : <ValueControl {...{ field, path }} />;
  return (
    <fieldset className="form-group stack tight">
      <legend>{labelOf(field)}</legend>
      <p className="field-note">{hintOf(field)}</p>
      <Nested {...{ field, path }} />
    </fieldset>
  );
}

/** A list of rows, or one group of fields, with no heading of its own. */
export function Nested({ field, path }: ControlProps) {
  const isOptional = !field.required && (isCustom(field) || field.fields?.some(({ required }) => required));
  if (field.list || isOptional) return <Rows {...{ field, path }} />;
  return (
    <div className="stack" data-path={path}>
      <Faults path={path} />
      <GroupFields fields={editableIn(field)} path={path} />
    </div>
  );
}

export function GroupFields({
  fields,
  path,
  most = MOST_UNFOLDED,
}: {
  fields: FormField[];
  path: string;
  most?: number;
}) {
  const { faults } = usePart(path).form;
  const isMain = ({ name, required }: FormField) => fields.length <= most || Boolean(required) || MAIN.has(name);
  const others = fields.filter((field) => !isMain(field));
  const hasFault = others.some(({ name }) => faults.some((fault) => isWithin(fault.path, `${path}/${name}`)));
  const names = others.slice(0, 3).map((field) => uncapitalized(labelOf(field)));
  return (
    <>
      <Fields fields={fields.filter(isMain)} path={path} />
      {others.length > 0 && (
        <Fold
          label={capitalized(names.join(', ')) + (others.length > 3 ? ` and ${others.length - 3} more` : '')}
          isNeeded={hasFault}
        >
          <Fields fields={others} path={path} />
        </Fold>
      )}
    </>
  );
}

function RowOf({ field, path, fallback, onRemove }: ControlProps & { fallback: string; onRemove(): void }) {
  const { form, value: row } = usePart<Row>(path);
  const kind = entryFieldOf(field)?.kind;
  const entry = kind && row?.id !== undefined ? findEntry(form.book, kind, row.id) : undefined;
  const name = entry?.name ?? row?.customWeapon?.name ?? row?.name ?? row?.id ?? fallback;
  const options = entry && 'options' in entry ? entry.options : undefined;
  const all = editableIn(field);
  const [count, option] = ['count', 'option'].map((wanted) => kind && all.find((one) => one.name === wanted));
  const rest = all.filter(
    (one) => one !== count && one !== option && !(kind && (one.name === 'id' || (isCustom(one) && row?.id))),
  );
  return (
    <div className="form-row stack tight" role="group" aria-label={name} data-path={path}>
      <div className="form-row-head">
        <strong>{name}</strong>
        {count && <ValueControl field={count} path={`${path}/count`} />}
        <IconButton label={`Remove ${name}`} icon={<Trash2 />} onClick={onRemove} />
      </div>
      {entry && <p className="field-note">{headlineOf(entry).join(' · ') || entry.summary}</p>}
      <Faults path={path} />
      {kind && <Faults path={`${path}/id`} />}
      {option && options ? (
        <ValueControl
          field={option}
          path={`${path}/option`}
          label="Kind"
          choices={options.map((value) => ({ value, label: inWords(value) }))}
        />
      ) : (
        <Faults path={`${path}/option`} />
      )}
      <GroupFields fields={rest} path={path} most={kind ? 0 : undefined} />
    </div>
  );
}

/** A list's rows. An optional group, such as a helm, is a list of one at most. */
function Rows({ field, path }: ControlProps) {
  const { form, value } = usePart<Row | Row[]>(path);
  const adding = useRef<HTMLDivElement>(null);
  const rows = [value ?? []].flat();
  const pathOf = (index: number) => (field.list ? `${path}/${index}` : path);
  const withRow = (row: object) => withValueAt(form.value, pathOf(rows.length), row);
  const remove = (index: number) => {
    form.onChange(withValueAt(form.value, pathOf(index), undefined));
    requestAnimationFrame(() => adding.current?.querySelector('button')?.focus({ preventScroll: true }));
  };
  const noun = itemNounOf(field);
  const kind = entryFieldOf(field)?.kind;
  const custom = field.fields?.find(isCustom);
  const isFull = !field.list && rows.length > 0;
  return (
    <div className="stack tight" data-path={path}>
      {(field.list || !isFull) && <Faults path={path} />}
      {rows.map((_, index) => (
        <RowOf
          key={index}
          field={field}
          path={pathOf(index)}
          fallback={capitalized(field.list ? `${noun} ${index + 1}` : noun)}
          onRemove={() => remove(index)}
        />
      ))}
      <div className="row" ref={adding}>
        {kind && (
          <PickButton
            title={labelOf(field)}
            kinds={[kind]}
            valueWith={(id) => withRow({ id })}
            icon={isFull ? <Replace /> : <Plus />}
          >
            {field.list ? 'Add' : isFull ? 'Change' : 'Choose'} {noun}
          </PickButton>
        )}
        {!kind && !isFull && (
          <Button icon={<Plus />} onClick={() => form.onChange(withRow(blankGroup(field, rows)))}>
            Add {noun}
          </Button>
        )}
        {custom && (
          <Button
            variant="quiet"
            onClick={() => form.onChange(withRow({ [custom.name]: { name: 'My own', damage: [{ dice: '2d10' }] } }))}
          >
            Design your own
          </Button>
        )}
      </div>
    </div>
  );
}
