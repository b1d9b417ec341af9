import type { SkyshipsSpec } from '../ship/ship.shapes';

export const BARE_CARAVEL: SkyshipsSpec = { hull: 'caravel' };

export const ARMED_CARAVEL: SkyshipsSpec = {
  hull: 'caravel',
  pilot: { level: 5, checkBonus: 3 },
  crew: { count: 40, level: 2 },
  weapons: [{ id: 'heavy-ballista', count: 2 }, { id: 'heavy-mangonel' }],
};

export const REFITTED_CARAVEL: SkyshipsSpec = {
  ...ARMED_CARAVEL,
  modifications: [{ id: 'armor-plating' }, { id: 'silk-sails' }, { id: 'ramming-prow' }],
  ammunition: [{ id: 'alchemists-fire', count: 2 }],
};
