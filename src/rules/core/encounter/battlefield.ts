import type { Budget } from '../budget';
import { canonicalJson } from '../canonical-json';
import { type PlayContext, seededContext, type TableRules } from '../play-context';
import type { Combat } from './combat';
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
