import type { NavalSpec } from '../ship/ship.shapes';

export const MERCHANTMAN: NavalSpec = {
  hull: 'sailing-ship',
  pilot: { checkBonus: 5 },
  weapons: [{ id: 'light-catapult', count: 10, place: 'port' }],
};

export const RAIDER: NavalSpec = {
  hull: 'warship',
  pilot: { checkBonus: 6 },
  weapons: [{ id: 'heavy-ballista', count: 3 }],
  modifications: [{ id: 'firing-castles' }, { id: 'wooden-plating' }],
};
