import type { Book } from '../rules/core';
import { type Atlas, whereaboutsIn } from '../rules/world';
import type { LogEntry } from './logbook.shapes';

/** The ship's own place in an encounter is filled in when it is read, since an import changes its id. */
export function withOwnShip<Entry extends Pick<LogEntry, 'encounter'>>(
  entry: Entry,
  ship?: { id: string; name: string },
): Entry {
  const [own, ...enemies] = entry.encounter?.ships ?? [];
  if (!entry.encounter || !own) return entry;
  const entrant = { key: own.key, side: own.side, ...(ship && { name: ship.name, shipId: ship.id }) };
  return { ...entry, encounter: { ...entry.encounter, ships: [entrant, ...enemies] } };
}

function withoutUnknownPlaces(entry: LogEntry, atlas: Atlas): LogEntry {
  const { to, ...request } = entry.request as { to?: string };
  const known = whereaboutsIn(atlas, entry);
  if (known.placeId === entry.placeId && known.course === entry.course && (to === undefined || atlas.find(to)))
    return entry;
  const { legs, legsLeft, trace, course, ...rest } = entry;
  return { ...rest, placeId: known.placeId, request };
}

/** The seed of a voyage with events would tell those to come, and the enemy. */
function withoutSecretEvents(entry: LogEntry, { catalog }: Book): LogEntry {
  const { eventTable, ...request } = entry.request as { eventTable?: string };
  if (eventTable === undefined) return entry;
  const { seed, encounter, ...told } = entry;
  const isKnown = catalog.find('tables', eventTable) !== undefined;
  const events = entry.events?.map(({ difficulty, hidden, text, ...event }) => ({
    ...event,
    text: isKnown && !hidden ? text : undefined,
  }));
  return isKnown ? { ...told, events } : { ...told, events, request, rolls: [] };
}

/** An entry for a key that is not the game master's. `atlas` and `rules` are as that key knows them. */
export const entryKnownTo = (entry: LogEntry, atlas: Atlas, rules: Book): LogEntry =>
  withoutSecretEvents(withoutUnknownPlaces(entry, atlas), rules);
