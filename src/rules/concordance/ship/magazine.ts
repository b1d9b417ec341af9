import type { ConcordanceContext } from '../data/catalog';
import type { ConcordanceAmmunition } from '../data/ammunition';
import type { MountedWeapon } from './armament';
import { shotIdOf } from '../../core/ship/custom-weapon';
import type { ConcordanceDesign } from './state';

/** Shot is counted only where the ship lists some that fits the weapon. */
export const UNCOUNTED = -1;
export const EMPTY = -2;

export const fits = ({ weaponIds, weaponFamily }: ConcordanceAmmunition, { entry }: MountedWeapon): boolean =>
  (weaponFamily !== undefined && weaponFamily === entry.family) || Boolean(weaponIds?.includes(shotIdOf(entry)));

/** The line of the ship's ammunition that a shot comes from. `shots` is what is left of each. */
export function stockFor(
  { ammunition }: ConcordanceDesign,
  shots: readonly number[],
  weapon: MountedWeapon,
  kind?: ConcordanceAmmunition,
): number {
  let found = UNCOUNTED;
  for (let line = 0; line < ammunition.length; line++) {
    const entry = ammunition[line]?.entry;
    if (!entry || (kind ? entry !== kind : !fits(entry, weapon))) continue;
    if (shots[line]) return line;
    found = EMPTY;
  }
  return found;
}

export const shotNamed = (id: string | undefined, ctx: ConcordanceContext): ConcordanceAmmunition | undefined =>
  id === undefined ? undefined : ctx.catalog.get('ammunition', id, '/ammunition');
