import { wantsToFlee } from '../../core/encounter/battle';
import { isHeld, linkBetween, linkOn, otherEnd } from '../../core/encounter/links';
import { bestOf } from '../../core/numbers';
import { personalCommand } from '../../core/people/personal-actions';
import type { AirshipsContext } from '../data/catalog';
import { whyHelpless } from '../ship/piloting';
import { hpOf } from '../ship/status';
import { ADJACENT, OUT_OF_RANGE } from '../ship/tiers';
import { canRecover, freeEngines, isFree } from './actions/crew-actions';
import { canWorkRigging, hasChosen } from './actions/maneuvers';
import { type AirshipsBattle, type AirshipsShip, inEnemyRange, isFoe, tierBetween } from './battle';
import type { AirshipsCommand } from './battle.shapes';
import { whenCornered } from './nerve';
import { OWN_ATTACKS } from './people-rules';
import { BARE_RAM, batteringRam, grapplingRam, hardestRam } from './ramming';

const BARE_RAM_MOST = 4;

/** The most damage that a ship can do in a round at a tier, with each hit counted as one point. */
function firepower(ship: AirshipsShip, tier: number): number {
  const rams = tier === ADJACENT && !whyHelpless(ship) && batteringRam(ship) !== undefined;
  return (ship.design.enginesAt[tier]?.length ?? 0) + (rams ? BARE_RAM_MOST : 0);
}

/** Where the ship outguns its enemy most. It stays put unless another tier is clearly better, or it cannot fire. */
function bestTier(ship: AirshipsShip, foe: AirshipsShip, now: number): number {
  let best = ADJACENT;
  let bestScore = -Infinity;
  for (let tier = ADJACENT; tier < OUT_OF_RANGE; tier++) {
    const own = firepower(ship, tier);
    const score = own - firepower(foe, tier) - Math.abs(tier - now) * 0.75;
    if (own === 0 || score <= bestScore) continue;
    best = tier;
    bestScore = score;
  }
  return best;
}

/** A gunner is worth taking out of the volley when likelier to hit than not. */
function aimedShot(ship: AirshipsShip, foe: AirshipsShip): AirshipsCommand | undefined {
  const dodge = whyHelpless(foe) ? -Infinity : foe.pilot.navigation - foe.status.damage;
  const gunner = ship.design.characters.find((hand) => hand.barrage > dodge && isFree(ship, hand));
  const weapon = gunner && freeEngines(ship).find(({ tiers }) => tiers.includes(tierBetween(ship, foe)));
  return weapon && { ship: ship.key, action: 'aimed-shot', character: gunner.key, weapon: weapon.key, target: foe.key };
}

function flee(battle: AirshipsBattle, ship: AirshipsShip, foe: AirshipsShip): AirshipsCommand {
  const lock = linkOn(battle, ship, 'locked');
  const from = lock ? otherEnd(battle, lock, ship) : foe;
  if (lock || inEnemyRange(battle, ship))
    return { ship: ship.key, action: from.out ? 'end-turn' : 'gain-distance', target: from.key };
  return { ship: ship.key, action: 'evade', target: foe.key, workRigging: canWorkRigging(ship) };
}

function fight(battle: AirshipsBattle, ship: AirshipsShip, foe: AirshipsShip): AirshipsCommand {
  const command = (action: string, weapon?: string) => ({ ship: ship.key, action, target: foe.key, weapon });
  const now = tierBetween(ship, foe);
  const locked = isHeld(battle, ship);
  if (ship.tactics === 'board' && now === ADJACENT) {
    if (!locked && ship.orders.tether === undefined && grapplingRam(ship)) return command('tether');
    if (!linkBetween(battle, ship, foe, 'boarding')) return command('board');
    return command('attack');
  }
  const wanted = ship.tactics === 'destroy' ? bestTier(ship, foe, now) : ADJACENT;
  const armed = (ship.design.enginesAt[now]?.length ?? 0) > 0;
  if (locked) return armed ? (aimedShot(ship, foe) ?? command('attack')) : flee(battle, ship, foe);
  if (wanted !== now) return command(wanted < now ? 'close-in' : 'gain-distance');
  const ram = now === ADJACENT ? batteringRam(ship) : undefined;
  if (ram) return command('ram', ram.key);
  if (armed && ship.tactics !== 'ram') return aimedShot(ship, foe) ?? command('attack');
  return command('ram', hardestRam(ship)?.key ?? BARE_RAM);
}

export function autopilot(battle: AirshipsBattle, ship: AirshipsShip, ctx: AirshipsContext): AirshipsCommand {
  const foe = bestOf(battle.ships, (other) =>
    isFoe(ship, other) ? other.status.damage / 100 - tierBetween(ship, other) : -Infinity,
  );
  if (!foe || hasChosen(ship)) return { ship: ship.key, action: 'end-turn' };
  const fleeing = wantsToFlee(ship, hpOf(ship.status));
  const lastStand = fleeing ? undefined : whenCornered(ship, foe, ctx);
  if (lastStand) return { ship: ship.key, action: lastStand };
  const own = ship.design.characters.length > 0 ? personalCommand(OWN_ATTACKS, battle, ship, ctx) : undefined;
  if (own && !ship.status.disabled) return own;
  if (!whyHelpless(ship)) return fleeing ? flee(battle, ship, foe) : fight(battle, ship, foe);
  const relief = ship.status.disabled ? ship.design.characters.find((hand) => canRecover(ship, hand)) : undefined;
  return relief ? { ship: ship.key, action: 'recover', character: relief.key } : { ship: ship.key, action: 'end-turn' };
}
