/** SQL for the `Berth`s of the key `k`. It reads no ship for a key that names no character. */
export const BERTHS = `(
  SELECT coalesce(json_agg(json_build_object(
    'character', aboard ->> 'key', 'shipId', s.id, 'beforeKey', s.created_at <= k.created_at,
    'hasStation', aboard -> 'stations' -> 0 IS NOT NULL)), '[]')
  FROM ships s, json_array_elements(s.spec -> 'characters') aboard
  WHERE cardinality(k.characters) > 0 AND s.campaign_id = k.campaign_id AND aboard ->> 'key' = ANY(k.characters)
)`;
