import type { Ability } from '../catalog/figures';
import { type Advantage, netAdvantage } from '../dice/dice';
import type { Timer } from '../encounter/timers';
import { mapped } from '../objects';
import { unknownId } from '../problem';
import type { Person } from './person';

const HELPLESS = ['paralyzed', 'petrified', 'stunned', 'unconscious'];
const CANNOT_ACT = ['incapacitated', ...HELPLESS];
const ATTACKS_BADLY = ['blinded', 'frightened', 'poisoned', 'prone', 'restrained'];
const EASY_TO_HIT = ['blinded', 'restrained', ...HELPLESS];

export const PERSON_CONDITIONS = [...CANNOT_ACT, ...ATTACKS_BADLY, 'charmed', 'deafened', 'grappled', 'invisible'];

export interface PersonCondition extends Timer {
  /** Tried again as each of the victim's turns ends. */
  save?: { ability: Ability; dc: number };
  /** Whether any healing ends it. */
  untilHealed?: boolean;
  /** The ship and person, by index, whose concentration on `spell` keeps it up. */
  source?: { ship: number; person: number; spell: string };
}

/** What a battle changes about a person. Plain JSON. */
export interface Vitals {
  hp: number;
  /** These two only in a book that has such rules. */
  tempHp?: number;
  maxHpLost?: number;
  dead: boolean;
  /** At 0 hit points: whether the death saves have stopped. */
  stable: boolean;
  deathSuccesses: number;
  deathFailures: number;
  conditions: PersonCondition[];
  slots: number[];
  /** The spell that they keep up, and the rounds that it has left. */
  sustained: { spell: string; slotLevel: number; rounds: number; concentration: boolean } | undefined;
}

/** A ship with people aboard. `vitals` has one item for each of the design's people. */
export interface Crewed {
  key: string;
  name: string;
  design: { people: readonly Person[] };
  vitals: Vitals[];
}

/** One person of one ship, as they are now. */
export interface Member {
  ship: Crewed;
  index: number;
  person: Person;
  vitals: Vitals;
}

export const vitalsOf = (people: readonly Person[]): Vitals[] =>
  mapped(people, ({ character, maxHp, maxSlots }) => ({
    hp: character.dead ? 0 : (character.hp ?? maxHp),
    dead: character.dead ?? false,
    stable: true,
    deathSuccesses: 0,
    deathFailures: 0,
    conditions: [],
    slots: [...(character.spellSlots ?? maxSlots)],
    sustained: undefined,
  }));

export function memberAt(ship: Crewed, index: number): Member {
  const [person, vitals] = [ship.design.people[index], ship.vitals[index]];
  if (!person || !vitals) throw new Error(`There is no person ${index}.`);
  return { ship, index, person, vitals };
}

export function memberNamed(ship: Crewed, key: string, path: string): Member {
  const keys = ship.design.people.map((person) => person.key);
  if (!keys.includes(key)) throw unknownId('character', key, keys, path);
  return memberAt(ship, keys.indexOf(key));
}

/** The ship's named characters, living or dead. */
export function charactersOf(ship: Crewed): Member[] {
  const { people } = ship.design;
  const members: Member[] = [];
  for (let index = 0; index < people.length; index++) if (people[index]?.named) members.push(memberAt(ship, index));
  return members;
}

const hasAny = ({ conditions }: Vitals, ids: readonly string[]): boolean =>
  conditions.length > 0 && conditions.some(({ id }) => ids.includes(id));

export const canAct = (vitals: Vitals): boolean => vitals.hp > 0 && !hasAny(vitals, CANNOT_ACT);

export const isDying = ({ hp, dead, stable }: Vitals): boolean => hp === 0 && !dead && !stable;

/** Fails Strength and Dexterity saves, and any melee hit is a critical one. */
export const isHelpless = (vitals: Vitals): boolean => vitals.hp === 0 || hasAny(vitals, HELPLESS);

export const isRestrained = (vitals: Vitals): boolean => hasAny(vitals, ['restrained']);

/** Whether a named character still stands, so that a boarding is theirs to fight. */
export const hasDefenders = ({ design, vitals }: Crewed): boolean =>
  design.people.some(({ named }, index) => named && (vitals[index]?.hp ?? 0) > 0);

/** What the conditions of both do to an attack roll. Either may be a hand or a ship, which has none. */
export function advantageBetween(
  attacker: Vitals | undefined,
  victim: Vitals | undefined,
  melee: boolean,
  also?: Advantage,
): Advantage {
  const has = (vitals: Vitals | undefined, ...ids: string[]) => vitals !== undefined && hasAny(vitals, ids);
  const prone = has(victim, 'prone') || victim?.hp === 0;
  return netAdvantage(
    has(attacker, 'invisible') || has(victim, ...EASY_TO_HIT) || victim?.hp === 0 || (prone && melee),
    has(attacker, ...ATTACKS_BADLY) || has(victim, 'invisible') || (prone && !melee),
    also,
  );
}
