/** Each role may do all that the ones before it may. */
export const ROLES = ['viewer', 'player', 'gm'] as const;
export type Role = (typeof ROLES)[number];

/** A ship record that carries one of a key's characters. */
export interface Berth {
  character: string;
  shipId: string;
  /** Whether the record was there when the key was issued, and so may be the one that was meant. */
  beforeKey: boolean;
  hasStation: boolean;
}

/** What a key allows. */
export interface Grant {
  id: string;
  role: Role;
  /** The ids of the ship records that it names. */
  ships: string[];
  /** The keys of the characters that it plays. */
  characters: string[];
  /** Whether a player may write the logs of the ships that it names. */
  writesLog: boolean;
  berths: Berth[];
}

export const hasRole = ({ role }: Pick<Grant, 'role'>, least: Role): boolean =>
  ROLES.indexOf(role) >= ROLES.indexOf(least);

export const coversShip = ({ role, ships }: Grant, shipId: string): boolean => role === 'gm' || ships.includes(shipId);

/**
 * The records that a key may read: those that it names, or else those on which its characters have stations. A character's
 * key is unique only aboard one ship, so where two records could be meant it is neither.
 */
export function readableShipIds({ ships, characters, berths }: Grant): string[] {
  if (ships.length > 0) return ships;
  return characters.flatMap((character) => {
    const own = berths.filter((berth) => berth.character === character);
    const earlier = own.filter(({ beforeKey }) => beforeKey);
    const likely = (earlier.length > 0 ? earlier : own).filter(({ hasStation }) => hasStation);
    return likely.length === 1 ? likely.map(({ shipId }) => shipId) : [];
  });
}
