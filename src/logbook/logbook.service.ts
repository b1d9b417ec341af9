import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Gate } from '../campaigns/access/gate.service';
import { bindBeforeLeaving } from '../campaigns/keys/binding';
import type { Access } from '../campaigns/records/change';
import { Changes } from '../campaigns/records/changes.service';
import type { KeyedCall } from '../campaigns/records/keyed-call';
import { storedPage } from '../campaigns/records/stored-records';
import { CampaignPlaces } from '../campaigns/rules/campaign-places.service';
import { CampaignRulesService } from '../campaigns/rules/campaign-rules.service';
import { getShip, ownShip, shipLookupFor, shipQuery, type StoredShip } from '../campaigns/ships/ship-records';
import { soundSpec } from '../campaigns/ships/ship-spec';
import { changeableShip, shipAnswer, type ShipIds, withKnownPlaces } from '../campaigns/ships/ships.service';
import type { Page } from '../platform/paging/paging';
import { checkVariant, type LogEntryRequest, Problem, randomSeed, withStoredShips } from '../rules/core';
import { Atlas, logOf } from '../rules/world';
import { entryKnownTo, withOwnShip } from './entry-view';
import { EntryRunner } from './entry.runner';
import { logEntryInsert } from './log-entries';
import { LogEntryRow } from './log-entry.entity';
import { logFilter } from './log-filter';
import type { LogAnswer, LogEntry, LogQuery, PreviewQuery } from './logbook.shapes';

export type WriteCall = KeyedCall<ShipIds, LogEntryRequest & { hidden?: boolean }, PreviewQuery>;

function checkPlayerMayWrite({ body, ids }: WriteCall, access: Access, found: StoredShip | undefined): void {
  const forbidden = (message: string, path = '') => new Problem('forbidden', message, { path });
  if (!access.key.writesLog) throw forbidden('Only a game master, or a player key with writesLog, may write the log.');
  const { name, heldBy } = ownShip(access, ids.shipId, found);
  if (body.hidden) throw forbidden('Only a game master may write a hidden note.', '/hidden');
  if (body.dice && access.campaign.playerDice === 'server')
    throw forbidden("In this campaign the server rolls the players' dice. Leave dice out.", '/dice');
  // The usual refusal names the encounter, which may be hidden.
  if (heldBy !== null) throw new Problem('conflict', `The log of ${name} is closed for now. Ask the game master.`);
}

@Injectable()
export class LogbookService {
  constructor(
    private readonly gate: Gate,
    private readonly changes: Changes,
    private readonly rules: CampaignRulesService,
    private readonly places: CampaignPlaces,
    private readonly runner: EntryRunner,
  ) {}

  write(call: WriteCall): Promise<LogAnswer> {
    if (call.query.preview) return this.preview(call);
    return this.changes.make(call, shipQuery(call.ids.shipId), async (access, found?: StoredShip) => {
      const { row, entry, after, answerWith } = await this.workOut(call, access, found);
      const { id, change, ship } = logEntryInsert(row, entry, after);
      await bindBeforeLeaving(access, row.spec, after.spec);
      return { change, answer: answerWith({ id, ...entry }, ship) };
    });
  }

  list(call: KeyedCall<ShipIds, unknown, LogQuery>): Promise<Page<LogEntry>> {
    return this.gate.read(call, async (visit) => {
      const { session, key } = visit;
      const ship = await getShip(visit, call.ids.shipId);
      const known = key.role !== 'gm' && ([await this.places.of(visit), await this.rules.of(visit)] as const);
      const where = { shipId: ship.id, ...logFilter(call.query, !known) };
      const page = await storedPage(session, LogEntryRow, where, call.query, ({ id, entry, voids }) => {
        call.caller.budget.addLines(1 + entry.rolls.length + (entry.trace?.length ?? 0) + (entry.events?.length ?? 0));
        const whole = { id, ...entry, voids: voids ?? undefined };
        return known ? { ...entryKnownTo(whole, ...known), id } : withOwnShip(whole, ship);
      });
      const voiding = await session.orm.find(LogEntryRow, {
        select: { id: true, voids: true },
        where: { voids: In(page.items.map(({ id }) => id)) },
      });
      const voidedBy = (id: string) => voiding.find(({ voids }) => voids === id)?.id;
      return { ...page, items: page.items.map((entry) => ({ ...entry, voidedBy: voidedBy(entry.id) })) };
    });
  }

  private async preview(call: WriteCall): Promise<LogAnswer> {
    const access = await this.gate.readWith<StoredShip>(call, shipQuery(call.ids.shipId));
    const { row, entry, after, answerWith } = await this.workOut(call, access, access.row);
    return answerWith(entry, { ...row, ...after });
  }

  private async workOut(call: WriteCall, access: Access, found: StoredShip | undefined) {
    const isGameMaster = access.key.role === 'gm';
    if (!isGameMaster) checkPlayerMayWrite(call, access, found);
    const row = changeableShip(call, access, found);
    const rules = await this.rules.of(access);
    const log = logOf(rules.ruleset);
    const sent = checkVariant(log.request, call.body, rules.ruleset.id);
    const body = withStoredShips(log.request, sent, await shipLookupFor(access, log.request, sent));
    const { spec, day, balanceGp, ledger } = row;
    const needsPlaces = !isGameMaster || body.kind === 'voyage' || body.kind === 'trade';
    const atlas = needsPlaces ? await this.places.of(access) : Atlas.EMPTY;
    const world = { atlas, day, secretSeed: isGameMaster ? undefined : randomSeed() };
    const { reckoning, after } = await this.runner.write(
      rules,
      world,
      { spec, day, balanceGp, ledger },
      body,
      call.caller,
    );
    const { dice, ...request } = body;
    return {
      row,
      entry: withOwnShip({ ...reckoning, request, createdAt: new Date().toISOString() }),
      after: { ...after, spec: soundSpec(rules, after.spec, 'This entry would break the ship.') },
      answerWith: (entry: LogEntry, ship: StoredShip): LogAnswer => ({
        entry: isGameMaster ? withOwnShip(entry, ship) : entryKnownTo(entry, atlas, rules),
        ship: shipAnswer(call, isGameMaster ? ship : withKnownPlaces(ship, atlas), rules),
        version: ship.version,
      }),
    };
  }
}
