import type { Row } from '../../core/catalog/entries';
import { HEADINGS } from './headings';
import type { AirshipWeapon } from './shapes';

const printed = { source: HEADINGS.weapons, provenance: 'printed' } as const;
const engine = { ...printed, damage: [{ dice: '1' }], damageToCreatures: { dice: '2d20' } };
const ram = (dice: string): Omit<Row<AirshipWeapon>, 'id' | 'name' | 'summary'> => ({
  ...printed,
  fireKind: 'melee',
  tiers: ['adjacent'],
  damage: [{ dice }],
});

export const WEAPONS: Row<AirshipWeapon>[] = [
  {
    id: 'ballista',
    name: 'Ballista',
    aliases: ['Balista'],
    summary: 'Shoots straight, from alongside out to long range.',
    ...engine,
    fireKind: 'direct',
    tiers: ['adjacent', 'close', 'long'],
  },
  {
    id: 'catapult',
    name: 'Catapult',
    summary: 'Lobs its shot at long and far range, and no nearer.',
    ...engine,
    fireKind: 'indirect',
    tiers: ['long', 'far'],
  },
  {
    id: 'blunt-ram',
    name: 'Blunt Ram',
    summary: 'Batters a ship round after round, at no cost to the rammer.',
    ...ram('1d4'),
  },
  {
    id: 'piercing-ram',
    name: 'Piercing Ram',
    summary: 'Sticks in the other ship until both pull away.',
    ...ram('1d2'),
    locksUntil: 'both-gain-distance',
  },
  {
    id: 'grappling-ram',
    name: 'Grappling Ram',
    summary: 'Holds the other ship, unharmed, until the rammer lets go.',
    ...ram('0'),
    locksUntil: 'rammer-gains-distance',
  },
];
