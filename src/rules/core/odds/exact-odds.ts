import type { AttackPlan, AttackStep, Tally } from '../attack-plan';
import type { Budget } from '../budget';
import type { Context } from '../context';
import { sumOf } from '../numbers';
import { Decimal, Nested } from '../shapes/fields';
import { Named } from '../shapes/shape';
import { EveryPath } from './every-path';
import { TallyChances, type Weighted } from './tally-chances';

const WORK_PER_PATH = 0.5;
/** Enough to tell what the rest will cost, and little enough that a refusal comes soon. */
const WORK_BEFORE_ESTIMATE = 200_000;

@Named('DamageChance', 'The chance of dealing exactly this much.')
class DamageChance {
  @Decimal('Damage dealt.', { required: true }) damage!: number;
  @Decimal('Its chance, from 0 to 1.', { required: true }) chance!: number;
}

export class AttackOdds {
  @Decimal('The chance of at least one hit, criticals included.', { required: true }) hitChance!: number;
  @Decimal('The chance of at least one critical hit.', { required: true }) criticalChance!: number;
  @Decimal('The exact mean of `damageDealt`.', { required: true }) expectedDamage!: number;
  @Nested('Every amount that can be dealt.', DamageChance, { required: true, list: true })
  distribution!: DamageChance[];
}

function walkStep<T extends Tally, Ctx extends Context>(
  step: AttackStep<T, Ctx>,
  before: readonly Weighted<T>[],
  dice: EveryPath,
  ctx: Ctx,
  onPath: () => void,
): Weighted<T>[] {
  const done = new TallyChances<T>();
  for (let waiting = before; waiting.length > 0;) {
    const again = new TallyChances<T>();
    for (const { tally, chance } of waiting) {
      do {
        onPath();
        const after = { ...tally };
        const into = step(after, ctx) === 'again' ? again : done;
        if (chance * dice.chance > 0) into.add(after, chance * dice.chance);
      } while (dice.nextPath());
    }
    waiting = again.all;
  }
  return done.all;
}

/**
 * Pays for each path and, now and then, refuses a walk that is not likely to fit. A step costs more for each tally that the
 * steps before it leave, so the whole grows with about the square of the steps.
 */
function meterFor(budget: Budget, steps: number): (step: number) => void {
  const start = budget.spent.work;
  let nextEstimate = WORK_BEFORE_ESTIMATE;
  return (step) => {
    budget.spend(WORK_PER_PATH);
    const spent = budget.spent.work - start;
    if (spent < nextEstimate) return;
    nextEstimate *= 2;
    budget.require(spent * (steps / (step + 1)) ** 2 - spent);
  };
}

/** Walks the steps that play runs, for every fall of the dice, merging equal tallies after each. */
export function exactOdds<T extends Tally, Ctx extends Context>(plan: AttackPlan<T, Ctx>, ctx: Ctx): AttackOdds {
  const dice = new EveryPath(ctx.budget);
  const walking: Ctx = { ...ctx, dice, trace: undefined, events: undefined, inPlay: false };
  let ends: Weighted<T>[] = [{ tally: Object.assign({}, plan.tally), chance: 1 }];
  const meter = meterFor(ctx.budget, plan.steps.length);
  for (const [index, step] of plan.steps.entries()) ends = walkStep(step, ends, dice, walking, () => meter(index));

  const caveat = plan.caveat?.();
  if (caveat) ctx.warnings.add(caveat);
  const byDamage = new Map<number, number>();
  for (const { tally, chance } of ends)
    byDamage.set(tally.damageDealt, (byDamage.get(tally.damageDealt) ?? 0) + chance);
  ctx.budget.addLines(byDamage.size);
  const distribution = [...byDamage]
    .sort(([a], [b]) => a - b)
    .map(([damage, chance]) => ({ damage, chance: rounded(chance) }));
  return {
    hitChance: rounded(sumOf(ends, ({ tally, chance }) => (tally.hit ? chance : 0))),
    criticalChance: rounded(sumOf(ends, ({ tally, chance }) => (tally.critical ? chance : 0))),
    expectedDamage: rounded(sumOf(ends, ({ tally, chance }) => tally.damageDealt * chance)),
    distribution,
  };
}

/** Digits past the twelfth are the noise of adding many small chances. */
const rounded = (value: number): number => Number(value.toPrecision(12));
