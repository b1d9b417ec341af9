import { memoized } from '../objects';
import { type Field, fieldsOf, type Shape, titleOf } from './shape';
import { unionOf, type UnionShape } from './union';

/** The fields of one object as some reader sees them: one book's variant of a shape, or all of them together. */
export interface Form {
  /** The shape's name in the API, if it has one. */
  name: string | undefined;
  fields: readonly Field[];
  /** The form of a nested shape, seen in the same way. */
  nested: (shape: Shape) => Form;
}

/** Exactly this class, all the way down. */
export const variantForm: (shape: Shape) => Form = memoized((shape) => ({
  name: titleOf(shape)?.name,
  fields: fieldsOf(shape),
  nested: variantForm,
}));

/** This class's own fields, with whatever any book allows inside them. */
export const ownForm: (shape: Shape) => Form = memoized((shape) => ({ ...variantForm(shape), nested: unionForm }));

const formOfUnion = memoized(({ name, fields }: UnionShape): Form => ({ name, fields, nested: unionForm }));

/** Whatever any book allows under this shape's name. */
export function unionForm(shape: Shape): Form {
  return titleOf(shape) ? formOfUnion(unionOf(shape)) : ownForm(shape);
}

/** What OpenAPI and GraphQL call a shape where it is sent rather than answered. */
export const inputNameOf = (name: string): string => (/(Request|Input)$/.test(name) ? name : `${name}Input`);
