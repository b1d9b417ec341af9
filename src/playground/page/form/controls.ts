import { inWords } from '../../../rules/core/ids';
import { ApiError } from '../api/client';
import type { Json, Schema } from '../api/types';
import { h } from '../dom';

/** One place in a request, as a form edits it. */
export interface Slot {
  schema: Schema;
  label: string;
  /** Its JSON Pointer, by which the API's errors find their control. */
  path: string;
  value?: Json;
  required?: boolean;
  set(value: Json | undefined): void;
}

let controlsMade = 0;

export function labelled(label: string, control: HTMLElement): HTMLElement {
  control.id = `control-${++controlsMade}`;
  const className = control instanceof HTMLSelectElement ? 'field wide' : 'field';
  return h('div', { className }, h('label', { htmlFor: control.id }, label), control);
}

export function select(
  choices: readonly [value: string, text: string][],
  chosen: string,
  choose: (value: string) => void,
) {
  const options = choices.map(([value, text]) => h('option', { value, selected: value === chosen }, text));
  const element = h('select', { onchange: () => choose(element.value) }, options);
  return element;
}

function choice(slot: Slot, choices: [string, string][], parse: (text: string) => Json): HTMLElement {
  const chosen = slot.value === undefined ? '' : String(slot.value);
  const usual = choices.find(([value]) => value === String(slot.schema.default));
  if (chosen && !choices.some(([value]) => value === chosen)) choices.unshift([chosen, chosen]);
  if (!slot.required || !chosen) choices.unshift(['', usual ? `Default: ${usual[1]}` : '—']);
  return select(choices, chosen, (text) => slot.set(text === '' ? undefined : parse(text)));
}

function typedIn({ schema, value, set }: Slot): HTMLElement {
  const numeric = schema.type === 'integer' || schema.type === 'number';
  const input = h('input', { type: numeric ? 'number' : 'text', placeholder: String(schema.default ?? '') });
  input.value = String(value ?? '');
  if (numeric) {
    const step = schema.type === 'integer' ? '1' : 'any';
    Object.assign(input, { min: schema.minimum ?? '', max: schema.maximum ?? '', step });
  }
  input.oninput = () => {
    // A browser withholds text that is no number. It must still be refused, not taken for an empty field.
    if (input.validity.badInput) set('not a number');
    else if (input.value === '') set(undefined);
    else set(numeric ? input.valueAsNumber : input.value);
  };
  return input;
}

function controlFor(slot: Slot): HTMLElement {
  const { type, enum: values, oneOf = [] } = slot.schema;
  if (type === 'boolean')
    return choice(
      slot,
      [
        ['true', 'Yes'],
        ['false', 'No'],
      ],
      (text) => text === 'true',
    );
  if (!values) return typedIn(slot);
  const titleOf = (value: string) => oneOf.find((option) => option.const === value)?.title ?? inWords(value);
  return choice(
    slot,
    values.map((value) => [value, titleOf(value)]),
    String,
  );
}

/** A labelled control for one number, text, flag or choice. */
export function scalarField(slot: Slot): HTMLElement {
  const control = controlFor(slot);
  control.title = slot.schema.description ?? '';
  control.dataset.path = slot.path;
  return labelled(slot.label, control);
}

/** A fault of a whole ship, such as /ship, is no reason to mark its every control. */
const covers = (fault: string, path = ''): boolean =>
  path === fault || (fault.lastIndexOf('/') > 0 && path.startsWith(`${fault}/`));

/** Marks the controls at or below these paths, and no others. */
export function markFaults(form: HTMLElement, faults: readonly { path: string }[]): void {
  for (const control of form.querySelectorAll<HTMLElement>('[data-path]')) {
    control.ariaInvalid = String(faults.some(({ path }) => covers(path, control.dataset.path)));
  }
}

/** For the `catch` of a form's request: marks what the API refused, and passes the refusal on. */
export const markRefusal =
  (form: HTMLElement) =>
  (error: unknown): never => {
    if (error instanceof ApiError) markFaults(form, error.errors);
    throw error;
  };
