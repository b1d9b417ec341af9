import type { Catalog } from '../catalog/catalog';
import type { Entry } from '../catalog/entries';
import type { Kind } from '../catalog/kinds';
import { catalogKnownTo, homebrewNamedBy, isOpen } from '../catalog/known-homebrew';
import { memoized } from '../objects';
import type { ShipSpec } from '../ship/ship.shapes';
import type { Battlefield } from './battlefield';
import type { KnownCatalog } from './commands';

/**
 * The catalog that a player's commands for one ship are checked against. A battle holds the homebrew that its enemies
 * use, so even that an entry is there is a secret. An open entry is known only where it would be there without them.
 */
export const knownCatalogIn = memoized(({ rules: { catalog }, entrants }: Battlefield): KnownCatalog => {
  const byShip = new Map<number, Catalog>();
  return ({ index }, command) => {
    const named = homebrewNamedBy(command, catalog);
    const remembered = named.size === 0 && byShip.get(index);
    if (remembered) return remembered;
    const ship: ShipSpec | undefined = entrants[index]?.ship;
    const isAlwaysThere = (entry: Entry, kind: Kind) =>
      (kind === 'spells' && Boolean(ship?.characters?.length)) || catalog.replacesPrinted(kind, entry);
    const known = catalogKnownTo(
      [ship],
      catalog,
      (entry, kind) => isOpen(entry) && (named.has(entry) || isAlwaysThere(entry, kind)),
    );
    if (named.size === 0) byShip.set(index, known);
    return known;
  };
});
