import { type Book, type Homebrew, HOMEBREW_KINDS, Problem } from '../rules/core';
import { prepared, type Sql, type Statement } from '../platform/database/session';
import type { ExportedEncounter, ExportedHomebrew, ExportedShip } from './campaign-file.shapes';
import { checksumOf } from './checksum';

/** A record's JSON, in pieces. */
export type Pieces = Buffer[];

const LONGEST_PROBLEM = 1000;
const ROWS_AT_ONCE = 100;

const SHIP = prepared(`
  SELECT id, name, spec AS ship, day, balance_gp AS "balanceGp", ledger, metadata, created_at AS "createdAt"
  FROM ships WHERE id = $1`);

const ENCOUNTER = prepared(`
  SELECT name, hidden, metadata, ruleset, house_rules AS "houseRules", homebrew, created_at AS "createdAt", version, commands,
    finished, dice, setup, state
  FROM encounters JOIN encounter_setups ON encounter_id = id WHERE id = $1`);

const inOrder = (place: string, columns: string, from: string) =>
  prepared(
    `SELECT ${place} AS place, ${columns} FROM ${from} = $1 AND ${place} > $2 ORDER BY ${place} LIMIT ${ROWS_AT_ONCE}`,
  );
const LOG = inOrder('seq', 'id, voids, entry::text, undo::text', 'log_entries WHERE ship_id');
const PAGES = inOrder('last_id', 'events', 'encounter_event_pages WHERE encounter_id');
const SNAPSHOTS = inOrder('version', 'previous, snapshot', 'encounter_snapshots WHERE encounter_id');

/** Reads a record's rows in short queries, so that others are served in between. */
async function rowsOf<Row, Item>(
  session: Sql,
  query: Statement,
  id: string,
  map: (row: Row & { place: number }) => Item,
) {
  const items: Item[] = [];
  for (let after = 0; ;) {
    const rows = await session.sql<Row & { place: number }>(query, [id, after]);
    items.push(...rows.map(map));
    if (rows.length < ROWS_AT_ONCE) return items;
    after = rows.at(-1)?.place ?? after;
  }
}

/** An object's JSON, with more fields that are lists of ready JSON. */
export function withLists(fields: object, lists: Record<string, Pieces[]>): Pieces {
  const comma = Buffer.from(',');
  const pieces = Object.entries(lists).flatMap(([name, items]) => [
    Buffer.from(`,"${name}":[`),
    ...items.flatMap((item, index) => (index > 0 ? [comma, ...item] : item)),
    Buffer.from(']'),
  ]);
  return [Buffer.from(JSON.stringify(fields).slice(0, -1)), ...pieces, Buffer.from('}')];
}

export const homebrewList = (homebrew: Homebrew): ExportedHomebrew[] =>
  HOMEBREW_KINDS.flatMap((kind) => homebrew[kind]?.map((entry) => ({ kind, id: entry.id, entry })) ?? []);

/** Nothing, if it has just been deleted. */
export async function exportedShip(session: Sql, id: string, rules: Book): Promise<Pieces | undefined> {
  const [row] = await session.sql<ExportedShip>(SHIP, [id]);
  if (!row) return undefined;
  const sheet = rules.trySheetOf(row.ship);
  const sheetProblem = sheet instanceof Problem ? sheet.message.slice(0, LONGEST_PROBLEM).toWellFormed() : undefined;
  const indexes = new Map<string, number>();
  const log = await rowsOf(
    session,
    LOG,
    id,
    (one: { id: string; voids: string | null; entry: string; undo: string }) => {
      indexes.set(one.id, indexes.size);
      const voids = one.voids === null ? '' : `,"voids":${indexes.get(one.voids)}`;
      return [Buffer.from(`{"entry":${one.entry},"undo":${one.undo}${voids}}`)];
    },
  );
  return withLists({ ...row, metadata: row.metadata ?? undefined, sheetProblem }, { log });
}

type EncounterColumns = Omit<ExportedEncounter, 'homebrew' | 'createdAt'> & { homebrew: Homebrew; createdAt: Date };

/** Events and snapshots stay packed: a year of battles would otherwise take hundreds of megabytes. */
export async function exportedEncounter(session: Sql, id: string): Promise<Pieces | undefined> {
  const [row] = await session.sql<EncounterColumns>(ENCOUNTER, [id]);
  if (!row) return undefined;
  const encounter = {
    ...row,
    name: row.name ?? undefined,
    metadata: row.metadata ?? undefined,
    homebrew: homebrewList(row.homebrew),
    createdAt: row.createdAt.toISOString(),
    events: await rowsOf(session, PAGES, id, ({ events }: { events: Buffer }) => events.toString('base64')),
    snapshots: await rowsOf(
      session,
      SNAPSHOTS,
      id,
      (one: { place: number; previous: number | null; snapshot: Buffer }) => ({
        version: one.place,
        previous: one.previous ?? undefined,
        snapshot: one.snapshot.toString('base64'),
      }),
    ),
  };
  return [Buffer.from(JSON.stringify({ ...encounter, checksum: checksumOf(encounter) }))];
}
