import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { Gate, type Visit } from '../campaigns/access/gate.service';
import type { KeyedCall } from '../campaigns/records/keyed-call';
import { spendBytes } from '../campaigns/records/quotas';
import { findRecord, storedPage } from '../campaigns/records/stored-records';
import { checkVersion } from '../campaigns/records/versions';
import { CampaignRulesService } from '../campaigns/rules/campaign-rules.service';
import { releaseShips } from '../campaigns/ships/ship-records';
import { Signals } from '../platform/database/signals.service';
import type { Page, PageQuery } from '../platform/paging/paging';
import { checkUnion } from '../rules/core/validation/check';
import { Seat } from './access/seat';
import { recordFor, summaryOf, withCatalog } from './encounter.answers';
import { ANY_BOOK, type EncounterIds, type EncounterSummary, type StoredEncounter } from './encounter.shapes';
import { ENCOUNTER_CHANGED } from './live/feed';
import { LastMoves } from './play/last-moves';
import { MoveRunner } from './play/move.runner';
import { diceFor, insertEncounter, stageFor } from './play/opening';
import { optimistically } from './play/optimistic';
import { Stages } from './play/stages.service';
import { Overtaken } from './storage/append';
import { EncounterRow } from './storage/encounter.entity';
import { dropSnapshots, found, readHead } from './storage/heads';

/** Many GraphQL aliases could otherwise ask for states without end. */
const LINES_A_SHIP = 20;

@Injectable()
export class EncountersService {
  constructor(
    private readonly gate: Gate,
    private readonly rules: CampaignRulesService,
    private readonly stages: Stages,
    private readonly lastMoves: LastMoves,
    private readonly runner: MoveRunner,
    private readonly signals: Signals,
  ) {}

  async create(call: KeyedCall): Promise<StoredEncounter> {
    const request = checkUnion(ANY_BOOK.request, call.body);
    const staged = async (visit: Visit) => stageFor(visit, await this.rules.of(visit), request);
    const move = { kind: 'start', commands: request.commands, dice: request.dice } as const;
    return optimistically(this.gate, call, 'gm', async () => {
      const stage = await this.gate.read(call, 'gm', staged);
      const played = await this.runner.play(stage, { move, dice: diceFor(request.dice), lastEventId: 0 }, call.caller);
      return this.gate.write(call, 'gm', async (visit) => {
        if (!isDeepStrictEqual((await staged(visit)).setup, stage.setup)) throw new Overtaken();
        const seat = new Seat(visit.key, stage);
        const row = await insertEncounter(visit, request, stage, played);
        // The first command then needs no read, and builds no ship again.
        visit.session.afterCommit.push(() => {
          this.stages.remember(row.id, stage, row.bytes);
          this.lastMoves.remember(call, { campaign: visit.campaign, key: visit.key, head: row });
        });
        const record = recordFor(seat, row, played);
        const events = seat.events(played.events, played.state.ships);
        return withCatalog(call, seat, { ...record, events, warnings: played.warnings });
      });
    });
  }

  list(call: KeyedCall<'campaignId', unknown, PageQuery>): Promise<Page<EncounterSummary>> {
    return this.gate.read(call, 'viewer', ({ session, campaign }) =>
      storedPage(session, EncounterRow, { campaignId: campaign.id }, call.query, (row) => {
        call.caller.budget.addLines(LINES_A_SHIP * row.state.ships.length);
        return summaryOf(row);
      }),
    );
  }

  /** The state is the stored one. Options are worked out afresh, so that today's rules accept each. */
  async get(call: KeyedCall<EncounterIds>): Promise<StoredEncounter> {
    const id = call.ids.encounterId;
    return optimistically(this.gate, call, 'viewer', async () => {
      const { seat, row, head } = await this.gate.read(call, 'viewer', async (visit) => ({
        row: found(await findRecord(visit, EncounterRow, id), id),
        head: await readHead(visit, id),
        seat: new Seat(visit.key, await this.stages.of(visit.session, id)),
      }));
      if (head.version !== row.version) throw new Overtaken();
      call.caller.budget.addLines(LINES_A_SHIP * row.state.ships.length);
      const { options, autopilot } = row.finished
        ? { options: [], autopilot: [] }
        : await this.runner.play(
            seat.stage,
            { ...head, move: { kind: 'look' }, forPlayer: !seat.isGameMaster },
            call.caller,
          );
      return withCatalog(call, seat, recordFor(seat, row, { state: row.state, options, autopilot }));
    });
  }

  /** An unfinished encounter frees its ships as they were before it. */
  delete(call: KeyedCall<EncounterIds>): Promise<void> {
    const id = call.ids.encounterId;
    return this.gate.write(call, 'gm', async (visit) => {
      const { session } = visit;
      const { version, bytes } = found(await findRecord(visit, EncounterRow, id), id);
      checkVersion(call, version);
      await releaseShips(visit, id);
      await spendBytes(visit, -bytes - (await dropSnapshots(session, id)));
      await session.orm.delete(EncounterRow, { id });
      this.signals.send(session, ENCOUNTER_CHANGED, id);
    });
  }
}
