import { checkUnion, gridOf, Problem, type RankedMove } from '../rules/core';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { Gate, type Visit } from '../campaigns/access/gate.service';
import { Overtaken, untilNotOvertaken, commit } from '../campaigns/records/change';
import type { KeyedCall } from '../campaigns/records/keyed-call';
import { checkedMetadata } from '../campaigns/records/metadata';
import { spendBytes, bytesOfRecord, MOST_BYTES_WITH_UNDO } from '../campaigns/records/quotas';
import { findRecord, storedPage } from '../campaigns/records/stored-records';
import { checkVersion } from '../campaigns/records/versions';
import { CampaignRulesService } from '../campaigns/rules/campaign-rules.service';
import { releaseShips } from '../campaigns/ships/ship-records';
import { Signals } from '../platform/database/signals.service';
import type { Page, PageQuery } from '../platform/paging/paging';
import { Seat } from './access/seat';
import { recordFor, summaryOf, withCatalog } from './encounter.answers';
import {
  ANY_BOOK,
  type EncounterIds,
  type EncounterSummary,
  type StoredEncounter,
  type EncounterChange,
  type HintsQuery,
  type ReachQuery,
} from './encounter.shapes';
import { ENCOUNTER_CHANGED } from './live/feed';
import { VersionCache } from './play/version-cache.service';
import { MoveRunner } from './play/move.runner';
import { diceFor, insertEncounter, openingOf, battlefieldFor } from './play/opening';
import { StoredBattlefield, BattlefieldCache } from './play/battlefield-cache.service';
import { EncounterRow } from './storage/encounter.entity';
import {
  dropSnapshots,
  type EncounterRecord,
  found,
  type Head,
  moveAt,
  recordQuery,
  readHead,
  snapshotOf,
} from './storage/heads';
import { nextVersion } from './storage/next-version';

/** Many GraphQL aliases could otherwise ask for states without end. */
const LINES_A_SHIP = 20;

@Injectable()
export class EncountersService {
  constructor(
    private readonly gate: Gate,
    private readonly rules: CampaignRulesService,
    private readonly battlefields: BattlefieldCache,
    private readonly runner: MoveRunner,
    private readonly versions: VersionCache,
    private readonly signals: Signals,
  ) {}

  /** The opening is played with no connection held, and stored only if the ship records have not changed meanwhile. */
  async create(call: KeyedCall): Promise<StoredEncounter> {
    const request = checkUnion(ANY_BOOK.request, call.body);
    const battlefieldOf = async (visit: Visit) => battlefieldFor(visit, await this.rules.of(visit), request);
    const move = { kind: 'start', commands: request.commands, dice: request.dice } as const;
    return untilNotOvertaken(async () => {
      const battlefield = await this.gate.read(
        call,
        async (visit) => (await this.gate.replay<StoredEncounter>(call, visit)) ?? battlefieldOf(visit),
      );
      if (!(battlefield instanceof StoredBattlefield)) return battlefield;
      const played = await this.runner.play(
        battlefield,
        { move, dice: diceFor(request.dice), lastEventId: 0 },
        call.caller,
      );
      const grown = battlefield.withJoined(played.joined);
      const opening = await openingOf(request, grown, played);
      return this.gate.write(call, async (visit) => {
        if (!isDeepStrictEqual((await battlefieldOf(visit)).setup, battlefield.setup)) throw new Overtaken();
        const seat = new Seat(visit.key, grown);
        const record = recordFor(seat, await insertEncounter(visit, grown, opening), played);
        const events = seat.events(played.events, played.state.ships);
        return withCatalog(call, seat, { ...record, events, warnings: played.warnings });
      });
    });
  }

