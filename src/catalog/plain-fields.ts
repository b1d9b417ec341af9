import {
  type Field,
  type Form,
  memoized,
  nearIds,
  notInRuleset,
  pointerTo,
  problemOf,
  type Shape,
  unionForm,
  variantForm,
} from '../rules/core';

const DEEPEST_PATH = 3;

/** A number, flag or string of an entry, at the top or inside it: `hp`, `rangeFt.normal`, `damage.type`. */
interface PlainField {
  field: Field;
  steps: readonly string[];
  /** Whether one entry can have several values there. */
  many: boolean;
}

function plainFieldsIn(form: Form, above: readonly Field[]): PlainField[] {
  return form.fields.flatMap((field) => {
    const trail = [...above, field];
    if (field.shape) return trail.length < DEEPEST_PATH ? plainFieldsIn(form.nested(field.shape), trail) : [];
    if (field.type === 'json') return [];
    return { field, steps: trail.map(({ name }) => name), many: trail.some(({ list }) => list) };
  });
}

export const plainFieldsOf = memoized(
  (form: Form) => new Map(plainFieldsIn(form, []).map((plain) => [plain.steps.join('.'), plain])),
);

/** `parameter` is the query parameter that names the field, for the error. */
export function plainField(shape: Shape, path: string, ruleset: string, parameter: string): PlainField {
  const own = plainFieldsOf(variantForm(shape));
  const found = own.get(path);
  if (found) return found;
  if (plainFieldsOf(unionForm(shape)).has(path)) {
    throw notInRuleset(`These entries have no "${path}" in ${ruleset}.`, pointerTo(parameter));
  }
  const suggestions = nearIds(path.slice(0, 100), [...own.keys(), 'sort', 'limit', 'cursor']);
  const message =
    parameter === 'sort' ? `names "${path}", which is not a plain field` : 'is not a plain field of these entries';
  throw problemOf([{ path: pointerTo(parameter), message, suggestions }]);
}

/** For a field of which an entry has one value at most. */
export function valueAt(entry: object, steps: readonly string[]): unknown {
  let held: unknown = entry;
  for (const step of steps) held = (held as Record<string, unknown> | undefined)?.[step];
  return held;
}

/** Whether any of the values at the end of `steps` passes. */
export function someValue(
  held: unknown,
  steps: readonly string[],
  passes: (value: unknown) => boolean,
  depth = 0,
): boolean {
  if (held === undefined) return false;
  if (Array.isArray(held)) return held.some((item) => someValue(item, steps, passes, depth));
  const step = steps[depth];
  return step === undefined
    ? passes(held)
    : someValue((held as Record<string, unknown>)[step], steps, passes, depth + 1);
}
