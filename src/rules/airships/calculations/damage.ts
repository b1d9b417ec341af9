import { damageAnswer, damageInput, Effect } from '../../core/calculations/attack.shapes';
import { calculation } from '../../core/calculations/calculation';
import { sumOf } from '../../core/numbers';
import { Choice } from '../../core/shapes/fields';
import type { AirshipsContext } from '../data/catalog';
import { BATTERY } from '../ship/examples';
import { AirshipsCondition, AirshipsSpec } from '../ship/ship.shapes';
import { type AirshipsShipState, shipAt } from '../ship/state';
import { applyDamage, conditionOf, damageAt, hpOf, isDowned } from '../ship/status';

class DamageInput extends damageInput(AirshipsSpec) {
  @Choice('The part that is hit.', 'Aim', ['hull'], { default: 'hull' }) aim?: 'hull';
}

export function targetOf(spec: AirshipsSpec, targetHp: number | undefined, ctx: AirshipsContext): AirshipsShipState {
  const target = shipAt('target', spec, ctx);
  if (targetHp !== undefined) target.status.damage = damageAt(targetHp, '/targetHp');
  return target;
}

export function effectsOn({ design, status }: AirshipsShipState, ctx: AirshipsContext): Effect[] {
  if (isDowned(design, status, ctx)) return [{ id: 'downed', text: 'The ship is out of the fight for good.' }];
  return status.disabled ? [{ id: 'disabled', text: 'The ship hangs still until it is recovered.' }] : [];
}

export const damage = calculation({
  summary: 'What a hit does to a ship.',
  input: DamageInput,
  answer: damageAnswer(AirshipsCondition, Effect),
  examples: [{ target: BATTERY, damage: [{ amount: 3, type: 'bludgeoning' }] }],
  run(input, ctx: AirshipsContext) {
    const target = targetOf(input.target, input.targetHp, ctx);
    const { status } = target;
    const before = hpOf(status);
    applyDamage(
      status,
      sumOf(input.damage, ({ amount }) => amount),
      ctx,
    );
    return {
      damageDealt: before - hpOf(status),
      targetHp: hpOf(status),
      effects: effectsOn(target, ctx),
      condition: conditionOf(status),
    };
  },
});
