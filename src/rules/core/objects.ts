/**
 * `{ ...base, ...more }`, for code that runs often. When a spread is followed by a field that it lacks, V8 makes a new
 * hidden class for every copy, which is slow to make and slows each function that reads it.
 */
export const extended = <Base extends object, More extends object>(
  base: Base | undefined,
  more: More,
): Omit<Base, keyof More> & More => Object.assign({}, base, more);
