import { randomUUID } from 'node:crypto';
import { bytesOfRecord } from '../campaigns/records/quotas';
import type { CampaignRules } from '../campaigns/rules/campaign-rules';
import { bytesOfShip } from '../campaigns/ships/ship-records';
import type { Session } from '../platform/database/session';
import { sumOf } from '../rules/core/numbers';
import { invalidRequest } from '../rules/core/problem';
import type { ExportedShip } from './campaign-file.shapes';
import type { CheckedEncounter } from './checked-encounter';

/** By its columns' names. */
type Row = Record<string, unknown> & { bytes?: number };

const OWN_TABLES = ['homebrew', 'ships', 'log_entries', 'encounters'] as const;
const TABLES = [...OWN_TABLES, 'encounter_setups', 'encounter_snapshots', 'encounter_events'] as const;

const bytesOfJson = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** A campaign's rows under fresh ids. They are made before the transaction, which is then one statement a table. */
export class ImportedRows {
  /** What encounters' states take. They grow in play without being counted, so they never cause a refusal. */
  stateBytes = 0;
  private readonly rows: { table: (typeof TABLES)[number]; row: Row }[] = [];
  /** By the id in the file. */
  private readonly ships = new Map<string, Row>();
  private readonly shipIds = new Map<string, string>();

  constructor(private readonly rules: CampaignRules) {
    for (const [kind, entries] of Object.entries(rules.homebrew)) {
      for (const entry of entries) {
        this.add('homebrew', { kind, id: entry.id, entry, version: 1, bytes: bytesOfRecord(entry) });
      }
    }
  }

  get bytes(): number {
    return sumOf(this.rows, ({ row }) => row.bytes ?? 0);
  }

  addShip({ id: oldId, name, ship: spec, day, balanceGp, ledger, createdAt, log }: ExportedShip): void {
    const id = this.shipId(oldId);
    const entries = log.map((one) => ({ id: randomUUID(), ship_id: id, ...one, bytes: bytesOfRecord(one) }));
    const row = {
      ...{ id, name, spec, day, balance_gp: balanceGp, ledger, held_by: null, version: 1, created_at: createdAt },
      bytes: bytesOfShip({ name, spec, day, balanceGp, ledger }),
      log_bytes: sumOf(entries, ({ bytes }) => bytes),
    };
    this.ships.set(oldId, row);
    this.add('ships', row);
    for (const entry of entries) this.add('log_entries', entry);
  }

  addEncounter(encounter: CheckedEncounter): void {
    const { name = null, version, commands, finished, dice, state, events, rules, createdAt } = encounter;
    const id = randomUUID();
    if (!finished) this.holdShips(encounter, id);
    const ships = encounter.setup.ships.map((one) => ({ ...one, shipId: one.shipId && this.shipId(one.shipId) }));
    const frozen = {
      setup: { ...encounter.setup, ships },
      house_rules: rules.houseRules.chosen,
      homebrew: rules.homebrew,
    };
    this.stateBytes += bytesOfJson(state);
    this.add('encounters', {
      ...{ id, name, ruleset: rules.ruleset.id, version, commands, last_event_id: events.length, finished },
      ...{ dice, state, created_at: createdAt },
      bytes: bytesOfRecord([name, Object.values(frozen), dice, state]) + bytesOfJson(events),
    });
    this.add('encounter_setups', { encounter_id: id, ...frozen, imported: true });
    for (const one of encounter.snapshots) {
      this.add('encounter_snapshots', { encounter_id: id, previous: null, ...one, bytes: bytesOfJson(one.snapshot) });
    }
    events.forEach((event, index) => this.add('encounter_events', { encounter_id: id, id: index + 1, event }));
  }

  async insert(session: Session, campaignId: string): Promise<void> {
    for (const table of TABLES) {
      const owner = OWN_TABLES.some((own) => own === table) && { campaign_id: campaignId };
      const rows = this.rows.filter((one) => one.table === table).map(({ row }) => ({ ...row, ...owner }));
      if (!rows[0]) continue;
      const columns = Object.keys(rows[0]).join(', ');
      const source = `json_populate_recordset(NULL::${table}, $1) WITH ORDINALITY ORDER BY ordinality`;
      await session.sql(`INSERT INTO ${table} (${columns}) SELECT ${columns} FROM ${source}`, [JSON.stringify(rows)]);
    }
  }

  private add(table: (typeof TABLES)[number], row: Row): void {
    this.rows.push({ table, row });
  }

  /** A finished encounter may name a record that has since been deleted. That id is replaced too. */
  private shipId(oldId: string): string {
    const id = this.shipIds.get(oldId) ?? randomUUID();
    this.shipIds.set(oldId, id);
    return id;
  }

  private holdShips({ setup, rules }: CheckedEncounter, encounterId: string): void {
    setup.ships.forEach(({ shipId }, index) => {
      if (shipId === undefined) return;
      const row = this.ships.get(shipId);
      if (row?.held_by !== null || rules.ruleset !== this.rules.ruleset) {
        const message = 'An unfinished encounter needs a ship record of its own book, which no other one holds.';
        throw invalidRequest(message, `/setup/ships/${index}/shipId`);
      }
      row.held_by = encounterId;
    });
  }
}
