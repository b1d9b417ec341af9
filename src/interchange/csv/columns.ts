import { type Field, fieldsOf, memoized, type Shape } from '../../rules/core';

export interface Column {
  /** The header: a field's name, or a dotted path such as `abilities.str`. */
  name: string;
  field: Field;
}

/** A nested record spreads over columns of its own. A list stays in one cell. */
export const columnsOf: (shape: Shape) => readonly Column[] = memoized((shape: Shape) =>
  fieldsOf(shape).flatMap((field): Column[] => {
    if (!field.shape || field.list) return [{ name: field.name, field }];
    return columnsOf(field.shape).map((inner) => ({ ...inner, name: `${field.name}.${inner.name}` }));
  }),
);

/** The field that a list such as `2 light-ballista; 1 heavy-mangonel` counts: a weapon's id or a mount's size. */
export function countedField({ shape }: Field): Field | undefined {
  const fields = shape ? fieldsOf(shape) : [];
  const others = fields.filter(({ name, required }) => required && name !== 'count');
  return others.length === 1 && fields.some(({ name }) => name === 'count') ? others[0] : undefined;
}

const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

/** A spreadsheet would run such a cell. Text that already starts with the mark gets another, so that it comes back. */
export const guarded = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

export const unguarded = (text: string): string => (text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text);
