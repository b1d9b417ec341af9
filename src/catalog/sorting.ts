import { LRUCache } from 'lru-cache';
import { type Catalog, type Entry, invalidRequest, type Kind, memoized } from '../rules/core';
import { plainField, valueAt } from './plain-fields';
import { rankingOf } from './ranks';

type Comparison = (a: Entry, b: Entry) => number;

/** Numbers in a text count as numbers: 2d6 comes before 10d6. */
const TEXT_ORDER = new Intl.Collator('en', { numeric: true });

function comparisonBy(catalog: Catalog, kind: Kind, key: string): Comparison {
  const path = key.replace(/^[-+]/, '');
  const direction = key.startsWith('-') ? -1 : 1;
  const { field, steps, many } = plainField(catalog.shapeOf(kind), path, catalog.ruleset, 'sort');
  if (many) throw invalidRequest(`"sort" names "${path}", of which an entry can have several.`, '/sort');
  const rankOf = rankingOf(field.name);
  const keyOf = (entry: Entry) => {
    const value = valueAt(entry, steps);
    return rankOf && typeof value === 'string' ? rankOf(value) : value;
  };
  return (first, second) => {
    const [a, b] = [keyOf(first), keyOf(second)];
    // Entries without the field come last in either direction.
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return direction * (typeof a === 'string' ? TEXT_ORDER.compare(a, String(b)) : Number(a) - Number(b));
  };
}

/** Sorts by keys such as `-hp,name`. Ties keep their order. */
export function sorted(entries: readonly Entry[], catalog: Catalog, kind: Kind, sort: string): Entry[] {
  const comparisons = sort.split(',').map((key) => comparisonBy(catalog, kind, key.trim()));
  return entries.toSorted((a, b) => comparisons.reduce((order, compare) => order || compare(a, b), 0));
}

const ordersOf = memoized((_: Catalog) => new LRUCache<string, Entry[]>({ max: 100 }));

/** All the entries of a kind. An order is kept once it has been asked for, like a database's index. */
export function inOrder(catalog: Catalog, kind: Kind, sort: string | undefined): readonly Entry[] {
  if (sort === undefined) return catalog.list(kind);
  const [orders, key] = [ordersOf(catalog), `${kind} ${sort}`];
  let entries = orders.get(key);
  if (!entries) orders.set(key, (entries = sorted(catalog.list(kind), catalog, kind, sort)));
  return entries;
}
