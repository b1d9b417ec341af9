import type { FieldError } from '../problem';

const DEEPEST_JSON = 32;
const PROTOTYPE_KEYS = new Set(['__proto__', 'constructor', 'prototype']);

export const UNSAFE_TEXT = 'must not hold NUL or a lone surrogate';

/** Postgres can store neither NUL nor half a surrogate pair. */
export const isSafeText = (text: string): boolean => text.isWellFormed() && !text.includes('\0');

const isSafeKey = (key: string): boolean => !PROTOTYPE_KEYS.has(key) && isSafeText(key);

/** One step of a JSON Pointer. A very long key is cut, so that an error never echoes much. */
export const pointerTo = (key: string): string =>
  `/${key.slice(0, 100).toWellFormed().replaceAll('~', '~0').replaceAll('/', '~1')}`;

/** The first thing in a free-form JSON value that no request may hold. */
export function unsafePart(value: unknown, depth = 0): FieldError | undefined {
  if (typeof value === 'string') return isSafeText(value) ? undefined : { path: '', message: UNSAFE_TEXT };
  if (typeof value === 'number' && !Number.isFinite(value)) return { path: '', message: 'must be a finite number' };
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth >= DEEPEST_JSON) return { path: '', message: `is nested more than ${DEEPEST_JSON} levels deep` };
  // Object.entries would make a pair and a string for each item of a list, which may have millions.
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    if (typeof key === 'string' && !isSafeKey(key))
      return { path: pointerTo(key), message: 'may not be used as a key' };
    const unsafe = unsafePart(Reflect.get(value, key), depth + 1);
    if (unsafe) return { path: pointerTo(String(key)) + unsafe.path, message: unsafe.message };
  }
  return undefined;
}
