import {
  atPath,
  Battlefield,
  type Book,
  Budget,
  checkAnswer,
  checkVariant,
  type FieldSetup,
  invalidRequest,
  type LoggedEvent,
  Problem,
  rehearse,
} from '../rules/core';
import { shapesOf } from '../encounters/encounter.shapes';
import { type EventPage, EVENTS_A_PAGE, pagesOf } from '../encounters/storage/log';
import { MOST_UNPACKED_BYTES, packTightly, unpack } from '../encounters/storage/packing';
import { type ExportedEncounter, ExportedEvent } from './campaign-file.shapes';
import { checkedRules, withCheckedTime } from './checked-parts';
import { checksumOf } from './checksum';

/** Far more than the undo history of any real battle. */
const MOST_SNAPSHOT_BYTES = 64 * 1024 * 1024;

export interface CheckedEncounter extends Omit<ExportedEncounter, 'events' | 'snapshots'> {
  rules: Book;
  setup: FieldSetup;
  pages: EventPage[];
  /** As JSON. */
  snapshots: { version: number; previous?: number; snapshot: string }[];
}

function unpacked(part: unknown, path: string): unknown {
  if (typeof part !== 'string') return part;
  try {
    return JSON.parse(unpack(Buffer.from(part, 'base64')));
  } catch {
    throw invalidRequest('This is not JSON that is compressed with Brotli and written in base64.', path);
  }
}

/**
 * Unpacks one page at a time, so that a long log takes little memory. A page that came packed is given with its bytes,
 * to be kept as it is, so that the campaign exports the same again.
 */
function* checkedEvents(items: readonly unknown[], path: string): Generator<[events: LoggedEvent[], packed?: Buffer]> {
  let page: LoggedEvent[] = [];
  let count = 0;
  for (const [index, item] of items.entries()) {
    const at = `${path}/${index}`;
    const held = unpacked(item, at);
    const events = [held].flat() as LoggedEvent[];
    for (const event of events) {
      const { id } = atPath(at, () => checkAnswer(ExportedEvent, event));
      if (id !== ++count) throw invalidRequest('Event ids count from 1 without a gap.', `${at}/id`);
    }
    const isPage = typeof item === 'string' && Array.isArray(held) && held.length <= EVENTS_A_PAGE;
    if (!isPage) page = page.concat(events);
    if (isPage || page.length >= EVENTS_A_PAGE) yield [page.splice(0)];
    if (isPage) yield [events, Buffer.from(item, 'base64')];
  }
  yield [page];
}

function unpackedSnapshots({ snapshots }: ExportedEncounter): CheckedEncounter['snapshots'] {
  let bytes = 0;
  return snapshots.map((one, index) => {
    const snapshot = JSON.stringify(unpacked(one.snapshot, `/snapshots/${index}/snapshot`));
    if ((bytes += snapshot.length) <= MOST_SNAPSHOT_BYTES) return { ...one, snapshot };
    throw new Problem('too-large', 'This undo history is too large.', { path: '/snapshots' });
  });
}

function checkHistory({ snapshots, version }: ExportedEncounter): void {
  snapshots.forEach((one, index) => {
    if (one.version > (snapshots[index - 1]?.version ?? 0) && one.version > (one.previous ?? 0)) return;
    throw invalidRequest('Versions must rise.', `/snapshots/${index}/version`);
  });
  if (snapshots.at(-1)?.version === version) return;
  throw invalidRequest(`The last snapshot must be of version ${version}.`, '/snapshots');
}

/** All that can be checked without running the battle. */
function checkedOutline(exported: ExportedEncounter): Omit<CheckedEncounter, 'pages'> {
  const encounter = withCheckedTime(exported);
  if (checksumOf(encounter) !== encounter.checksum) {
    const message = 'This encounter has changed since it was exported. Export it again, or take it out of the file.';
    throw invalidRequest(message, '/checksum');
  }
  const rules = checkedRules(encounter);
  const { id, combat } = rules.ruleset;
  const setup = atPath('/setup', () => checkVariant(shapesOf(combat).setup, encounter.setup, id));
  const { ships } = atPath('/state', () => checkAnswer(combat.state, encounter.state));
  const { entrants } = new Battlefield(combat, rules, setup);
  if (ships.length !== entrants.length || ships.some(({ key }, index) => key !== entrants[index]?.key)) {
    throw invalidRequest('The state must have the ships of the setup.', '/state/ships');
  }
  // Nothing reads the snapshots of a finished battle again.
  if (encounter.finished) return { ...encounter, rules, setup, snapshots: [] };
  checkHistory(encounter);
  return { ...encounter, rules, setup, snapshots: unpackedSnapshots(encounter) };
}

/** What comes out of each snapshot must be fit to answer with and to store. */
function tryOut({ rules, setup, snapshots }: Omit<CheckedEncounter, 'pages'>): void {
  const { id, ship, combat } = rules.ruleset;
  const texts = snapshots.map(({ snapshot }) => snapshot);
  rehearse(new Battlefield(combat, rules, setup), texts, new Budget()).forEach(({ state, ships, command }, index) => {
    try {
      checkAnswer(combat.state, state);
      for (const spec of ships) checkVariant(ship, spec, id);
      if (command !== undefined) checkVariant(combat.command, command, id);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      throw invalidRequest(`This battle state is spoilt: ${error.message}`, `/snapshots/${index}/snapshot`);
    }
  });
}

/** `path` points at the encounter in the file. */
export async function checkedEncounter(exported: ExportedEncounter, path: string): Promise<CheckedEncounter> {
  const encounter = atPath(path, () => checkedOutline(exported));
  const pages: EventPage[] = [];
  for (const [events, packed] of checkedEvents(exported.events, `${path}/events`)) {
    if (JSON.stringify(events).length > MOST_UNPACKED_BYTES / 4) {
      throw new Problem('too-large', 'These events are too large.', { path: `${path}/events` });
    }
    pages.push(...(await pagesOf(events, packed ? async () => packed : packTightly)));
  }
  if (!encounter.finished) atPath(path, () => tryOut(encounter));
  return { ...encounter, pages };
}
