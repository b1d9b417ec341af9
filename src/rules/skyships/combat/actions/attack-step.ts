import type { Refusal } from '../../../core/encounter/combat';
import { isReeling, refuseEngagement, refuseRally, type SkyshipsBattle, type SkyshipsShip } from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';

export const AIMING = ['target', 'count', 'aim', 'targetWeapon', 'inCastle', 'angleDegrees', 'useRally'] as const;
/** Why the ship has no attack step, if it has none. */
export function refuseAttacking(battle: SkyshipsBattle, ship: SkyshipsShip): Refusal | undefined {
  if (battle.chasing)
    return { rule: 'Pre-combat positioning', message: 'Combat needs the ships within 600 feet. Close first.' };
  if (isReeling(ship)) return { rule: 'ram-aftermath', message: 'A rammed ship loses its attacks. End the turn.' };
  return ship.state.braced ? { rule: 'brace', message: 'A braced ship makes no attacks. End the turn.' } : undefined;
}

export const refuseAny = (
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  target: SkyshipsShip,
  command: SkyshipsCommand,
): Refusal | undefined =>
  refuseAttacking(battle, ship) ?? refuseEngagement(battle, ship, target) ?? refuseRally(ship, command);
