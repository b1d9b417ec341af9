import { Creature } from '../../../core/catalog/entries';
import { DAMAGE_TYPES, DamageDice, type DamageType, Range, SavingThrow } from '../../../core/catalog/figures';
import { Bonus, Choice, Int, Nested, Text } from '../../../core/shapes/fields';
import { Named } from '../../../core/shapes/shape';

@Named('StatBlockAttack', "An attack in a creature's stat block.")
export class StatBlockAttack {
  @Text('The printed name.', { required: true }) name!: string;
  @Bonus('The bonus to hit.') attackBonus?: number;
  @Nested('The save that takes the place of an attack roll.', SavingThrow) save?: SavingThrow;
  @Nested('Reach or range.', Range, { required: true }) rangeFt!: Range;
  @Nested('Damage on a hit.', DamageDice, { required: true, list: 5 }) damage!: DamageDice[];
  @Int('How many a multiattack makes. Left out, a multiattack makes none.', { min: 1, max: 20 }) count?: number;
}

export class WayfarerCreature extends Creature {
  @Text('Hit dice.', { max: 40 }) hitDice?: string;
  @Int('Walking speed.', { max: 10_000 }) speedFt?: number;
  @Int('Flying or floating speed.', { max: 10_000 }) flySpeedFt?: number;
  @Text('Saving throws, skills, senses, languages and condition immunities.', { max: 1000 }) details?: string;
  @Choice('Damage that it ignores.', 'DamageType', DAMAGE_TYPES, { list: 13 }) damageImmunities?: DamageType[];
  @Choice('Damage that it halves.', 'DamageType', DAMAGE_TYPES, { list: 13 }) damageResistances?: DamageType[];
  @Int('The hit points that it regains as each of its turns starts.', { max: 1000 }) regenerationHp?: number;
  @Nested('Attacks.', StatBlockAttack, { list: 20 }) statBlockAttacks?: StatBlockAttack[];
}
