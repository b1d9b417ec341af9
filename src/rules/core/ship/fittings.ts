import type { Catalog, DataTables, EntryIn } from '../catalog/catalog';
import type { Entry } from '../catalog/entries';
import type { Kind } from '../catalog/kinds';
import { looseKey } from '../ids';
import { sumOf } from '../numbers';
import { mapped } from '../objects';
import { invalidRequest, oneOf, unknownId } from '../problem';
import { MOST_WEAPONS } from './ship.shapes';

interface Choice {
  count?: number;
  option?: string;
  costGp?: number;
}

type ItemChoice = Choice & { id: string };

/** A choice from a request, with its catalog entry looked up. */
export interface Fitting<E extends Entry, C extends Choice = ItemChoice> {
  entry: E;
  choice: C;
  count: number;
  /** The chosen option as the catalog spells it, or else the entry's first. */
  option: string | undefined;
  /** The price of one: the caller's, or else the book's. */
  costGp: number | undefined;
  /** Points at the choice, within the ship. */
  path: string;
}

export function fitting<Tables extends DataTables, K extends Kind, C extends ItemChoice>(
  catalog: Catalog<Tables>,
  kind: K,
  choice: C,
  path: string,
): Fitting<EntryIn<Tables, K>, C> {
  const entry = catalog.get(kind, choice.id, `${path}/id`);
  const { id, options = [], costGp }: Entry & { options?: string[]; costGp?: number } = entry;
  const option =
    choice.option === undefined ? options[0] : oneOf(`${id} option`, choice.option, options, `${path}/option`);
  return { entry, choice, count: choice.count ?? 1, option, costGp: choice.costGp ?? costGp, path };
}

export const fittings = <Tables extends DataTables, K extends Kind, C extends ItemChoice>(
  catalog: Catalog<Tables>,
  kind: K,
  choices: readonly C[] | undefined,
  path: string,
): Fitting<EntryIn<Tables, K>, C>[] =>
  mapped(choices ?? [], (choice, index) => fitting(catalog, kind, choice, `${path}/${index}`));

/** Makes each single weapon, with a key such as `light-ballista-2` that counts its kind through the ship. */
export function eachWeapon<F extends Fitting<Entry, Choice>, W>(
  fitted: readonly F[],
  make: (fitting: F, key: string) => W,
): W[] {
  if (sumOf(fitted, ({ count }) => count) > MOST_WEAPONS) {
    throw invalidRequest(`A ship may carry at most ${MOST_WEAPONS} weapons.`, '/weapons');
  }
  const seen = new Map<string, number>();
  const weapons: W[] = [];
  for (const one of fitted) {
    const before = seen.get(one.entry.id) ?? 0;
    for (let number = 1; number <= one.count; number++) weapons.push(make(one, `${one.entry.id}-${before + number}`));
    seen.set(one.entry.id, before + one.count);
  }
  return weapons;
}

type Mounted = { key: string; entry: Entry };

/** The weapon with this sheet key, or all with this id or printed name: none, if the ship has no such thing. */
export function weaponsCalled<W extends Mounted>(weapons: readonly W[], name: string, catalog: Catalog): W[] {
  const matching = weapons.filter(({ key, entry }) => key === name || entry.id === name);
  if (matching.length > 0) return matching;
  const id = catalog.find('weapons', name)?.id;
  const printed = weapons.filter(({ entry }) => entry.id === id);
  // Custom weapons, and a stat block's own, are in no catalog.
  return printed.length > 0 ? printed : weapons.filter(({ entry }) => looseKey(entry.name) === looseKey(name));
}

/** The same, but a name that is no weapon's at all is refused, with the ship's own among the suggestions. */
export function weaponsNamed<W extends Mounted>(
  weapons: readonly W[],
  name: string,
  catalog: Catalog,
  path: string,
): W[] {
  const called = weaponsCalled(weapons, name, catalog);
  if (called.length > 0 || catalog.find('weapons', name)) return called;
  const known = [...catalog.list('weapons').map((entry) => entry.id), ...weapons.map(({ key }) => key)];
  throw unknownId(`${catalog.ruleset} weapon`, name, known, path);
}

/** Refuses two characters, ships or the like under one key. */
export function refuseRepeatedKeys(items: readonly { key: string }[] | undefined, path: string): void {
  const keys = new Set<string>();
  items?.forEach(({ key }, index) => {
    if (keys.has(key)) throw invalidRequest(`The key "${key}" is used twice.`, `${path}/${index}/key`);
    keys.add(key);
  });
}
