import { damageAnswer, damageInput, Effect } from '../../../core/calculations/attack.shapes';
import { calculation } from '../../../core/calculations/calculation';
import { Choice, Flag, Id } from '../../../core/shapes/fields';
import { takeHit } from '../../combat/hits/damage';
import { conditionOf } from '../../combat/model/aftermath';
import { addStatus } from '../../combat/model/figures';
import type { WayfarerContext } from '../../data/context';
import { WayfarerCondition } from '../../ship/condition';
import { WayfarerSpec } from '../../ship/spec';
import { aimedPart, sceneOf, stage } from './scene';

class DamageInput extends damageInput(WayfarerSpec) {
  @Choice('The part that is hit.', 'Aim', ['hull', 'weapon'], { default: 'hull' }) aim?: 'hull' | 'weapon';
  @Id("With aim weapon: the key or id of the target's weapon. Left out, the first unbroken one.") targetWeapon?: string;
  @Flag('The ship made a save for half damage.') saved?: boolean;
  @Flag('The ship is braced, for 5 more threshold.') braced?: boolean;
  @Flag('The damage passes the threshold, as that of a burning fire or Magic Missile does.') ignoresThreshold?: boolean;
  @Flag('A spell or a magic weapon deals it, which matters to some creatures.') magical?: boolean;
}

export const damage = calculation({
  summary: 'What one hit takes from a ship, after immunities and its damage threshold.',
  input: DamageInput,
  answer: damageAnswer(WayfarerCondition, Effect),
  examples: [
    {
      target: { hull: 'galleon' },
      damage: [
        { amount: 38, type: 'bludgeoning' },
        { amount: 27, type: 'lightning' },
      ],
    },
    {
      target: { hull: 'wasp', weapons: [{ id: 'heavy-ballista' }] },
      aim: 'weapon',
      damage: [{ amount: 30, type: 'fire' }],
    },
  ],
  run(input, ctx: WayfarerContext) {
    const effects: Effect[] = [];
    const target = stage('target', input.target, effects, ctx);
    const gun = aimedPart(target, input);
    if (input.braced) addStatus(target, { id: 'braced' });
    if (input.saved) ctx.trace?.add('threshold-subtracts', 'The save halves the damage before the threshold.');
    const source = { rule: 'Damage Threshold', ignoresThreshold: input.ignoresThreshold, magical: input.magical, gun };
    const damageDealt = takeHit(sceneOf([target]), target, input.damage, source, ctx, input.saved);
    return { damageDealt, targetHp: (gun ?? target).hp, effects, condition: conditionOf(target) };
  },
});
