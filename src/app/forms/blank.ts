import { ENTRY_NOTES, type FormField } from 'skyhelm-rules/forms';
import { itemNounOf } from './labels';

/** A hull, weapon or creature of one's own, which takes a catalog entry's fields. */
export const isCustom = ({ name }: FormField): boolean => name.startsWith('custom');

/** The fields that a person fills in. */
export function editableIn(owner: FormField): FormField[] {
  const notes: readonly string[] = isCustom(owner) ? ENTRY_NOTES : [];
  return (owner.fields ?? []).filter(({ name }) => !notes.includes(name));
}

/** The field that says which catalog entry this is, as a weapon's `id` does. */
export const entryFieldOf = ({ fields }: FormField) => fields?.find(({ name, kind }) => name === 'id' && kind);

function blankOf(field: FormField, noun: string, siblings: readonly Record<string, unknown>[]): unknown {
  if (field.fields) return field.list ? [blankGroup(field)] : blankGroup(field);
  if (field.list) return [];
  if (field.type === 'flag') return false;
  if (field.type === 'int' || field.type === 'decimal') return field.default ?? Math.max(field.min ?? 0, 1);
  if (field.name === 'dice') return '1d6';
  if (field.choices) return field.choices[0];
  const names = Array.from({ length: siblings.length + 1 }, (_, index) => `${noun}-${index + 1}`);
  return names.find((name) => siblings.every((sibling) => sibling[field.name] !== name));
}

/** The least that makes a new row or group valid. */
export function blankGroup(owner: FormField, siblings: readonly Record<string, unknown>[] = []): object {
  if (isCustom(owner)) return { name: 'My own' };
  const required = (owner.fields ?? []).filter((field) => field.required);
  return Object.fromEntries(
    required.map((field) => [field.name, blankOf(field, itemNounOf(owner).replaceAll(' ', '-'), siblings)]),
  );
}
