import type { Book } from '../core/book/book';
import { notesOf } from '../core/book/notes';
import type { BookTypes, Given, TypedBook } from '../core/book/types';
import { unlessRefused } from '../core/calculations/fittings';
import type { Kind } from '../core/catalog/kinds';
import { copyOf, memoized } from '../core/objects';
import { descriptionOf, labelOf } from '../core/shapes/descriptions';
import { type Field, fieldsOf, type Shape } from '../core/shapes/shape';
import { armamentOf } from '../core/ship/armament';

export { ENTRY_NOTES } from '../core/catalog/entries';
export { type Kind, KINDS, SINGULAR } from '../core/catalog/kinds';

/** A field as plain data. A `nested` one has `fields` of its own. */
export interface FormField extends Omit<Field, 'shape'> {
  fields?: readonly FormField[];
}

interface AnyBook {
  untyped: Book;
}

export const formFields = (fields: readonly Field[]): FormField[] =>
  fields.map(({ shape, ...field }) => ({
    ...field,
    description: descriptionOf(field),
    label: labelOf(field),
    fields: shape && formOf(shape),
  }));

const formOf: (shape: Shape) => readonly FormField[] = memoized((owner) => formFields(fieldsOf(owner)));

/** The fields that a command takes beside `ship` and `action`. Nothing, if a battle has no such action. */
export function commandFields({ untyped }: AnyBook, action: string) {
  const { actions, command } = untyped.ruleset.combat;
  const takes: readonly string[] | undefined = Object.hasOwn(actions, action) ? actions[action]?.takes : undefined;
  return takes && formOf(command).filter(({ name }) => takes.includes(name));
}

export const shipFields = ({ untyped }: AnyBook) => formOf(untyped.ruleset.ship);

export const entryFields = ({ untyped }: AnyBook, kind: Kind) => formOf(untyped.catalog.shapeOf(kind));

/** Without the fields that every calculation takes. */
export const requestFields = ({ untyped }: AnyBook, name: string) =>
  formOf(untyped.calculation(name).calculation.input);

/** Without the fields that every calculation answers. */
export const answerFields = ({ untyped }: AnyBook, name: string) =>
  formOf(untyped.calculation(name).calculation.answer);

export function examples<Types extends BookTypes, Name extends keyof Types['calculations'] & string>(
  { untyped }: Pick<TypedBook<Types>, 'untyped' | 'resume'>,
  name: Name,
) {
  const found = notesOf(untyped.ruleset).examples[untyped.calculation(name).name];
  return copyOf(found) as Types['calculations'][Name]['request'][];
}

/**
 * A ship's weapons as a list that can be added to, also where it relies on its hull's standard armament.
 * The attacks of a creature or a printed ship are part of its stat block, and are not listed.
 */
export function armament<Types extends BookTypes>(
  { untyped }: Pick<TypedBook<Types>, 'untyped' | 'resume'>,
  ship: NoInfer<Given<Types['ship']>>,
): object[] {
  const spec = untyped.checkShip(ship);
  if (spec.sampleShip ?? spec.creature) return spec.weapons ?? [];
  return armamentOf(untyped.ruleset.ship, spec, untyped.sheetOf(spec), (one) => unlessRefused(untyped.trySheetOf(one)));
}

export function titlePage({ untyped }: AnyBook) {
  const { title, author, licence } = untyped.ruleset;
  const { summary, headings } = notesOf(untyped.ruleset);
  return { title, author, licence, summary, headings };
}
