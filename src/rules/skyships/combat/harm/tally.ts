import type { Tally } from '../../../core/attack-plan';
import type { SkyshipsContext } from '../../ship/context';
import type { Status } from '../../ship/state';
import { applyDamage, type Mark, type Part, partHp } from './damage';

export interface HarmTally extends Tally {
  /** The blow that has hit and whose damage is still to come. */
  blow: 'none' | 'hit' | 'critical';
  /** Damage that one step has rolled for the next. */
  rolled: number;
  /** Creatures still to be splashed. */
  splashed: number;
  ignition: 'none' | 'on-failed-save' | 'certain';
  burning: boolean;
}

/** Only hull and rigging burn, and a fire that has spread burns both. */
export function isBurning({ hullFire, riggingFire }: Status, aim: Part): boolean {
  if (hullFire?.spread || riggingFire?.spread) return true;
  return (aim === 'hull' ? hullFire : riggingFire) !== undefined;
}

export const tallyFor = ({ ship, aim }: Mark): HarmTally => ({
  hit: false,
  critical: false,
  damageDealt: 0,
  blow: 'none',
  rolled: 0,
  splashed: 0,
  ignition: 'none',
  burning: isBurning(ship.state, aim),
});

/** Counts damage that has come through. Only play changes the ship; under exact odds the tally stands in for it. */
export function land(mark: Mark, tally: HarmTally, amount: number, ctx: SkyshipsContext): number {
  const lost = ctx.inPlay ? applyDamage(mark, amount, ctx) : Math.min(amount, partHp(mark) - tally.damageDealt);
  tally.damageDealt += lost;
  return lost;
}
