import { calculation } from '../../core/calculations/calculation';
import { d20Text, rollCheck } from '../../core/dice/d20';
import { type Advantage, ADVANTAGES } from '../../core/dice/dice';
import { Bonus, Choice, Flag, Int } from '../../core/shapes/fields';
import type { SkyshipsContext } from '../ship/context';
import { type Footing, FOOTING } from '../ship/footing';

class FootingInput {
  @Choice('What the creature tries, or suffers.', 'Footing', Object.keys(FOOTING) as Footing[], { required: true })
  situation!: Footing;
  @Bonus('Its bonus to the check or save.', { default: 0 }) checkBonus?: number;
  @Int("The DC of the push, or the game master's own.", { max: 100 }) dc?: number;
  @Choice('Advantage or disadvantage.', 'Advantage', ADVANTAGES) advantage?: Advantage;
}

class FootingAnswer {
  @Flag('Whether it succeeds.', { required: true }) success!: boolean;
  @Int('The roll with its bonuses.', { required: true, min: -100 }) total!: number;
  @Int('The DC.', { required: true }) dc!: number;
  @Flag('For a push: whether it goes over the side, and in space is in vacuum from the next round.')
  overboard?: boolean;
}

export const footing = calculation({
  summary: 'Climbing, leaping aboard, and being pushed over the side.',
  input: FootingInput,
  answer: FootingAnswer,
  examples: [{ situation: 'pushed-at-railing', checkBonus: 2, dc: 15 }],
  run({ situation, checkBonus = 0, dc = FOOTING[situation].dc, advantage }, ctx: SkyshipsContext) {
    const { rule, roll, bonus } = FOOTING[situation];
    const check = rollCheck(ctx.dice, roll, checkBonus + bonus, dc, advantage);
    if (bonus > 0) ctx.trace?.add('Ship Terrain', `The railing adds ${bonus}.`);
    ctx.trace?.add(
      rule,
      `The ${roll} is ${d20Text(check)} against DC ${dc}, and ${check.success ? 'succeeds' : 'fails'}.`,
    );
    return {
      success: check.success,
      total: check.total,
      dc,
      overboard: rule === 'overboard' ? !check.success : undefined,
    };
  },
});