  list(call: KeyedCall<'campaignId', unknown, PageQuery>): Promise<Page<EncounterSummary>> {
    return this.gate.read(call, ({ session, campaign, key }) =>
      storedPage(
        session,
        EncounterRow,
        { campaignId: campaign.id, ...(key.role !== 'gm' && { hidden: false }) },
        call.query,
        (row) => {
          call.caller.budget.addLines(LINES_A_SHIP * row.state.ships.length);
          return summaryOf(row);
        },
      ),
    );
  }

  /** The state is the stored one. Options are never stored, so that today's rules accept each. */
  async get(call: KeyedCall<EncounterIds>, { reach: wantsReach }: ReachQuery = {}): Promise<StoredEncounter> {
    const { seat, row } = await this.seatedAt(call);
    call.caller.budget.addLines(LINES_A_SHIP * row.state.ships.length);
    if (wantsReach) gridOf(seat.battlefield.combat, seat.battlefield.rules.catalog);
    const asked = { forPlayer: !seat.isGameMaster, reach: wantsReach };
    const { options, autopilot, reach = [] } = await this.versions.optionsAt(seat.battlefield, row, asked, call.caller);
    const record = recordFor(seat, row, { state: row.state, options, autopilot });
    return withCatalog(call, seat, wantsReach ? { ...record, reach: seat.options(reach, row.state) } : record);
  }

  async hints(call: KeyedCall<EncounterIds, unknown, HintsQuery>): Promise<{ moves: RankedMove[] }> {
    const { seat, row } = await this.seatedAt(call);
    if (row.finished) throw new Problem('conflict', 'The encounter is finished.');
    const order = { ...moveAt(row, { kind: 'look' }), hints: seat.hintsOrder(call.query.ship, row.state) };
    const { hints = [] } = await this.runner.play(seat.battlefield, order, call.caller);
    return { moves: hints };
  }

  /** The battle stays as it is, in a new version from which an undo goes where it would have gone. */
  async change(call: KeyedCall<EncounterIds, EncounterChange>): Promise<StoredEncounter> {
    const id = call.ids.encounterId;
    await this.gate.write(call, async (visit) => {
      const { session } = visit;
      const row = found(await findRecord(visit, EncounterRow, id), id);
      checkVersion(call, row.version);
      const { name = row.name, hidden = row.hidden } = call.body;
      const metadata = checkedMetadata(call.body.metadata) ?? row.metadata;
      const added = bytesOfRecord([name, metadata]) - bytesOfRecord([row.name, row.metadata]);
      await spendBytes(visit, added);
      await session.orm.update(EncounterRow, { id }, { name, hidden, metadata, bytes: row.bytes + added });

      const head = await readHead(visit, id);
      const { finished, previous } = head;
      const same = { events: [], dice: row.dice, state: row.state, snapshot: finished ? '' : snapshotOf(head) };
      await commit(visit, {
        ...(await nextVersion(head, same, { previous, finished })),
        mostBytes: MOST_BYTES_WITH_UNDO,
      });
      this.signals.send(session, ENCOUNTER_CHANGED, id);
    });
    return this.get(call);
  }

  /** An unfinished encounter frees its ships as they were before it. */
  delete(call: KeyedCall<EncounterIds>): Promise<void> {
    const id = call.ids.encounterId;
    return this.gate.write(call, async (visit) => {
      const { session } = visit;
      const { version, bytes } = found(await findRecord(visit, EncounterRow, id), id);
      checkVersion(call, version);
      await releaseShips(visit, id);
      await spendBytes(visit, -bytes - (await dropSnapshots(session, id)));
      await session.orm.delete(EncounterRow, { id });
      this.signals.send(session, ENCOUNTER_CHANGED, id);
    });
  }

  private async seatedAt(call: KeyedCall<EncounterIds>) {
    const id = call.ids.encounterId;
    const { session, key, row: read } = await this.gate.readWith<Head & EncounterRecord>(call, recordQuery(id));
    const row = found(read, id);
    return { row, seat: new Seat(key, await this.battlefields.of(session, id, row.setupVersion)) };
  }
}
