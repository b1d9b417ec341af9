import type { Catalog } from './catalog';
import type { Entry } from './entries';
import { type Kind, KINDS } from './kinds';

export const isOpen = ({ hidden }: Entry): boolean => hidden !== true;

function* textsIn(value: unknown): Iterable<string> {
  if (typeof value === 'string') yield value;
  else if (value && typeof value === 'object') for (const part of Object.values(value)) yield* textsIn(part);
}

/** The homebrew that a text in `value` names, and all that it names in turn. */
export function homebrewNamedBy(value: unknown, catalog: Catalog): Set<Entry> {
  const kinds = KINDS.filter((kind) => catalog.homebrew[kind]?.length);
  const used = new Set<Entry>();
  const users = kinds.length > 0 ? [value] : [];
  for (const user of users) {
    for (const text of textsIn(user)) {
      for (const kind of kinds) {
        const entry = catalog.find(kind, text);
        if (entry?.provenance !== 'homebrew' || used.has(entry)) continue;
        used.add(entry);
        users.push(entry);
      }
    }
  }
  return used;
}

/** The catalog as a player knows it: with the homebrew that `isKnown`, and whatever their own ships are made of. */
export function catalogKnownTo(
  ships: readonly unknown[],
  catalog: Catalog,
  isKnown: (entry: Entry, kind: Kind) => boolean = isOpen,
): Catalog {
  if (KINDS.every((kind) => catalog.homebrew[kind]?.every((entry) => isKnown(entry, kind)) ?? true)) return catalog;
  const used = homebrewNamedBy(ships, catalog);
  return catalog.keeping((entry, kind) => isKnown(entry, kind) || used.has(entry));
}
