/** SQL for whether the record `s` is now fighting a side that is called the party. */
const FIGHTS_PARTY = `coalesce((
  SELECT bool_or(entrant ->> 'side' ~* '^party\\M')
    AND bool_or(entrant ->> 'shipId' = s.id::text AND entrant ->> 'side' !~* '^party\\M')
  FROM encounter_setups, LATERAL (
    SELECT json_array_elements(setup -> 'ships') UNION ALL SELECT json_array_elements(setup -> 'joined')
  ) entrants (entrant)
  WHERE encounter_id = s.held_by), false)`;

/** SQL for the `Berth`s of the key `k`. An enemy's record is none. It reads no ship for a key that names no character. */
export const BERTHS = `(
  SELECT coalesce(json_agg(json_build_object(
    'character', aboard ->> 'key', 'shipId', s.id, 'beforeKey', s.created_at <= k.created_at,
    'hasStation', aboard -> 'stations' -> 0 IS NOT NULL)), '[]')
  FROM ships s, json_array_elements(s.spec -> 'characters') aboard
  WHERE cardinality(k.characters) > 0 AND s.campaign_id = k.campaign_id AND aboard ->> 'key' = ANY(k.characters)
    AND NOT ${FIGHTS_PARTY}
)`;
