import { bestOf, sumOf } from '../../../core/numbers';
import { memoized } from '../../../core/objects';
import { HEX_FT, type Setting } from '../../data/flight';
import type { MountedWeapon } from '../../ship/armament';
import type { ConcordanceDesign } from '../../ship/state';

/** A ship's main guns, summed up once. */
interface Battery {
  /** The side, counted from the bow, with the most weight of fire. */
  facing: number;
  /** The hexes within which all of them reach without disadvantage. */
  reach: Record<Setting, number>;
  /** The mean damage of the weapons that cannot fire into their own hex. */
  standOffDamage: number;
}

export const batteryOf = memoized(({ weapons }: ConcordanceDesign): Battery => {
  const ranged = weapons.filter(({ ram }) => !ram);
  const breakers = ranged.filter(({ radiusFt }) => radiusFt === 0);
  const guns = breakers.length > 0 ? breakers : ranged;
  const toward = (side: number) => guns.filter(({ turret, facing }) => turret || facing === side);
  const facing = bestOf([0, 1, 5, 2, 4, 3], (side) => sumOf(toward(side), ({ meanDamage }) => meanDamage)) ?? 0;
  const main = toward(facing);
  const least = (hexesOf: (weapon: MountedWeapon) => number) =>
    main.length > 0 ? Math.max(1, Math.min(...main.map(hexesOf))) : 1;
  return {
    facing,
    reach: {
      space: least(({ rangeHexes }) => rangeHexes),
      air: least(({ normalRangeFt }) => Math.floor(normalRangeFt / HEX_FT.air)),
    },
    standOffDamage: sumOf(main, ({ minRangeHexes, meanDamage }) => (minRangeHexes > 0 ? meanDamage : 0)),
  };
});
