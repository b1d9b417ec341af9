import { calculation } from '../../core/calculations/calculation';
import { MOST_DAYS, Upkeep, upkeepInput } from '../../core/calculations/upkeep.shapes';
import { sumOf, tidy } from '../../core/numbers';
import { Choice, Decimal, Gold, Int, Nested } from '../../core/shapes/fields';
import { shown } from '../../core/words';
import type { Ctx } from '../context';
import { shipOf } from '../ship/build';
import { WayfarerCondition } from '../ship/condition';
import type { Ship } from '../ship/ship';
import { WayfarerSpec } from '../ship/spec';
import { AIR_QUALITIES, airOf, type AirQuality, breatheFog, passDays, reportAir } from './air';
import { helmUpkeepGp } from './toll';
import { wornOff } from './wearing-off';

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

function foodFor({ hull, boon, crew }: Ship, days: number, ctx: Ctx): number {
  if (boon.feedsCrew || hull.selfSufficient) {
    ctx.trace?.add('upkeep', 'Magic feeds the crew.');
    return 0;
  }
  const foodGp = tidy(crew.eaters * DAILY_FOOD_GP * days);
  ctx.trace?.add('upkeep', `Food is ${crew.eaters} × ${DAILY_FOOD_GP} gp × ${shown(days)} days = ${shown(foodGp)} gp.`);
  return foodGp;
}

/** What a daily work's ingredients cost, beyond those aboard. */
export function ingredientsGp({ equipment }: Ship, workId: string, days: number, ctx: Ctx): number {
  const { name, dailyCostGp } = ctx.catalog.get('actions', workId);
  if (!dailyCostGp) return 0;
  const stocked = sumOf(equipment, ({ entry, count }) => (entry.dailyWorkId === workId ? count : 0));
  const costGp = tidy(Math.max(0, days - stocked) * dailyCostGp);
  ctx.trace?.add(
    'upkeep',
    `${name}, at ${dailyCostGp} gp a day with ${stocked} days aboard, costs ${shown(costGp)} gp.`,
  );
  return costGp;
}

export function runningCosts(ship: Ship, days: number, ctx: Ctx): WayfarerUpkeep {
  const wagesGp = tidy(ship.crew.dailyWagesGp * days);
  ctx.trace?.add(
    'upkeep',
    `Wages are ${shown(ship.crew.dailyWagesGp)} gp a day × ${shown(days)} = ${shown(wagesGp)} gp.`,
  );
  const foodGp = foodFor(ship, days, ctx);
  const worksGp = sumOf([...new Set(ship.dailyWorks)], (id) => ingredientsGp(ship, id, days, ctx));
  const helmGp = helmUpkeepGp(ship, days, ctx);
  const suppliesGp = tidy(foodGp + worksGp + (helmGp ?? 0));
  return { wagesGp, foodGp, helmGp, suppliesGp, totalGp: tidy(wagesGp + suppliesGp) };
}

function airAfter(ship: Ship, input: UpkeepInput, ctx: Ctx): WayfarerUpkeep {
  const air = airOf(ship, ctx);
  const worn = wornOff(ship, input.days, ctx);
  if (!air) return { condition: worn && { ...ship.condition, ...worn } };
  for (let cast = 0; cast < (input.contaminations ?? 0); cast++) air.contaminate();
  passDays(air, ship, input.days, ctx);
  if (input.fogCasts) breatheFog(air, ship, input.fogCasts, ctx);
  for (let cast = 0; cast < (input.purifications ?? 0); cast++) air.purify();
  reportAir(air, ctx);
  return {
    airDays: air.gradeDays,
    airQuality: air.quality,
    freshDaysLeft: air.freshDaysLeft,
    condition: { ...ship.condition, ...worn, airUsedDays: air.usedDays },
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
  run(input, ctx: Ctx) {
    const ship = shipOf(input, ctx);
    return { ...runningCosts(ship, input.days, ctx), ...airAfter(ship, input, ctx) };
  },
});
