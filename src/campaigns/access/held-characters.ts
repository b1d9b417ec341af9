/** The home of a character who has been seen only on ships that have no record. */
export const INLINE = 'inline';
/** The home of a character who cannot be told from a namesake. */
export const IN_DOUBT = 'in-doubt';

/** Where one of a key's characters is. A character's key is unique only aboard one ship, so others may share it. */
export interface HeldCharacter {
  character: string;
  /** A record's id, `INLINE` or `IN_DOUBT`, once the key has been bound. */
  bound: string | null;
  /** The record that the game master named for the key's characters. */
  aboard: string | null;
  /** The records that now carry somebody with this key. */
  carriers: { shipId: string; hasStation: boolean }[];
}

/** SQL for the `HeldCharacter`s of the key `k`. It reads no ship for a key that names no character. */
export const HELD_CHARACTERS = `(
  SELECT coalesce(json_agg(json_build_object('character', who, 'bound', k.homes ->> who, 'aboard', k.aboard, 'carriers', (
    SELECT coalesce(json_agg(json_build_object('shipId', s.id, 'hasStation', person -> 'stations' -> 0 IS NOT NULL)), '[]')
    FROM ships s, json_array_elements(s.spec -> 'characters') person
    WHERE s.campaign_id = k.campaign_id AND person ->> 'key' = who))), '[]')
  FROM unnest(k.characters) who
)`;

/** A record's id, `INLINE` or `IN_DOUBT`. Nothing, while no ship has been seen to carry the character. */
export const homeOf = ({ aboard, bound, carriers }: HeldCharacter): string | undefined =>
  aboard ?? bound ?? (carriers.length > 1 ? IN_DOUBT : carriers[0]?.shipId);

/** The character's own record, while it carries them. */
export const recordOf = (held: HeldCharacter) => held.carriers.find(({ shipId }) => shipId === homeOf(held));
