/** 3 is "+3", and -2 is "−2". */
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** A term of a sum: " + 3" or " − 2". */
export const plus = (value: number): string => (value < 0 ? ` − ${-value}` : ` + ${value}`);

/** A figure for a reader, to two decimals at most. */
export const shown = (value: number): string => String(Math.round(value * 100) / 100);

/** "1 day", "3 days". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${shown(count)} ${count === 1 ? one : many}`;

/** "a, b and c". */
export const listed = (items: readonly string[], last = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
