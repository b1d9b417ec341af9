import { inCoins, inMillionths } from '../numbers';
import { extended, memoized } from '../objects';
import { type Field, fieldsOf, type Shape } from './shape';

type Rounding = (value: number) => number;

const MEASURED = /(^days?|^minutes|^miles|^tons|Days?|Minutes|Hours|Miles|Mph|Tons)([A-Z]|$)/;

/** A field's name ends in its unit. */
function roundingOf({ type, name }: Field): Rounding | undefined {
  if (type !== 'decimal') return undefined;
  if (name.endsWith('Gp')) return inCoins;
  return MEASURED.test(name) ? inMillionths : undefined;
}

function inside(shape: Shape): ((value: object) => object) | undefined {
  return roundedFields(shape).length > 0 ? (value) => rounded(shape, value) : undefined;
}

/** The fields of a shape that hold a figure to round, at any depth. */
const roundedFields: (shape: Shape) => { name: string; round(value: unknown): unknown }[] = memoized((shape) =>
  fieldsOf(shape).flatMap((field) => {
    const one = (field.shape ? inside(field.shape) : roundingOf(field)) as ((value: unknown) => unknown) | undefined;
    if (!one) return [];
    const each = (items: unknown[]) => items.map(one);
    return [{ name: field.name, round: field.list ? each : one }];
  }),
);

/**
 * A value as a reader should see it: gold to the copper piece, and times, distances, speeds and tons to six decimals.
 * The rules work with the exact figures. Only what changes is copied.
 */
export function rounded<T extends object>(shape: Shape, value: T): T {
  let result = value as Record<string, unknown>;
  for (const { name, round } of roundedFields(shape)) {
    const exact = result[name];
    if (exact === undefined) continue;
    const shown = round(exact);
    if (shown === exact) continue;
    if (result === value) result = extended(result, {});
    result[name] = shown;
  }
  return result as T;
}
