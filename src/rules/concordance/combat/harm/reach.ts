import type { Refusal } from '../../../core/encounter/combat';
import { HEX_FT, type Setting } from '../../data/flight';
import type { MountedWeapon } from '../../ship/armament';

export const SHOT_AIMS = ['hull', 'rigging', 'crew', 'weapon'] as const;
export type ShotAim = (typeof SHOT_AIMS)[number];

export function inRange(weapon: MountedWeapon, rangeFt: number, setting: Setting): boolean {
  const hexes = Math.ceil(rangeFt / HEX_FT[setting]);
  return (
    hexes >= weapon.minRangeHexes && (setting === 'air' ? rangeFt <= weapon.longRangeFt : hexes <= weapon.rangeHexes)
  );
}

export const atLongRange = (weapon: MountedWeapon, rangeFt: number, setting: Setting): boolean =>
  setting === 'air' && rangeFt > weapon.normalRangeFt;

export function refuseRange(weapon: MountedWeapon, rangeFt: number, setting: Setting): Refusal | undefined {
  if (inRange(weapon, rangeFt, setting)) return undefined;
  const { name } = weapon.entry;
  if (Math.ceil(rangeFt / HEX_FT[setting]) < weapon.minRangeHexes) {
    return {
      rule: 'Long-Range Combat',
      message: `A ${name} cannot fire that close. Open the range to ${weapon.minRangeHexes} hex or more.`,
    };
  }
  const reach =
    setting === 'air'
      ? `${weapon.longRangeFt} feet in the air`
      : `${weapon.rangeHexes} hexes (${weapon.rangeHexes * HEX_FT.space} feet)`;
  return { rule: "Ships' Weapons", message: `A ${name} reaches ${reach}. Close the range first.` };
}

export function refuseAim({ entry, radiusFt, ram }: MountedWeapon, aim: ShotAim | undefined): Refusal | undefined {
  // The hull is the default aim, so naming it changes nothing, even for a jettison.
  if (aim === undefined || aim === 'hull') return undefined;
  if (radiusFt > 0) {
    return aim === 'crew'
      ? undefined
      : { rule: 'jettison', message: `A ${entry.name} harms only crew. Aim it at the crew.`, field: 'aim' };
  }
  if (entry.targeted && !ram) return undefined;
  return {
    rule: "Ships' Weapon Special Properties",
    message: `A ${entry.name} can be aimed only at a hull. Use a ballista or a cannon.`,
    field: 'aim',
  };
}
