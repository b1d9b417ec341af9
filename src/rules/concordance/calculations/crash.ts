import { Effect } from '../../core/calculations/attack.shapes';
import { calculation } from '../../core/calculations/calculation';
import { withShip } from '../../core/calculations/sheet.shapes';
import { Character, MOST_CHARACTERS } from '../../core/people/character.shapes';
import { Flag, Id, Int, Nested } from '../../core/shapes/fields';
import type { ConcordanceContext } from '../data/catalog';
import { collide, moverCrashes } from '../combat/harm/crash';
import { charactersAfter } from '../combat/harm/people';
import { shipAt } from '../ship/build';
import { conditionView } from '../ship/condition';
import { ConcordanceCondition, ConcordanceSpec } from '../ship/ship.shapes';
import { maneuverability } from '../ship/stats';

class CrashInput extends withShip(ConcordanceSpec) {
  @Nested('The ship that it runs into. Left out, a planet or a rock.', ConcordanceSpec) target?: ConcordanceSpec;
  @Flag('Whether it makes no check of its own, as on purpose or on the wrong surface.', { default: false })
  deliberate?: boolean;
}

class CrashAnswer {
  @Id('The smaller of the two, which does the crashing: ship or target.', { required: true }) crasher!: string;
  @Flag('Whether the crash happens.', { required: true }) crashed!: boolean;
  @Int("The ship's hit points afterwards.", { required: true }) shipHp!: number;
  @Int("The target's hit points afterwards.") targetHp?: number;
  @Nested('What else happened.', Effect, { required: true, list: true }) effects!: Effect[];
  @Nested("The ship's condition afterwards.", ConcordanceCondition, { required: true })
  condition!: ConcordanceCondition;
  @Nested('Its characters afterwards.', Character, { list: MOST_CHARACTERS }) characters?: Character[];
  @Nested("The target's characters afterwards.", Character, { list: MOST_CHARACTERS }) targetCharacters?: Character[];
  @Nested("The target's condition afterwards.", ConcordanceCondition) targetCondition?: ConcordanceCondition;
}

export const crashCalculation = calculation({
  summary: 'A crash into the ground or another ship.',
  input: CrashInput,
  answer: CrashAnswer,
  examples: [
    { ship: { hull: 'wasp' }, target: { hull: 'hammership' } },
    { ship: { hull: 'tradesman' }, deliberate: true },
  ],
  run(input, ctx: ConcordanceContext) {
    const ship = shipAt('ship', input.ship, ctx);
    const target = input.target && shipAt('target', input.target, ctx);
    const effects: Effect[] = [];
    const crashed = collide(
      {
        mover: ship,
        other: target,
        deliberate: input.deliberate ?? false,
        pointsOf: maneuverability,
        suffer: (_ship, harm) => harm(effects),
      },
      ctx,
    );
    return {
      crasher: (target && !moverCrashes(ship, target) ? target : ship).key,
      crashed,
      shipHp: ship.condition.hp,
      targetHp: target?.condition.hp,
      effects,
      condition: conditionView(ship),
      characters: charactersAfter(ship),
      targetCharacters: target && charactersAfter(target),
      targetCondition: target && conditionView(target),
    };
  },
});
