import type { Budget } from '../budget';
import type { Catalog } from '../catalog/catalog';
import type { Entry } from '../catalog/entries';
import type { Kind } from '../catalog/kinds';
import { catalogKnownTo, isOpen } from '../catalog/known-homebrew';
import { seededContext, type TableRules } from '../play-context';
import type { Combat } from './combat';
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
   * use, so even the name of an entry is a secret. Spells are the exception, since anybody may cast one.
   */
  readonly catalogKnownTo = ({ index }: { index: number }): Catalog => {
    const isKnown = (entry: Entry, kind: Kind) => kind === 'spells' && isOpen(entry);
    const catalog =
      this.known.get(index) ?? catalogKnownTo([this.setup.ships[index]?.ship], this.rules.catalog, isKnown);
    this.known.set(index, catalog);
    return catalog;
  };

  /** The ships are built when they are first needed, so that a log can be read without them. */
  ships(budget: Budget) {
    if (this.built) return this.built;
    const ctx = seededContext(this.rules, '', budget);
    return (this.built = { designs: buildDesigns(this.combat, this.setup, ctx), warnings: [...ctx.warnings] });
  }
}
