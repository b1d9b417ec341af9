import type { LegTime } from '../../core/calculations/travel';
import type { Context } from '../../core/context';
import { Carry } from '../../core/log/carry';
import { quietly } from '../../core/quietly';
import type { Track } from '../../core/log/course.shapes';
import type { Journey } from '../../core/log/sailing';
import { inMillionths } from '../../core/numbers';
import { Problem } from '../../core/problem';
import type { Ruleset } from '../../core/ruleset';
import type { ShipSpec } from '../../core/ship/ship.shapes';
import type { Atlas } from '../places/atlas';
import type { Place } from '../places/place.shapes';
import { intercept, rangeOf, type Timing } from './intercept';
import { type Handling, LEG_CHOICES, type RouteLeg, surfaceKindsOf } from './route.shapes';
import { trialDice } from './trial-dice';
import { type Fix, inMiles, inwardTo, type Step, Way } from './way';

const WORK_PER_TRIAL = 40;
const WORK_PER_DAY_WEIGHED = 15;

/** The days that look best at an even speed, which are then worked out in full. */
const DAYS_ON_SHORT_LIST = 3;

export type Origin = Fix & { name: string };

export interface Plan {
  day: number;
  legs: RouteLeg[];
  tracks: Track[];
  /** How it goes on the dice that are next. */
  expected: Journey;
}

const NO_JOURNEY: Journey = { totalMinutes: 0, elapsedDays: 0, legs: [] };

const isChase = ({ target, comesIn }: Step): boolean => target !== undefined && !comesIn;

/** The legs, with each choice on those that take it. */
export function handled(legs: readonly RouteLeg[], handling: Handling): RouteLeg[] {
  return legs.map((leg) => {
    const taken = Object.entries(LEG_CHOICES).flatMap(([name, kinds]) => {
      const value = handling[name as keyof Handling];
      return value !== undefined && kinds.some((kind) => kind === leg.kind) ? [[name, value]] : [];
    });
    const crossesWorld = leg.kind === 'air' || leg.kind === 'water';
    return { ...leg, ...Object.fromEntries(taken), kind: (crossesWorld && handling.by) || leg.kind };
  });
}

/** The tracks with the days on which a journey passes their ends. */
export function timed(tracks: readonly Track[], times: readonly LegTime[], day: number): Track[] {
  let endDay = day;
  return tracks.map((track, index) => {
    const time = times[index];
    if (!time || time.unfinished) return { ...track, startDay: undefined, endDay: undefined };
    const startDay = inMillionths(endDay);
    endDay += time.elapsedDays;
    return { ...track, startDay, endDay: inMillionths(endDay) };
  });
}

