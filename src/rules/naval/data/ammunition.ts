import type { Row } from '../../core/catalog/entries';
import type { NavalAmmunition } from './entry.shapes';
import { HEADINGS } from './headings';
import { fromUltimateCombat } from './sources';

const shot = (
  id: string,
  name: string,
  summary: string,
  costGp: number,
  weightLb: number,
  ...weaponIds: string[]
): Row<NavalAmmunition> => ({
  id,
  name,
  summary,
  source: HEADINGS.engines,
  provenance: 'borrowed',
  figureSources: [fromUltimateCombat('costGp', 'weightLb')],
  costGp,
  weightLb,
  weaponIds,
});

// prettier-ignore
export const AMMUNITION: Row<NavalAmmunition>[] = [
  shot('light-ballista-bolt', 'Light Ballista Bolt', 'One shot for a light ballista.', 10, 10, 'light-ballista'),
  shot('heavy-ballista-bolt', 'Heavy Ballista Bolt', 'One shot for a heavy ballista.', 30, 20, 'heavy-ballista'),
  shot('light-catapult-stone', 'Light Catapult Stone', 'One shot for a light catapult.', 10, 50, 'light-catapult'),
  shot('standard-catapult-stone', 'Standard Catapult Stone', 'One shot for a standard catapult.', 15, 75, 'standard-catapult'),
  shot('springal-arrows', 'Springal Arrows', 'One sheaf for an arrow springal.', 20, 10, 'arrow-springal'),
  shot('firedrake-fuel', 'Firedrake Fuel', 'One charge for a firedrake.', 200, 20, 'firedrake'),
  {
    ...shot('alchemists-fire', "Alchemist's Fire", 'A pot thrown in place of a stone. It burns through any threshold.', 200, 10, 'light-catapult', 'standard-catapult'),
    damage: [{ dice: '4d6', type: 'fire' }],
    ignoresThreshold: true,
  },
];
