import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Gate } from '../campaigns/access/gate.service';
import { HOMEBREW_KINDS } from '../rules/core/book/homebrew';
import type { KeyedCall } from '../campaigns/records/keyed-call';
import type { CampaignRules } from '../campaigns/rules/campaign-rules';
import { CampaignRulesService } from '../campaigns/rules/campaign-rules.service';
import { ShipRow } from '../campaigns/ships/ship.entity';
import { EncounterRow, EventRow, SetupRow, SnapshotRow } from '../encounters/storage/encounter.entity';
import { LogEntryRow } from '../logbook/log-entry.entity';
import type { Homebrew } from '../rules/core/catalog/catalog';
import { Problem } from '../rules/core/problem';
import {
  type CampaignExport,
  type ExportedEncounter,
  type ExportedHomebrew,
  type ExportedShip,
  FORMAT,
  FORMAT_VERSION,
} from './campaign-file.shapes';
import { checksumOf } from './checksum';

const LONGEST_PROBLEM = 1000;

const listOf = (homebrew: Homebrew): ExportedHomebrew[] =>
  HOMEBREW_KINDS.flatMap((kind) => homebrew[kind]?.map((entry) => ({ kind, id: entry.id, entry })) ?? []);

function exportedShip(row: ShipRow, entries: readonly LogEntryRow[], rules: CampaignRules): ExportedShip {
  const { id, name, spec: ship, day, balanceGp, ledger, createdAt } = row;
  const sheet = rules.trySheetOf(ship);
  const sheetProblem = sheet instanceof Problem ? sheet.message.slice(0, LONGEST_PROBLEM).toWellFormed() : undefined;
  const log = entries.map(({ entry, undo }) => ({ entry, undo }));
  return { id, name, ship, sheetProblem, day, balanceGp, ledger, createdAt: createdAt.toISOString(), log };
}

async function exportedEncounter(orm: EntityManager, row: EncounterRow): Promise<ExportedEncounter> {
  const { id: encounterId, name, ruleset, version, commands, finished, dice, state, createdAt } = row;
  const where = { encounterId };
  const { setup, houseRules, homebrew } = await orm.findOneByOrFail(SetupRow, where);
  const events = await orm.find(EventRow, { where, order: { id: 'ASC' } });
  const snapshots = await orm.find(SnapshotRow, { where, order: { version: 'ASC' } });
  const battle = {
    ...{ ruleset, houseRules, homebrew: listOf(homebrew), createdAt: createdAt.toISOString() },
    ...{ version, commands, finished, dice, setup, state },
    events: events.map(({ event }) => event),
    snapshots: snapshots.map((one) => ({
      version: one.version,
      previous: one.previous ?? undefined,
      snapshot: one.snapshot,
    })),
  };
  return { name: name ?? undefined, ...battle, checksum: checksumOf(battle) };
}

@Injectable()
export class ExportService {
  constructor(
    private readonly gate: Gate,
    private readonly rules: CampaignRulesService,
  ) {}

  /** It takes its turn among the campaign's writes, so that the file is of one moment. */
  export(call: KeyedCall): Promise<CampaignExport> {
    return this.gate.write(call, 'gm', async (visit) => {
      const { orm } = visit.session;
      const { id: campaignId, name, ruleset, houseRules, playerDice } = visit.campaign;
      const rules = await this.rules.of(visit);
      const all = { where: { campaignId }, order: { seq: 'ASC' } } as const;
      const rows = await orm.find(ShipRow, all);
      const logs = new Map<string, LogEntryRow[]>(rows.map(({ id }) => [id, []]));
      for (const entry of await orm.find(LogEntryRow, all)) logs.get(entry.shipId)?.push(entry);
      const ships = rows.map((row) => exportedShip(row, logs.get(row.id) ?? [], rules));
      const encounters: ExportedEncounter[] = [];
      for (const row of await orm.find(EncounterRow, all)) encounters.push(await exportedEncounter(orm, row));
      const homebrew = listOf(rules.homebrew);
      return {
        format: FORMAT,
        formatVersion: FORMAT_VERSION,
        name,
        ruleset,
        houseRules,
        playerDice,
        homebrew,
        ships,
        encounters,
      };
    });
  }
}
