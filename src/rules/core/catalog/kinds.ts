/** Each kind of catalog entry, with the name of one of them. */
export const SINGULAR = {
  hulls: 'hull',
  weapons: 'weapon',
  ammunition: 'ammunition',
  helms: 'helm',
  modifications: 'modification',
  equipment: 'equipment',
  actions: 'action',
  spells: 'spell',
  'magic-items': 'magic item',
  creatures: 'creature',
  'character-options': 'character option',
  'sample-ships': 'sample ship',
  tables: 'table',
  rulings: 'ruling',
} as const;

export type Kind = keyof typeof SINGULAR;

export const KINDS = Object.keys(SINGULAR) as Kind[];
