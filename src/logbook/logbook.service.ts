import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Gate } from '../campaigns/access/gate.service';
import { type Access, commit } from '../campaigns/records/change';
import { Changes } from '../campaigns/records/changes.service';
import type { KeyedCall } from '../campaigns/records/keyed-call';
import { MOST_BYTES_WITH_FINISH } from '../campaigns/records/quotas';
import { storedPage } from '../campaigns/records/stored-records';
import { CampaignRulesService } from '../campaigns/rules/campaign-rules.service';
import { getShip, shipLookupFor, shipQuery, shipUpdate, type StoredShip } from '../campaigns/ships/ship-records';
import { soundSpec } from '../campaigns/ships/ship-spec';
import { changeableShip, shipAnswer, type ShipIds } from '../campaigns/ships/ships.service';
import type { Page, PageQuery } from '../platform/paging/paging';
import { checkVariant } from '../rules/core/validation/check';
import type { LogEntryRequest } from '../rules/core/log/log.shapes';
import { Problem } from '../rules/core/problem';
import { withStoredShips } from '../rules/core/ship/stored-ships';
import { logEntryInsert } from './log-entries';
import { LogEntryRow } from './log-entry.entity';
import { type LogAnswer, type LogEntry, logOf, type PreviewQuery } from './logbook.shapes';
import { undone } from './undo';

export type WriteCall = KeyedCall<ShipIds, LogEntryRequest, PreviewQuery>;

@Injectable()
export class LogbookService {
  constructor(
    private readonly gate: Gate,
    private readonly changes: Changes,
    private readonly rules: CampaignRulesService,
  ) {}

  write(call: WriteCall): Promise<LogAnswer> {
    if (call.query.preview) return this.preview(call);
    return this.changes.make(call, shipQuery(call.ids.shipId), async (access, found?: StoredShip) => {
      const { row, rules, entry, after } = await this.workOut(call, access, found);
      const { id, change, ship } = logEntryInsert(row, entry, after);
      return {
        change,
        answer: { entry: { id, ...entry }, ship: shipAnswer(call, ship, rules), version: ship.version },
      };
    });
  }

  list(call: KeyedCall<ShipIds, unknown, PageQuery>): Promise<Page<LogEntry>> {
    return this.gate.read(call, async (visit) => {
      const { id: shipId } = await getShip(visit, call.ids.shipId);
      return storedPage(visit.session, LogEntryRow, { shipId }, call.query, ({ id, entry }) => {
        call.caller.budget.addLines(1 + entry.rolls.length + (entry.trace?.length ?? 0));
        return { id, ...entry };
      });
    });
  }

  undo(call: KeyedCall<ShipIds>): Promise<LogAnswer> {
    return this.gate.write(call, async (visit) => {
      const { orm } = visit.session;
      const row = changeableShip(call, visit, await getShip(visit, call.ids.shipId));
      const rules = await this.rules.of(visit);
      const last = await orm.findOne(LogEntryRow, { where: { shipId: row.id }, order: { seq: 'DESC' } });
      if (!last) throw new Problem('conflict', 'The log is empty, so there is nothing to undo.');
      if (last.entry.kind === 'battle') {
        throw new Problem(
          'conflict',
          'The latest entry is a battle, which cannot be undone. Correct the record instead.',
        );
      }
      const before = undone(row, last.undo);
      soundSpec(rules, before.spec, 'After later changes, an undo would break the ship.');
      const { change, ship } = shipUpdate(row, { ...before, logBytes: row.logBytes - last.bytes });
      await orm.delete(LogEntryRow, { id: last.id });
      await commit(visit, { ...change, mostBytes: MOST_BYTES_WITH_FINISH });
      return { entry: { id: last.id, ...last.entry }, ship: shipAnswer(call, ship, rules), version: ship.version };
    });
  }

  private preview(call: WriteCall): Promise<LogAnswer> {
    return this.gate.readWith(call, shipQuery(call.ids.shipId), async (visit, found?: StoredShip) => {
      const { row, rules, entry, after } = await this.workOut(call, visit, found);
      return { entry, ship: shipAnswer(call, { ...row, ...after }, rules), version: row.version };
    });
  }

  private async workOut(call: WriteCall, visit: Access, found: StoredShip | undefined) {
    const row = changeableShip(call, visit, found);
    const rules = await this.rules.of(visit);
    const log = logOf(rules.ruleset);
    const sent = checkVariant(log.request, call.body, rules.ruleset.id);
    const body = withStoredShips(log.request, sent, await shipLookupFor(visit, log.request, sent));
    const { spec, day, balanceGp, ledger } = row;
    const scope = { budget: call.caller.budget, newSeed: randomUUID, rules };
    const { reckoning, after } = log.write({ spec, day, balanceGp, ledger }, body, scope);
    const { dice, ...request } = body;
    const entry = { ...reckoning, request, createdAt: new Date().toISOString() };
    return {
      row,
      rules,
      entry,
      after: { ...after, spec: soundSpec(rules, after.spec, 'This entry would break the ship.', after.ledger) },
    };
  }
}