/** Finds one ship's way by trying legs on the book's own `travel`, so that it knows no speeds itself. */
export class Navigator {
  private readonly dice: ReturnType<typeof trialDice>;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly atlas: Atlas,
    private readonly ship: ShipSpec,
    private readonly ctx: Context,
  ) {
    this.dice = trialDice(ctx);
  }

  /** A leg's problems are the destination's, since the request has no legs. */
  travel(legs: readonly RouteLeg[], ctx: Context): Journey {
    if (legs.length === 0) return NO_JOURNEY;
    try {
      return this.ruleset.calculations.travel?.run({ ship: this.ship, legs }, ctx) as Journey;
    } catch (error) {
      if (!(error instanceof Problem) || !error.errors[0]?.path.startsWith('/legs')) throw error;
      throw new Problem(error.code, error.message, { ...error.details, errors: undefined, path: '/to' });
    }
  }

  /** Changes nothing, and uses up no dice. `begun` is what is left of the first leg, where its time is settled. */
  trial(legs: RouteLeg[], begun?: LegTime): Journey {
    const { ctx } = this;
    ctx.budget.spend(WORK_PER_TRIAL);
    const log = ctx.log && {
      ledger: ctx.log.ledger,
      carry: new Carry(ctx.log.carry.toList()),
      underWay: { legs, time: begun },
    };
    return this.travel(legs, { ...quietly(ctx), dice: this.dice(), log });
  }

  plan(origin: Origin, to: Place, day: number, handling: Handling): Plan {
    const { steps } = new Way(this.ruleset, this.atlas, origin, to, day);
    const legsFor = this.legsOf(steps, handling);
    const chase = steps.find(isChase);
    const daysFor: Timing = (miles) => this.trial(legsFor(miles)).elapsedDays;
    const legs = legsFor(inMiles(chase?.target ? intercept(chase.track.start, chase.target, day, daysFor) : 0));
    const expected = this.trial(legs);
    const tracks = steps.map(({ track, target, comesIn, leg }) => {
      const end = target?.on(day + expected.elapsedDays) ?? track.end;
      return { ...track, ...(comesIn ? inwardTo(end, leg.miles) : { end }) };
    });
    return { day, legs, tracks: timed(tracks, expected.legs, day), expected };
  }

  /** The plan for the day, of so many whole days ahead, that makes the journey shortest. The first of equals. */
  bestPlan(origin: Origin, to: Place, firstDay: number, withinDays: number, handling: Handling): Plan {
    const first = this.plan(origin, to, firstDay, handling);
    // A planet is always as far from the edge of its sphere.
    if (withinDays < 1 || first.legs.some(({ kind }) => kind === 'flow')) return first;
    const stepsOn = (day: number) => new Way(this.ruleset, this.atlas, origin, to, day).steps;
    const daysFor = this.evenTiming(stepsOn(firstDay), handling);
    this.ctx.budget.spend(withinDays * WORK_PER_DAY_WEIGHED);
    const weighed = Array.from({ length: Math.floor(withinDays) }, (_, waited) => {
      const day = firstDay + waited + 1;
      let miles = 0;
      for (const step of stepsOn(day)) {
        miles +=
          step.target && isChase(step) ? intercept(step.track.start, step.target, day, daysFor) : (step.leg.miles ?? 0);
      }
      return { day, miles: inMiles(miles) };
    });
    const daysOf = ({ expected }: Plan) => (expected.stopped ? Infinity : inMillionths(expected.elapsedDays));
    return weighed
      .sort((a, b) => a.miles - b.miles)
      .slice(0, DAYS_ON_SHORT_LIST)
      .map(({ day }) => this.plan(origin, to, day, handling))
      .concat(first)
      .reduce((best, plan) => ((daysOf(plan) - daysOf(best) || plan.day - best.day) < 0 ? plan : best));
  }

  /** A straight line through the times of the shortest and the longest chase. */
  private evenTiming(steps: readonly Step[], handling: Handling): Timing {
    const chase = steps.find(isChase);
    if (!chase?.target) return () => 0;
    const legsFor = this.legsOf(steps, handling);
    const [nearest, farthest] = rangeOf(chase.track.start, chase.target);
    const [least, most] = [nearest, farthest].map((miles) => this.trial(legsFor(miles)).elapsedDays) as [
      number,
      number,
    ];
    const daysAMile = farthest > nearest ? (most - least) / (farthest - nearest) : 0;
    return (miles) => {
      this.ctx.budget.spend(1);
      return least + (miles - nearest) * daysAMile;
    };
  }

  /** The legs, for any length of the chase. */
  private legsOf(steps: readonly Step[], handling: Handling): (miles: number) => RouteLeg[] {
    const plain = steps.map(({ leg }) => leg);
    const by = handling.by ?? (plain[0]?.kind === 'air' ? this.surfaceKind(plain, handling) : undefined);
    const legs = handled(plain, { ...handling, by });
    const chase = steps.findIndex(isChase);
    return (miles) => legs.map((leg, index) => (index === chase ? { ...leg, miles } : leg));
  }

  /** By air, unless the ship can only sail. */
  private surfaceKind(legs: readonly RouteLeg[], handling: Handling) {
    const kinds = surfaceKindsOf(this.ruleset);
    const works = (by: Handling['by']) => {
      try {
        return this.trial(handled(legs, { ...handling, by })).stopped === undefined;
      } catch (error) {
        if (error instanceof Problem && error.code === 'not-allowed') return false;
        throw error;
      }
    };
    return (kinds.length > 1 && kinds.find(works)) || kinds[0];
  }
}
