import { prepared, type Session } from '../../platform/database/session';
import type { LoggedEvent } from '../../rules/core/encounter/events';
import type { Standing } from '../../rules/core/encounter/secrets';

/** Some events in order, and the encounter as it stood when they were read. */
export interface LogPart {
  events: LoggedEvent[];
  /** They decide who sees what. */
  ships: Standing[];
  lastEventId: number;
  finished: boolean;
}

const LOG_PART = prepared(`
  SELECT state -> 'ships' AS ships, last_event_id AS "lastEventId", finished, (
    SELECT coalesce(json_agg(event ORDER BY id), '[]') FROM encounter_events
    WHERE encounter_id = $1 AND id > $2::bigint AND id <= $2::bigint + $3
  ) AS events FROM encounters WHERE id = $1`);

/** Nothing, once the encounter has been deleted. */
export async function readLog(session: Session, id: string, after: number, most: number): Promise<LogPart | undefined> {
  return (await session.sql<LogPart>(LOG_PART, [id, after, most]))[0];
}
