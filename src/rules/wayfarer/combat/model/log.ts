import type { Effect } from '../../../core/calculations/attack.shapes';
import type { WayfarerContext } from '../../data/context';
import type { WayfarerShip } from './ship';

/** Names such as "the crew" need a capital where they start a sentence. */
const sentence = (text: string): string => text.replace(/(^|[.!] )the /g, '$1The ');

/** Tells one ship's story: to the events in a battle, and to the trace and the answer's effects outside one. */
class Log {
  constructor(
    private readonly ship: WayfarerShip,
    private readonly ctx: WayfarerContext,
  ) {}

  /** `text` is what anyone could see, and `detail` holds the figures. */
  add(kind: string, rule: string, text: string, detail?: string, target?: WayfarerShip): void {
    const { events, trace } = this.ctx;
    if (events) events.add({ ship: this.ship.key, target: target?.key, kind, rule, text: sentence(text), detail });
    else trace?.add(rule, sentence(detail ? `${text} ${detail}` : text));
  }

  effect(effect: Effect, rule: string, text: string, detail?: string): void {
    this.ship.noted?.push({ ...effect, text: sentence(text) });
    this.add(effect.id, rule, text, detail);
  }
}

/** Nothing when nobody listens, so that `log(ship, ctx)?.add(…)` builds no text. */
export const log = (ship: WayfarerShip, ctx: WayfarerContext): Log | undefined =>
  ctx.events || ctx.trace || (ship.noted && ctx.inPlay) ? new Log(ship, ctx) : undefined;
