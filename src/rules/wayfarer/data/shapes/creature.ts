import { Creature } from '../../../core/catalog/entries';
import {
  Abilities,
  DAMAGE_TYPES,
  DamageDice,
  type DamageType,
  Range,
  SavingThrow,
} from '../../../core/catalog/figures';
import { Bonus, Choice, Decimal, Flag, Id, Int, Nested, Text } from '../../../core/shapes/fields';
import { Named } from '../../../core/shapes/shape';
import { HitEffect } from '../effects';

@Named('StatBlockAttack', "An attack in a creature's stat block.")
export class StatBlockAttack {
  @Text('The printed name.', { required: true }) name!: string;
  @Bonus('The bonus to hit.') attackBonus?: number;
  @Nested('The save that takes the place of an attack roll.', SavingThrow) save?: SavingThrow;
  @Nested('Reach or range.', Range, { required: true }) rangeFt!: Range;
  @Nested('Damage on a hit.', DamageDice, { required: true, list: 5 }) damage!: DamageDice[];
  @Int('How many a multiattack makes. Left out, a multiattack makes none.', { min: 1, max: 20 }) count?: number;
  @Flag("It is a legendary action, made `count` times a round on top of the creature's other attacks.")
  legendary?: boolean;
  @Nested('What a hit does besides damage.', HitEffect, { list: 5 }) hitEffects?: HitEffect[];
  @Int('Once used, it comes back when a d6 at the start of a turn shows this or more.', { min: 1, max: 6 })
  rechargeOn?: number;
  @Int('How often it can be used in a battle.', { min: 1, max: 100 }) uses?: number;
  @Decimal('The heaviest target that it can attack.', { max: 100_000 }) maxTargetTons?: number;
}

@Named('CreatureAura', 'What a creature does to the enemies near it as each of its turns starts.')
export class CreatureAura {
  @Text('The printed name.', { required: true }) name!: string;
  @Int('How far it reaches.', { required: true, max: 10_000 }) radiusFt!: number;
  @Nested('What it does.', HitEffect, { required: true, list: 5 }) hitEffects!: HitEffect[];
}

export class WayfarerCreature extends Creature {
  @Text('Hit dice.', { max: 40 }) hitDice?: string;
  @Int('Walking speed.', { max: 10_000 }) speedFt?: number;
  @Int('Flying or floating speed.', { max: 10_000 }) flySpeedFt?: number;
  @Text('Saving throws, skills, senses, languages and condition immunities.', { max: 1000 }) details?: string;
  @Choice('Damage that it ignores.', 'DamageType', DAMAGE_TYPES, { list: 13 }) damageImmunities?: DamageType[];
  @Choice('Damage that it halves.', 'DamageType', DAMAGE_TYPES, { list: 13 }) damageResistances?: DamageType[];
  @Choice('Damage that it ignores unless magic deals it.', 'DamageType', DAMAGE_TYPES, { list: 13 })
  nonmagicalImmunities?: DamageType[];
  @Choice('Damage that it halves unless magic deals it.', 'DamageType', DAMAGE_TYPES, { list: 13 })
  nonmagicalResistances?: DamageType[];
  @Id('Conditions that it cannot suffer, such as paralyzed.', { list: 20 }) conditionImmunities?: string[];
  @Nested('Its bonuses to the saves that it is proficient in.', Abilities) saveBonuses?: Abilities;
  @Flag('It has advantage on saves against magic.') magicResistance?: boolean;
  @Flag('It has advantage on Strength checks and saves.') rages?: boolean;
  @Int('Spells up to this level do not affect it.', { max: 9 }) immuneToSpellsUpTo?: number;
  @Int('The failed saves in a battle that it turns into successes.', { max: 100 }) legendaryResistances?: number;
  @Int('How often in a battle it drops to 1 hit point in place of 0.', { max: 100 }) relentlessUses?: number;
  @Int('Once those are spent, 0 hit points become this many, once, and it regains them.', { min: 1 })
  revivalHp?: number;
  @Int('The length of the antimagic cone that it casts ahead. 0 is its own hex.', { max: 100 })
  antimagicConeHexes?: number;
  @Nested('What it does to enemies near it.', CreatureAura) aura?: CreatureAura;
  @Id('Actions that only it takes.', { list: 10, kind: 'actions', follow: 'actions' }) actionIds?: string[];
  @Text(
    'The ways to spend its turn: each is attack and action ids joined by "+". Left out, its close attacks with a count go together.',
    { list: 10 },
  )
  multiattacks?: string[];
  @Int('The most attacks in a turn, legendary ones aside.', { min: 1, max: 100 }) mostAttacks?: number;
  @Int('The hit points that it regains as each of its turns starts.', { max: 1000 }) regenerationHp?: number;
  @Nested('Attacks.', StatBlockAttack, { list: 20 }) statBlockAttacks?: StatBlockAttack[];
}
