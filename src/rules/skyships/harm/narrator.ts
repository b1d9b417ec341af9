import type { Effect } from '../../core/calculations/attack.shapes';
import type { Ctx } from '../context';
import type { Vessel } from '../ship/vessel';

/** Tells what happens to one ship: as events in a battle, and as the trace and `effects` in a calculation. */
class Narrator {
  constructor(
    private readonly vessel: Vessel,
    private readonly ctx: Ctx,
  ) {}

  /** Anyone could see `text`; the figures go in `detail`. */
  tell(kind: string, rule: string, text: string, detail?: string, target?: Vessel): void {
    const { events, trace } = this.ctx;
    if (events) events.add({ ship: this.vessel.key, target: target?.key, kind, rule, text, detail });
    else trace?.add(rule, detail ? `${text} ${detail}` : text);
  }

  effect(effect: Effect & { text: string }, rule: string, detail?: string): void {
    this.vessel.effects?.push(effect);
    this.tell(effect.id, rule, effect.text, detail);
  }
}

/** Nothing when nobody listens, so that `narrator(…)?.tell(…)` builds no text. */
export const narrator = (vessel: Vessel, ctx: Ctx): Narrator | undefined =>
  ctx.inPlay && (ctx.events || ctx.trace || vessel.effects) ? new Narrator(vessel, ctx) : undefined;
