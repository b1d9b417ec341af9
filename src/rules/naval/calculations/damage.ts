import { damageAnswer, damageInput, Effect } from '../../core/calculations/attack.shapes';
import { calculation } from '../../core/calculations/calculation';
import { Choice, Flag, Id } from '../../core/shapes/fields';
import { applyDamage, glancesOff } from '../combat/harm/damage';
import type { NavalContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { DAMAGE_ORIGINS, type DamageOrigin } from '../data/terms';
import { NavalCondition, NavalSpec } from '../ship/ship.shapes';
import { shipAt } from '../ship/state';
import { MERCHANTMAN } from './examples';
import { aftermath, markIn, watch } from './hit';

class NavalDamageInput extends damageInput(NavalSpec) {
  @Id('With the aim weapon: its id or key. Left out, the first that stands in the open.') targetWeapon?: string;
  @Choice('What deals it. A ranged weapon does half to a ship.', 'DamageOrigin', DAMAGE_ORIGINS, {
    default: 'siege-engine',
  })
  dealtBy?: DamageOrigin;
  @Flag("Whether it ignores the threshold, as alchemist's fire does.", { default: false }) ignoresThreshold?: boolean;
}

export const damage = calculation({
  summary: 'What one hit does to a ship.',
  input: NavalDamageInput,
  answer: damageAnswer(NavalCondition, Effect),
  examples: [{ target: MERCHANTMAN, aim: 'rigging', damage: [{ amount: 21, type: 'fire' }] }],
  run(input, ctx: NavalContext) {
    const mark = markIn(shipAt('target', input.target, ctx), input, ctx);
    const changes = watch(mark.ship);
    const halved = glancesOff(mark, input.dealtBy);
    if (halved)
      ctx.trace?.add(HEADINGS.attacks, 'A ranged weapon that is no siege engine deals half damage to a ship.');
    const damageDealt = applyDamage(mark, input.damage, { halved, ignoresThreshold: input.ignoresThreshold }, ctx);
    return { damageDealt, ...aftermath(mark, changes()) };
  },
});
