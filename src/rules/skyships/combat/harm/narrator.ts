import type { Effect } from '../../../core/calculations/attack.shapes';
import type { SkyshipsContext } from '../../ship/context';
import type { SkyshipsShipState } from '../../ship/state';

/** Tells what happens to one ship: as events in a battle, and as the trace and `effects` in a calculation. */
class Narrator {
  constructor(
    private readonly ship: SkyshipsShipState,
    private readonly ctx: SkyshipsContext,
  ) {}

  /** Anyone could see `text`; the figures go in `detail`. */
  tell(kind: string, rule: string, text: string, detail?: string, target?: SkyshipsShipState): void {
    const { events, trace } = this.ctx;
    if (events) events.add({ ship: this.ship.key, target: target?.key, kind, rule, text, detail });
    else trace?.add(rule, detail ? `${text} ${detail}` : text);
  }

  effect(effect: Effect & { text: string }, rule: string, detail?: string): void {
    this.ship.effects?.push(effect);
    this.tell(effect.id, rule, effect.text, detail);
  }
}

/** Nothing when nobody listens, so that `narrator(…)?.tell(…)` builds no text. */
export const narrator = (ship: SkyshipsShipState, ctx: SkyshipsContext): Narrator | undefined =>
  ctx.inPlay && (ctx.events || ctx.trace || ship.effects) ? new Narrator(ship, ctx) : undefined;
