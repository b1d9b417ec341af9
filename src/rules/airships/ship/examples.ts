import type { AirshipsSpec } from './ship.shapes';

/** The battery of the book's own example. */
export const BATTERY: AirshipsSpec = {
  helm: { id: 'air-helm' },
  pilot: { checkBonus: 4 },
  weapons: [
    { id: 'ballista', count: 2 },
    { id: 'catapult', count: 2 },
  ],
  equipment: [{ id: 'sail-rigging' }],
};

export const RAIDER: AirshipsSpec = {
  helm: { id: 'necrodrive' },
  pilot: { checkBonus: 6 },
  weapons: [{ id: 'ballista' }, { id: 'blunt-ram' }, { id: 'piercing-ram' }, { id: 'grappling-ram' }],
  characters: [{ key: 'mate', skillBonuses: { navigation: 7, barrage: 5 } }],
};
