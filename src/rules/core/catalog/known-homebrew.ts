import type { Catalog } from './catalog';
import type { Entry } from './entries';
import { type Kind, KINDS } from './kinds';

export const isOpen = ({ hidden }: Entry): boolean => hidden !== true;

/** The homebrew that a text in `value` names, directly or through other entries. One too many does no harm. */
export function homebrewNamedBy(value: unknown, catalog: Catalog): Set<Entry> {
  const named = new Set<Entry>();
  const seen = new Set<string>();
  const visit = (part: unknown): void => {
    if (typeof part === 'object' && part !== null) return Object.values(part).forEach(visit);
    if (typeof part !== 'string' || seen.has(part)) return;
    seen.add(part);
    for (const kind of KINDS) {
      const entry = catalog.find(kind, part);
      if (!entry || named.has(entry)) continue;
      named.add(entry);
      visit(entry);
    }
  };
  if (Object.keys(catalog.homebrew).length > 0) visit(value);
  return new Set([...named].filter(({ provenance }) => provenance === 'homebrew'));
}

/** The whole catalog, less what a command names but its sender does not know of, so that a guess finds nothing. */
export function withoutGuesses(command: object, catalog: Catalog, known: Catalog): Catalog {
  const meant = homebrewNamedBy(command, known);
  const guessed = [...homebrewNamedBy(command, catalog)].filter((entry) => !meant.has(entry));
  return guessed.length > 0 ? catalog.keeping((entry) => !guessed.includes(entry)) : catalog;
}

/** The catalog as a player knows it: with the homebrew that `isKnown`, and whatever their own ships are made of. */
export function catalogKnownTo(
  ships: readonly unknown[],
  catalog: Catalog,
  isKnown: (entry: Entry, kind: Kind) => boolean = isOpen,
): Catalog {
  if (KINDS.every((kind) => catalog.homebrew[kind]?.every((entry) => isKnown(entry, kind)) ?? true)) return catalog;
  const used = homebrewNamedBy(ships, catalog);
  return catalog.keeping((entry, kind) => isKnown(entry, kind) || (used.has(entry) && kind !== 'tables'));
}
