import { Injectable } from '@nestjs/common';
import { Gate, type Visit } from '../../campaigns/access/gate.service';
import { hasRole, type Role } from '../../campaigns/access/roles';
import type { KeyedCall } from '../../campaigns/records/keyed-call';
import { checkVersion } from '../../campaigns/records/versions';
import { Database } from '../../platform/database/database.service';
import { Signals } from '../../platform/database/signals.service';
import type { Caller } from '../../platform/http/caller';
import { checkVariant } from '../../platform/validation';
import type { Snapshot } from '../../rules/core/encounter/encounter';
import type { Move, MoveOrder, Played } from '../../rules/core/encounter/move';
import { MOST_COMMANDS } from '../../rules/core/encounter/setup.shapes';
import { atPath, invalidRequest, Problem } from '../../rules/core/problem';
import { Seat } from '../access/seat';
import { updateFor, withCatalog } from '../encounter.answers';
import type { AutopilotRequest, CommandRequest, EncounterIds, EncounterUpdate, UndoRequest } from '../encounter.shapes';
import { ENCOUNTER_CHANGED } from '../live/feed';
import { append, found, type Head, headQuery, Overtaken, readSnapshot } from '../storage/heads';
import { type Footing, LastMoves } from './last-moves';
import { MoveRunner } from './move.runner';
import { optimistically } from './optimistic';
import { type Stage, Stages } from './stages.service';

/** A move, and for an undo the snapshot that it starts from in place of the newest. */
type Plan = { move: Move } & Partial<Pick<Head, 'snapshot' | 'previous'>>;
type Planner = (seat: Seat, head: Head) => Plan | Promise<Plan>;
type MoveCall = KeyedCall<EncounterIds>;

export function checkChangeable(call: KeyedCall, { finished, version }: Head): void {
  if (finished) throw new Problem('conflict', 'This encounter has been finished, and can no longer change.');
  checkVersion(call, version);
}

/** The changes to a battle that goes on. */
@Injectable()
export class MovesService {
  private readonly lastMoves = new LastMoves();

  constructor(
    private readonly gate: Gate,
    private readonly database: Database,
    private readonly stages: Stages,
    private readonly runner: MoveRunner,
    private readonly signals: Signals,
  ) {}

  command(call: KeyedCall<EncounterIds, CommandRequest>): Promise<EncounterUpdate> {
    const { command, dice } = call.body;
    return this.make(call, 'player', (seat, head) => {
      const { combat, rules } = seat.stage;
      atPath('/command', () => checkVariant(combat.command, command, rules.ruleset.id));
      seat.checkCommand(command, () => (JSON.parse(head.snapshot) as Snapshot).pending?.question);
      if (!seat.isGameMaster && (dice?.seed ?? dice?.mode) !== undefined) {
        throw new Problem('forbidden', 'Only the game master may send a seed or a mode. Send rolls.', {
          path: '/dice',
        });
      }
      return { move: { kind: 'command', command, dice } };
    });
  }

  switchAutopilot(call: KeyedCall<EncounterIds, AutopilotRequest>): Promise<EncounterUpdate> {
    return this.make(call, 'player', (seat) => {
      seat.checkShip(call.body.ship);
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

  /** One round trip where this instance made the last move, and otherwise a read and a write. */
  private async make(call: MoveCall, least: Role, planner: Planner): Promise<EncounterUpdate> {
    const id = call.ids.encounterId;
    const [guess, stage] = [this.lastMoves.recall(call), this.stages.cached(id)];
    if (guess && stage && hasRole(guess.key, least)) {
      try {
        return await this.attempt(call, guess, stage, planner);
      } catch (error) {
        // After an outage the write may have happened, and must not be tried again.
        const mayBeStale = error instanceof Overtaken || (error instanceof Problem && error.code !== 'unavailable');
        if (!mayBeStale) throw error;
        this.lastMoves.forget(id);
      }
    }
    return optimistically(this.gate, call, least, async () => {
      const read = await this.gate.readWith(call, least, headQuery(id), async (visit, head: Head | undefined) => ({
        footing: { campaign: visit.campaign, key: visit.key, head: found(head, id) },
        stage: await this.stages.of(visit.session, id),
      }));
      return this.attempt(call, read.footing, read.stage, planner);
    });
  }

  /** It plays with no connection held, and writes only if the footing is still true. */
  private async attempt(call: MoveCall, { campaign, key, head }: Footing, stage: Stage, planner: Planner) {
    checkChangeable(call, head);
    if (head.commands >= MOST_COMMANDS) {
      throw new Problem('too-large', `An encounter takes at most ${MOST_COMMANDS} commands. Finish it.`);
    }
    const seat = new Seat(key, stage);
    const { move, snapshot = head.snapshot, previous = head.version } = await planner(seat, head);
    const played = await this.play(
      seat,
      { move, snapshot, dice: head.dice, lastEventId: head.lastEventId },
      call.caller,
    );
    const store = async (visit: Visit) => {
      const next = await append(visit, head, { commands: head.commands + 1, finished: false, previous }, played);
      visit.session.afterCommit.push(() => this.lastMoves.remember(call, { campaign, key, head: next }));
      this.signals.send(visit.session, ENCOUNTER_CHANGED, head.id);
      return withCatalog(call, seat, updateFor(seat, head, played));
    };
    if (call.idempotencyKey !== undefined) return this.gate.write(call, key.role, store);
    return this.database.read((session) => store({ session, campaign, key }));
  }

  private async play(seat: Seat, order: MoveOrder, caller: Caller): Promise<Played> {
    try {
      return await this.runner.play(seat.stage, order, caller);
    } catch (error) {
      if (seat.isGameMaster || !(error instanceof Problem) || !error.details.suggestions) throw error;
      const { state } = await this.runner.play(seat.stage, { ...order, move: { kind: 'look' } }, caller);
      throw seat.problem(error, state);
    }
  }
}
