import type { Budget } from '../budget';
import { seededContext, type TableRules } from '../play-context';
import type { Combat } from './combat';
import { buildDesigns } from './muster';
import type { Setup } from './setup.shapes';

/** What never changes in a battle. */
export class Battlefield {
  private built?: { designs: unknown[]; warnings: string[] };

  constructor(
    readonly combat: Combat,
    readonly rules: TableRules,
    readonly setup: Setup,
  ) {}

  /** The ships are built when they are first needed, so that a log can be read without them. */
  ships(budget: Budget) {
    if (this.built) return this.built;
    const ctx = seededContext(this.rules, '', budget);
    return (this.built = { designs: buildDesigns(this.combat, this.setup, ctx), warnings: [...ctx.warnings] });
  }
}
