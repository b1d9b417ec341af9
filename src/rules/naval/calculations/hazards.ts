import { damageAnswer, Effect } from '../../core/calculations/attack.shapes';
import { calculation } from '../../core/calculations/calculation';
import { withShip } from '../../core/calculations/sheet.shapes';
import { extended } from '../../core/objects';
import { invalidRequest, notAllowed } from '../../core/problem';
import { Flag, Int, Nested } from '../../core/shapes/fields';
import { omit } from '../../core/shapes/shape';
import { strikeShip, strikeSolid } from '../combat/attacks/ramming';
import { newTally } from '../combat/attacks/shot';
import { burn, fightFire } from '../combat/harm/fire';
import type { NavalContext } from '../data/catalog';
import { SOLID_THRESHOLD, SolidObject } from '../data/entry.shapes';
import { HEADINGS } from '../data/headings';
import { NavalCondition, NavalSpec } from '../ship/ship.shapes';
import { conditionAfter, shipAt } from '../ship/state';
import { isSinking } from '../ship/stats';
import { MERCHANTMAN, RAIDER } from './examples';
import { watch } from './hit';

class Harm extends omit(damageAnswer(NavalCondition, Effect), 'targetHp') {}

class BurningInput extends withShip(NavalSpec) {
  @Int('The most rounds to play.', { min: 1, max: 1000, default: 1 }) rounds?: number;
  @Flag('Whether all hands fight the fire each round.', { default: true }) extinguish?: boolean;
}

class Burning extends Harm {
  @Int('The rounds that were played.', { required: true }) rounds!: number;
  @Flag('Whether the fire is out.', { required: true }) extinguished!: boolean;
}

export const burning = calculation({
  summary: 'Rounds of a fire aboard, until it is out or the ship sinks.',
  input: BurningInput,
  answer: Burning,
  examples: [{ ship: { ...MERCHANTMAN, condition: { onFire: true } }, rounds: 5 }],
  run({ ship: spec, rounds: most = 1, extinguish = true }, ctx: NavalContext) {
    const ship = shipAt('ship', spec, ctx);
    if (!ship.onFire)
      throw notAllowed(HEADINGS.fire, 'The ship is not on fire. Set condition.onFire.', '/ship/condition');
    const changes = watch(ship);
    let rounds = 0;
    let damageDealt = 0;
    for (; rounds < most && ship.onFire && !isSinking(ship); rounds++) {
      if (extinguish) fightFire(ship, ctx);
      if (ship.onFire) damageDealt += burn(ship, ctx);
    }
    return { rounds, extinguished: !ship.onFire, damageDealt, effects: changes(), condition: conditionAfter(ship) };
  },
});

class CollisionInput extends withShip(NavalSpec) {
  @Nested('The ship that it runs into.', NavalSpec) target?: NavalSpec;
  @Nested('The object that it runs into, in place of `target`.', SolidObject) solid?: SolidObject;
  @Flag('Whether it strikes with its bow, where a fitted ram counts.', { default: true }) bowFirst?: boolean;
}

class Collision extends Harm {
  @Int('What the other ship or the object lost.', { required: true }) targetDamage!: number;
  @Nested("The other ship's condition afterwards.", NavalCondition) targetCondition?: NavalCondition;
  @Flag('Whether the object is destroyed, so that the ship sails on.') passesThrough?: boolean;
}

export const collision = calculation({
  summary: 'A ship runs into another ship or a solid object. `damageDealt` and `condition` are its own.',
  input: CollisionInput,
  answer: Collision,
  examples: [
    { ship: MERCHANTMAN, target: RAIDER },
    { ship: RAIDER, solid: { hp: 40 } },
  ],
  run({ ship: spec, target, solid, bowFirst = true }, ctx: NavalContext) {
    if (!target === !solid) throw invalidRequest('Give target or solid, and not both.', '/target');
    const ship = shipAt('ship', spec, ctx);
    if (isSinking(ship)) throw notAllowed('sinking-clock', 'A sinking ship cannot move.', '/ship/condition/hp');
    const changes = watch(ship);
    const before = ship.hull;
    const harm = () => ({ damageDealt: before - ship.hull, effects: changes(), condition: conditionAfter(ship) });
    if (target) {
      const other = shipAt('target', target, ctx);
      const tally = newTally();
      strikeShip(ship, other, bowFirst, 1, tally, ctx);
      return extended(harm(), { targetDamage: tally.damageDealt, targetCondition: conditionAfter(other) });
    }
    const object = { hp: solid?.hp, threshold: solid?.damageThreshold ?? SOLID_THRESHOLD };
    const passesThrough = strikeSolid(ship, object, bowFirst, true, ctx);
    return extended(harm(), { targetDamage: (solid?.hp ?? 0) - (object.hp ?? 0), passesThrough });
  },
});
