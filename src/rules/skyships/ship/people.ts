import type { Ability } from '../../core/catalog/figures';
import { proficiencyBonus } from '../../core/numbers';
import { extended } from '../../core/objects';
import {
  modifierOf,
  type Person as CommonPerson,
  personOf as commonPersonOf,
  saveBonusOf,
} from '../../core/people/person';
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

export interface Person extends CommonPerson {
  skills: readonly string[];
  spellcaster: boolean;
  pilotingBonus: number;
  conSaveBonus: number;
}

type Aptitude = Pick<Person, 'abilities' | 'level' | 'skills'>;

export const checkBonusOf = (person: Aptitude, ability: Ability, skills: readonly string[] = []): number =>
  modifierOf(person, ability) +
  (skills.some((skill) => person.skills.includes(skill)) ? proficiencyBonus(person.level) : 0);

function personOf(character: SkyshipsCharacter, named: boolean, path: string): Person {
  const common = commonPersonOf(character, path, named);
  const skills =
    character.skills?.map((skill, index) => oneOf('skill', skill, SKILLS, `${path}/skills/${index}`)) ?? [];
  return Object.assign(common, {
    skills,
    spellcaster: character.spellcaster ?? (character.maxSpellSlots ?? character.spellSlots)?.some(Boolean) ?? false,
    pilotingBonus: checkBonusOf({ abilities: common.abilities, level: common.level, skills }, 'wis', ['vehicles']),
    conSaveBonus: saveBonusOf(common, 'con'),
  });
}

/** The pilot, and then everyone else. What `pilot` gives outranks a character of that key. */
export function peopleOf(
  { pilot: given = {}, characters = [] }: SkyshipsSpec,
  ctx: SkyshipsContext,
): [Person, ...Person[]] {
  refuseRepeatedKeys(characters, '/characters');
  const index = characters.findIndex((one) => one.key === PILOT_KEY);
  const own = characters[index] ?? { key: PILOT_KEY, name: 'The pilot' };
  const { level = own.level, abilities = own.abilities } = given;
  const pilot = personOf(extended(own, { level, abilities, spellcaster: true }), index >= 0, `/characters/${index}`);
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
