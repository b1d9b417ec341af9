import type { AirshipsContext } from '../data/catalog';
import { whyHelpless } from '../ship/piloting';
import { downedAt } from '../ship/status';
import { ADJACENT } from '../ship/tiers';
import { type AirshipsShip, tierBetween } from './battle';
import { batteringRam, hardestRam, meanDamage } from './ramming';

const BARE_RAM_MEAN = 2.5;
/** What a good roll adds to the mean. */
const LUCK = 1.3;

function meansToRam(ship: AirshipsShip, tier: number): boolean {
  if (tier !== ADJACENT || whyHelpless(ship)) return false;
  return ship.tactics === 'ram' || ship.design.reach === ADJACENT || batteringRam(ship) !== undefined;
}

/** About what a ship takes in a round: the enemy's volley and ram, and the recoil of its own bare hull. */
function tollOn(ship: AirshipsShip, foe: AirshipsShip): number {
  const tier = tierBetween(ship, foe);
  const engines = foe.design.enginesAt[tier]?.length ?? 0;
  let toll = engines > 1 ? (engines + 1) / 2 : engines / 2;
  if (meansToRam(foe, tier)) {
    const ram = hardestRam(foe);
    toll += ram ? meanDamage(ram) : BARE_RAM_MEAN;
  }
  return meansToRam(ship, tier) && !hardestRam(ship) ? toll + BARE_RAM_MEAN : toll;
}

/** One die settles it for two captains, so that the order of the list does not. */
const flinches = (foe: AirshipsShip, ctx: AirshipsContext): boolean =>
  (foe.autopilot && foe.orders.declared) || ctx.dice.sum(1, 2, "the captain's nerve") === 1;

/** What a damaged ship does in place of fighting on, when the next round may well down it and it cannot outlast its enemy. */
export function whenCornered(
  ship: AirshipsShip,
  foe: AirshipsShip,
  ctx: AirshipsContext,
): 'surrender' | 'end-turn' | undefined {
  const left = downedAt(ctx) - ship.status.damage;
  const toll = tollOn(ship, foe);
  if (ship.status.damage === 0 || left > Math.ceil(toll * LUCK)) return undefined;
  const edge = left * tollOn(foe, ship) - (downedAt(ctx) - foe.status.damage) * toll;
  if (edge > 0) return undefined;
  return edge < 0 || flinches(foe, ctx) ? 'surrender' : 'end-turn';
}
