export const SKILLS = ['green', 'veteran', 'admiral'] as const;
export type Skill = (typeof SKILLS)[number];

/** How an admiral tells the veteran under it to fight. What is left out is the veteran's to choose. */
export interface Stance {
  /** In place of the ship's own tactics. The captain sees it as `ship.tactics`. */
  tactics?: 'ram' | 'board';
  /** Fight as near as the weapons allow, or as far. */
  range?: 'near' | 'far';
  /** One of the book's `Combat.aims`. */
  aim?: string;
  /** The index of the enemy to go for. */
  target?: number;
}
