import { carryOf, ROUNDING_SLACK } from '../../core/log/carry';
import { quietly } from '../../core/quietly';
import type { Accounts, Charges, PaidHands } from '../../core/log/ledger';
import type { Purser } from '../../core/log/purser';
import { sumOf, tidy } from '../../core/numbers';
import { MINUTES_PER_DAY } from '../../core/units';
import { counted, shown } from '../../core/words';
import { burnOut } from '../combat/harm/fire';
import { conditionView } from '../ship/condition';
import { recover } from '../ship/recovery';
import type { ConcordanceShipState } from '../ship/state';
import { crewStatus, isRatedAgain } from './crew-status';
import { afterRefit, partsOf } from './refit';
import { Hop } from './travel/hop';
import type { ConcordanceLegTime } from './travel/travel.shapes';
import { airUsedOf, freshAirDays, monthlyIncomeGp, monthlyPay, monthsBegun, rollAirMonths } from './upkeep';
import type { ConcordanceContext } from '../data/catalog';
import { CREW_STATUS, DAYS_PER_MONTH, MONTHS_IN_ADVANCE } from '../data/crews';
import { shipAt } from '../ship/build';
import { afterLosses } from '../ship/crew';
import {
  AIR_QUALITIES,
  type AirQuality,
  type ConcordanceCondition,
  type ConcordanceCrewGroup,
  type ConcordanceSpec,
} from '../ship/ship.shapes';
import { crewOf } from '../ship/stats';

type Books = Accounts<ConcordanceSpec>;

const shipOf = (spec: ConcordanceSpec, ctx: ConcordanceContext): ConcordanceShipState =>
  shipAt('ship', spec, quietly(ctx));

/** The payroll of the crew as it is now. Pay that has been added is due on `dueDay`, and none is given back. */
function payrollOf({ spec, ledger, day }: Books, ctx: ConcordanceContext, dueDay = day): PaidHands[] {
  let unlisted = monthlyPay(shipOf(spec, ctx)).totalGp;
  const kept = (ledger.payroll ?? []).map(({ wagesGp, untilDay }) => {
    const stillPaid = Math.min(wagesGp, unlisted);
    unlisted -= stillPaid;
    return { wagesGp: stillPaid, untilDay };
  });
  return [...kept, { wagesGp: unlisted, untilDay: dueDay }].filter(({ wagesGp }) => wagesGp > 0);
}

function payWages(books: Books, days: number, ctx: ConcordanceContext): number {
  let paidGp = 0;
  const payroll = payrollOf(books, ctx).map(({ wagesGp, untilDay }) => {
    const months = monthsBegun(Math.max(0, tidy(books.day + days) - untilDay));
    const paidUntil = tidy(untilDay + months * DAYS_PER_MONTH);
    paidGp += months * wagesGp;
    ctx.trace?.add(
      'wages',
      `${counted(months, 'new month')} at ${wagesGp} gp cost ${months * wagesGp} gp, and pay up to day ${shown(paidUntil)}.`,
    );
    return { wagesGp, untilDay: paidUntil };
  });
  books.ledger = { ...books.ledger, payroll };
  return paidGp;
}

function forgeIncome(books: Books, days: number, ctx: ConcordanceContext): number | undefined {
  const incomeGpPerMonth = monthlyIncomeGp(shipOf(books.spec, ctx));
  if (!incomeGpPerMonth) return undefined;
  const worked = tidy((books.ledger.incomeDays ?? 0) + days);
  const months = Math.floor(worked / DAYS_PER_MONTH + ROUNDING_SLACK);
  books.ledger = { ...books.ledger, incomeDays: Math.max(0, tidy(worked - months * DAYS_PER_MONTH)) };
  return incomeGpPerMonth * months;
}

function breathe(books: Books, days: number, ctx: ConcordanceContext): void {
  const ship = shipOf(books.spec, ctx);
  const airRoll = books.ledger.airRoll ?? rollAirMonths(ctx);
  const airDays = freshAirDays(ship, airRoll, ctx);
  const used = Math.min(
    AIR_QUALITIES.length,
    tidy(airUsedOf(ship, books.ledger.airUsed) + (airDays === undefined ? 0 : days && days / airDays)),
  );
  books.ledger = { ...books.ledger, airRoll, airUsed: used };
  const grade = Math.max(AIR_QUALITIES.indexOf(ship.condition.airQuality), Math.ceil(used - ROUNDING_SLACK) - 1);
  const airQuality = AIR_QUALITIES[grade];
  if (grade === 0) return;
  books.spec = { ...books.spec, condition: { ...books.spec.condition, airQuality } };
  ctx.warnings.add(`The air is ${airQuality}.`);
}

/** Air that nobody has drawn on is still the same filling. */
function renewAir(books: Books, ctx: ConcordanceContext): void {
  const { spec, ledger } = books;
  const { airQuality = 'fresh', fireDamage, ...condition } = spec.condition ?? {};
  if (fireDamage || airQuality !== 'fresh') books.spec = { ...spec, condition };
  if (ledger.airRoll && !ledger.airUsed && airQuality === 'fresh') return;
  books.ledger = { ...ledger, airRoll: undefined, airUsed: 0 };
  breathe(books, 0, ctx);
}

