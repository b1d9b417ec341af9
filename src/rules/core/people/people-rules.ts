import type { Damage } from '../calculations/attack.shapes';
import type { Advantage } from '../dice/dice';
import type { Battle, Combatant } from '../encounter/battle';
import type { Engine, Refusal } from '../encounter/combat';
import type { Command } from '../encounter/setup.shapes';
import type { CastableSpell } from '../spells/spell.shapes';
import type { Hands } from './hands';
import type { PeopleCommand } from './people.shapes';
import type { Save } from './personal-attack';
import type { Crewed, Member } from './vitals';

export type CrewedShip = Combatant & Crewed;

export type PersonalCommand = PeopleCommand &
  Pick<Command, 'character' | 'target' | 'weapon' | 'damage' | 'hp' | 'conditions'> & { aim?: string };

export type PeopleEngine = Engine & { ship: CrewedShip; battle: Battle<CrewedShip>; command: PersonalCommand };

/** One command as it is carried out. */
export interface Scene<E extends Engine> {
  battle: E['battle'];
  /** The ship of whoever acts. */
  ship: E['ship'];
  command: E['command'];
  ctx: E['ctx'];
}

/** One dart, ray, burst or weapon blow, on its way to a ship. */
export interface Blow {
  name: string;
  spell: CastableSpell | undefined;
  /** The level of whoever deals it. */
  level: number;
  /** With neither an attack nor a save, it simply hits. */
  attackBonus: number | undefined;
  advantage: Advantage;
  save: Save | undefined;
  melee: boolean;
  /** True for the part that the command aims at, and false for a hull that is only caught in an area. */
  aimed: boolean;
  /** Rolls the damage. All that one area catches share a roll. */
  roll(critical: boolean): Damage[];
}

/** An attack roll, and what it is against. */
export interface Attempt {
  natural: number;
  bonus: number;
  ac: number;
}

/** How one book's ships carry people. It is all that the shared actions need to know of the book. */
export interface PeopleRules<E extends PeopleEngine> {
  handsOf(ship: E['ship']): Hands;
  /** The hands in a deck fight, where those are not all of them. */
  boardingPartyOf?(ship: E['ship'], battle: E['battle']): Hands;
  /** Whether the loser of a rolled deck fight falls back to its own ship, which is then not captured. */
  retreats?(loser: E['ship'], battle: E['battle']): boolean;
  /** Each blow falls on a different hand. */
  hurtHands(battle: E['battle'], ship: E['ship'], blows: readonly number[], ctx: E['ctx']): void;
  /** In place of `hurt`, for a book with more to do about a wound. */
  hurtPerson?(scene: Scene<E>, target: E['ship'], victim: Member, damage: number, critical: boolean): void;
  /** Whether another ship can get at this character. Left out, all are on deck. */
  isOnDeck?(ship: E['ship'], person: number): boolean;
  /** So many hands lose their next turn's work. */
  hinderHands?(ship: E['ship'], count: number): void;
  /** Nothing for a creature, which has no deck and is itself the target. */
  deckOf(ship: E['ship']): { lengthFt: number; beamFt: number } | undefined;
  /** After anything that may have felled or raised somebody, such as the pilot. */
  afterHarm?(battle: E['battle'], ship: E['ship'], ctx: E['ctx']): void;

  /** The index of the person who acts when a command names nobody. */
  pilotOf(ship: E['ship']): number;
  /** The book's own limits on a person's action, such as one a turn. */
  refuseAction(scene: Scene<E>, person: number): Refusal | undefined;
  spendAction(scene: Scene<E>, person: number): void;
  /** Lets the target's side answer an attack roll that would hit. `victim` is `hand` for a nameless one, and left out for the hull. */
  answerHit?(scene: Scene<E>, target: E['ship'], roll: Attempt, victim?: Member | 'hand'): Attempt;
  /** Whether a spell is stopped once its action and slot are spent. */
  isCountered?(scene: Scene<E>, name: string, level: number): boolean;

  /** From one ship's side to the other's. */
  distanceFt(battle: E['battle'], a: E['ship'], b: E['ship']): number;
  /** The same, for what an area catches, where a book does not track every pair. */
  apartFt?(battle: E['battle'], a: E['ship'], b: E['ship']): number;
  /** The fields of a command that the hooks here read, such as `aim`. */
  takes: readonly (keyof E['command'] & string)[];
  refuseTarget?(scene: Scene<E>, target: E['ship']): Refusal | undefined;
  /** Asked once for an action that makes attack rolls. */
  advantageOf?(scene: Scene<E>, target: E['ship']): Advantage;
  /** Added to the AC and Dexterity saves of those on deck. Left out, 2. */
  coverOf?(scene: Scene<E>, target: E['ship']): number;
  /** Rolls any attack or save, and deals the damage. `landBlow` does the rolling for a book with no rules of its own. */
  strikeShip(scene: Scene<E>, target: E['ship'], blow: Blow): void;
  /** Whether an area that is aimed at the hull catches the deck as well. */
  openDecks?: boolean;
  /** Whether a spell that targets only creatures also works on a ship. */
  shipsAreCreatures?: boolean;
}
