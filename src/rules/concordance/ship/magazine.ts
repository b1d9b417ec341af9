import type { ConcordanceContext } from '../data/catalog';
import type { ConcordanceAmmunition } from '../data/ammunition';
import { type DamagePart, damageParts, type MountedWeapon } from './armament';
import type { ConcordanceDesign } from './build';
import { shotIdOf } from '../../core/ship/custom-weapon';

/** Shot is counted only where the ship lists some that fits the weapon. */
export const UNCOUNTED = -1;
export const EMPTY = -2;

export const fits = ({ weaponIds }: ConcordanceAmmunition, weapon: MountedWeapon): boolean =>
  weaponIds?.includes(shotIdOf(weapon.entry)) ?? false;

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

/** Shot with damage of its own replaces the weapon's. */
export const damageWith = (weapon: MountedWeapon, shot: ConcordanceAmmunition | undefined): readonly DamagePart[] =>
  shot?.damage ? damageParts(shot.damage) : weapon.damage;
