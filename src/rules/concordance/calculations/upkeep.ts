import { calculation } from '../../core/calculations/calculation';
import { Upkeep, upkeepInput } from '../../core/calculations/upkeep.shapes';
import { ROUNDING_SLACK } from '../../core/log/carry';
import { sumOf, tidy } from '../../core/numbers';
import { Choice, Decimal, Gold } from '../../core/shapes/fields';
import { counted, shown } from '../../core/words';
import type { ConcordanceContext } from '../data/catalog';
import { CREW_STATUS, DAYS_PER_MONTH, MONTHS_IN_ADVANCE, SPECIALIST_WAGE_GP } from '../data/crews';
import { shipAt } from '../ship/build';
import { survivors } from '../ship/crew';
import { AIR_QUALITIES, type AirQuality, ConcordanceSpec } from '../ship/ship.shapes';
import type { ConcordanceShipState } from '../ship/state';

class ConcordanceUpkeep extends Upkeep {
  @Gold("One month's pay for the crew and its specialists.") monthlyWagesGp?: number;
  @Gold('The two months that are paid on hiring. They count toward the wages.') advanceGp?: number;
  @Decimal('How long the air stays breathable after it is fouled.') fouledAirDays?: number;
  @Choice('The air at the end of these days.', 'AirQuality', AIR_QUALITIES) airQuality?: AirQuality;
  @Gold('The worth of what a forge makes in these days.') incomeGp?: number;
}

export const FEWEST_AIR_MONTHS = 1 + 4;

/** In fillings. A fire or the game master may have changed the air since a log last counted it. */
export function airUsedOf({ condition }: ConcordanceShipState, logged = 0): number {
  const grade = AIR_QUALITIES.indexOf(condition.airQuality);
  return logged >= grade && logged <= grade + 1 ? logged : grade;
}

export const rollAirMonths = (ctx: ConcordanceContext): number => ctx.dice.sum(1, 4, 'months of air') + 4;

export const monthsBegun = (days: number): number => Math.max(0, Math.ceil(days / DAYS_PER_MONTH - ROUNDING_SLACK));

const handsOf = ({ design: { crew }, condition }: ConcordanceShipState) =>
  survivors(crew.groups, crew.count - condition.crewLost);

const airLoadOf = (ship: ConcordanceShipState): number =>
  sumOf(handsOf(ship), ({ count, airLoad }) => count * airLoad) + (ship.design.helm.entry.airLoad ?? 0);

/** How long a filling of so many months lasts. Nothing where nobody breathes. */
export function freshAirDays(ship: ConcordanceShipState, months: number, ctx: ConcordanceContext): number | undefined {
  const { tonnage } = ship.design.hull;
  const load = airLoadOf(ship);
  if (load === 0) return undefined;
  const airDays = tidy((tonnage * months * DAYS_PER_MONTH) / load);
  ctx.trace?.add(
    'air-supply',
    `${tonnage} tons × ${months} months (1d4 + 4) × 28 ÷ a load of ${load} = ${shown(airDays)} days of fresh air.`,
  );
  return airDays;
}

export function monthlyPay(ship: ConcordanceShipState) {
  const sailorsGp = sumOf(handsOf(ship), ({ count, quality }) => count * CREW_STATUS[quality].wageGp);
  const specialistsGp = sumOf(ship.design.weapons, ({ specialist }) => (specialist ? SPECIALIST_WAGE_GP : 0));
  return { sailorsGp, specialistsGp, totalGp: sailorsGp + specialistsGp };
}

/** A forge makes nothing once it is cold or lost. */
export function monthlyIncomeGp({ design: { helm }, condition }: ConcordanceShipState): number | undefined {
  const works = condition.hp > 0 && !condition.helmDestroyed && helm.bestRating > 0;
  return helm.entry.incomeGpPerMonth && (works ? helm.entry.incomeGpPerMonth : 0);
}

function air(ship: ConcordanceShipState, days: number, ctx: ConcordanceContext): ConcordanceUpkeep {
  const { condition } = ship;
  const airDays = airLoadOf(ship) > 0 ? freshAirDays(ship, rollAirMonths(ctx), ctx) : undefined;
  if (airDays === undefined) {
    ctx.trace?.add('air-supply', 'Nobody aboard breathes, so the air keeps.');
    return { airQuality: condition.airQuality };
  }
  const stepsDown = Math.max(0, Math.ceil(days / airDays) - 1);
  const airQuality = AIR_QUALITIES[AIR_QUALITIES.indexOf(condition.airQuality) + stepsDown] ?? 'deadly';
  if (airQuality !== 'fresh') ctx.warnings.add(`By day ${days} the air is ${airQuality}.`);
  return { airDays, fouledAirDays: airDays, airQuality };
}

export const upkeep = calculation({
  summary: 'Wages and air for a stretch of days.',
  input: upkeepInput(ConcordanceSpec),
  answer: ConcordanceUpkeep,
  examples: [{ ship: { hull: 'tradesman', crew: { count: 21, quality: 'trained' } }, days: 60 }],
  run({ ship: spec, days }, ctx: ConcordanceContext) {
    const ship = shipAt('ship', spec, ctx);
    const { sailorsGp, specialistsGp, totalGp: monthlyWagesGp } = monthlyPay(ship);
    const months = monthsBegun(days);
    const wagesGp = monthlyWagesGp * months;
    ctx.trace?.add(
      'wages',
      `${days} days begin ${counted(months, 'month')}: (${sailorsGp} gp for sailors + ${specialistsGp} for specialists) × ${months} = ${wagesGp} gp.`,
    );
    const incomeGpPerMonth = monthlyIncomeGp(ship);
    return {
      wagesGp,
      totalGp: wagesGp,
      monthlyWagesGp,
      advanceGp: monthlyWagesGp * MONTHS_IN_ADVANCE,
      incomeGp: incomeGpPerMonth && incomeGpPerMonth * Math.floor(days / DAYS_PER_MONTH),
      ...air(ship, days, ctx),
    };
  },
});
