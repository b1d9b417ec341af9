import type { NavalShip } from '../ship/ship.shapes';

export const MERCHANTMAN: NavalShip = {
  hull: 'sailing-ship',
  pilot: { checkBonus: 5 },
  weapons: [{ id: 'light-catapult', count: 10, place: 'port' }],
};

export const RAIDER: NavalShip = {
  hull: 'warship',
  pilot: { checkBonus: 6 },
  weapons: [{ id: 'heavy-ballista', count: 3 }],
  modifications: [{ id: 'firing-castles' }, { id: 'wooden-plating' }],
};
