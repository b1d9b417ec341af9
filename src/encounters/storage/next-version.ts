import type { Change } from '../../campaigns/records/change';
import type { Sql } from '../../platform/database/session';
import { type Homebrew, type Played, sumOf } from '../../rules/core';
import type { Head } from './heads';
import { EVENTS_A_PAGE, eventsIn, pagesOf, readSmallPages } from './log';
import { packQuickly, packTightly } from './packing';

/** How many versions an undo can go back, besides to the first. A fleet's snapshots are large. */
const undoDepthFor = (ships: number): number => (ships > 10 ? 25 : 200);

/** So few gain little from a tighter packing. */
const FEW_EVENTS = 50;

const moveIf = (condition: string) => `moved AS (
  UPDATE encounters SET version = $version, setup_version = $setupVersion, commands = $commands,
    last_event_id = $lastEventId, finished = $finished, dice = $dice, state = $state, bytes = bytes + $ownBytes
  FROM campaign WHERE encounters.id = $id AND version = $version - 1 ${condition} RETURNING encounters.id)`;

const MOVE = moveIf('');

const HOLD_AND_MOVE = `held AS (
  UPDATE ships SET held_by = e.id, version = ships.version + 1 FROM campaign, encounters e
  WHERE ships.id = $heldId AND ships.version = $heldVersion AND e.id = $id AND e.version = $version - 1 RETURNING ships.id
), ${moveIf('AND EXISTS (SELECT FROM held)')}`;

const DROP_SMALL_PAGES = `merged AS (
  DELETE FROM encounter_event_pages USING moved WHERE encounter_id = $id AND last_id > $mergedAfter)`;

/** The last page is the only one of most moves, and goes as plain values, which are quicker than arrays. */
const ADD_LAST_PAGE = `logged AS (
  INSERT INTO encounter_event_pages (encounter_id, first_id, last_id, events)
  SELECT id, $firstId, $lastEventId, $page FROM moved)`;

const ADD_EARLIER_PAGES = `logged_earlier AS (
  INSERT INTO encounter_event_pages (encounter_id, first_id, last_id, events)
  SELECT id, page.* FROM moved, unnest($firstIds::int[], $lastIds::int[], $pages::bytea[]) page)`;

const CHANGE_SETUP = `new_setup AS (
  UPDATE encounter_setups SET homebrew = coalesce($homebrew::json, homebrew), setup = coalesce($setup::json, setup)
  FROM moved WHERE encounter_id = $id)`;

const ADD_SNAPSHOT = `kept AS (
  INSERT INTO encounter_snapshots (encounter_id, version, previous, snapshot)
  SELECT id, $version, $previous, $snapshot FROM moved)`;

const COUNT = 'changed AS (SELECT $bytes::int AS bytes FROM moved)';

const DROP_OLDEST_AND_COUNT = `dropped AS (
  DELETE FROM encounter_snapshots USING moved WHERE encounter_id = $id AND version = $outOfReach
  RETURNING length(snapshot) AS bytes
), changed AS (SELECT $bytes::int - coalesce((SELECT bytes FROM dropped), 0) AS bytes FROM moved)`;

type Last = Pick<Head, 'id' | 'version' | 'setupVersion' | 'commands' | 'lastEventId'>;

interface Next {
  /** Where an undo from the new version goes by default. */
  previous: number | null;
  commands?: number;
  finished?: boolean;
  /** The small pages that are stored again, with this move's events. */
  merged?: readonly Buffer[];
  /** Where the move changes what homebrew the battle keeps. */
  homebrew?: { before: Homebrew; after: Homebrew };
  /** Where a ship has joined, or an undo has taken one away. */
  setup?: { before: object; after: object };
  /** A ship record that joins. The change is stored only if that is still as it was read. */
  hold?: { id: string; version: number };
}

const bytesOfJson = (value: object): number => Buffer.byteLength(JSON.stringify(value));

/** Those that this move's events complete. */
export async function smallPagesToMerge(session: Sql, last: Last, { events }: Played) {
  return (last.lastEventId % EVENTS_A_PAGE) + events.length >= EVENTS_A_PAGE ? readSmallPages(session, last) : [];
}

/** The change that makes what was played the version after `last`. A finished battle keeps no snapshot. */
export async function nextVersion(
  last: Last,
  { events, dice, state, snapshot }: Pick<Played, 'events' | 'dice' | 'state' | 'snapshot'>,
  next: Next,
) {
  const { previous, commands = last.commands, finished = false, merged = [], homebrew, setup, hold } = next;
  const logged = [...merged.flatMap(eventsIn), ...events];
  const pages = await pagesOf(logged, logged.length > FEW_EVENTS ? packTightly : packQuickly);
  const packed = finished ? undefined : packQuickly(snapshot);
  const setupBytes = sumOf([homebrew, setup], (part) =>
    part ? bytesOfJson(part.after) - bytesOfJson(part.before) : 0,
  );
  const ownBytes = sumOf(pages, (page) => page.events.length) - sumOf(merged, (page) => page.length) + setupBytes;
  const outOfReach = last.version - undoDepthFor(state.ships.length);
  const lastPage = pages.pop();
  const values = {
    id: last.id,
    version: last.version + 1,
    setupVersion: last.setupVersion + ((homebrew ?? setup) ? 1 : 0),
    lastEventId: last.lastEventId + events.length,
    commands,
    finished,
    dice,
    state,
    ownBytes,
    mergedAfter: last.lastEventId - (last.lastEventId % EVENTS_A_PAGE),
    firstId: lastPage?.firstId,
    page: lastPage?.events,
    firstIds: pages.map((page) => page.firstId),
    lastIds: pages.map((page) => page.lastId),
    pages: pages.map((page) => page.events),
    homebrew: homebrew?.after,
    setup: setup?.after,
    heldId: hold?.id,
    heldVersion: hold?.version,
    previous,
    snapshot: packed,
    outOfReach,
  };
  const writes = [
    hold ? HOLD_AND_MOVE : MOVE,
    merged.length > 0 && DROP_SMALL_PAGES,
    pages.length > 0 && ADD_EARLIER_PAGES,
    lastPage && ADD_LAST_PAGE,
    (homebrew ?? setup) && CHANGE_SETUP,
    packed && ADD_SNAPSHOT,
    outOfReach > 1 ? DROP_OLDEST_AND_COUNT : COUNT,
  ].filter((write) => typeof write === 'string');
  return { writes, values, bytes: ownBytes + (packed?.length ?? 0) } satisfies Change;
}
