import { isRecord } from './objects';

const inKeyOrder = (_: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** The same text for equal values, whatever order their fields were written in. */
export const canonicalJson = (value: unknown): string => JSON.stringify(value, inKeyOrder);
