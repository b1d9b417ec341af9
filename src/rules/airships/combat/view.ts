import { linkViews } from '../../core/encounter/links';
import { extended } from '../../core/objects';
import { characterViews, withCharactersAfter } from '../../core/people/records';
import type { AirshipsContext } from '../data/catalog';
import type { AirshipsSpec } from '../ship/ship.shapes';
import { conditionOf, hpOf, MAX_HP } from '../ship/status';
import { tierName } from '../ship/tiers';
import { type AirshipsBattle, type AirshipsShip, tierBetween } from './battle';
import { CONDITIONS } from './conditions';

export const waitingOn = ({ ships }: AirshipsBattle): AirshipsShip[] =>
  ships.filter(({ out, orders }) => !out && !orders.declared);

export function view(battle: AirshipsBattle) {
  const fighting = battle.ships.filter(({ out }) => !out || battle.outcome);
  return {
    map: 'tiers' as const,
    phase: 'declare',
    order: fighting.map(({ key }) => key),
    remaining: waitingOn(battle).map(({ key }) => ({ ship: key, id: 'maneuver', count: 1 })),
    ranges: fighting.flatMap((ship, index) =>
      fighting
        .slice(index + 1)
        .map((other) => ({ ships: [ship.key, other.key], tier: tierName(tierBetween(ship, other)) })),
    ),
    links: linkViews(battle),
  };
}

export function shipView(battle: AirshipsBattle, ship: AirshipsShip, ctx: AirshipsContext) {
  const { design, status, orders } = ship;
  return {
    conditions: CONDITIONS.shown(battle, ship, ctx),
    hp: hpOf(status),
    maxHp: MAX_HP,
    penalty: status.damage,
    characters: characterViews(ship),
    evadeSuccesses: ship.evadeSuccesses,
    weapons: design.weapons.map(({ key, entry: { id } }) => ({ key, id, ready: !status.lostRams.includes(id) })),
    declaredManeuver: orders.maneuver,
    declaredTarget: orders.target === undefined ? undefined : battle.ships[orders.target]?.key,
  };
}

export function shipAfter(ship: AirshipsShip, spec: AirshipsSpec): AirshipsSpec {
  const { design, status } = ship;
  const { entry, choice } = design.helm;
  const fedBy = choice.lifeForce === 'none' ? undefined : choice.lifeForce;
  const temper: typeof choice.temper = status.wild ? 'wild' : choice.temper && 'trained';
  const helm: AirshipsSpec['helm'] = entry.necrotic
    ? extended(choice, { core: status.core, controlled: status.controlled, lifeForce: status.fuelled ? fedBy : 'none' })
    : extended(choice, { temper });
  const condition = extended(conditionOf(status), { hp: status.damage > 0 ? hpOf(status) : undefined });
  return extended(withCharactersAfter(spec, ship), { helm, condition });
}
