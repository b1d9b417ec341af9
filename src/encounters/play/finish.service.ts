import { Encounter } from '../../rules/core/encounter/encounter';
import { Injectable } from '@nestjs/common';
import { Gate, type Visit } from '../../campaigns/access/gate.service';
import type { KeyedCall } from '../../campaigns/records/keyed-call';
import { spendBytes } from '../../campaigns/records/quotas';
import { CampaignRulesService } from '../../campaigns/rules/campaign-rules.service';
import { insertShip, presentShip, releaseShips, type StoredShip, updateShip } from '../../campaigns/ships/ship-records';
import { Signals } from '../../platform/database/signals.service';
import type { Budget } from '../../rules/core/budget';
import { type Battle, type Combatant, shipNamed } from '../../rules/core/encounter/battle';
import { playMove } from '../../rules/core/encounter/stored-move';
import { seededContext } from '../../rules/core/play-context';
import { invalidRequest, notAllowed, notInRuleset } from '../../rules/core/problem';
import { Seat } from '../access/seat';
import { updateFor } from '../encounter.answers';
import type { EncounterIds, FinishedEncounter, FinishRequest } from '../encounter.shapes';
import { ENCOUNTER_CHANGED } from '../live/feed';
import { append, nextVersion } from '../storage/append';
import { dropSnapshots, type Head, readHead } from '../storage/heads';
import { guarded } from './move.runner';
import { checkChangeable } from './moves.service';
import { type Stage, Stages } from './stages.service';

const ONE_BATTLE = { battles: 1, travelDays: 0, flowTrips: 0 };

/** The ways out of a battle that leave nothing to take. */
const GONE = ['destroyed', 'sunk', 'slain', 'escaped'];

function prizesIn(battle: Battle, { combat, setup }: Stage, keys: readonly string[]): Combatant[] {
  return keys.map((key, place) => {
    const path = `/prizes/${place}`;
    const ship = shipNamed(battle, key, path);
    if (keys.indexOf(key) < place) throw invalidRequest(`${key} is named twice.`, path);
    const { out, side, index, capturedBy } = ship;
    const beaten = out === undefined ? side !== setup.ships[index]?.side : !GONE.includes(out);
    if (beaten || capturedBy !== undefined) return ship;
    const message =
      out === undefined
        ? `${key} has not been beaten. If it was taken at the table, first send adjust with its new side.`
        : `${key} is gone (${out}), and so is no prize.`;
    throw notAllowed(combat.turnRule, message, path);
  });
}

/** Writes what the battle did to the ship records. Gives those of the ships that had one, and of the prizes. */
async function writeRecords(visit: Visit, stage: Stage, head: Head, keys: readonly string[], budget: Budget) {
  const { combat, rules, setup } = stage;
  const ctx = seededContext(rules, `${head.dice.seed}:after`, budget);
  const { battle } = guarded(stage, () =>
    Encounter.resume(combat, JSON.parse(head.snapshot), stage.ships(budget).designs, ctx),
  );
  const specAfter = (ship: Combatant) =>
    guarded(stage, () => combat.shipAfter(ship, setup.ships[ship.index]?.ship ?? {}, ctx));
  const taken = prizesIn(battle, stage, keys);
  const held = await releaseShips(visit, head.id);

  const records = new Map<Combatant, StoredShip>();
  for (const ship of battle.ships) {
    const row = held.find(({ id }) => id === setup.ships[ship.index]?.shipId);
    if (!row) continue;
    const spec = specAfter(ship);
    records.set(
      ship,
      await updateShip(visit, row, { spec: rules.ruleset.afterService?.(spec, ONE_BATTLE, ctx) ?? spec }),
    );
  }
  const prizes: StoredShip[] = [];
  for (const ship of taken) {
    const day = Math.max(0, ...held.map((row) => row.day));
    prizes.push(
      records.get(ship) ?? (await insertShip(visit, { name: ship.name, spec: specAfter(ship), day, balanceGp: 0 })),
    );
  }
  return { ships: [...records.values()], prizes };
}

@Injectable()
export class FinishService {
  constructor(
    private readonly gate: Gate,
    private readonly rules: CampaignRulesService,
    private readonly stages: Stages,
    private readonly signals: Signals,
  ) {}

  /** Nothing is played, so all of it is one short transaction. */
  finish(call: KeyedCall<EncounterIds, FinishRequest>): Promise<FinishedEncounter> {
    const { budget } = call.caller;
    const { prizes: keys = [] } = call.body;
    return this.gate.write(call, 'gm', async (visit) => {
      const { session } = visit;
      const head = await readHead(visit, call.ids.encounterId);
      checkChangeable(call, head);
      const stage = await this.stages.of(session, head.id);
      const rules = await this.rules.of(visit);
      if (keys.length > 0 && rules.ruleset !== stage.rules.ruleset) {
        throw notInRuleset(`This campaign keeps only ships of ${rules.ruleset.id}.`, '/prizes');
      }
      await spendBytes(visit, -(await dropSnapshots(session, head.id)));
      const played = guarded(stage, () => playMove(stage, { ...head, move: { kind: 'finish' } }, budget));
      await append(
        session,
        nextVersion(visit, head, { commands: head.commands, finished: true, previous: null }, played),
      );
      const { ships, prizes } = await writeRecords(visit, stage, head, keys, budget);
      this.signals.send(session, ENCOUNTER_CHANGED, head.id);

      const answer = {
        ...updateFor(new Seat(visit.key, stage), head, played),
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
