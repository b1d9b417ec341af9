import type { Budget } from '../budget';
import type { Catalog } from '../catalog/catalog';
import type { Entry } from '../catalog/entries';
import type { Kind } from '../catalog/kinds';
import { catalogKnownTo, isOpen, homebrewNamedBy } from '../catalog/known-homebrew';
import { seededContext, type TableRules } from '../play-context';
import type { ShipSpec } from '../ship/ship.shapes';
import type { Combat } from './combat';
import type { KnownCatalog } from './commands';
import { buildDesigns } from './muster';
import type { Setup } from './setup.shapes';

/** What never changes in a battle. */
export class Battlefield {
  private built?: { designs: unknown[]; warnings: string[] };
  private readonly known = new Map<number, Catalog>();

  constructor(
    readonly combat: Combat,
    readonly rules: TableRules,
    readonly setup: Setup,
  ) {}

  /**
   * The catalog that a player's commands for one ship are checked against. A battle holds the homebrew that its enemies
   * use, so even that an entry is there is a secret. An open entry is known only where it would be there without them.
   */
  readonly catalogKnownTo: KnownCatalog = ({ index }, command) => {
    const { catalog } = this.rules;
    const named = homebrewNamedBy(command, catalog);
    const remembered = named.size === 0 && this.known.get(index);
    if (remembered) return remembered;
    const ship: ShipSpec | undefined = this.setup.ships[index]?.ship;
    const isAlwaysThere = (entry: Entry, kind: Kind) =>
      (kind === 'spells' && Boolean(ship?.characters?.length)) || catalog.replacesPrinted(kind, entry);
    const known = catalogKnownTo(
      [ship],
      catalog,
      (entry, kind) => isOpen(entry) && (named.has(entry) || isAlwaysThere(entry, kind)),
    );
    if (named.size === 0) this.known.set(index, known);
    return known;
  };

  /** The ships are built when they are first needed, so that a log can be read without them. */
  ships(budget: Budget) {
    if (this.built) return this.built;
    const ctx = seededContext(this.rules, '', budget);
    return (this.built = { designs: buildDesigns(this.combat, this.setup, ctx), warnings: [...ctx.warnings] });
  }
}
