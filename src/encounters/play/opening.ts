import { randomBytes, randomUUID } from 'node:crypto';
import type { Visit } from '../../campaigns/access/gate.service';
import { bindAtBattle } from '../../campaigns/keys/binding';
import { commit } from '../../campaigns/records/change';
import { checkedMetadata } from '../../campaigns/records/metadata';
import { bytesOfRecord, checkCount, spendBytes } from '../../campaigns/records/quotas';
import {
  type BattleDice,
  Book,
  checkVariant,
  type Combat,
  type DiceChoice,
  invalidRequest,
  type JoinCommand,
  notInRuleset,
  type Played,
  refuseSeedWithMode,
  type Setup,
  shipIdsIn,
  withStoredShips,
} from '../../rules/core';
import { holdShips, shipLookupFor } from '../../campaigns/ships/ship-records';
import { rulesetNamed } from '../../rules/registry';
import { shapesOf, type StoredEncounterRequest } from '../encounter.shapes';
import { checkEventCount } from '../storage/log';
import { nextVersion } from '../storage/next-version';
import { EncounterRow } from '../storage/encounter.entity';
import type { EncounterRecord } from '../storage/heads';
import { ENTERS_ONCE } from './joining';
import { StoredBattlefield } from './battlefield-cache.service';
import { homebrewAtStart } from './used-homebrew';

export const MOST_ENCOUNTERS = 2000;
const SEED_BYTES = 16;

const INSERT_SETUP =
  'INSERT INTO encounter_setups (encounter_id, setup, house_rules, homebrew) VALUES ($1, $2, $3, $4)';

const recordIdsIn = ({ ships }: Setup): string[] => ships.flatMap(({ shipId }) => shipId ?? []);

function checkEntrants({ ships }: Setup, ours: Book, rules: Book): void {
  ships.forEach(({ shipId, metadata }, index) => {
    checkedMetadata(metadata, `/ships/${index}/metadata`);
    if (shipId === undefined) return;
    const path = `/ships/${index}/shipId`;
    if (rules.ruleset !== ours.ruleset) {
      throw notInRuleset(`This campaign's ships go by ${ours.ruleset.id}, not ${rules.ruleset.id}.`, path);
    }
    if (ships.findIndex((other) => other.shipId === shipId) < index) {
      throw invalidRequest(ENTERS_ONCE, path);
    }
  });
}

function checkOpeningJoin({ command: shape }: Combat, command: JoinCommand, path: string): void {
  checkedMetadata(command.entrant?.metadata, `${path}/metadata`);
  if (shipIdsIn(shape, command).length === 0) return;
  throw invalidRequest(
    'A ship record cannot join among the first commands. Put it in ships, or send join later.',
    path,
  );
}

/** The battlefield that a request asks for, with the ship records as they are now. `ours` are the campaign's rules. */
export async function battlefieldFor(
  visit: Visit,
  ours: Book,
  request: StoredEncounterRequest,
): Promise<StoredBattlefield> {
  const {
    name: _name,
    metadata: _metadata,
    hidden: _hidden,
    commands,
    dice: _dice,
    ruleset: asked,
    houseRules = [],
    ...setup
  } = request;
  const ruleset = asked === undefined ? ours.ruleset : rulesetNamed(asked);
  const shapes = shapesOf(ruleset.combat);
  checkVariant(shapes.request, request, ruleset.id);
  const rules =
    ruleset === ours.ruleset
      ? ours.withHouseRules(ours.houseRules.with(houseRules).chosen)
      : new Book(ruleset, {}, houseRules);
  checkEntrants(setup, ours, rules);
  commands?.forEach((command, index) => checkOpeningJoin(ruleset.combat, command, `/commands/${index}/entrant`));
  const written = withStoredShips(shapes.setup, setup, await shipLookupFor(visit, shapes.setup, setup));
  // A copied record must fit this book too.
  if (ruleset !== ours.ruleset) checkVariant(shapes.setup, written, ruleset.id);
  return new StoredBattlefield(
    new Book(ruleset, homebrewAtStart(rules, written, commands), rules.houseRules.chosen),
    written,
  );
}

export function diceFor(choice: DiceChoice = {}): BattleDice {
  refuseSeedWithMode(choice);
  return { seed: choice.seed ?? randomBytes(SEED_BYTES).toString('hex'), position: 0, mode: choice.mode };
}

/** The row starts empty, at version 0, and its opening is appended like any other move. */
export async function openingOf(request: StoredEncounterRequest, { rules, setup }: StoredBattlefield, played: Played) {
  const { dice, state } = played;
  checkEventCount(played.events.length);
  const metadata = checkedMetadata(request.metadata) ?? null;
  const row = {
    ...{ id: randomUUID(), name: request.name ?? null, ruleset: rules.ruleset.id, metadata, createdAt: new Date() },
    ...{ version: 0, setupVersion: 1, commands: request.commands?.length ?? 0, lastEventId: 0, finished: false },
    ...{ dice, state, hidden: request.hidden ?? false },
    bytes: bytesOfRecord([request.name, metadata, setup, rules.houseRules.chosen, rules.homebrew, dice, state]),
  };
  return { row, first: await nextVersion(row, played, { previous: null }) };
}

export async function insertEncounter(
  visit: Visit,
  { rules, setup }: StoredBattlefield,
  { row, first }: Awaited<ReturnType<typeof openingOf>>,
): Promise<EncounterRecord> {
  const { session, campaign } = visit;
  const frozen = [setup, rules.houseRules.chosen, rules.homebrew];
  await checkCount(visit, EncounterRow, MOST_ENCOUNTERS, 'encounters');
  await holdShips(visit, recordIdsIn(setup), row.id);
  await spendBytes(visit, row.bytes);
  await session.orm.insert(EncounterRow, { ...row, campaignId: campaign.id });
  await session.sql(INSERT_SETUP, [row.id, ...frozen.map((part) => JSON.stringify(part))]);
  await bindAtBattle(visit, setup);
  await commit(visit, first);
  return { ...row, version: 1, lastEventId: first.values.lastEventId };
}
