import { invalidRequest, Problem } from '../../rules/core';

const MOST_PARTS = 1000;

/** The value at a dotted path, in a file that may have any shape. A null counts as missing. */
export function at(value: unknown, path: string): unknown {
  let held = value;
  for (const step of path.split('.')) {
    if (typeof held !== 'object' || held === null || !Object.hasOwn(held, step)) return undefined;
    held = Reflect.get(held, step);
  }
  return held ?? undefined;
}

export function textAt(value: unknown, path: string): string | undefined {
  const held = at(value, path);
  return typeof held === 'string' || typeof held === 'number' ? String(held).trim() || undefined : undefined;
}

export function numberAt(value: unknown, path: string): number | undefined {
  const number = Number(textAt(value, path));
  return Number.isFinite(number) ? number : undefined;
}

/** How many of a thing: one, unless the file gives a whole number. */
export const countAt = (value: unknown, path: string): number => Math.max(0, Math.floor(numberAt(value, path) ?? 1));

/** A ship's items, weapons or the like. */
export function listAt(value: unknown, path: string): readonly unknown[] {
  const held = at(value, path) ?? [];
  const pointer = `/${path.replaceAll('.', '/')}`;
  if (!Array.isArray(held)) throw invalidRequest(`"${path}" must be a list.`, pointer);
  if (held.length <= MOST_PARTS) return held;
  throw new Problem('too-large', `"${path}" may hold at most ${MOST_PARTS} entries.`, { path: pointer });
}
