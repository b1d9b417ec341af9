import type { Visit } from '../../campaigns/access/gate.service';
import { reserveBytes } from '../../campaigns/records/quotas';
import type { Session } from '../../platform/database/session';
import type { Played } from '../../rules/core/encounter/stored-move';
import { Problem } from '../../rules/core/problem';
import type { Head } from './heads';
import { writeMove } from './move-rows';
import type { MoveRow } from './move-statement';

const MOST_EVENTS = 50_000;

/** How many versions an undo can go back, besides to the first. A fleet's snapshots are large. */
const undoDepthFor = (ships: number): number => (ships > 10 ? 25 : 200);

/** Thrown when another write came between a read and the write that rests on it. */
export class Overtaken extends Error {}

/** A move that is ready to be stored, and the head that it makes. */
export interface NextVersion {
  row: MoveRow;
  head: Head;
}

/** Makes what was played the version after `last`, unless that would pass a limit. */
export function nextVersion(
  { campaign, key }: Pick<Visit, 'campaign' | 'key'>,
  last: Pick<Head, 'id' | 'version' | 'lastEventId'>,
  { commands, finished, previous }: Pick<Head, 'commands' | 'finished' | 'previous'>,
  { events, dice, state, snapshot }: Played,
): NextVersion {
  const lastEventId = last.lastEventId + events.length;
  if (lastEventId > MOST_EVENTS && !finished) {
    throw new Problem('too-large', `An encounter holds at most ${MOST_EVENTS} events. Finish it, or lower maxRounds.`);
  }
  const head = { id: last.id, version: last.version + 1, commands, finished, previous, lastEventId, dice, snapshot };
  const log = JSON.stringify(events);
  const outOfReach = last.version - undoDepthFor(state.ships.length);
  const row = {
    campaign_id: campaign.id,
    key_id: key.id,
    id: head.id,
    version: head.version,
    previous,
    commands,
    finished,
    dice: JSON.stringify(dice),
    state: JSON.stringify(state),
    events: log,
    events_before: last.lastEventId,
    last_event_id: lastEventId,
    event_bytes: Buffer.byteLength(log),
    snapshot,
    snapshot_bytes: Buffer.byteLength(snapshot),
    dropped_version: outOfReach > 1 ? outOfReach : null,
  };
  reserveBytes({ campaign }, row.event_bytes + row.snapshot_bytes);
  return { row, head };
}

/** Stores a version, if the one before it is still the newest and the key still stands. */
export async function append(session: Session, { row, head }: NextVersion): Promise<Head> {
  if (!(await writeMove(session, row))) throw new Overtaken();
  return head;
}
