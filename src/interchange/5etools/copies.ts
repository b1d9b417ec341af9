import { quoted, type Warnings } from '../../rules/conversion';
import { invalidRequest, isRecord, memoized, Problem, unsafePart } from '../../rules/core';
import { at, listAt, numberAt, textAt } from '../importing/loose-json';

const LONGEST_CHAIN = 20;

/** A copy of a few bytes costs as much to read as all that it copies. */
const MOST_COPIED_PARTS = 100_000;

type Vehicle = Record<string, unknown>;

const isSafe = memoized((vehicle: object) => unsafePart(vehicle) === undefined);

const identityOf = (vehicle: unknown): string =>
  `${textAt(vehicle, 'name')}|${textAt(vehicle, 'source') ?? ''}`.toLowerCase();

/** The list after one of 5etools' operations on lists. Nothing for any other operation. */
function changed(list: readonly unknown[], change: unknown): unknown[] | undefined {
  const items = [at(change, 'items') ?? []].flat();
  const isNamed = (names: unknown) => (item: unknown) => [names].flat().includes(textAt(item, 'name') ?? item);
  switch (textAt(change, 'mode')) {
    case 'appendArr':
    case 'appendIfNotExistsArr':
      return [...list, ...items];
    case 'prependArr':
      return [...items, ...list];
    case 'insertArr':
      return list.toSpliced(numberAt(change, 'index') ?? list.length, 0, ...items);
    case 'removeArr':
      return list.filter((item) => !isNamed(at(change, 'names') ?? items)(item));
    case 'replaceArr':
    case 'replaceOrAppendArr': {
      const index = numberAt(change, 'replace.index') ?? list.findIndex(isNamed(at(change, 'replace')));
      return index < 0 ? [...list, ...items] : list.toSpliced(index, 1, ...items);
    }
    default:
      return undefined;
  }
}

function modified(vehicle: Vehicle, changes: unknown, warnings: Warnings): Vehicle {
  for (const [field, all] of Object.entries(isRecord(changes) ? changes : {})) {
    for (const change of listAt({ [field]: [all].flat() }, field)) {
      const list = change === 'remove' ? [] : changed(listAt(vehicle, field), change);
      if (list) vehicle[field] = list.length > 0 ? list : undefined;
      else
        warnings.leaveOut(`the change ${quoted(textAt(change, 'mode') ?? '')} to the ${quoted(field)} that it copies`);
    }
  }
  return vehicle;
}

/** Follows `_copy` among the vehicles of one file. */
export class Copies {
  private readonly byIdentity: ReadonlyMap<string, unknown>;

  private copiedParts = 0;

  constructor(vehicles: readonly unknown[]) {
    this.byIdentity = new Map(vehicles.map((vehicle) => [identityOf(vehicle), vehicle]));
  }

  /** The vehicle with all that it takes from the one that it copies. */
  resolve(vehicle: unknown, warnings: Warnings, depth = 0): unknown {
    const copy = at(vehicle, '_copy');
    if (copy === undefined || !isRecord(vehicle)) return vehicle;
    if (depth === LONGEST_CHAIN)
      throw invalidRequest(`Its "_copy" leads in a circle, or through over ${LONGEST_CHAIN} others.`, '/_copy');
    const named = this.byIdentity.get(identityOf({ source: vehicle.source, ...(copy as object) }));
    const base =
      named !== vehicle && isRecord(named) && isSafe(named) ? this.resolve(named, warnings, depth + 1) : undefined;
    if (!isRecord(base)) {
      warnings.add(
        `It copies ${quoted(textAt(copy, 'name') ?? '')}, which this file lacks, so only its own figures are read.`,
      );
      return vehicle;
    }
    for (const held of Object.values(base)) this.copiedParts += Array.isArray(held) ? held.length : 0;
    if (this.copiedParts > MOST_COPIED_PARTS) {
      throw new Problem(
        'too-large',
        `The copies in a file may take at most ${MOST_COPIED_PARTS} weapons and other parts.`,
      );
    }
    return modified({ ...base, foundryFlags: undefined, ...vehicle }, at(copy, '_mod'), warnings);
  }
}
