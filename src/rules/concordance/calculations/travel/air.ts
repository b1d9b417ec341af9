import type { Limit } from '../../../core/calculations/journey';
import type { Leg } from '../../../core/calculations/travel';
import { isInSpace } from '../../../core/log/sailing';
import { ROUNDING_SLACK } from '../../../core/log/carry';
import { quietly } from '../../../core/quietly';
import type { ConcordanceContext } from '../../data/catalog';
import { AIR_QUALITIES } from '../../ship/ship.shapes';
import type { ConcordanceShipState } from '../../ship/state';
import { airUsedOf, FEWEST_AIR_MONTHS, freshAirDays, rollAirMonths } from '../upkeep';
import type { ConcordanceLeg, ConcordanceLegTime } from './travel.shapes';

/** One filling fresh, and as long again fouled. */
const BREATHABLE = AIR_QUALITIES.indexOf('deadly');

const isInAir = (leg: Pick<Leg, 'kind'>): boolean => !isInSpace(leg);

/** The air envelope as a journey goes on. Its months are rolled only once the least roll might not be enough. */
export class Air {
  private months: number | undefined;
  /** In fillings, as the journey set out. */
  private used: number;
  /** The legs since, or since the air was renewed. */
  private legs: ConcordanceLegTime[] = [];

  constructor(
    private readonly ship: ConcordanceShipState,
    private readonly ctx: ConcordanceContext,
  ) {
    this.months = ctx.log?.ledger?.airRoll;
    this.used = airUsedOf(ship, ctx.log?.ledger?.airUsed);
  }

  limit(leg: ConcordanceLeg): Limit | undefined {
    const spent = this.used > BREATHABLE - ROUNDING_SLACK;
    return isInAir(leg) || (this.months === undefined && !spent) ? undefined : this.limitWith(this.months);
  }

  /** For a leg of at most so many days. */
  limitWithin(leg: ConcordanceLeg, days: number): Limit | undefined {
    if (isInAir(leg) || this.months !== undefined) return undefined;
    if (days <= (this.limitWith(FEWEST_AIR_MONTHS)?.days ?? Infinity)) return undefined;
    this.months = rollAirMonths(this.ctx);
    for (const time of this.legs) time.airMonths = this.months;
    freshAirDays(this.ship, this.months, this.ctx);
    return this.limitWith(this.months);
  }

  breathe(time: ConcordanceLegTime): void {
    if (!isInAir(time)) {
      time.airMonths = this.months;
      this.legs.push(time);
      return;
    }
    // Air that nobody has drawn on is still the same filling.
    if (this.used > 0 || this.legs.length > 0) this.months = undefined;
    this.used = 0;
    this.legs = [];
  }

  private limitWith(months = FEWEST_AIR_MONTHS): Limit | undefined {
    const filling = freshAirDays(this.ship, months, quietly(this.ctx));
    if (filling === undefined) return undefined;
    const days = this.legs.reduce((left, time) => left - time.elapsedDays, (BREATHABLE - this.used) * filling);
    return { rule: 'air-quality', reason: 'it has no air left that can be breathed', days: Math.max(0, days) };
  }
}
