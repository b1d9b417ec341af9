import { type AttackPlan, playAttack, type Tally } from '../attack-plan';
import type { Context } from '../context';
import { AttackOdds, exactOdds } from '../odds/exact-odds';
import type { Shape } from '../shapes/shape';
import { type Calculation, calculation } from './calculation';

interface AttackDefinition<Input extends object, Answer extends object, T extends Tally, Ctx> {
  summary: string;
  input: Shape<Input>;
  answer: Shape<Answer>;
  examples: readonly NoInfer<Input>[];
  /** Checks the request and lays the attack out, rolling nothing. `answer` reads the tally once play has run the steps. */
  plan(input: NoInfer<Input>, ctx: Ctx): AttackPlan<T, Ctx> & { answer(tally: T): NoInfer<Answer> };
}

/** `attack` and `attack-odds` from one plan, so that the odds are those of play. */
export function attackCalculations<Input extends object, Answer extends object, T extends Tally, Ctx extends Context>(
  definition: AttackDefinition<Input, Answer, T, Ctx>,
): { attack: Calculation<Input, Answer, Ctx>; 'attack-odds': Calculation<Input, AttackOdds, Ctx> } {
  const { summary, input, answer, examples } = definition;
  return {
    attack: calculation({
      summary,
      input,
      answer,
      examples,
      run(request, ctx: Ctx) {
        const plan = definition.plan(request, ctx);
        return plan.answer(playAttack(plan, ctx));
      },
    }),
    'attack-odds': calculation({
      summary: 'The exact odds of an attack.',
      input,
      answer: AttackOdds,
      examples,
      heavy: true,
      exact: true,
      run: (request, ctx: Ctx) => exactOdds(definition.plan(request, ctx), ctx),
    }),
  };
}
