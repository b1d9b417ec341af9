import type { Effect } from '../../../core/calculations/attack.shapes';
import type { Happening } from '../../../core/encounter/events';
import type { ConcordanceContext } from '../../data/catalog';
import type { ConcordanceShipState } from '../../ship/build';

interface Narrator {
  add(happening: Happening): void;
}

/** A battle tells what happens as events, and a calculation in its trace. Nothing where nobody reads either. */
export function narrator({ events, trace }: ConcordanceContext): Narrator | undefined {
  return events ?? (trace && { add: ({ rule, text, detail }) => trace.add(rule, detail ? `${text} ${detail}` : text) });
}

/** Lists an effect and tells it. `detail` holds the figures that an enemy may not see. */
export function report(
  ship: ConcordanceShipState,
  effects: Effect[],
  effect: Effect & { text: string },
  rule: string,
  ctx: ConcordanceContext,
  detail?: string,
): void {
  effects.push(effect);
  narrator(ctx)?.add({ ship: ship.key, kind: effect.id, rule, text: effect.text, detail });
}
