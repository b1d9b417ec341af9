import { invalidRequest } from '../../core/problem';
import type { AirshipsContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import type { AirshipsCondition, AirshipsSpec } from './ship.shapes';

export const MAX_HP = 10;

const DOWNED_AT: Record<string, number> = { 'downed-at-10': 10, 'downed-above-10': 11, 'no-limit': Infinity };

/** What can change about a ship. Hit points, damage and the penalty to checks are one counter. */
export interface Status {
  damage: number;
  disabled: boolean;
  lostRams: string[];
  wild: boolean;
  core: 'intact' | 'breached' | 'destroyed';
  fuelled: boolean;
  controlled: boolean;
}

export function damageAt(hp: number, path: string): number {
  if (hp > MAX_HP) throw invalidRequest(`Every ship has at most ${MAX_HP} hit points.`, path);
  return MAX_HP - hp;
}

export function statusOf(
  { condition = {}, helm }: AirshipsSpec,
  weapons: readonly { entry: { id: string } }[],
  { catalog }: AirshipsContext,
): Status {
  const { excessDamage = 0, hp = excessDamage > 0 ? 0 : MAX_HP, disabled = false, lostRams = [] } = condition;
  if (excessDamage > 0 && hp > 0)
    throw invalidRequest('Only a ship at 0 hit points has excess damage.', '/condition/excessDamage');
  return {
    damage: damageAt(hp, '/condition/hp') + excessDamage,
    disabled,
    lostRams: lostRams.map((id, index) =>
      weapons.some(({ entry }) => entry.id === id) ? id : catalog.get('weapons', id, `/condition/lostRams/${index}`).id,
    ),
    wild: helm?.temper === 'wild',
    core: helm?.core ?? 'intact',
    fuelled: helm?.lifeForce !== 'none',
    controlled: helm?.controlled ?? true,
  };
}

export const hpOf = ({ damage }: Pick<Status, 'damage'>): number => Math.max(0, MAX_HP - damage);

export const conditionOf = (status: Status): AirshipsCondition => ({
  hp: hpOf(status),
  excessDamage: status.damage > MAX_HP ? status.damage - MAX_HP : undefined,
  disabled: status.disabled || undefined,
  lostRams: status.lostRams.length > 0 ? [...status.lostRams] : undefined,
});

export const downedAt = ({ houseRules }: AirshipsContext): number =>
  DOWNED_AT[houseRules.get('ten-point-limit')] ?? MAX_HP;

export const isDowned = (ship: { waterborne: boolean }, status: Status, ctx: AirshipsContext): boolean =>
  status.damage >= downedAt(ctx) || (status.core === 'destroyed' && !ship.waterborne);

/** There is no threshold, resistance or critical: every point counts. */
export function applyDamage(status: Status, amount: number, ctx: AirshipsContext): void {
  status.damage += amount;
  ctx.trace?.add(
    HEADINGS.damage,
    `${amount} damage makes ${status.damage} in all: ${hpOf(status)} hit points, and −${status.damage} on the ship's checks.`,
  );
  if (status.damage >= downedAt(ctx))
    ctx.trace?.add('ten-point-limit', `At ${downedAt(ctx)} damage the ship is downed.`);
}