/** All who have joined since the crew got its status count together, however many entries hired them. */
function judgeNewcomers(books: Books, handsBefore: number, hired: ConcordanceCrewGroup, ctx: ConcordanceContext): void {
  const carry = carryOf(ctx);
  const { count, quality } = shipOf(books.spec, ctx).design.crew;
  const oldHands = Math.min(carry.get(`old-hands-${quality}`) || Infinity, handsBefore);
  const newcomers = { replaced: count - oldHands, replacementQuality: hired.quality ?? quality };
  const { crew } = crewStatus.run({ ship: books.spec, ...newcomers }, ctx);
  books.spec = { ...books.spec, crew };
  carry.forget('crew');
  if (crew.quality === quality && !isRatedAgain(oldHands, count)) carry.set(`old-hands-${quality}`, oldHands, 'crew');
}

function changeCrew(books: Books, hands: ConcordanceCrewGroup, recount: () => void, ctx: ConcordanceContext): Charges {
  const before = shipOf(books.spec, ctx);
  const { crewLost, ...condition } = books.spec.condition ?? {};
  const living = afterLosses(books.spec.crew, before.design.crew, crewOf(before));
  const { quality = before.design.crew.quality } = living;
  const crew = { ...living, quality };
  books.spec = { ...books.spec, crew, ...(crewLost && { condition }) };
  books.ledger = { ...books.ledger, payroll: payrollOf(books, ctx) };
  const oldGp = sumOf(books.ledger.payroll ?? [], ({ wagesGp }) => wagesGp);
  recount();
  if (hands.count > 0) judgeNewcomers(books, crewOf(before), hands, ctx);
  const payroll = payrollOf(books, ctx, tidy(books.day + MONTHS_IN_ADVANCE * DAYS_PER_MONTH));
  books.ledger = { ...books.ledger, payroll };
  const addedGp = sumOf(payroll, ({ wagesGp }) => wagesGp) - oldGp;
  if (addedGp <= 0) return {};
  const wagesGp = addedGp * MONTHS_IN_ADVANCE;
  ctx.trace?.add('wages', `The new hands draw ${addedGp} gp a month, and take ${wagesGp} gp in advance.`);
  return { wagesGp };
}

/** Runs a rule on the ship, where it `applies`, and keeps the condition that it leaves. */
function change(
  books: Books,
  applies: boolean,
  rule: (ship: ConcordanceShipState) => void,
  ctx: ConcordanceContext,
): void {
  if (!applies) return;
  const ship = shipOf(books.spec, ctx);
  rule(ship);
  books.spec = { ...books.spec, condition: conditionView(ship) };
}

/** The log counts the air that is breathed, and a leg only what a fire spoils. */
function worseAir(...conditions: (ConcordanceCondition | undefined)[]): AirQuality | undefined {
  return AIR_QUALITIES.slice(1).findLast((quality) => conditions.some((one) => one?.airQuality === quality));
}

/** Wages go by the month and air by the filling, so both run on from one entry to the next. */
export const purser: Purser<ConcordanceSpec, ConcordanceContext> = {
  upkeep: (books, days, ctx) => ({ wagesGp: payWages(books, days, ctx), incomeGp: forgeIncome(books, days, ctx) }),
  breathe,
  renewAir,
  changeCrew,

  steadyDays(spec, ctx) {
    const { days = Infinity } = CREW_STATUS[shipOf(spec, ctx).design.crew.quality].advance ?? {};
    const left = days - (spec.crew?.service?.travelDays ?? 0);
    return left > 0 ? left : Infinity;
  },

  settle: (books, ctx) =>
    change(books, books.spec.condition?.fireDice !== undefined, (ship) => burnOut(ship, ctx), ctx),

  elapse: (books, rounds, ctx) =>
    change(books, books.spec.condition !== undefined, (ship) => recover(ship, rounds), ctx),

  daysOwed: (ctx) => new Hop(carryOf(ctx), ctx).breakOff() / MINUTES_PER_DAY,

  beforeLeg(books, { airMonths }: ConcordanceLegTime) {
    if (airMonths) books.ledger = { ...books.ledger, airRoll: airMonths };
  },

  afterLeg(spec, leg: ConcordanceLegTime) {
    const { condition, characters, landsOn, victimHp, backupVictimHp, items, backupItems } = leg;
    const after = { ...spec, ...(characters && { characters }) };
    if (spec.helm && items !== undefined) after.helm = { ...spec.helm, items };
    if (spec.backupHelm && backupItems !== undefined) after.backupHelm = { ...spec.backupHelm, items: backupItems };
    if (condition ?? landsOn)
      after.condition = condition
        ? { ...condition, airQuality: worseAir(condition, spec.condition) }
        : { ...spec.condition, landsOn };
    if (spec.helm && victimHp !== undefined) after.helm = { ...spec.helm, victimHp };
    if (spec.backupHelm && backupVictimHp !== undefined)
      after.backupHelm = { ...spec.backupHelm, victimHp: backupVictimHp };
    return after;
  },

  hullShares: ['lostMaterialHp', 'unskilledHp'],
  parts: partsOf,
  afterRefit,

  outlook(books, ctx) {
    const ship = shipOf(books.spec, ctx);
    const { airRoll } = books.ledger;
    const airDays = airRoll && freshAirDays(ship, airRoll, ctx);
    const payroll = payrollOf(books, ctx);
    const wagesDueDay = payroll.reduce((first, { untilDay }) => Math.min(first, untilDay), Infinity);
    const wagesDueGp = sumOf(payroll, ({ wagesGp, untilDay }) => (untilDay === wagesDueDay ? wagesGp : 0));
    return {
      airDaysLeft: airDays && Number((airDays * Math.max(0, 1 - airUsedOf(ship, books.ledger.airUsed))).toFixed(6)),
      ...(wagesDueGp > 0 && { wagesDueDay, wagesDueGp }),
    };
  },
};
