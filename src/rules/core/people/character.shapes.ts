import { Abilities, ABILITIES, type Ability, DamageDice, Range } from '../catalog/figures';
import { Bonus, Choice, Flag, Id, Int, Nested, Text } from '../shapes/fields';
import { Named } from '../shapes/shape';

export const STATIONS = ['captain', 'helm', 'guns', 'deck'] as const;
export type Station = (typeof STATIONS)[number];

export const MOST_CHARACTERS = 30;
export const MOST_CHARACTER_HP = 1000;
export const SLOTS = { list: 9, max: 20 } as const;

@Named('CharacterAttack', "A character's own weapon.")
export class CharacterAttack {
  @Text('Names it in commands.', { required: true }) name!: string;
  @Bonus('The bonus to hit. Left out, proficiency plus the better of Strength and Dexterity.') attackBonus?: number;
  @Nested('Damage on a hit.', DamageDice, { required: true, list: 5, minItems: 1 }) damage!: DamageDice[];
  @Nested('Range in feet. Left out, it is a melee weapon.', Range) rangeFt?: Range;
  @Int('The attacks that one action makes.', { min: 1, max: 8, default: 1 }) count?: number;
}

@Named('Character', 'A named person aboard, who takes personal actions.')
export class Character {
  @Id('Names the character in commands.', { required: true }) key!: string;
  @Text('The name.') name?: string;
  @Int('Character level, which also sets the proficiency bonus.', { min: 1, max: 30, default: 1 }) level?: number;
  @Int('Armor class. Left out, 10 plus the Dexterity modifier.', { max: 50, label: 'AC' }) ac?: number;
  @Int('Hit points now. Left out, they are full.', { max: MOST_CHARACTER_HP, label: 'Hit points' }) hp?: number;
  @Int('Hit points when whole. Left out, `hp`, or else 5 plus 6 a level.', { min: 1, max: MOST_CHARACTER_HP })
  maxHp?: number;
  @Flag('Whether the character is dead, which no rest mends.') dead?: boolean;
  @Nested('Ability scores. Left out, each is 10.', Abilities) abilities?: Abilities;
  @Choice('Saves that the character is proficient in.', 'Ability', ABILITIES, { list: 6 }) savingThrows?: Ability[];
  @Bonus('The spellcasting ability modifier.') spellcastingModifier?: number;
  @Bonus('The spell attack bonus. Left out, it is proficiency plus the modifier.') spellAttackBonus?: number;
  @Int('The spell save DC. Left out, it is 8 plus the spell attack bonus.', { max: 50 }) spellSaveDc?: number;
  @Int('Spell slots left, from 1st level up.', SLOTS) spellSlots?: number[];
  @Int('Spell slots after a rest. Left out, `spellSlots`.', SLOTS) maxSpellSlots?: number[];
  @Id('The spells that options offer and the autopilot tries. Any other may still be cast.', {
    list: 50,
    kind: 'spells',
  })
  spells?: string[];
  @Nested("The character's own weapons.", CharacterAttack, { list: 10 }) attacks?: CharacterAttack[];
  @Choice('The stations whose commands the character may send.', 'Station', STATIONS, { list: 4 })
  stations?: Station[];
}
