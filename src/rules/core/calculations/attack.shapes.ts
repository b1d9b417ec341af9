import { DAMAGE_TYPES, type DamageType } from '../catalog/figures';
import { type Advantage, ADVANTAGES } from '../dice/dice';
import { Bonus, Choice, Decimal, Flag, Id, Int, Nested, Text } from '../shapes/fields';
import { Named, type Shape } from '../shapes/shape';
import { MOST_WEAPONS } from '../ship/ship.shapes';

export const AIMS = ['hull', 'rigging', 'oars', 'crew', 'weapon', 'helm'] as const;
export type Aim = (typeof AIMS)[number];

@Named('Damage', 'An amount of one type of damage.')
export class Damage {
  @Int('How much.', { required: true }) amount!: number;
  @Choice('Its type.', 'DamageType', DAMAGE_TYPES) type?: DamageType;
}

@Named('Effect', 'Something that a hit does besides its damage.')
export class Effect {
  @Id('What happens, such as hull-holed or sinking.', { required: true }) id!: string;
  @Text('The same in words.') text?: string;
  @Decimal('How much: hit points, people or points of rating.', { min: -1_000_000 }) amount?: number;
  @Int('How many rounds it lasts.') rounds?: number;
  @Int('The DC of the save against it.') dc?: number;
  @Id('The key of the weapon that it strikes.') weapon?: string;
}

/** A book leaves out what it has no use for with `omit`, and declares `aim` again with its own parts. */
export function damageInput<Spec extends object>(spec: Shape<Spec>) {
  class DamageInput {
    @Nested('The ship that is hit.', spec, { required: true }) target!: Spec;
    @Nested('The parts of one hit.', Damage, { required: true, list: 20, minItems: 1 }) damage!: Damage[];
    @Choice('The part that is hit.', 'Aim', AIMS, { default: 'hull' }) aim?: Aim;
    @Int("The aimed part's hit points before the hit. Left out, as the ship's condition has them.") targetHp?: number;
  }
  return DamageInput;
}

export function attackInput<Spec extends object>(spec: Shape<Spec>) {
  class AttackInput {
    @Nested('The ship that attacks.', spec, { required: true }) attacker!: Spec;
    @Nested('The ship that is attacked.', spec, { required: true }) target!: Spec;
    @Id("A weapon's id, or its key on the attacker's sheet.", { required: true }) weapon!: string;
    @Id('The shot, where it is not the usual one.', { kind: 'ammunition' }) ammunition?: string;
    @Choice('The part that is aimed at.', 'Aim', AIMS, { default: 'hull' }) aim?: Aim;
    @Decimal('The distance to the target; 0 for a ram.') rangeFt?: number;
    @Choice('On top of what the rules give; the two cancel.', 'Advantage', ADVANTAGES) advantage?: Advantage;
    @Int('How many like weapons fire together.', { min: 1, max: MOST_WEAPONS, default: 1 }) count?: number;
    @Bonus('Replaces the usual attack bonus.') gunnerBonus?: number;
    @Int("The length of a ram's straight run.", { max: 100 }) straightHexes?: number;
    @Int('The speed of a ram with the hull.', { max: 10_000 }) speedFt?: number;
    @Int("The aimed part's hit points before the attack. Left out, as the ship's condition has them.")
    targetHp?: number;
  }
  return AttackInput;
}

export function damageAnswer<Condition extends object, E extends Effect>(
  condition: Shape<Condition>,
  effect: Shape<E>,
) {
  class DamageAnswer {
    @Int('All that the aimed part lost, critical effects included.', { required: true }) damageDealt!: number;
    @Int("The aimed part's hit points afterwards.") targetHp?: number;
    @Nested('What else happened.', effect, { required: true, list: true }) effects!: E[];
    @Nested("The target's condition afterwards, ready for the next call.", condition, { required: true })
    condition!: Condition;
  }
  return DamageAnswer;
}

export function attackAnswer<Condition extends object, E extends Effect>(
  condition: Shape<Condition>,
  effect: Shape<E>,
) {
  class AttackAnswer extends damageAnswer(condition, effect) {
    @Flag('Whether at least one shot hit.', { required: true }) hit!: boolean;
    @Flag('Whether at least one hit was critical.', { required: true }) critical!: boolean;
    @Int('The damage before thresholds and resistances.', { required: true }) damageRolled!: number;
    @Int('How many shots hit, where several were fired.') hits?: number;
    @Int('What the attacker lost, as in a ram.') attackerDamage?: number;
  }
  return AttackAnswer;
}
