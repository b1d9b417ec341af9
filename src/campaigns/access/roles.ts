import { type HeldCharacter, recordOf } from './held-characters';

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
  /** Whether a player may write the logs of the ships that it names. */
  writesLog: boolean;
  held: HeldCharacter[];
}

export const hasRole = ({ role }: Pick<Grant, 'role'>, least: Role): boolean =>
  ROLES.indexOf(role) >= ROLES.indexOf(least);

export const coversShip = ({ role, ships }: Grant, shipId: string): boolean => role === 'gm' || ships.includes(shipId);

/** The records that a key may read: those that it names, or else its characters' own, where they have stations. */
export function readableShipIds({ ships, held }: Grant): string[] {
  if (ships.length > 0) return ships;
  return held.map(recordOf).flatMap((record) => (record?.hasStation ? record.shipId : []));
}
