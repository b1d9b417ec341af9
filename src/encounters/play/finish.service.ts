import { Injectable } from '@nestjs/common';
import { Gate, type Visit } from '../../campaigns/access/gate.service';
import { commit } from '../../campaigns/records/change';
import type { KeyedCall } from '../../campaigns/records/keyed-call';
import { MOST_BYTES_WITH_FINISH, spendBytes } from '../../campaigns/records/quotas';
import {
  type Battle,
  type Book,
  type Combatant,
  Game,
  invalidRequest,
  notAllowed,
  notInRuleset,
  playMove,
  seededContext,
  shipNamed,
  type ShipSpec,
  type Snapshot,
} from '../../rules/core';
import { CampaignRulesService } from '../../campaigns/rules/campaign-rules.service';
import {
  presentShip,
  releaseShips,
  type ShipChange,
  shipInsert,
  type StoredShip,
} from '../../campaigns/ships/ship-records';
import { battleEntryInsert } from '../../logbook/log-entries';
import { Signals } from '../../platform/database/signals.service';
import { Seat } from '../access/seat';
import { updateFor } from '../encounter.answers';
import type { EncounterIds, FinishedEncounter, FinishRequest } from '../encounter.shapes';
import { ENCOUNTER_CHANGED } from '../live/feed';
import { dropSnapshots, type Head, moveAt, readHead, snapshotOf } from '../storage/heads';
import { readSmallPages } from '../storage/log';
import { nextVersion } from '../storage/next-version';
import { fitToStore, withThoseAshore } from './after-battle';
import { guarded } from './move.runner';
import { checkChangeable } from './moves.service';
import { type StoredBattlefield, BattlefieldCache } from './battlefield-cache.service';
import { homebrewNamedIn } from './used-homebrew';

type FinishCall = KeyedCall<EncounterIds, FinishRequest>;

const ONE_BATTLE = { battles: 1, travelDays: 0, flowTrips: 0 };

/** The ways out of a battle that leave nothing to take. */
const GONE = ['destroyed', 'sunk', 'slain', 'escaped'];

function prizesIn(battle: Battle, { combat, entrants }: StoredBattlefield, keys: readonly string[]): Combatant[] {
  return keys.map((key, place) => {
    const path = `/prizes/${place}`;
    const ship = shipNamed(battle, key, path);
    if (keys.indexOf(key) < place) throw invalidRequest(`${key} is named twice.`, path);
    const { out, side, index, capturedBy } = ship;
    const beaten = out === undefined ? side !== entrants[index]?.side : !GONE.includes(out);
    if (beaten || capturedBy !== undefined) return ship;
    const message =
      out === undefined
        ? `${key} has not been beaten. If it was taken at the table, first send adjust with its new side.`
        : `${key} is gone (${out}), and so is no prize.`;
    throw notAllowed(combat.turnRule, message, path);
  });
}

function logNote({ outcome, round }: Battle, { side }: Combatant): string {
  const result =
    outcome?.winner === undefined ? 'An undecided battle' : `A battle ${outcome.winner === side ? 'won' : 'lost'}`;
  return `${result}, of ${round} ${round === 1 ? 'round' : 'rounds'}.`;
}

/** Writes what the battle did to the ship records. Gives those of the ships that had one, and of the prizes. */
async function writeRecords(
  visit: Visit,
  campaign: Book,
  battlefield: StoredBattlefield,
  head: Head,
  call: FinishCall,
) {
  const { combat, rules, entrants } = battlefield;
  const ctx = seededContext(rules, `${head.dice.seed}:after`, call.caller.budget);
  const progress = { ...head, snapshot: JSON.parse(snapshotOf(head)) as Snapshot };
  const { encounter } = guarded(battlefield, () => Game.resume(battlefield, progress, ctx.budget)).moment;
  // The head is from before the finish, and a book may tend its casualties as a battle ends.
  guarded(battlefield, () => encounter.callOff());
  const { battle } = encounter;
  const entered = (ship: Combatant): ShipSpec => entrants[ship.index]?.ship ?? {};
  const specAfter = (ship: Combatant) => guarded(battlefield, () => combat.shipAfter(ship, entered(ship), ctx));
  const store = async ({ change, ship }: ShipChange) => {
    await commit(visit, { ...change, mostBytes: MOST_BYTES_WITH_FINISH });
    return ship;
  };
  const taken = prizesIn(battle, battlefield, call.body.prizes ?? []);
  const held = await releaseShips(visit, head.id);

  const records = new Map<Combatant, StoredShip>();
  for (const ship of battle.ships) {
    const row = held.find(({ id }) => id === entrants[ship.index]?.shipId);
    if (!row) continue;
    const fought = specAfter(ship);
    const served = rules.ruleset.afterService?.(fought, ONE_BATTLE, ctx) ?? fought;
    const spec = fitToStore(row.name, withThoseAshore(served, entered(ship), row.spec), rules, campaign);
    records.set(
      ship,
      await store(
        battleEntryInsert(row, spec, { note: logNote(battle, ship), rulesVersion: rules.ruleset.rulesVersion }),
      ),
    );
  }
  const day = Math.max(0, ...held.map((row) => row.day));
  const prizes: StoredShip[] = [];
  for (const ship of taken) {
    const newRecord = () => {
      const spec = fitToStore(ship.name, specAfter(ship), rules, campaign);
      return store(shipInsert(visit, { name: ship.name, spec, day, balanceGp: 0 }));
    };
    prizes.push(records.get(ship) ?? (await newRecord()));
  }
  return { ships: [...records.values()], prizes };
}

@Injectable()
export class FinishService {
  constructor(
    private readonly gate: Gate,
    private readonly rules: CampaignRulesService,
    private readonly battlefields: BattlefieldCache,
    private readonly signals: Signals,
  ) {}

  /** Nothing is played, so all of it is one short transaction. */
  finish(call: FinishCall): Promise<FinishedEncounter> {
    const { budget } = call.caller;
    const { prizes: keys = [] } = call.body;
    return this.gate.write(call, async (visit) => {
      const { session } = visit;
      const head = await readHead(visit, call.ids.encounterId);
      checkChangeable(call, head);
      const battlefield = await this.battlefields.of(session, head.id, head.setupVersion);
      const rules = await this.rules.of(visit);
      if (keys.length > 0 && rules.ruleset !== battlefield.rules.ruleset) {
        throw notInRuleset(`This campaign keeps only ships of ${rules.ruleset.id}.`, '/prizes');
      }
      await spendBytes(visit, -(await dropSnapshots(session, head.id)));
      const played = guarded(battlefield, () => playMove(battlefield, moveAt(head, { kind: 'finish' }), budget));
      const last = await nextVersion(head, played, {
        previous: null,
        finished: true,
        merged: await readSmallPages(session, head),
        // From now on homebrew only explains the ids in the record.
        homebrew: {
          before: battlefield.rules.homebrew,
          after: homebrewNamedIn(battlefield.rules, [battlefield.setup, played.state]),
        },
      });
      await commit(visit, { ...last, mostBytes: MOST_BYTES_WITH_FINISH });
      const { ships, prizes } = await writeRecords(visit, rules, battlefield, head, call);
      this.signals.send(session, ENCOUNTER_CHANGED, head.id);

      const answer = {
        ...updateFor(new Seat(visit.key, battlefield), head, played),
        autopilot: [],
        finished: true,
        ships: ships.map((row) => presentShip(row, rules)),
        prizes: prizes.map((row) => presentShip(row, rules)),
      };
      // The records go by the homebrew of today, not that which the encounter began with.
      call.catalogs?.set(answer, rules.catalog);
      return answer;
    });
  }
}
