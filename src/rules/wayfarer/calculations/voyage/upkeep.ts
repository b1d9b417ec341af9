import { calculation } from '../../../core/calculations/calculation';
import { MOST_DAYS, Upkeep, upkeepInput } from '../../../core/calculations/upkeep.shapes';
import { sumOf, tidy } from '../../../core/numbers';
import { extended } from '../../../core/objects';
import { Choice, Decimal, Gold, Int, Nested } from '../../../core/shapes/fields';
import { MINUTES_PER_DAY } from '../../../core/units';
import { shown } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import { shipOf } from '../../ship/build';
import { WayfarerCondition } from '../../ship/condition';
import type { WayfarerDesign } from '../../ship/design';
import { WayfarerSpec } from '../../ship/spec';
import { AIR_QUALITIES, airOf, type AirQuality, breatheFog, passDays, reportAir } from './air';
import { settled } from './settling';
import { helmUpkeepGp } from './toll';
import { agedCondition } from './wearing-off';

const DAILY_FOOD_GP = 0.5;

class UpkeepInput extends upkeepInput(WayfarerSpec) {
  @Int('Castings of Purify Air when the days are over.', { max: 10 }) purifications?: number;
  @Int('Castings of Contaminate Air before they begin.', { max: 10 }) contaminations?: number;
  @Int("Uses of a huwaerti's Natural Fog.", { max: MOST_DAYS }) fogCasts?: number;
}

class WayfarerUpkeep extends Upkeep {
  @Gold('The food among the supplies.') foodGp?: number;
  @Gold('The materials that a forge helm burns.') helmGp?: number;
  @Choice('The air when the days are over.', 'AirQuality', AIR_QUALITIES) airQuality?: AirQuality;
  @Decimal('The fresh air that is then left.') freshDaysLeft?: number;
  @Nested("The ship's condition afterwards.", WayfarerCondition) condition?: WayfarerCondition;
}

function foodFor({ hull, boon, crew }: WayfarerDesign, days: number, ctx: WayfarerContext): number {
  if (boon.feedsCrew || hull.selfSufficient) {
    ctx.trace?.add('upkeep', 'Magic feeds the crew.');
    return 0;
  }
  const foodGp = tidy(crew.eaters * DAILY_FOOD_GP * days);
  ctx.trace?.add('upkeep', `Food is ${crew.eaters} × ${DAILY_FOOD_GP} gp × ${shown(days)} days = ${shown(foodGp)} gp.`);
  return foodGp;
}

/** What a daily work's ingredients cost, beyond those aboard. */
export function ingredientsGp(
  { equipment }: WayfarerDesign,
  workId: string,
  days: number,
  ctx: WayfarerContext,
): number {
  const { name, dailyCostGp } = ctx.catalog.get('actions', workId);
  if (!dailyCostGp) return 0;
  const stocked = sumOf(equipment, ({ entry, count }) => (entry.dailyWorkId === workId ? count : 0));
  const costGp = tidy(Math.max(0, days - stocked) * dailyCostGp);
  ctx.trace?.add(
    'upkeep',
    `${name}, at ${dailyCostGp} gp a day with ${shown(stocked)} days aboard, costs ${shown(costGp)} gp.`,
  );
  return costGp;
}

export function runningCosts(design: WayfarerDesign, days: number, ctx: WayfarerContext): WayfarerUpkeep {
  const wagesGp = tidy(design.crew.dailyWagesGp * days);
  ctx.trace?.add(
    'upkeep',
    `Wages are ${shown(design.crew.dailyWagesGp)} gp a day × ${shown(days)} = ${shown(wagesGp)} gp.`,
  );
  const foodGp = foodFor(design, days, ctx);
  const worksGp = sumOf([...new Set(design.dailyWorks)], (id) => ingredientsGp(design, id, days, ctx));
  const helmGp = helmUpkeepGp(design, days, ctx);
  const suppliesGp = tidy(foodGp + worksGp + (helmGp ?? 0));
  return { wagesGp, foodGp, helmGp, suppliesGp, totalGp: tidy(wagesGp + suppliesGp) };
}

function airAfter(design: WayfarerDesign, input: UpkeepInput, ctx: WayfarerContext): WayfarerUpkeep {
  const air = airOf(design, ctx);
  const now = input.days > 0 ? settled(design, ctx) : design;
  const condition = agedCondition(now, tidy(input.days * MINUTES_PER_DAY), ctx);
  if (!air) return { condition: condition === design.condition ? undefined : condition };
  for (let cast = 0; cast < (input.contaminations ?? 0); cast++) air.contaminate();
  passDays(air, design, input.days, ctx);
  if (input.fogCasts) breatheFog(air, design, input.fogCasts, ctx);
  for (let cast = 0; cast < (input.purifications ?? 0); cast++) air.purify();
  reportAir(air, ctx);
  return {
    airDays: air.gradeDays,
    airQuality: air.quality,
    freshDaysLeft: air.freshDaysLeft,
    condition: extended(condition, { airUsedDays: air.usedDays }),
  };
}

export const upkeep = calculation({
  summary: 'Wages, supplies and air over some days.',
  input: UpkeepInput,
  answer: WayfarerUpkeep,
  examples: [
    { ship: { hull: 'squidship', crew: { count: 20 } }, days: 30 },
    {
      ship: {
        hull: 'wasp',
        magicItems: [{ id: 'figureheads', option: 'full-bodied' }],
        dailyWorks: ['chillgreen-leaf-tea'],
      },
      days: 70,
    },
  ],
  run(input, ctx: WayfarerContext) {
    const design = shipOf(input, ctx);
    return extended(runningCosts(design, input.days, ctx), airAfter(design, input, ctx));
  },
});
