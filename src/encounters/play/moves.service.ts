import { Injectable } from '@nestjs/common';
import { Gate } from '../../campaigns/access/gate.service';
import { hasRole, type Role } from '../../campaigns/access/roles';
import { markOf } from '../../campaigns/records/act-once';
import type { KeyedCall } from '../../campaigns/records/keyed-call';
import { checkVersion } from '../../campaigns/records/versions';
import { Database } from '../../platform/database/database.service';
import { isUnavailable } from '../../platform/database/outage';
import type { Session } from '../../platform/database/session';
import { Signals } from '../../platform/database/signals.service';

import { checkVariant } from '../../rules/core/validation/check';
import type { Snapshot } from '../../rules/core/encounter/encounter';
import type { Move } from '../../rules/core/encounter/move';
import type { Played } from '../../rules/core/encounter/stored-move';
import { MOST_COMMANDS } from '../../rules/core/encounter/setup.shapes';
import { extended } from '../../rules/core/objects';
import { atPath, invalidRequest, Problem } from '../../rules/core/problem';
import { Seat } from '../access/seat';
import { updateAsJson, updateFor, withCatalog } from '../encounter.answers';
import type { AutopilotRequest, CommandRequest, EncounterIds, EncounterUpdate, UndoRequest } from '../encounter.shapes';
import { ENCOUNTER_CHANGED } from '../live/feed';
import { append, type NextVersion, nextVersion, Overtaken } from '../storage/append';
import { GroupCommit } from '../storage/group-commit';
import { found, type Head, headQuery, readSnapshot } from '../storage/heads';
import { writeMoves } from '../storage/move-rows';
import type { MoveRow } from '../storage/move-statement';
import { type Footing, LastMoves } from './last-moves';
import { MoveRunner } from './move.runner';
import { optimistically } from './optimistic';
import { type Stage, Stages } from './stages.service';

/** A move, and for an undo the snapshot that it starts from in place of the newest. */
type Plan = { move: Move } & Partial<Pick<Head, 'snapshot' | 'previous'>>;
type Planner = (seat: Seat, head: Head, campaign: Footing['campaign']) => Plan | Promise<Plan>;
type MoveCall = KeyedCall<EncounterIds>;

/** A move that has been played but not yet stored. */
type Draft = NextVersion & { stage: Stage; played: Played; answer: EncounterUpdate };

export function checkChangeable(call: KeyedCall, { finished, version }: Head): void {
  if (finished) throw new Problem('conflict', 'This encounter has been finished, and can no longer change.');
  checkVersion(call, version);
}

/** The move's row, with what a repeat of the request must be given. */
function withFirstAnswer(call: MoveCall, { row, answer }: Draft): MoveRow {
  const mark = markOf(call);
  if (!mark) return row;
  return extended(row, {
    idempotency_key: mark.idempotencyKey,
    request_hash: mark.requestHash,
    answer: updateAsJson(answer),
  });
}

/** The changes to a battle that goes on. */
@Injectable()
export class MovesService {
  private readonly groups = new GroupCommit<MoveRow>({
    lockOf: (row) => row.campaign_id,
    writeOne: (row) => writeMoves(this.database, [row], 'wait').then((stored) => stored.includes(true)),
    writeAll: (rows) => writeMoves(this.database, rows, 'skip'),
  });

  constructor(
    private readonly gate: Gate,
    private readonly database: Database,
    private readonly stages: Stages,
    private readonly lastMoves: LastMoves,
    private readonly runner: MoveRunner,
    private readonly signals: Signals,
  ) {}

  command(call: KeyedCall<EncounterIds, CommandRequest>): Promise<EncounterUpdate> {
    const { command } = call.body;
    return this.make(call, 'player', (seat, head, campaign) => {
      const { combat, rules } = seat.stage;
      atPath('/command', () => checkVariant(combat.command, command, rules.ruleset.id));
      const pending = () => (JSON.parse(head.snapshot) as Snapshot).pending?.question;
      return { move: seat.moveFor(call.body, campaign.playerDice, pending) };
    });
  }

  switchAutopilot(call: KeyedCall<EncounterIds, AutopilotRequest>): Promise<EncounterUpdate> {
    return this.make(call, 'player', (seat) => {
      seat.checkAutopilot(call.body.ship);
      return { move: { kind: 'autopilot', ...call.body } };
    });
  }

