import { isDeepStrictEqual } from 'node:util';
import {
  type Accounts,
  copyOf,
  Decimal,
  Gold,
  inCoins,
  Ledger,
  listed,
  Named,
  Nested,
  Problem,
  ShipSpec,
} from '../rules/core';

type Part = keyof ShipSpec;

/** Holds only the parts of the ship that the entry changed, so that changes to the others outlast an undo. */
@Named('LogUndo', 'What it takes to undo an entry.')
export class Undo {
  @Decimal('The day before the entry.', { required: true }) day!: number;
  @Gold('What the purse gained.', { required: true, min: -2e12, max: 2e12 }) amountGp!: number;
  @Nested('The ledger before the entry.', Ledger, { required: true }) ledger!: Ledger;
  @Nested('The changed parts as they were.', ShipSpec, { required: true }) before!: ShipSpec;
  @Nested('The changed parts as the entry left them.', ShipSpec, { required: true }) after!: ShipSpec;
}

const partsOf = (...specs: ShipSpec[]) => [...new Set(specs.flatMap(Object.keys))] as Part[];

const only = (spec: ShipSpec, parts: readonly Part[]): ShipSpec =>
  Object.fromEntries(parts.filter((part) => part in spec).map((part) => [part, spec[part]]));

const differing = (parts: readonly Part[], a: ShipSpec, b: ShipSpec): Part[] =>
  parts.filter((part) => !isDeepStrictEqual(a[part], b[part]));

export function undoFor(before: Accounts, after: Accounts): Undo {
  // As it will be stored: without its undefined fields.
  const stored = copyOf(after.spec);
  const changed = differing(partsOf(before.spec, stored), before.spec, stored);
  return {
    day: before.day,
    amountGp: inCoins(after.balanceGp - before.balanceGp),
    ledger: before.ledger,
    before: only(before.spec, changed),
    after: only(stored, changed),
  };
}

/** A 409 where undoing would also wipe out a battle or an edit that came after the entry. */
export function undone(now: Accounts, undo: Undo, isVoyage: boolean): Accounts {
  const { spec, balanceGp } = now;
  const { day, amountGp, before, after } = undo;
  // Only a voyage moves the ship, so after any other entry it stays where an edit has put it since.
  const { placeId, course, underWay, draws } = (isVoyage ? undo : now).ledger;
  const ledger = { ...undo.ledger, placeId, course, underWay, draws };
  const changed = partsOf(before, after);
  const since = differing(changed, spec, after);
  if (since.length > 0) {
    throw new Problem('conflict', `The ship's ${listed(since)} changed after this entry, so it cannot be undone.`);
  }
  const kept = partsOf(spec).filter((part) => !changed.includes(part));
  return { spec: { ...only(spec, kept), ...before }, day, balanceGp: inCoins(balanceGp - amountGp), ledger };
}
