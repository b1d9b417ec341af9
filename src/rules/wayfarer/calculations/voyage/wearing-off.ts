import { MINUTES_PER_DAY } from '../../../core/units';
import type { WayfarerContext } from '../../data/context';
import type { WayfarerCondition } from '../../ship/condition';
import type { WayfarerDesign } from '../../ship/design';

/** What changes in a condition over these days: woken items go back to sleep, and Nail Down fades after one. */
export function wornOff(
  { items, condition }: WayfarerDesign,
  days: number,
  ctx: WayfarerContext,
): WayfarerCondition | undefined {
  const { activeItems = [], tempHp } = condition;
  const lapsed = items.filter(
    ({ key, activation }) => activeItems.includes(key) && (activation?.minutes ?? Infinity) <= days * MINUTES_PER_DAY,
  );
  const fades = Boolean(tempHp) && days >= 1;
  if (lapsed.length === 0 && !fades) return undefined;
  for (const { key, entry, activation } of lapsed)
    ctx.trace?.add(entry.source, `${key} stops working after ${activation?.minutes} minutes.`);
  if (fades) ctx.trace?.add('Nail Down', `The ${tempHp} temporary hit points fade after a day.`);
  const awake = activeItems.filter((key) => !lapsed.some((item) => item.key === key));
  return { activeItems: awake.length > 0 ? awake : undefined, tempHp: fades ? undefined : tempHp };
}
