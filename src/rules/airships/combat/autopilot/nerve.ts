import type { AirshipsContext } from '../../data/catalog';
import { ADJACENT } from '../../ship/tiers';
import type { AirshipsShip } from '../battle';
import { type Estimate, meanHits } from './estimate';

/** What a good roll adds to the mean. A green captain fears one, and a veteran does not. */
const LUCK = 1.3;

const tollOf = ({ engines, ram, helpless }: Estimate, tier: number): number =>
  meanHits(engines[tier] ?? 0, 0) + (tier === ADJACENT && !helpless ? ram : 0);

/** Above 0 if the ship would outlast its enemy at this tier. */
export const edgeOf = (own: Estimate, foe: Estimate, tier: number): number =>
  own.left * tollOf(own, tier) - foe.left * tollOf(foe, tier);

/** Whether the next round may well down a damaged ship. */
export const isInPeril = (ship: AirshipsShip, own: Estimate, foe: Estimate, tier: number): boolean =>
  ship.status.damage > 0 && own.left <= Math.ceil(tollOf(foe, tier) * (ship.skill === 'green' ? LUCK : 1));

/** Which of two captains who would go down together gives way. One die settles it, so that the order of the list does not. */
export const flinches = (foe: AirshipsShip, ctx: AirshipsContext): boolean =>
  (foe.autopilot && foe.orders.declared) || ctx.dice.sum(1, 2, "the captain's nerve") === 1;
