import type { AirshipsContext } from '../../data/catalog';
import { ADJACENT } from '../../ship/tiers';
import type { AirshipsShip } from '../battle';
import { BETTER, chanceOfHits, type Estimate, meanHits, WORSE } from './estimate';

/** What a good roll adds to the mean, which a green captain fears. */
const LUCK = 1.3;
/** A veteran fights on while it has this much chance of winning. With less, too many duels would down both ships. */
const LAST_HOPE = 0.08;

const tollOf = ({ engines, ram, helpless }: Estimate, tier: number): number =>
  meanHits(engines[tier] ?? 0, 0) + (tier === ADJACENT && !helpless ? ram : 0);

/** Above 0 if the ship would outlast its enemy at this tier. */
export const edgeOf = (own: Estimate, foe: Estimate, tier: number): number =>
  own.left * tollOf(own, tier) - foe.left * tollOf(foe, tier);

/** The chance that a round of attack downs the target. */
function chanceToDown({ engines, ram, helpless }: Estimate, target: Estimate, tier: number): number {
  const rammed = tier === ADJACENT && !helpless ? ram / 2 : 0;
  return chanceOfHits(target.left - rammed, engines[tier] ?? 0, helpless ? WORSE : target.helpless ? 0 : BETTER);
}

/** A green captain despairs when the next round may well down the ship, and a veteran only if it also has little hope of winning it. */
export function despairs(ship: AirshipsShip, own: Estimate, foe: Estimate, tier: number): boolean {
  if (ship.status.damage === 0) return false;
  if (ship.skill === 'green') return own.left <= Math.ceil(tollOf(foe, tier) * LUCK);
  const falls = chanceToDown(foe, own, tier);
  return falls > 0.5 && (1 - falls) * chanceToDown(own, foe, tier) < LAST_HOPE;
}

/** Which of two captains who would go down together gives way. One die settles it, so that the order of the list does not. */
export const flinches = (foe: AirshipsShip, ctx: AirshipsContext): boolean =>
  (foe.autopilot && foe.orders.declared) || ctx.dice.sum(1, 2, "the captain's nerve") === 1;
