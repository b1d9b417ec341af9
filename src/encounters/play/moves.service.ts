import { Injectable } from '@nestjs/common';
import { bindAtBattle } from '../../campaigns/keys/binding';
import type { Access } from '../../campaigns/records/change';
import { Changes } from '../../campaigns/records/changes.service';
import type { KeyedCall } from '../../campaigns/records/keyed-call';
import { MOST_BYTES_WITH_UNDO } from '../../campaigns/records/quotas';
import { checkVersion } from '../../campaigns/records/versions';
import { CampaignRulesService } from '../../campaigns/rules/campaign-rules.service';
import { Signals } from '../../platform/database/signals.service';
import {
  actionId,
  atPath,
  checkVariant,
  invalidRequest,
  MOST_COMMANDS,
  type Move,
  Problem,
  type Snapshot,
} from '../../rules/core';
import { playersOf } from '../access/players';
import { Seat } from '../access/seat';
import { updateFor, withCatalog } from '../encounter.answers';
import type { AutopilotRequest, CommandRequest, EncounterIds, EncounterUpdate, UndoRequest } from '../encounter.shapes';
import { ENCOUNTER_CHANGED } from '../live/feed';
import { found, type Head, headQuery, moveAt, readSnapshot, type StoredSnapshot } from '../storage/heads';
import { checkEventCount } from '../storage/log';
import { nextVersion, smallPagesToMerge } from '../storage/next-version';
import { type RecordToHold, writtenOut } from './joining';
import { MoveRunner } from './move.runner';
import { StoredBattlefield, BattlefieldCache } from './battlefield-cache.service';
import { withHomebrewFor } from './used-homebrew';
import { VersionCache } from './version-cache.service';

/** A move, and for an undo the earlier snapshot that it starts from. */
interface Plan {
  move: Move;
  from?: StoredSnapshot;
  hold?: RecordToHold;
}
type Planner = (seat: Seat, head: Head, access: Access) => Plan | Promise<Plan>;

export function checkChangeable(call: KeyedCall, { finished, version }: Head): void {
  if (finished) throw new Problem('conflict', 'This encounter has been finished, and can no longer change.');
  checkVersion(call, version);
}

/** The changes to a battle that goes on. Each one goes through `make`. */
@Injectable()
export class MovesService {
  constructor(
    private readonly changes: Changes,
    private readonly rules: CampaignRulesService,
    private readonly battlefields: BattlefieldCache,
    private readonly versions: VersionCache,
    private readonly runner: MoveRunner,
    private readonly signals: Signals,
  ) {}

  command(call: KeyedCall<EncounterIds, CommandRequest>): Promise<EncounterUpdate> {
    const { command } = call.body;
    return this.make(call, async (seat, head, access) => {
      const { battlefield } = seat;
      const { combat, rules } = battlefield;
      atPath('/command', () => checkVariant(combat.command, command, rules.ruleset.id));
      const pending = () => (JSON.parse(this.versions.unpacked(battlefield, head)) as Snapshot).pending?.question;
      const move = seat.moveFor(call.body, access.campaign.playerDice, pending);
      const action = atPath('/command', () => actionId(combat, command.action, rules));
      if (action === 'end-turn')
        return { move: { ...move, players: await playersOf(command.ship, battlefield, access) } };
      if (action !== 'join') return { move };
      const joining = await writtenOut(command, head.id, battlefield, access).catch((error: unknown) => {
        throw error instanceof Problem ? error.under('/command') : error;
      });
      return { move: { ...move, command: joining.command }, hold: joining.hold };
    });
  }

  switchAutopilot(call: KeyedCall<EncounterIds, AutopilotRequest>): Promise<EncounterUpdate> {
    return this.make(call, (seat) => {
      seat.checkAutopilot(call.body.ship);
      return { move: { kind: 'autopilot', ...call.body } };
    });
  }

  undo(call: KeyedCall<EncounterIds, UndoRequest>): Promise<EncounterUpdate> {
    return this.make(call, async (_seat, { id, version, previous }, { session }) => {
      const toVersion = call.body.toVersion ?? previous;
      if (toVersion === null) throw new Problem('conflict', 'The battle is at its start: there is nothing to undo.');
      if (toVersion >= version)
        throw invalidRequest(`toVersion must be below ${version}, the version now.`, '/toVersion');
      const from = await readSnapshot(session, id, toVersion);
      if (from) return { move: { kind: 'undo', toVersion }, from };
      const message = `Version ${toVersion} is too old to go back to. Choose a later one, or version 1.`;
      throw new Problem('conflict', message, { path: '/toVersion' });
    });
  }

  /** Reads the battle, plays the move, and stores the next version. No limit but its own reserve stops an undo. */
  private async make(call: KeyedCall<EncounterIds>, planner: Planner): Promise<EncounterUpdate> {
    const id = call.ids.encounterId;
    const update = await this.changes.make(call, headQuery(id), async (access, row?: Head) => {
      const head = found(row, id);
      checkChangeable(call, head);
      const stored = await this.battlefields.of(access.session, id, head.setupVersion);
      const { move, from, hold } = await planner(new Seat(access.key, stored), head, access);
      if (!from && head.commands >= MOST_COMMANDS) {
        throw new Problem('too-large', `An encounter takes at most ${MOST_COMMANDS} commands. Finish it.`);
      }

      const rules = move.kind === 'command' && withHomebrewFor(move.command, stored.rules, await this.rules.of(access));
      const battlefield = rules ? new StoredBattlefield(rules, stored.setup, stored.imported) : stored;
      const forPlayer = access.key.role !== 'gm';
      const order = moveAt(head, move, this.versions.unpacked(stored, from ?? head), forPlayer);
      const played = await this.runner.play(battlefield, order, call.caller);
      const seat = new Seat(access.key, battlefield.withJoined(played.joined));
      if (!from) checkEventCount(head.lastEventId + played.events.length);

      const change = await nextVersion(head, played, {
        previous: from ? from.previous : head.version,
        commands: head.commands + (from ? 0 : 1),
        merged: await smallPagesToMerge(access.session, head, played),
        homebrew: rules ? { before: stored.rules.homebrew, after: rules.homebrew } : undefined,
        setup:
          seat.battlefield === battlefield ? undefined : { before: battlefield.setup, after: seat.battlefield.setup },
        hold,
      });
      if (seat.battlefield !== battlefield) await bindAtBattle(access, seat.battlefield.setup);
      if (change.values.snapshot) this.versions.remember(seat.battlefield, change.values.snapshot, played, forPlayer);
      return {
        change: from ? { ...change, mostBytes: MOST_BYTES_WITH_UNDO } : change,
        answer: withCatalog(call, seat, updateFor(seat, head, played)),
      };
    });
    this.signals.sendNow(ENCOUNTER_CHANGED, id);
    return update;
  }
}
