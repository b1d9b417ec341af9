import { randomUUID } from 'node:crypto';
import { checkedMetadata } from '../campaigns/records/metadata';
import { bytesOfRecord } from '../campaigns/records/quotas';
import { type Book, invalidRequest, sumOf } from '../rules/core';
import { bytesOfShip } from '../campaigns/ships/ship-records';
import { packQuickly } from '../encounters/storage/packing';
import type { Place } from '../rules/world';
import type { ExportedShip } from './campaign-file.shapes';
import type { CheckedEncounter } from './checked-encounter';

/** By its columns' names. */
type Row = Record<string, unknown> & { bytes?: number };

/** Each comes after those that it refers to. */
const OWN_TABLES = ['homebrew', 'places', 'ships', 'log_entries', 'encounters'] as const;
const ENTRANT_LISTS = ['ships', 'joined'] as const;

const TABLES = [...OWN_TABLES, 'encounter_setups', 'encounter_snapshots', 'encounter_event_pages'] as const;

/** Embedded Postgres inserts this much in some milliseconds. */
const BATCH = { bytes: 128 * 1024, rows: 100 };

/** One statement that inserts some rows, which it takes as JSON. */
export interface Batch {
  sql: string;
  rows: string;
}

const asBytea = (bytes: Buffer): string => `\\x${bytes.toString('hex')}`;

/** A campaign's rows under fresh ids. */
export class ImportedRows {
  /** What they count for in the campaign's quota. */
  bytes = 0;
  /** What encounters' states take. They grow in play without being counted, so they never cause a refusal. */
  stateBytes = 0;
  private readonly rows: { table: (typeof TABLES)[number]; row: Row }[] = [];
  /** By the id in the file. */
  private readonly ships = new Map<string, Row>();
  private readonly shipIds = new Map<string, string>();

  constructor(private readonly rules: Book) {
    for (const [kind, entries] of Object.entries(rules.homebrew)) {
      for (const entry of entries) {
        this.add('homebrew', { kind, id: entry.id, entry, version: 1, bytes: bytesOfRecord(entry) });
      }
    }
  }

  addPlace(place: Place): void {
    this.add('places', { id: place.id, place, version: 1, bytes: bytesOfRecord(place) });
  }

  addShip(exported: ExportedShip): void {
    const { id: oldId, name, ship: spec, day, balanceGp, ledger, createdAt, log } = exported;
    const metadata = checkedMetadata(exported.metadata) ?? null;
    const id = this.shipId(oldId);
    const ids = log.map(() => randomUUID());
    const entries = log.map(({ voids, ...one }, index) => ({
      ...{ id: ids[index], ship_id: id, ...one },
      ...{ voids: voids === undefined ? null : ids[voids], bytes: bytesOfRecord(one) },
    }));
    const row = {
      ...{ id, name, spec, day, balance_gp: balanceGp, ledger, held_by: null, version: 1, created_at: createdAt },
      metadata,
      bytes: bytesOfShip({ name, spec, day, balanceGp, ledger, metadata }),
      log_bytes: sumOf(entries, ({ bytes }) => bytes),
    };
    this.ships.set(oldId, row);
    this.add('ships', row);
    for (const entry of entries) this.add('log_entries', entry);
  }

  addEncounter(encounter: CheckedEncounter): void {
    const { name = null, version, commands, finished, dice, state, pages, rules, createdAt } = encounter;
    const id = randomUUID();
    if (!finished) this.holdShips(encounter, id);
    const entrantsIn = (list: (typeof ENTRANT_LISTS)[number]) =>
      encounter.setup[list]?.map((one, index) => {
        checkedMetadata(one.metadata, `/setup/${list}/${index}/metadata`);
        return { ...one, shipId: one.shipId && this.shipId(one.shipId) };
      });
    const frozen = {
      setup: { ...encounter.setup, ships: entrantsIn('ships'), joined: entrantsIn('joined') },
      house_rules: rules.houseRules.chosen,
      homebrew: rules.homebrew,
    };
    const metadata = checkedMetadata(encounter.metadata) ?? null;
    this.stateBytes += Buffer.byteLength(JSON.stringify(state));
    this.add('encounters', {
      ...{ id, name, ruleset: rules.ruleset.id, version, commands, last_event_id: pages.at(-1)?.lastId ?? 0, finished },
      ...{ dice, state, metadata, hidden: encounter.hidden ?? false, created_at: createdAt },
      bytes:
        bytesOfRecord([name, metadata, ...Object.values(frozen), dice, state]) +
        sumOf(pages, ({ events }) => events.length),
    });
    this.add('encounter_setups', { encounter_id: id, ...frozen, imported: true });
    for (const { version, previous = null, snapshot } of encounter.snapshots) {
      const packed = packQuickly(snapshot);
      this.bytes += packed.length;
      this.add('encounter_snapshots', { encounter_id: id, version, previous, snapshot: asBytea(packed) });
    }
    for (const { firstId, lastId, events } of pages) {
      this.add('encounter_event_pages', {
        encounter_id: id,
        first_id: firstId,
        last_id: lastId,
        events: asBytea(events),
      });
    }
  }

  *batches(campaignId: string): Generator<Batch> {
    for (const table of TABLES) {
      const owner = OWN_TABLES.some((own) => own === table) && { campaign_id: campaignId };
      const rows = this.rows.filter((one) => one.table === table).map(({ row }) => ({ ...row, ...owner }));
      const columns = Object.keys(rows[0] ?? {}).join(', ');
      const source = `json_populate_recordset(NULL::${table}, $1) WITH ORDINALITY ORDER BY ordinality`;
      let batch: string[] = [];
      for (const [index, row] of rows.entries()) {
        batch.push(JSON.stringify(row));
        const isFull = batch.length >= BATCH.rows || sumOf(batch, ({ length }) => length) >= BATCH.bytes;
        if (!isFull && index < rows.length - 1) continue;
        yield { sql: `INSERT INTO ${table} (${columns}) SELECT ${columns} FROM ${source}`, rows: `[${batch.join()}]` };
        batch = [];
      }
    }
  }

  private add(table: (typeof TABLES)[number], row: Row): void {
    this.rows.push({ table, row });
    this.bytes += row.bytes ?? 0;
  }

  /** A finished encounter may name a record that has since been deleted. That id is replaced too. */
  private shipId(oldId: string): string {
    const id = this.shipIds.get(oldId) ?? randomUUID();
    this.shipIds.set(oldId, id);
    return id;
  }

  private holdShips({ setup, rules }: CheckedEncounter, encounterId: string): void {
    for (const list of ENTRANT_LISTS)
      setup[list]?.forEach(({ shipId }, index) => {
        if (shipId === undefined) return;
        const row = this.ships.get(shipId);
        if (row?.held_by !== null || rules.ruleset !== this.rules.ruleset) {
          const message = 'An unfinished encounter needs a ship record of its own book, which no other one holds.';
          throw invalidRequest(message, `/setup/${list}/${index}/shipId`);
        }
        row.held_by = encounterId;
      });
  }
}
