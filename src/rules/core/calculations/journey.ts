import type { Context } from '../context';
import { type Carry, carryOf, ROUNDING_SLACK } from '../log/carry';
import { sumOf, tidy } from '../numbers';
import { extended } from '../objects';
import { atPath, notAllowed } from '../problem';
import { counted } from '../words';
import { evenPace, type Pace, Shifts } from './pace';
import type { Leg, LegTime, Stop, UnderWay } from './travel';

/** How much farther a ship's means will take it. With neither figure, no farther. */
export interface Limit {
  rule: string;
  /** Follows "The ship stops, because". */
  reason: string;
  /** Time under way. */
  minutes?: number;
  /** Time by the calendar, rests included. */
  days?: number;
}

export interface JourneyRules<L, T> {
  ctx: Context;
  /** The calculation's own, where it has already set a figure of the shifts. */
  carry?: Carry;
  /** Asked before each leg is timed. The nearest limit ends the journey, in mid-leg if need be. */
  limits?(leg: L): readonly (Limit | undefined)[];
  /** A limit that is worth finding only once the leg's length is known. */
  limitOn?(leg: L, whole: T): Limit | undefined;
  /** For means that dice use up: runs the ship for these minutes of a timed leg, and gives a limit if it fails sooner. */
  endure?(leg: L, minutes: number): Limit | undefined;
  /** The hours flown at a stretch before a rest until the next day. With this, a leg's `elapsedDays` is replaced. */
  shiftHours?(leg: L): number;
  /** Takes the toll of what was really sailed, which may be a part of the leg, and is then `unfinished`. */
  sailed?(time: T, leg: L): void;
}

const hasEnded = ({ minutes, days }: Limit): boolean =>
  Math.min(minutes ?? days ?? 0, days ?? Infinity) < ROUNDING_SLACK;

function minutesWithin({ minutes = Infinity, days }: Limit, pace: Pace): number {
  return days === undefined ? minutes : Math.min(minutes, pace.minutesIn(days));
}

/** What is particular to a book, such as a crash on landing, comes with the end of the leg. */
function firstPart(whole: LegTime, minutes: number): LegTime {
  const { kind, miles, speedMph } = whole;
  const share = minutes / whole.minutes;
  return {
    kind,
    minutes: tidy(minutes),
    elapsedDays: 0,
    miles: miles && tidy(miles * share),
    speedMph,
    unfinished: true,
  };
}

/** A plain distance is timed afresh when the ship goes on. Any other leg keeps its time, so nothing is rolled twice. */
function restOf(leg: Leg, whole: LegTime, part: LegTime, later: readonly Leg[]): UnderWay {
  const miles = whole.miles && tidy(whole.miles - (part.miles ?? 0));
  const byDistance = ((leg.miles ?? 0) * 60) / (whole.speedMph ?? Infinity);
  if (Math.abs(byDistance - whole.minutes) < whole.minutes * ROUNDING_SLACK)
    return { legs: [{ ...leg, miles }, ...later] };
  const minutes = tidy(whole.minutes - part.minutes);
  const time = { ...whole, miles, minutes, elapsedDays: tidy((whole.elapsedDays * minutes) / whole.minutes) };
  return { legs: [leg, ...later], time };
}

function stopAt(leg: number, { rule, reason }: Limit, { legs, time }: UnderWay, ctx: Context): Stop {
  const miles = legs.map((one, index) => (index === 0 && time ? time : one).miles);
  const milesLeft = miles.includes(undefined) ? undefined : tidy(sumOf(miles, (each = 0) => each));
  const text = `The ship stops ${milesLeft ? `${counted(milesLeft, 'mile')} ` : ''}short, because ${reason}.`;
  ctx.warnings.add(text);
  ctx.trace?.add(rule, text);
  return { leg, rule, reason, milesLeft };
}

/**
 * Times each leg and adds them up, as far as the ship's means go, and no longer than a log entry's `days`. A leg's
 * problems point into the leg.
 */
export function journey<L extends Leg, T extends LegTime>(
  legs: readonly L[],
  timeOf: (leg: L, index: number) => T,
  rules: JourneyRules<L, T>,
) {
  const log = rules.ctx.log;
  const shifts = rules.shiftHours && new Shifts(rules.carry ?? carryOf(rules.ctx));
  const times: T[] = [];
  let daysLeft = log?.mostDays ?? Infinity;
  let left: UnderWay | undefined;
  let reached: Limit | undefined;

  for (const [index, leg] of legs.entries()) {
    const begun = index === 0 ? log?.underWay?.time : undefined;
    const limits = (rules.limits?.(leg) ?? []).filter((limit) => limit !== undefined);
    reached = limits.find(hasEnded);
    if (reached && index === 0)
      throw notAllowed(reached.rule, `The ship cannot set out, because ${reached.reason}.`, '/ship');
    if (reached || daysLeft < ROUNDING_SLACK) {
      left = { legs: legs.slice(index), time: begun };
      break;
    }

    const whole = (begun as T | undefined) ?? atPath(`/legs/${index}`, () => timeOf(leg, index));
    const late = rules.limitOn?.(leg, whole);
    if (late) limits.push(late);
    const pace = shifts?.of(rules.shiftHours?.(leg) ?? 24) ?? evenPace(whole);
    const inTime = pace.minutesIn(daysLeft);
    const foreseen = Math.min(inTime, ...limits.map((limit) => minutesWithin(limit, pace)));
    const failure = rules.endure?.(leg, Math.min(foreseen, whole.minutes));
    const minutes = failure ? minutesWithin(failure, pace) : foreseen;
    const finishes = minutes >= whole.minutes * (1 - ROUNDING_SLACK);
    if (!finishes) reached = failure ?? limits.find((limit) => minutesWithin(limit, pace) <= minutes);
    const time = (finishes ? extended(whole, {}) : firstPart(whole, minutes)) as T;
    time.elapsedDays = pace.sail(time.minutes, finishes || reached ? undefined : daysLeft);
    daysLeft -= time.elapsedDays;
    rules.sailed?.(time, leg);
    times.push(time);
    if (finishes) continue;
    left = restOf(leg, whole, time, legs.slice(index + 1));
    break;
  }

  if (log) log.underWay = left;
  return {
    totalMinutes: tidy(sumOf(times, ({ minutes }) => minutes)),
    elapsedDays: tidy(sumOf(times, ({ elapsedDays }) => elapsedDays)),
    legs: times,
    stopped: left && reached && stopAt(legs.length - left.legs.length, reached, left, rules.ctx),
  };
}
