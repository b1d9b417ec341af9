import type { Abilities, Ability, DamageDice, DamageType } from '../catalog/figures';
import { type DiceExpression, parseDice } from '../dice/expression';
import { abilityModifier, proficiencyBonus } from '../numbers';
import { invalidRequest } from '../problem';
import type { Character } from './character.shapes';

export interface DamagePart {
  dice: DiceExpression;
  type?: DamageType;
}

/** What never changes in a battle about someone aboard. A book may add to it. */
export interface Person {
  key: string;
  name: string;
  /** False for a pilot who is not among the ship's `characters`. */
  named: boolean;
  level: number;
  ac: number;
  maxHp: number;
  abilities: Abilities;
  savingThrows: readonly Ability[];
  spellModifier: number;
  spellAttack: number;
  spellDc: number;
  maxSlots: readonly number[];
  /** As it came aboard. */
  character: Character;
}

type Aptitude = Pick<Person, 'abilities' | 'level' | 'savingThrows'>;

/** The caster levels at which a full caster gains a slot of 1st level, of 2nd, and so on. */
const SLOTS_GAINED = [[1, 1, 2, 3], [3, 3, 4], [5, 5, 6], [7, 8, 9], [9, 10, 18], [11, 19], [13, 20], [15], [17]];

const SLOTS_BY_LEVEL = Array.from({ length: 21 }, (_, level) =>
  SLOTS_GAINED.map((gains) => gains.filter((at) => at <= level).length).filter(Boolean),
);

export const fullCasterSlots = (level: number): readonly number[] => SLOTS_BY_LEVEL[Math.min(level, 20)] ?? [];

/** Without `maxHp`, `hp` is both. */
export const maxHpOf = ({ maxHp, hp, level = 1 }: Character): number => maxHp ?? (hp || 5 + 6 * level);

export const modifierOf = ({ abilities }: Pick<Person, 'abilities'>, ability: Ability): number =>
  abilityModifier(abilities[ability] ?? 10);

export const saveBonusOf = (person: Aptitude, ability: Ability): number =>
  modifierOf(person, ability) + (person.savingThrows.includes(ability) ? proficiencyBonus(person.level) : 0);

export const damagePartsOf = (damage: readonly DamageDice[] = [], path = ''): DamagePart[] =>
  damage.map(({ dice, type }, at) => ({ dice: parseDice(dice, `${path}/${at}/dice`), type }));

/** Refuses figures that contradict each other. `path` points at the character. */
export function checkCharacter(character: Character, path: string): void {
  const { hp = 0, spellSlots, maxSpellSlots, attacks } = character;
  if (hp > maxHpOf(character)) throw invalidRequest('hp is more than maxHp.', `${path}/hp`);
  if (maxSpellSlots && spellSlots?.some((left, at) => left > (maxSpellSlots[at] ?? 0)))
    throw invalidRequest('More slots are left than maxSpellSlots has.', `${path}/spellSlots`);
  attacks?.forEach(({ damage }, at) => damagePartsOf(damage, `${path}/attacks/${at}/damage`));
}

export function personOf(character: Character, path: string, named = true): Person {
  checkCharacter(character, path);
  const { key, name = key, level = 1, abilities = {}, savingThrows = [] } = character;
  const { dex = 10, int = 10, wis = 10, cha = 10 } = abilities;
  const spellModifier = character.spellcastingModifier ?? abilityModifier(Math.max(int, wis, cha));
  const spellAttack = character.spellAttackBonus ?? proficiencyBonus(level) + spellModifier;
  return {
    key,
    name,
    named,
    level,
    ac: character.ac ?? 10 + abilityModifier(dex),
    maxHp: maxHpOf(character),
    abilities,
    savingThrows,
    spellModifier,
    spellAttack,
    spellDc: character.spellSaveDc ?? 8 + spellAttack,
    maxSlots: character.maxSpellSlots ?? character.spellSlots ?? fullCasterSlots(level),
    character,
  };
}

const UNNAMED_PILOT = personOf({ key: 'pilot', name: 'The pilot' }, '', false);

/** For a book whose pilot is never one of the `characters`: those in their order, and then the pilot. */
export const charactersThenPilot = (characters: readonly Character[] = []): Person[] => [
  ...characters.map((character, at) => personOf(character, `/characters/${at}`)),
  UNNAMED_PILOT,
];
