import type { SkyshipsContext } from '../../ship/context';
import { isFoundering } from '../../ship/handling';
import type { SkyshipsShipState } from '../../ship/state';
import { markOn, partHp } from './damage';
import { burn, FIRES, isOnFire, SPREAD_ROUND } from './fire';
import { deathSave } from './saves';

/** Ten minutes. No ship that can burn at all lasts longer. */
export const LONGEST_FIRE = 100;

export const makesDeathSaves = (ship: SkyshipsShipState): boolean => isFoundering(ship) && !ship.state.poweredDown;

function starveFires(ship: SkyshipsShipState): void {
  for (const { field, part, other } of FIRES) {
    const fire = ship.state[field];
    if (!fire || fire.rounds < SPREAD_ROUND || partHp(markOn(ship, part)) > 0) continue;
    if (!fire.spread || partHp(markOn(ship, other)) === 0) ship.state[field] = undefined;
  }
}

/** Plays round after round until the fires are out, the death saves are over and the pilot has come round. */
export function settle(ship: SkyshipsShipState, ctx: SkyshipsContext): void {
  const { state } = ship;
  for (let round = 0; round < LONGEST_FIRE && isOnFire(ship); round++) {
    burn(ship, ctx);
    if (makesDeathSaves(ship)) deathSave(ship, ctx);
    starveFires(ship);
  }
  state.hullFire = state.riggingFire = undefined;
  while (makesDeathSaves(ship)) deathSave(ship, ctx);
  if (state.pilotState === 'paralyzed') ctx.trace?.add('after-the-battle', 'The pilot comes out of shock.');
  state.pilotState = 'steering';
}
