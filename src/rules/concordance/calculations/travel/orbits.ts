import { tidy } from '../../../core/numbers';
import { shown } from '../../../core/words';
import type { ConcordanceContext } from '../../data/catalog';
import { CRUISE_MILES_PER_DAY } from '../../data/flight';

export const ORBIT_METHODS = ['short', 'long', 'average'] as const;
export type OrbitMethod = (typeof ORBIT_METHODS)[number];

const DAYS_PER_EXTRA_HOUR = 0.04;

/** The cruise between two planets, from their distances to the sun. */
export function orbitCruise(
  a: number,
  b: number,
  method: OrbitMethod,
  ctx: ConcordanceContext,
): { miles: number; minutes: number } {
  const adds = (method === 'long') === ctx.houseRules.is('travel-methods-swapped', 'corrected');
  const apart = adds ? a + b : Math.abs(a - b);
  const miles = method === 'average' ? Math.max(a, b) : apart;
  const days = tidy(miles / CRUISE_MILES_PER_DAY);
  const whole = Math.floor(days);
  const extraHours = Math.floor(Number(((days - whole) / DAYS_PER_EXTRA_HOUR).toFixed(8)));
  const hours = method === 'average' || adds ? Math.ceil(days) * 24 : whole * 24 + extraHours;
  ctx.trace?.add(
    method === 'average' ? 'travel-average' : 'travel-methods-swapped',
    `The ${method} way puts orbits of ${a} and ${b} miles ${miles} apart: ${shown(days)} days, which rounds to ${hours} hours.`,
  );
  return { miles, minutes: hours * 60 };
}
