import type { Ctx } from '../catalog';
import type { ConcordanceAmmunition } from '../data/ammunition';
import { type DamagePart, damageParts, type Mounted } from './armament';
import type { Design } from './build';

/** Shot is counted only where the ship lists some that fits the weapon. */
export const UNCOUNTED = -1;
export const EMPTY = -2;

export const fits = ({ weaponIds }: ConcordanceAmmunition, weapon: Mounted): boolean =>
  weaponIds?.includes(weapon.entry.id) ?? false;

/** The line of the ship's ammunition that a shot comes from. `shots` is what is left of each. */
export function stockFor(
  { ammunition }: Design,
  shots: readonly number[],
  weapon: Mounted,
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

export const shotNamed = (id: string | undefined, ctx: Ctx): ConcordanceAmmunition | undefined =>
  id === undefined ? undefined : ctx.catalog.get('ammunition', id, '/ammunition');

/** Shot with damage of its own replaces the weapon's. */
export const damageWith = (weapon: Mounted, shot: ConcordanceAmmunition | undefined): readonly DamagePart[] =>
  shot?.damage ? damageParts(shot.damage) : weapon.damage;
