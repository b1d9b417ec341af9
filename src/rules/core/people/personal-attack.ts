import type { Damage } from '../calculations/attack.shapes';
import type { Ability } from '../catalog/figures';
import type { Dice } from '../dice/dice';
import { meanOf, rollDice } from '../dice/expression';
import { proficiencyBonus, sumOf } from '../numbers';
import { memoized } from '../objects';
import type { CastableSpell, SpellArea } from '../spells/spell.shapes';
import type { CharacterAttack } from './character.shapes';
import { type DamagePart, damagePartsOf, modifierOf, type Person } from './person';

export const MELEE_FT = 10;
const EXTRA_ATTACK_LEVEL = 5;

export interface Save {
  ability: Ability;
  dc: number;
  onSuccess: 'half' | 'none';
}

/** A person's spell or weapon, with every figure settled. */
export interface PersonalAttack {
  name: string;
  spell?: CastableSpell;
  damage: readonly DamagePart[];
  attackBonus?: number;
  save?: Save;
  melee: boolean;
  /** Past `normalFt` an attack roll has disadvantage. */
  normalFt: number;
  reachFt: number;
  area?: SpellArea;
  /** Its darts, blows or targets. */
  count: number;
  /** Whether several of them may strike the same target, each with a roll of its own. */
  darts: boolean;
}

export const rollDamage = (dice: Dice, { damage, name }: PersonalAttack, critical: boolean): Damage[] =>
  damage.map((part) => ({ amount: rollDice(dice, part.dice, `${name} damage`, critical ? 2 : 1), type: part.type }));

export const totalOf = (damage: readonly Damage[]): number => sumOf(damage, ({ amount }) => amount);

export const meanDamage = ({ damage }: PersonalAttack): number => sumOf(damage, ({ dice }) => meanOf(dice));

/** What is left of an amount after a save. */
export const afterSave = (amount: number, save: Save | undefined, saved: boolean): number =>
  !saved ? amount : save?.onSuccess === 'half' ? Math.floor(amount / 2) : 0;

function weaponOf(person: Person, { name, attackBonus, damage, rangeFt, count = 1 }: CharacterAttack): PersonalAttack {
  const normalFt = rangeFt?.normal ?? rangeFt?.long ?? MELEE_FT;
  const usual = proficiencyBonus(person.level) + Math.max(modifierOf(person, 'str'), modifierOf(person, 'dex'));
  return {
    name,
    damage: damagePartsOf(damage),
    attackBonus: attackBonus ?? usual,
    melee: !rangeFt,
    normalFt,
    reachFt: rangeFt?.long ?? normalFt,
    count,
    darts: true,
  };
}

/** For a character with no `attacks`. */
function usualWeapons(person: Person): CharacterAttack[] {
  const dex = modifierOf(person, 'dex');
  const best = Math.max(dex, modifierOf(person, 'str'));
  const d8 = (bonus: number) => `1d8${bonus < 0 ? '' : '+'}${bonus}`;
  return [
    {
      name: 'Sword',
      damage: [{ dice: d8(best), type: 'slashing' }],
      count: person.level >= EXTRA_ATTACK_LEVEL ? 2 : 1,
    },
    {
      name: 'Crossbow',
      attackBonus: proficiencyBonus(person.level) + dex,
      damage: [{ dice: d8(dex), type: 'piercing' }],
      rangeFt: { normal: 80, long: 320 },
    },
  ];
}

export const weaponsOf: (person: Person) => readonly PersonalAttack[] = memoized((person) =>
  (person.character.attacks ?? usualWeapons(person)).map((attack) => weaponOf(person, attack)),
);
