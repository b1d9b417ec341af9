import type { Abilities, Ability } from '../../core/catalog/figures';
import { abilityModifier, proficiencyBonus } from '../../core/numbers';
import { oneOf } from '../../core/problem';
import { refuseRepeatedKeys } from '../../core/ship/fittings';
import { signed } from '../../core/words';
import type { SkyshipsContext } from './context';
import type { SkyshipsCharacter, SkyshipsSpec } from './ship.shapes';

const PILOT_KEY = 'pilot';

const SKILLS = [
  ...['acrobatics', 'animal-handling', 'arcana', 'athletics', 'deception', 'history', 'insight', 'intimidation'],
  ...['investigation', 'medicine', 'nature', 'perception', 'performance', 'persuasion', 'religion'],
  ...['sleight-of-hand', 'stealth', 'survival', 'carpenters-tools', 'vehicles'],
];

export interface Person {
  key: string;
  name: string;
  /** False only for a pilot who is not among the ship's `characters`. */
  named: boolean;
  level: number;
  abilities: Abilities;
  skills: readonly string[];
  savingThrows: readonly Ability[];
  spellcaster: boolean;
  pilotingBonus: number;
  conSaveBonus: number;
}

type Aptitude = Pick<Person, 'abilities' | 'level' | 'skills' | 'savingThrows'>;

export const modifierOf = ({ abilities }: Aptitude, ability: Ability): number =>
  abilityModifier(abilities[ability] ?? 10);

export const checkBonusOf = (person: Aptitude, ability: Ability, skills: readonly string[] = []): number =>
  modifierOf(person, ability) +
  (skills.some((skill) => person.skills.includes(skill)) ? proficiencyBonus(person.level) : 0);

export const saveBonusOf = (person: Aptitude, ability: Ability): number =>
  modifierOf(person, ability) + (person.savingThrows.includes(ability) ? proficiencyBonus(person.level) : 0);

function personOf(character: SkyshipsCharacter, named: boolean, path: string): Person {
  const { key, name = key, level = 1, abilities = {}, savingThrows = [], spellcaster = false } = character;
  const skills =
    character.skills?.map((skill, index) => oneOf('skill', skill, SKILLS, `${path}/skills/${index}`)) ?? [];
  const aptitude = { level, abilities, skills, savingThrows };
  const pilotingBonus = checkBonusOf(aptitude, 'wis', ['vehicles']);
  const conSaveBonus = saveBonusOf(aptitude, 'con');
  return { key, name, named, level, abilities, skills, savingThrows, spellcaster, pilotingBonus, conSaveBonus };
}

/** The pilot, and then everyone else. What `pilot` gives outranks a character of that key. */
export function peopleOf(
  { pilot: given = {}, characters = [] }: SkyshipsSpec,
  ctx: SkyshipsContext,
): [Person, ...Person[]] {
  refuseRepeatedKeys(characters, '/characters');
  const index = characters.findIndex((one) => one.key === PILOT_KEY);
  const own = characters[index] ?? { key: PILOT_KEY, name: 'The pilot' };
  const { key, name, skills, savingThrows } = own;
  const { level = own.level, abilities = own.abilities } = given;
  const pilot = personOf(
    { key, name, level, abilities, skills, savingThrows, spellcaster: true },
    index >= 0,
    `/characters/${index}`,
  );
  pilot.pilotingBonus = given.checkBonus ?? pilot.pilotingBonus;
  pilot.conSaveBonus = given.conSaveBonus ?? pilot.conSaveBonus;
  if (level === undefined) ctx.trace?.add('Pilots', 'The pilot is level 1 by default.');
  if (given.checkBonus === undefined) {
    ctx.trace?.add('maneuver-check', `The pilot's own bonus is ${signed(pilot.pilotingBonus)} by default.`);
  }
  const people: [Person, ...Person[]] = [pilot];
  characters.forEach((one, at) => {
    if (at !== index) people.push(personOf(one, true, `/characters/${at}`));
  });
  return people;
}

/** Whether anyone aboard is a named character, whose own fight decides a boarding. */
export const hasLeaders = ({ people }: { people: readonly Person[] }): boolean => people.some(({ named }) => named);
