import type { Refusal } from '../../core/encounter/combat';
import type { SkyshipsContext } from './context';
import { isCrippled, isPowered, type SpeedMode } from './handling';
import { pilotOf, type SkyshipsShipState } from './state';

export type Drive = SpeedMode | 'cruising' | 'teleport';

const PILOT_LEVEL_FOR: Record<Drive, number> = { water: 0, air: 1, tactical: 5, cruising: 11, teleport: 17 };

/** Why the helm cannot be put in this mode, if it cannot. */
export function refuseDrive(ship: SkyshipsShipState, drive: Drive, ctx: SkyshipsContext): Refusal | undefined {
  if (drive === 'water') return undefined;
  if (ship.design.body.monster) {
    return { rule: 'Monsters in Combat', message: 'A creature has no helm. Use a ship.' };
  }
  if (!isPowered(ship)) {
    return {
      rule: 'Activating a Helm',
      message: 'The helm is not active. Power it up with a pilot of level 1 or more.',
    };
  }
  if (isCrippled(ship) && (drive === 'cruising' || drive === 'teleport')) {
    const message = 'A crippled helm can neither cruise nor teleport. Repair the hull first.';
    return { rule: 'Crippled helm Condition', message };
  }
  const level = PILOT_LEVEL_FOR[drive];
  if (pilotOf(ship).level >= level || ctx.houseRules.is('pilot-level-limits', 'off')) return undefined;
  return {
    rule: 'pilot-level-limits',
    message: `The ${drive} mode needs a pilot of level ${level}. Stay in a slower one.`,
  };
}

export const modeChangeRounds = (drive: Drive, ctx: SkyshipsContext): number =>
  ctx.dice.sum(1, 8, `rounds to switch to the ${drive} mode`);
