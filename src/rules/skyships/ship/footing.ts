/** The checks of someone moving about a ship. */
export const FOOTING = {
  'climb-rigging': { rule: 'Ship Terrain', roll: 'Acrobatics or Athletics check', dc: 10, bonus: 0 },
  'climb-side': { rule: 'Ship Terrain', roll: 'Athletics check', dc: 10, bonus: 0 },
  board: { rule: 'fend-off', roll: 'Athletics or Acrobatics check', dc: 10, bonus: 0 },
  'board-fended-off': { rule: 'fend-off', roll: 'Athletics or Acrobatics check', dc: 12, bonus: 0 },
  'pushed-at-railing': { rule: 'overboard', roll: 'Dexterity save', dc: 10, bonus: 5 },
  'pushed-at-open-edge': { rule: 'overboard', roll: 'Dexterity save', dc: 10, bonus: 0 },
};
export type Footing = keyof typeof FOOTING;
