export const HEADINGS = {
  movement: 'Movement',
  distance: 'Distance',
  actions: 'Ship Actions',
  maneuvers: 'Maneuvers',
  damage: 'Ship Damage',
  repair: 'Repair',
  weapons: 'Weapons',
  power: 'Power systems',
} as const;
