import { Injectable } from '@nestjs/common';
import { Gate, type Visit } from '../../campaigns/access/gate.service';
import type { Role } from '../../campaigns/access/roles';
import type { KeyedCall } from '../../campaigns/records/keyed-call';
import { checkVersion } from '../../campaigns/records/versions';
import { Database } from '../../platform/database/database.service';
import type { Session } from '../../platform/database/session';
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
import { append, found, type Head, headQuery, readSnapshot } from '../storage/heads';
import { MoveRunner } from './move.runner';
import { optimistically } from './optimistic';
import { Stages } from './stages.service';

/** A move, and for an undo the snapshot that it starts from in place of the newest. */
type Plan = { move: Move } & Partial<Pick<Head, 'snapshot' | 'previous'>>;
type Planner = (seat: Seat, head: Head, session: Session) => Plan | Promise<Plan>;

export function checkChangeable(call: KeyedCall, { finished, version }: Head): void {
  if (finished) throw new Problem('conflict', 'This encounter has been finished, and can no longer change.');
  checkVersion(call, version);
}

/** The changes to a battle that goes on. */
@Injectable()
export class MovesService {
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
    return this.make(call, 'gm', async (_seat, { id, version, previous }, session) => {
      const toVersion = call.body.toVersion ?? previous;
      if (toVersion === null) throw new Problem('conflict', 'The battle is at its start: there is nothing to undo.');
      if (toVersion >= version)
        throw invalidRequest(`toVersion must be below ${version}, the version now.`, '/toVersion');
      const earlier = await readSnapshot(session, id, toVersion);
      if (earlier) return { move: { kind: 'undo', toVersion }, ...earlier };
      const message = `Version ${toVersion} is too old to go back to. Choose a later one, or version 1.`;
      throw new Problem('conflict', message, { path: '/toVersion' });
    });
  }

  /** Two round trips: one checks the key and reads the battle, and one writes the next version if there is none yet. */
  private make(call: KeyedCall<EncounterIds>, least: Role, planner: Planner): Promise<EncounterUpdate> {
    const id = call.ids.encounterId;
    const prepare = async ({ session, campaign, key }: Visit, row: Head | undefined) => {
      const head = found(row, id);
      checkChangeable(call, head);
      if (head.commands >= MOST_COMMANDS) {
        throw new Problem('too-large', `An encounter takes at most ${MOST_COMMANDS} commands. Finish it.`);
      }
      const seat = new Seat(key, await this.stages.of(session, id));
      return { campaign, head, seat, plan: await planner(seat, head, session) };
    };
    return optimistically(this.gate, call, least, async () => {
      const { campaign, head, seat, plan } = await this.gate.readWith(call, least, headQuery(id), prepare);
      const { move, snapshot = head.snapshot, previous = head.version } = plan;
      const order = { move, snapshot, dice: head.dice, lastEventId: head.lastEventId };
      const played = await this.play(seat, order, call.caller);
      const store = async (session: Session) => {
        await append({ session, campaign }, head, { commands: head.commands + 1, finished: false, previous }, played);
        this.signals.send(session, ENCOUNTER_CHANGED, id);
        return withCatalog(call, seat, updateFor(seat, head, played));
      };
      if (call.idempotencyKey === undefined) return this.database.read(store);
      return this.gate.write(call, least, ({ session }) => store(session));
    });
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
