type Node = Record<string, unknown>;

const stepsOf = (path: string): string[] => path.split('/').slice(1);

/** The value at a JSON Pointer. */
export const valueAt = (root: unknown, path: string): unknown =>
  stepsOf(path).reduce((node, step) => (node as Node | undefined)?.[step], root);

function changed(node: unknown, [step, ...rest]: string[], value: unknown): unknown {
  if (step === undefined) return value;
  const child = changed((node as Node | undefined)?.[step], rest, value);
  if (Array.isArray(node)) {
    // A row whose fields are all cleared is still a row.
    const kept = child ?? (rest.length > 0 ? {} : undefined);
    const list = node.toSpliced(Number(step), 1, ...(kept === undefined ? [] : [kept]));
    return list.length > 0 ? list : undefined;
  }
  if (node === undefined && /^\d+$/.test(step)) return child === undefined ? undefined : [child];
  const entries = Object.entries({ ...(node as Node), [step]: child }).filter(([, one]) => one !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/**
 * A copy with another value at a JSON Pointer. `undefined` takes the value out, with any list or object that it leaves
 * empty, since to the rules an empty crew is not the same as the usual one.
 */
export const withValueAt = <Root>(root: Root, path: string, value: unknown): Root =>
  (changed(root, stepsOf(path), value) ?? {}) as Root;

export const isWithin = (path: string, outer: string): boolean => path === outer || path.startsWith(`${outer}/`);
