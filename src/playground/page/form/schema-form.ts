import type { Json, JsonObject, Schema } from '../api/types';
import { box, type Child, fill, h } from '../dom';
import { withInitials } from '../format';
import { scalarField, type Slot } from './controls';

/** These need a campaign's key, which the page does not have. */
const KEYED_FIELDS = ['shipId', 'campaignId'];
const FEW_FIELDS = 3;

const isGroup = ({ type }: Schema): boolean => type === 'object' || type === 'array';

export const objectIn = (value?: Json): JsonObject => (typeof value === 'object' && !Array.isArray(value) ? value : {});

/** Its content is made on first opening: a whole ship's schema has hundreds of fields. */
function fold(title: string, open: boolean, content: () => Child): HTMLElement {
  const body = box('fold-body', open && content());
  const details = h('details', { open }, h('summary', {}, title), body);
  details.ontoggle = () => body.hasChildNodes() || fill(body, content());
  return details;
}

function field(slot: Slot, open: boolean): HTMLElement {
  if (!isGroup(slot.schema)) return scalarField(slot);
  return fold(slot.label, open, () => (slot.schema.type === 'array' ? listForm(slot) : objectForm(slot)));
}

/** What the schema adds to a field for the `id` that is chosen beside it. */
function narrowed({ allOf = [] }: Schema, name: string, { id }: JsonObject): Schema | undefined {
  return allOf.find((rule) => rule.if.properties?.id?.const === id)?.then.properties?.[name];
}

/** The fields that are set or needed, or else the first few. */
function leading(slots: readonly Slot[]): Slot[] {
  const inUse = slots.filter((slot) => slot.required || slot.value !== undefined || /\/(id|count)$/.test(slot.path));
  return inUse.length > 0 ? inUse : slots.slice(0, FEW_FIELDS);
}

/** The leading fields are shown, and the rest wait behind "More". */
export function objectForm({ schema, path, value, set }: Omit<Slot, 'label'>): HTMLElement {
  const { properties = {}, required = [], allOf = [] } = schema;
  const current = { ...objectIn(value) };
  const dependents = new Set(allOf.flatMap((rule) => Object.keys(rule.then.properties ?? {})));
  const dependentsBox = box('contents');

  function slotOf(name: string): Slot {
    const own = { ...properties[name], ...narrowed(schema, name, current) };
    const label = name === 'id' ? 'Kind' : withInitials(own.title ?? name);
    return {
      schema: own,
      label,
      path: `${path}/${name}`,
      value: current[name],
      required: required.includes(name),
      set: (next) => change(name, next),
    };
  }
  function showDependents(): void {
    const slots = [...dependents].map(slotOf).filter((slot) => slot.schema.enum ?? slot.value !== undefined);
    fill(dependentsBox, slots.map(scalarField));
  }
  function change(name: string, next: Json | undefined): void {
    current[name] = next;
    if (name === 'id') {
      for (const dependent of dependents) current[dependent] = undefined;
      showDependents();
    }
    set(Object.values(current).some((it) => it !== undefined) ? { ...current } : undefined);
  }

  const slots = Object.keys(properties)
    .filter((name) => !KEYED_FIELDS.includes(name) && !dependents.has(name))
    .sort((a, b) => Number(b === 'id') - Number(a === 'id'))
    .map(slotOf);
  const first = slots.length <= FEW_FIELDS && !properties.id ? slots : leading(slots);
  const rest = slots.filter((slot) => !first.includes(slot));
  const laidOut = (some: Slot[], extra?: Child) => [
    box('fields', some.filter((slot) => !isGroup(slot.schema)).map(scalarField), extra),
    some.filter((slot) => isGroup(slot.schema)).map((slot) => field(slot, slot.value !== undefined)),
  ];
  showDependents();
  return box(
    'form',
    laidOut(first, dependentsBox),
    rest.length > 0 &&
      box(
        'more',
        fold('More', false, () => laidOut(rest)),
      ),
  );
}

/** A new item has just what its schema requires. */
function starterFor(schema: Schema): Json {
  if (schema.type === 'array') return [];
  if (schema.type !== 'object') return schema.default ?? schema.enum?.[0] ?? schema.minimum ?? '';
  return Object.fromEntries((schema.required ?? []).map((name) => [name, starterFor(schema.properties?.[name] ?? {})]));
}

function listForm({ schema, label, path, value, set }: Slot): HTMLElement {
  const { items: itemSchema = {}, maxItems = Infinity } = schema;
  const items = Array.isArray(value) ? [...value] : [];
  const rows = box('rows');
  const add = h('button', { ariaLabel: `Add to ${label}`, className: 'add' }, '+ Add');

  function row(item: Json, at: number): HTMLElement {
    const name = `${label} ${at + 1}`;
    const change = (next?: Json) => {
      items[at] = next ?? (itemSchema.type === 'object' ? {} : '');
      set([...items]);
    };
    const slot = { schema: itemSchema, label: name, path: `${path}/${at}`, value: item, required: true, set: change };
    const remove = h('button', { ariaLabel: `Remove ${name}`, className: 'remove' }, '×');
    remove.onclick = () => {
      items.splice(at, 1);
      resized();
      add.focus();
    };
    const content = itemSchema.type === 'object' ? objectForm(slot) : field(slot, true);
    return h('div', { className: 'item', role: 'group', ariaLabel: name }, content, remove);
  }
  function show(): void {
    fill(rows, items.map(row));
    add.disabled = items.length >= maxItems;
  }
  // An emptied list is sent as empty: left out, it would bring back the hull's own weapons.
  function resized(): void {
    show();
    set([...items]);
  }
  add.onclick = () => {
    items.push(starterFor(itemSchema));
    resized();
    rows.lastElementChild?.querySelector<HTMLElement>('select, input')?.focus();
  };
  show();
  return box('', rows, add);
}