  undo(call: KeyedCall<EncounterIds, UndoRequest>): Promise<EncounterUpdate> {
    return this.make(call, 'gm', async (_seat, { id, version, previous }) => {
      const toVersion = call.body.toVersion ?? previous;
      if (toVersion === null) throw new Problem('conflict', 'The battle is at its start: there is nothing to undo.');
      if (toVersion >= version)
        throw invalidRequest(`toVersion must be below ${version}, the version now.`, '/toVersion');
      const earlier = await this.database.read((session) => readSnapshot(session, id, toVersion));
      if (earlier) return { move: { kind: 'undo', toVersion }, ...earlier };
      const message = `Version ${toVersion} is too old to go back to. Choose a later one, or version 1.`;
      throw new Problem('conflict', message, { path: '/toVersion' });
    });
  }

  private async make(call: MoveCall, least: Role, planner: Planner): Promise<EncounterUpdate> {
    const guessed = await this.makeOnGuess(call, least, planner);
    return guessed ?? optimistically(this.gate, call, least, () => this.readAndMake(call, least, planner));
  }

  /** Where this instance made the last move, the read is saved. Nothing, if there is no guess or it may be stale. */
  private async makeOnGuess(call: MoveCall, least: Role, planner: Planner): Promise<EncounterUpdate | undefined> {
    const id = call.ids.encounterId;
    const [footing, stage] = [this.lastMoves.recall(call), this.stages.cached(id)];
    if (!footing || !stage || !hasRole(footing.key, least)) return undefined;
    try {
      const draft = await this.draft(call, footing, stage, planner);
      if (!(await this.groups.write(withFirstAnswer(call, draft)))) throw new Overtaken();
      this.stored(call, footing, draft);
      return draft.answer;
    } catch (error) {
      // After an outage the write may have happened, and must not be tried again.
      const mayBeStale = error instanceof Overtaken || (error instanceof Problem && !isUnavailable(error));
      if (!mayBeStale) throw error;
      this.lastMoves.forget(id);
      return undefined;
    }
  }

  private async readAndMake(call: MoveCall, least: Role, planner: Planner): Promise<EncounterUpdate> {
    const id = call.ids.encounterId;
    const read = await this.gate.readWith(call, least, headQuery(id), async (visit, head: Head | undefined) => ({
      footing: { campaign: visit.campaign, key: visit.key, head: found(head, id) },
      stage: await this.stages.of(visit.session, id),
    }));
    return this.store(call, read.footing, await this.draft(call, read.footing, read.stage, planner));
  }

  /** Plays the move, with no connection held. */
  private async draft(call: MoveCall, footing: Footing, stage: Stage, planner: Planner): Promise<Draft> {
    const { head } = footing;
    checkChangeable(call, head);
    if (head.commands >= MOST_COMMANDS) {
      throw new Problem('too-large', `An encounter takes at most ${MOST_COMMANDS} commands. Finish it.`);
    }
    const seat = new Seat(footing.key, stage);
    const { move, snapshot = head.snapshot, previous = head.version } = await planner(seat, head, footing.campaign);
    const order = { move, snapshot, dice: head.dice, lastEventId: head.lastEventId, forPlayer: !seat.isGameMaster };
    const played = await this.runner.play(stage, order, call.caller);
    const next = nextVersion(footing, head, { commands: head.commands + 1, finished: false, previous }, played);
    return {
      row: next.row,
      head: next.head,
      stage,
      played,
      answer: withCatalog(call, seat, updateFor(seat, head, played, next.row.state)),
    };
  }

  /** Writes only if the footing is still true. A first answer is kept in the same transaction. */
  private store(call: MoveCall, footing: Footing, draft: Draft): Promise<EncounterUpdate> {
    const write = async (session: Session) => {
      await append(session, draft);
      session.afterCommit.push(() => this.stored(call, footing, draft));
      return draft.answer;
    };
    if (call.idempotencyKey === undefined) return this.database.read(write);
    return this.gate.write(call, footing.key.role, ({ session }) => write(session));
  }

  private stored(call: MoveCall, { campaign, key }: Footing, { head }: Draft): void {
    this.lastMoves.remember(call, { campaign, key, head });
    this.signals.sendNow(ENCOUNTER_CHANGED, head.id);
  }
}
