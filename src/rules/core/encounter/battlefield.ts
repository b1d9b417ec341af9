import type { Budget } from '../budget';
import { canonicalJson } from '../canonical-json';
import type { Catalog } from '../catalog/catalog';
import type { Entry } from '../catalog/entries';
import type { Kind } from '../catalog/kinds';
import { catalogKnownTo, isOpen, homebrewNamedBy } from '../catalog/known-homebrew';
import { type PlayContext, seededContext, type TableRules } from '../play-context';
import type { ShipSpec } from '../ship/ship.shapes';
import type { Combat } from './combat';
import type { KnownCatalog } from './commands';
import { Encounter, type Snapshot } from './encounter';
import { buildDesign, buildDesigns } from './muster';
import type { Setup } from './setup.shapes';
import type { ShipEntrant } from './stations';

/** A setup, with the entrants who have joined since. */
export type FieldSetup = Setup & { joined?: readonly ShipEntrant[] };

/** An import gives records new ids in the setup, and leaves the old ones in the snapshots. */
const isSameEntrant = (a: ShipEntrant, b: ShipEntrant): boolean =>
  canonicalJson({ ...a, shipId: '' }) === canonicalJson({ ...b, shipId: '' });

/** A battle's rules and ships. It never changes: a ship that joins gives a new one. */
export class Battlefield {
  /** One for each ship of the battle, in order. */
  readonly entrants: readonly ShipEntrant[];
  private built?: { designs: unknown[]; warnings: string[] };
  private readonly known = new Map<number, Catalog>();

  constructor(
    readonly combat: Combat,
    readonly rules: TableRules,
    readonly setup: FieldSetup,
  ) {
    this.entrants = [...setup.ships, ...(setup.joined ?? [])];
  }

  /** The field of a battle that just these have joined. */
  withJoined(joined: readonly ShipEntrant[] | undefined): Battlefield {
    const setup = this.setupWith(joined);
    return setup === this.setup ? this : new Battlefield(this.combat, this.rules, setup);
  }

  /** Its own setup, if that has just these latecomers. */
  protected setupWith(joined: readonly ShipEntrant[] = []): FieldSetup {
    const known = this.setup.joined ?? [];
    const kept = joined.map((entrant, at) => (known[at] && isSameEntrant(known[at], entrant) ? known[at] : entrant));
    if (kept.length === known.length && kept.every((entrant, at) => entrant === known[at])) return this.setup;
    return { ...this.setup, joined: kept.length > 0 ? kept : undefined };
  }

  /**
   * The catalog that a player's commands for one ship are checked against. A battle holds the homebrew that its enemies
   * use, so even that an entry is there is a secret. An open entry is known only where it would be there without them.
   */
  readonly catalogKnownTo: KnownCatalog = ({ index }, command) => {
    const { catalog } = this.rules;
    const named = homebrewNamedBy(command, catalog);
    const remembered = named.size === 0 && this.known.get(index);
    if (remembered) return remembered;
    const ship: ShipSpec | undefined = this.entrants[index]?.ship;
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

  /** Takes a snapshot over, and plays on from it. */
  resume(snapshot: Snapshot, ctx: PlayContext): Encounter {
    const { designs } = this.withJoined(snapshot.battle.joined).ships(ctx.budget);
    return Encounter.resume(this.combat, snapshot, designs, ctx, this.setup.ships);
  }

  /** The ships are built when they are first needed, so that a log can be read without them. */
  ships(budget: Budget) {
    if (this.built) return this.built;
    const ctx = seededContext(this.rules, '', budget);
    const { combat, setup } = this;
    const joined = (setup.joined ?? []).map((entrant) => buildDesign(combat, entrant, ctx));
    return (this.built = { designs: [...buildDesigns(combat, setup, ctx), ...joined], warnings: [...ctx.warnings] });
  }
}
