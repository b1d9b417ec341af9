import { parseDice, rollDice } from '../../../core/dice/expression';
import { clamp, inMillionths, tidy } from '../../../core/numbers';
import { notAllowed } from '../../../core/problem';
import { LARGEST_NUMBER } from '../../../core/shapes/fields';
import { counted, shown } from '../../../core/words';
import { untraced, type WayfarerContext } from '../../data/context';
import { MOST_SPARE_AIR_DAYS } from '../../ship/condition';
import type { Body, WayfarerDesign } from '../../ship/design';
import { talentOf } from '../../ship/talents';

export const AIR_QUALITIES = ['fresh', 'foul', 'deadly'] as const;
export type AirQuality = (typeof AIR_QUALITIES)[number];

const FRESH_DAYS_AT_FULL_CREW = 120;
const FOG_LEVEL = 3;

/** A ship's air, as the days that have been breathed since it was fresh. */
class AirEnvelope {
  constructor(
    /** How long each grade lasts. */
    readonly gradeDays: number,
    public usedDays: number,
  ) {}

  private get grade(): number {
    return clamp(Math.floor(this.usedDays / this.gradeDays), 0, AIR_QUALITIES.length - 1);
  }

  get quality(): AirQuality {
    return AIR_QUALITIES[this.grade] ?? 'deadly';
  }

  get freshDaysLeft(): number {
    return Math.max(0, tidy(this.gradeDays - this.usedDays));
  }

  get daysUntilDeadly(): number {
    return Math.max(0, tidy(2 * this.gradeDays - this.usedDays));
  }

  breathe(days: number): void {
    const least = clamp(this.usedDays, -MOST_SPARE_AIR_DAYS, 0);
    this.usedDays = tidy(clamp(this.usedDays + days, least, 2 * this.gradeDays));
  }

  purify(): void {
    this.usedDays = Math.min(this.usedDays, Math.max(0, this.grade - 1) * this.gradeDays);
  }

  contaminate(): void {
    this.usedDays = Math.min(2, this.grade + 1) * this.gradeDays;
  }
}

export const freshAirDays = ({ crewMax }: Body, breathers: number): number =>
  Math.max(1, Math.floor((FRESH_DAYS_AT_FULL_CREW * crewMax) / breathers));

/** The same share of an envelope, once a grade of it lasts `now` days in place of `was`. */
export const rescaledAir = (usedDays: number, was: number, now: number): number =>
  inMillionths(clamp((usedDays * now) / was, -MOST_SPARE_AIR_DAYS, LARGEST_NUMBER));

/** Nothing where the air never runs out. */
export function airOf({ hull, body, crew, condition }: WayfarerDesign, ctx: WayfarerContext): AirEnvelope | undefined {
  if (hull.selfSufficient || hull.renewsAir || crew.breathers === 0) {
    ctx.trace?.add('air', 'Its air renews itself, or nobody breathes it.');
    return undefined;
  }
  const days = freshAirDays(body, crew.breathers);
  ctx.trace?.add(
    'air',
    `Fresh air lasts ${FRESH_DAYS_AT_FULL_CREW} days × ${body.crewMax} ÷ ${crew.breathers} breathers = ${days} days.`,
  );
  return new AirEnvelope(days, condition.airUsedDays ?? 0);
}

/**
 * How long the ship can stay in the void, after `daysOut` there. Air that lasts until a figurehead purifies it is fresh
 * again, and has no end if fresh air lasts until the next time.
 */
export function breathableDays(design: WayfarerDesign, ctx: WayfarerContext, daysOut = 0): number {
  const air = airOf(design, untraced(ctx));
  if (!air) return Infinity;
  const period = design.boon.purifiesAirDays ?? Infinity;
  const wait = period - (daysOut % period);
  if (air.daysUntilDeadly <= wait) return air.daysUntilDeadly;
  return period < 2 * air.gradeDays ? Infinity : wait + 2 * air.gradeDays;
}

export function reportAir(air: AirEnvelope, ctx: WayfarerContext): void {
  ctx.trace?.add(
    'air',
    `With ${shown(Math.abs(air.usedDays))} days of it ${air.usedDays < 0 ? 'to spare' : 'used'}, the air is ${air.quality}.`,
  );
  if (air.quality !== 'fresh') ctx.warnings.add(`The air is ${air.quality} by the end.`);
}

/** Lets the days pass, with a full-bodied figurehead at work if there is one. It has worked for `daysOut` already. */
export function passDays(
  air: AirEnvelope,
  { boon }: WayfarerDesign,
  days: number,
  ctx: WayfarerContext,
  daysOut = 0,
): void {
  const period = boon.purifiesAirDays ?? Infinity;
  let left = days;
  for (let wait = period - (daysOut % period); left >= wait; left -= wait, wait = period) {
    air.breathe(wait);
    air.purify();
    const extra = boon.extraAirDays ? rollDice(ctx.dice, parseDice(boon.extraAirDays), 'days of air created') : 0;
    // The new air may outlast a full envelope, so it is spent on the days to come.
    air.usedDays -= extra;
    ctx.trace?.add(
      'Figureheads',
      `After ${period} days the figurehead purifies the air and adds ${counted(extra, 'day')}.`,
    );
  }
  air.breathe(left);
}

export function breatheFog(
  air: AirEnvelope,
  { spec, body }: WayfarerDesign,
  casts: number,
  ctx: WayfarerContext,
): void {
  const able = spec.characters?.some(({ feats, level = 1 }, index) => {
    const { fogTonsPerLevel = 0 } = talentOf(feats, `/ship/characters/${index}/feats`, ctx);
    return level >= FOG_LEVEL && level * fogTonsPerLevel >= body.tonnage;
  });
  if (!able) {
    const level = Math.max(FOG_LEVEL, Math.ceil(body.tonnage / 10));
    throw notAllowed(
      'Huwaerti',
      `Natural Fog needs a huwaerti of level ${level} among the ship's characters.`,
      '/fogCasts',
    );
  }
  air.breathe(-casts);
  ctx.trace?.add(
    'Huwaerti',
    `Natural Fog restores ${counted(casts, 'day')} of air, leaving ${shown(air.usedDays)} used.`,
  );
}
