import type { Effect } from '../../../core/calculations/attack.shapes';
import { narrator } from '../../../core/narrator';
import type { ConcordanceContext } from '../../data/catalog';
import type { ConcordanceShipState } from '../../ship/state';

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
