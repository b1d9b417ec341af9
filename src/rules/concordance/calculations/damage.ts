import { damageAnswer, damageInput, Effect } from '../../core/calculations/attack.shapes';
import { calculation } from '../../core/calculations/calculation';
import { notAllowed } from '../../core/problem';
import { Choice, Flag, Id } from '../../core/shapes/fields';
import { omit } from '../../core/shapes/shape';
import type { ConcordanceContext } from '../data/catalog';
import { aimedPart, isRefusal, type Part } from '../combat/harm/parts';
import { SHOT_AIMS, type ShotAim } from '../combat/harm/reach';
import { applyDamage } from '../combat/harm/strike';
import { shipAt } from '../ship/build';
import { atMost, conditionView } from '../ship/condition';
import { ConcordanceCondition, ConcordanceSpec } from '../ship/ship.shapes';
import type { ConcordanceShipState } from '../ship/state';

class DamageInput extends omit(damageInput(ConcordanceSpec), 'aim') {
  @Choice('The part that is hit. The rigging counts as the hull.', 'Aim', SHOT_AIMS, { default: 'hull' }) aim?: ShotAim;
  @Id("With aim weapon: the key or id of the target's weapon. Left out, the first that works.") targetWeapon?: string;
  @Flag('Whether the damage destroys material, as disintegration does.', { default: false }) disintegrates?: boolean;
}

/** The part that a request aims at, at the hit points that it gives. Nothing for the hull. */
export function partOf(
  target: ConcordanceShipState,
  input: Pick<DamageInput, 'aim' | 'targetWeapon' | 'targetHp'>,
  ctx: ConcordanceContext,
): Part | undefined {
  const { aim, targetWeapon, targetHp } = input;
  const part = aimedPart(target, aim, targetWeapon, ctx, targetHp);
  if (isRefusal(part)) throw notAllowed(part.rule, part.message, `/${part.field}`);
  if (targetHp !== undefined) atMost(targetHp, part?.maxHp ?? target.design.hull.hp, '/targetHp');
  if (!part && targetHp !== undefined) target.condition.hp = targetHp;
  if (aim === 'rigging')
    ctx.warnings.add('Rigging has no hit points of its own in this book, so the hull takes the damage.');
  return part;
}

export const damage = calculation({
  summary: 'What one hit does to a ship.',
  input: DamageInput,
  answer: damageAnswer(ConcordanceCondition, Effect),
  examples: [
    { target: { hull: 'galleon' }, damage: [{ amount: 27, type: 'bludgeoning' }] },
    { target: { hull: 'squid-ship' }, targetHp: 500, damage: [{ amount: 40, type: 'fire' }] },
  ],
  run(input, ctx: ConcordanceContext) {
    const target = shipAt('target', input.target, ctx);
    const part = partOf(target, input, ctx);
    const effects: Effect[] = [];
    if (!part) {
      const damageDealt = applyDamage(target, input.damage, effects, ctx, input.disintegrates);
      return { damageDealt, targetHp: target.condition.hp, effects, condition: conditionView(target) };
    }
    const damageDealt = part.lostAfter(0, input.damage);
    ctx.trace?.add('threshold-scope', `With no threshold, ${part.name} loses ${damageDealt} of ${part.hp} hit points.`);
    if (damageDealt > 0) part.lose(damageDealt, effects, ctx);
    return { damageDealt, targetHp: part.hp - damageDealt, effects, condition: conditionView(target) };
  },
});
