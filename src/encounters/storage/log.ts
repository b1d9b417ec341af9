import { prepared, type Sql } from '../../platform/database/session';
import { type LoggedEvent, Problem, type Standing } from '../../rules/core';
import { unpack } from './packing';

/**
 * Events are stored in compressed pages. A move adds a small page of its own, and since large pages compress far
 * better, the move that completes this many events merges them into one. So does `finish`.
 */
export const EVENTS_A_PAGE = 1000;

const MOST_EVENTS = 50_000;

export interface EventPage {
  firstId: number;
  lastId: number;
  events: Buffer;
}

/** Some events in order, and the encounter as it stood when they were read. */
export interface LogPart {
  events: LoggedEvent[];
  /** They decide who sees what. */
  ships: Standing[];
  version: number;
  setupVersion: number;
  lastEventId: number;
  finished: boolean;
  hidden: boolean;
}

const PAGES = `
  SELECT events FROM encounter_event_pages WHERE encounter_id = $1
    AND last_id > $2::bigint AND last_id < $2::bigint + $3 + ${EVENTS_A_PAGE} AND first_id <= $2::bigint + $3
  ORDER BY last_id`;
const READ_PAGES = prepared(PAGES);

const LOG_PART = prepared(`
  SELECT state -> 'ships' AS ships, version, setup_version AS "setupVersion", last_event_id AS "lastEventId",
    finished, hidden, ARRAY(${PAGES}) AS pages
  FROM encounters WHERE id = $1`);

export function checkEventCount(count: number): void {
  if (count <= MOST_EVENTS) return;
  throw new Problem('too-large', `An encounter holds at most ${MOST_EVENTS} events. Finish it, or lower maxRounds.`);
}

export const eventsIn = (page: Uint8Array) => JSON.parse(unpack(page)) as LoggedEvent[];

/** Nothing, once the encounter has been deleted. */
export async function readLog(session: Sql, id: string, after: number, most: number): Promise<LogPart | undefined> {
  const [row] = await session.sql<Omit<LogPart, 'events'> & { pages: Buffer[] }>(LOG_PART, [id, after, most]);
  if (!row) return undefined;
  const { pages, ...standing } = row;
  const events = pages.flatMap(eventsIn).filter((event) => event.id > after && event.id <= after + most);
  return { events, ...standing };
}

/** The small pages after the last full one, which are yet to be merged. */
export async function readSmallPages(session: Sql, { id, lastEventId }: { id: string; lastEventId: number }) {
  const count = lastEventId % EVENTS_A_PAGE;
  const rows = await session.sql<{ events: Buffer }>(READ_PAGES, [id, lastEventId - count, count]);
  return rows.map(({ events }) => events);
}

/** `events` begin a page, or else do not go past the end of one. */
export async function pagesOf(events: readonly LoggedEvent[], pack: (json: string) => Buffer | Promise<Buffer>) {
  const pages: EventPage[] = [];
  for (let at = 0; at < events.length; at += EVENTS_A_PAGE) {
    const part = events.slice(at, at + EVENTS_A_PAGE);
    pages.push({ firstId: part[0]?.id ?? 0, lastId: part.at(-1)?.id ?? 0, events: await pack(JSON.stringify(part)) });
  }
  return pages;
}
