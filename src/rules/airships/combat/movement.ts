import { knockOut } from '../../core/encounter/battle';
import { dropLinks } from '../../core/encounter/links';
import { clamp } from '../../core/numbers';
import type { AirshipsContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { whyHelpless } from '../ship/piloting';
import { ADJACENT, OUT_OF_RANGE, tierInWords, tierName } from '../ship/tiers';
import { type AirshipsBattle, type AirshipsShip, inEnemyRange, isFoe, PARTED, setTier, tierBetween } from './battle';
import type { Success } from './contests';

const EVADES_TO_LEAVE = 3;

function shift({ ship, target, matched }: Success, step: number, ctx: AirshipsContext): void {
  const bothMove = matched && target.orders.target === ship.index;
  if (bothMove && ship.index > target.index && ctx.houseRules.is('both-move', 'one-tier')) return;
  const before = tierBetween(ship, target);
  const tier = clamp(before + step, ADJACENT, OUT_OF_RANGE);
  setTier(ship, target, tier);
  ctx.events?.add({
    ship: ship.key,
    target: target.key,
    kind: 'move',
    rule: bothMove ? 'both-move' : HEADINGS.maneuvers,
    text: `${ship.name} ${step < 0 ? 'closes on' : 'draws away from'} ${target.name}: they are ${tierInWords(tier)}.`,
    data: { from: { tier: tierName(before) }, to: { tier: tierName(tier) } },
  });
}

function evade({ ship, target, matched }: Success, ctx: AirshipsContext): void {
  if (matched) setTier(ship, target, PARTED);
  else ship.evadeSuccesses++;
  ctx.events?.add({
    ship: ship.key,
    target: target.key,
    kind: 'evade',
    rule: 'evade-count',
    text: matched
      ? `${ship.name} parts from ${target.name}.`
      : `${ship.name} evades: ${ship.evadeSuccesses} of ${EVADES_TO_LEAVE}.`,
  });
}

export function move(successes: readonly Success[], ctx: AirshipsContext): void {
  for (const success of successes) {
    const { maneuver } = success.ship.orders;
    if (maneuver === 'close-in') shift(success, -1, ctx);
    else if (maneuver === 'gain-distance') shift(success, 1, ctx);
    else if (maneuver === 'evade') evade(success, ctx);
  }
}

const letsGo = (ship: AirshipsShip, other: AirshipsShip): boolean =>
  ship.orders.maneuver === 'gain-distance' && ship.orders.target === other.index;

export function releaseLocks(battle: AirshipsBattle, ctx: AirshipsContext): void {
  dropLinks(battle, (lock) => {
    const holder = battle.ships[lock.holder];
    const held = battle.ships[lock.held];
    if (lock.kind !== 'locked' || !holder || !held) return false;
    const agrees = (ship: AirshipsShip, other: AirshipsShip) => letsGo(ship, other) || whyHelpless(ship) !== undefined;
    const willing = agrees(holder, held) && (lock.release === 'rammer-gains-distance' || agrees(held, holder));
    if (!willing || !(letsGo(holder, held) || letsGo(held, holder))) return false;
    const text = `${holder.name} and ${held.name} come apart, and stay adjacent.`;
    ctx.events?.add({ ship: holder.key, target: held.key, kind: 'released', rule: 'locked', text });
    return true;
  });
}

/** At the end of a round, a ship in range loses its progress, and one that has got clear leaves. */
export function settleEscapes(battle: AirshipsBattle, ctx: AirshipsContext): void {
  const leaving = battle.ships.filter((ship) => {
    if (ship.out) return false;
    if (ship.evadeSuccesses > 0 && inEnemyRange(battle, ship)) {
      ship.evadeSuccesses = 0;
      const text = `${ship.name} is in range again, and must begin its escape afresh.`;
      ctx.events?.add({ ship: ship.key, kind: 'evade', rule: 'evade-count', text });
    }
    const alone = ship.tiers.includes(PARTED) && !battle.ships.some((other) => isFoe(ship, other));
    return alone || ship.evadeSuccesses >= EVADES_TO_LEAVE;
  });
  for (const ship of leaving) knockOut(battle, ship, 'escaped', 'evade-count', ctx);
}
