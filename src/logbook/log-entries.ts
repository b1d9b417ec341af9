import { randomUUID } from 'node:crypto';
import { bytesOfRecord } from '../campaigns/records/quotas';
import { type ShipChange, shipUpdate, type StoredShip } from '../campaigns/ships/ship-records';
import type { Accounts, ShipSpec } from '../rules/core';
import type { LogEntry } from './logbook.shapes';
import { type Undo, undoFor } from './undo';

const INSERT_ENTRY = `
  logged AS (
    INSERT INTO log_entries (id, campaign_id, ship_id, entry, undo, voids, bytes)
    SELECT $entryId, $campaignId, $id, $entry, $undo, $voids, $entryBytes FROM changed
  )`;

/** Writes an entry, and the ship as the entry leaves it. */
export function logEntryInsert(
  row: StoredShip,
  entry: Omit<LogEntry, 'id'>,
  after: Accounts,
  { undo = undoFor(row, after), voids }: { undo?: Undo; voids?: string } = {},
): ShipChange & { id: string } {
  const id = randomUUID();
  const entryBytes = bytesOfRecord({ entry, undo });
  const { ship, change } = shipUpdate(row, { ...after, logBytes: row.logBytes + entryBytes });
  const values = { ...change.values, entryId: id, entry, undo, voids: voids ?? null, entryBytes };
  return { id, ship, change: { writes: [...change.writes, INSERT_ENTRY], values, bytes: change.bytes } };
}

/** Undo stops at a battle, so its entry keeps nothing to go back to. */
export function battleEntryInsert(
  row: StoredShip,
  spec: ShipSpec,
  told: Pick<LogEntry, 'note' | 'rulesVersion'>,
): ShipChange {
  const { day, balanceGp, ledger } = row;
  const entry = {
    ...{ kind: 'battle' as const, ...told, day, days: 0, amountGp: 0, balanceGp, rolls: [], warnings: [] },
    ...{ request: {}, createdAt: new Date().toISOString() },
  };
  const nothing = { day, amountGp: 0, ledger: {}, before: {}, after: {} };
  return logEntryInsert(row, entry, { spec, day, balanceGp, ledger }, { undo: nothing });
}
