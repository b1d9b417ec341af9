/**
 * `{ ...base, ...more }`, for code that runs often. When a spread is followed by a field that it lacks, V8 makes a new
 * hidden class for every copy, which is slow to make and slows each function that reads it.
 */
export const extended = <Base extends object, const More extends object>(
  base: Base | undefined,
  more: More,
): Omit<Base, keyof More> & More => Object.assign({}, base, more);

/**
 * `items.map(make)`, for the lists of a battle's state. V8's `map` gives another kind of array once its caller is
 * optimised, and every function that has read the list is then compiled again.
 */
export function mapped<Item, Made>(items: readonly Item[], make: (item: Item, index: number) => Made): Made[] {
  const made: Made[] = [];
  for (const item of items) made.push(make(item, made.length));
  return made;
}

/** `Array(count).fill(item)`, which leaves compiled code and is slow for a short list. */
export function repeated<Item>(item: Item, count: number): Item[] {
  const items: Item[] = [];
  while (items.length < count) items.push(item);
  return items;
}

/** A JSON object: neither null nor a list. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Remembers what `make` gives for each object. */
export function memoized<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  // A captain asks about the same design many times running.
  let lastKey: Key | undefined;
  let lastValue: Value | undefined;
  return (key) => {
    let value = key === lastKey ? lastValue : made.get(key);
    if (value === undefined) made.set(key, (value = make(key)));
    lastKey = key;
    lastValue = value;
    return value;
  };
}

/** What `JSON.parse(JSON.stringify(value))` gives for plain data, several times quicker. */
export function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return (value === 0 ? 0 : value) as T;
  if (Array.isArray(value)) return mapped(value, (item) => copyOf(item ?? null)) as T;
  const copy = {} as T;
  for (const key in value) {
    const item = value[key];
    if (item !== undefined && key !== '__proto__') copy[key] = typeof item === 'string' ? item : copyOf(item);
  }
  return copy;
}
