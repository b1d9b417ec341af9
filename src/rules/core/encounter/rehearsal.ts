import type { Budget } from '../budget';
import { PlayDice } from '../dice/play-dice';
import { SeededSource } from '../dice/sources';
import { playContext } from '../play-context';
import { atPath, invalidRequest, Problem } from '../problem';
import { checkVariant } from '../validation/check';
import type { Encounter, Snapshot } from './encounter';
import { EventLog } from './events';
import type { Battlefield } from './battlefield';
import { bareBattle, dropDesigns } from './muster';
import { stateIn } from './state';
import { MOST_SHIPS } from './setup.shapes';
import type { ShipEntrant } from './stations';

const ROUNDS_AHEAD = 1;
/** A fleet's rehearsal may stop short here. */
const WORK_A_SNAPSHOT = 20_000;

/** What a snapshot gives, for the caller to check against the book's shapes. */
export interface Rehearsed {
  state: unknown;
  ships: unknown[];
  /** The command that waits on a reaction. */
  command?: unknown;
}

const typeOf = (value: unknown): string => (Array.isArray(value) ? 'list' : typeof value);

/** Wherever both have a value it must be of one type. Fields come and go in play, so their absence proves nothing. */
function compare(value: unknown, fresh: unknown, path: string): void {
  if (value === null) return;
  if (fresh !== undefined && fresh !== null && typeOf(value) !== typeOf(fresh)) {
    throw new Error(`${path} is not of the type ${typeOf(fresh)}.`);
  }
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER)
    throw new Error(`${path} is out of range.`);
  if (typeof value !== 'object') return;
  const model: Record<string, unknown> = Object(fresh);
  for (const [key, part] of Object.entries(value)) {
    compare(part, model[key] ?? (Array.isArray(fresh) ? fresh[0] : undefined), `${path}/${key}`);
  }
}

function checkJoined({ combat, rules, setup }: Battlefield, joined: readonly ShipEntrant[]): void {
  if (setup.ships.length + joined.length > MOST_SHIPS) throw new Error('it has too many ships.');
  for (const entrant of joined)
    checkVariant(combat.command, { ship: 'any', action: 'join', entrant }, rules.catalog.ruleset);
}

function checkStructure(snapshot: Snapshot, fresh: Snapshot, entrants: readonly ShipEntrant[]): void {
  compare(snapshot, { ...fresh, pending: { question: {}, rolls: [{ sides: 1, value: 1 }], answers: [''] } }, '');
  const { ships, round, maxRounds } = snapshot.battle;
  const inPlace = entrants.every(({ key }, index) => ships[index]?.key === key && ships[index].index === index);
  if (!inPlace || ships.length !== entrants.length) throw new Error('its ships are not those of the setup.');
  if (maxRounds !== fresh.battle.maxRounds || !(round >= 1 && round <= maxRounds)) {
    throw new Error('its round is out of range.');
  }
}

/** A missing figure shows as NaN once it has been worked with. */
function refuseNaN(_key: string, value: unknown): unknown {
  if (Number.isNaN(value)) throw new Error('a figure is missing.');
  return value;
}

/** Any pending reaction is passed, and the autopilot then plays every ship into the next round. */
function playAhead(encounter: Encounter): void {
  const { battle, question } = encounter;
  encounter.options();
  battle.maxRounds = battle.round + ROUNDS_AHEAD;
  for (const ship of battle.ships) ship.autopilot = true;
  if (question) encounter.play({ ship: question.ship, action: 'pass' });
  if (!encounter.battle.outcome) encounter.switchAutopilot(battle.ships[0]?.key ?? '', true);
  JSON.stringify(stateIn(encounter), refuseNaN);
  dropDesigns(encounter.battle);
  JSON.stringify(encounter.live, refuseNaN);
}

function contextFor({ rules }: Battlefield, budget: Budget) {
  const dice = new PlayDice(new SeededSource('rehearsal'), budget, []);
  return { ...playContext(rules, dice, budget), events: new EventLog(dice.record ?? [], budget) };
}

function rehearseOne(field: Battlefield, text: string, fresh: Snapshot, budget: Budget, playsOn: boolean): Rehearsed {
  const { combat } = field;
  const { joined = [] } = (JSON.parse(text) as Snapshot).battle;
  checkJoined(field, joined);
  const grown = field.withJoined(joined);
  grown.ships(budget);
  const resume = (part: Budget) => grown.resume(JSON.parse(text) as Snapshot, contextFor(field, part));
  const now = resume(budget.part());
  const { ctx } = now;
  const snapshot = JSON.parse(now.snapshot) as Snapshot;
  checkStructure(snapshot, fresh, grown.entrants);
  const ships = now.battle.ships.map((ship) => combat.shipAfter(ship, grown.entrants[ship.index]?.ship ?? {}, ctx));
  const state = stateIn(now);
  if (state.ships.some(({ hp }) => typeof hp !== 'number')) throw new Error('a ship has no hit points.');
  const result = JSON.stringify({ state, ships, command: snapshot.pending?.command }, refuseNaN);
  try {
    if (playsOn) playAhead(resume(budget.part(WORK_A_SNAPSHOT)));
  } catch (error) {
    // A refusal would be a refusal in play too, and harms nothing.
    if (!(error instanceof Problem)) throw error;
  }
  return JSON.parse(result) as Rehearsed;
}

/**
 * Tries out snapshots that come from outside: each is compared with the battle's start and viewed, and the last is played on.
 * This alone among the rules catches errors, since here they are the input's fault.
 */
export function rehearse(field: Battlefield, snapshots: readonly string[], budget: Budget): Rehearsed[] {
  const { combat, setup } = field;
  const start = () => combat.start(bareBattle(setup, field.ships(budget).designs), setup, contextFor(field, budget));
  const fresh = { battle: dropDesigns(atPath('/setup', start)) };
  return snapshots.map((text, index) => {
    try {
      return rehearseOne(field, text, fresh, budget, index === snapshots.length - 1);
    } catch (error) {
      const cause = error instanceof TypeError ? 'a part of it is missing.' : (error as Error).message;
      throw invalidRequest(`This battle state is spoilt: ${cause}`, `/snapshots/${index}/snapshot`);
    }
  });
}
