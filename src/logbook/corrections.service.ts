import { Injectable } from '@nestjs/common';
import { Gate } from '../campaigns/access/gate.service';
import { commit } from '../campaigns/records/change';
import type { KeyedCall } from '../campaigns/records/keyed-call';
import { MOST_BYTES_WITH_FINISH } from '../campaigns/records/quotas';
import { findRecord } from '../campaigns/records/stored-records';
import { CampaignPlaces } from '../campaigns/rules/campaign-places.service';
import { CampaignRulesService } from '../campaigns/rules/campaign-rules.service';
import { getShip, shipUpdate } from '../campaigns/ships/ship-records';
import { soundSpec } from '../campaigns/ships/ship-spec';
import { changeableShip, shipAnswer, type ShipIds } from '../campaigns/ships/ships.service';
import { type Dealings, goodsMoved, type Ledger, notFound, Problem, randomSeed } from '../rules/core';
import { type Atlas, logOf } from '../rules/world';
import { withOwnShip } from './entry-view';
import { logEntryInsert } from './log-entries';
import { LogEntryRow } from './log-entry.entity';
import type { LogAnswer, VoidRequest } from './logbook.shapes';
import { undone } from './undo';

export type VoidCall = KeyedCall<ShipIds | 'entryId', VoidRequest>;

function dealingsOf({ entry, undo: { before, after } }: LogEntryRow): Dealings {
  // Older entries do not list their goods.
  const { amountGp, kind, goods = goodsMoved(before.cargo ?? [], after.cargo ?? []) } = entry;
  return { amountGp, goods, isRefit: kind === 'refit' || kind === 'void', before, after };
}

function refuseLostPlace({ placeId, course }: Ledger, atlas: Atlas): void {
  const id = placeId ?? course?.to;
  if (id === undefined || atlas.at(id)) return;
  throw new Problem('conflict', `An undo needs the place ${id}, which has been deleted. Store it again first.`);
}

/** The two ways to mend a log: undo removes the latest entry, and void adds one that reverses any. */
@Injectable()
export class CorrectionsService {
  constructor(
    private readonly gate: Gate,
    private readonly rules: CampaignRulesService,
    private readonly places: CampaignPlaces,
  ) {}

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
          'The latest entry is a battle, which cannot be undone. Void an earlier entry instead.',
        );
      }
      const before = undone(row, last.undo, last.entry.kind === 'voyage');
      refuseLostPlace(before.ledger, await this.places.of(visit));
      soundSpec(rules, before.spec, 'After later changes, an undo would break the ship.');
      const { change, ship } = shipUpdate(row, { ...before, logBytes: row.logBytes - last.bytes });
      await orm.delete(LogEntryRow, { id: last.id });
      await commit(visit, { ...change, mostBytes: MOST_BYTES_WITH_FINISH });
      const entry = withOwnShip({ id: last.id, ...last.entry, voids: last.voids ?? undefined }, ship);
      return { entry, ship: shipAnswer(call, ship, rules), version: ship.version };
    });
  }

  void(call: VoidCall): Promise<LogAnswer> {
    const { shipId, entryId } = call.ids;
    return this.gate.write(call, async (visit) => {
      const row = changeableShip(call, visit, await getShip(visit, shipId));
      const old = await findRecord(visit, LogEntryRow, entryId);
      if (old?.shipId !== shipId) throw notFound('log entry', entryId);
      const earlier = await visit.session.orm.findOneBy(LogEntryRow, { voids: entryId });
      if (earlier) throw new Problem('conflict', `This entry has already been voided, by the entry ${earlier.id}.`);
      const rules = await this.rules.of(visit);
      const { spec, day, balanceGp, ledger } = row;
      const scope = { budget: call.caller.budget, newSeed: randomSeed, rules };
      const written = logOf(rules.ruleset).void(
        { spec, day, balanceGp, ledger },
        dealingsOf(old),
        call.body.note,
        scope,
      );
      const after = { ...written.after, spec: soundSpec(rules, written.after.spec, 'This would break the ship.') };
      const entry = {
        ...written.reckoning,
        hidden: old.entry.hidden,
        request: {},
        createdAt: new Date().toISOString(),
      };
      const { id, change, ship } = logEntryInsert(row, entry, after, { voids: entryId });
      await commit(visit, change);
      return { entry: { id, ...entry, voids: entryId }, ship: shipAnswer(call, ship, rules), version: ship.version };
    });
  }
}
