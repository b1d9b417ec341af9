import { invalidRequest } from '../../core/problem';
import type { Trace } from '../../core/trace';
import { type Tier, TIERS } from '../data/shapes';
import { TIER_EDGES_FT } from '../data/tables';

export const ADJACENT = 0;
export const CLOSE = 1;
export const LONG = 2;
export const FAR = 3;
export const OUT_OF_RANGE = 4;

export const tierName = (tier: number): Tier => TIERS[tier] ?? 'out-of-range';

const TIER_WORDS = ['adjacent', 'at close range', 'at long range', 'at far range'];
export const tierInWords = (tier: number): string => TIER_WORDS[tier] ?? 'out of range';

export function tierAt(rangeFt: number): number {
  const tier = TIER_EDGES_FT.findIndex((edge) => rangeFt <= edge);
  return tier < 0 ? OUT_OF_RANGE : tier;
}

/** The tier that a request gives by name or in feet, if it gives one. */
export function givenTier({ tier, rangeFt }: { tier?: Tier; rangeFt?: number }, trace?: Trace): number | undefined {
  if (rangeFt === undefined) return tier && TIERS.indexOf(tier);
  const measured = tierAt(rangeFt);
  if (tier && tier !== tierName(measured)) {
    throw invalidRequest(`${rangeFt} ft is ${tierName(measured)}, not ${tier}. Give one of the two.`, '/tier');
  }
  trace?.add('tier-edges', `${rangeFt} ft is in the ${tierName(measured)} tier.`);
  return measured;
}
