/** Each role may do all that the ones before it may. */
export const ROLES = ['viewer', 'player', 'gm'] as const;
export type Role = (typeof ROLES)[number];

/** What a key allows. */
export interface Grant {
  id: string;
  role: Role;
  /** The ids of the ship records that it names. */
  ships: string[];
  /** The keys of the characters that it plays. */
  characters: string[];
}

export const hasRole = ({ role }: Grant, least: Role): boolean => ROLES.indexOf(role) >= ROLES.indexOf(least);

export const coversShip = ({ role, ships }: Grant, shipId: string): boolean => role === 'gm' || ships.includes(shipId);
