import { inMillionths } from '../numbers';
import { isRecord } from '../objects';
import type { Carry } from './carry';

/** The parts of a ship's accounts that time adds fractions to. */
const RUNNING = ['day', 'spec', 'condition', 'crew', 'service'];

function eachFigure<T>(value: T, path: string, change: (figure: number, path: string) => number): T {
  if (typeof value === 'number') return change(value, path) as T;
  if (!isRecord(value)) return value;
  const isLeaf = /condition$|service$/.test(path);
  let result = value;
  for (const [name, held] of Object.entries(value)) {
    if (!isLeaf && !RUNNING.includes(name)) continue;
    const changed = eachFigure(held, `${path}.${name}`, change);
    if (changed !== held) result = { ...result, [name]: changed };
  }
  return result;
}

/** The record shows six decimals. The rest is carried, so that three thirds of a day make one. */
export const withShownFigures = <T>(accounts: T, carry: Carry): T =>
  eachFigure(accounts, 'exact', (exact, path) => {
    const shown = inMillionths(exact);
    if (Math.abs(shown - exact) > 1e-10) carry.set(path, exact, 'exact');
    return shown;
  });

/** A figure that was edited since the last entry stands as it is. */
export function withExactFigures<T>(accounts: T, carry: Carry): T {
  const exact = eachFigure(accounts, 'exact', (shown, path) => {
    const kept = carry.get(path);
    return inMillionths(kept) === shown ? kept : shown;
  });
  carry.forget('exact');
  return exact;
}
