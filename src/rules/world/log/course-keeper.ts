import type { LegTime, UnderWay } from '../../core/calculations/travel';
import { canonicalJson } from '../../core/canonical-json';
import type { Clock } from '../../core/log/clock';
import type { Coordinates, Course, Track } from '../../core/log/course.shapes';
import type { Ledger } from '../../core/log/ledger';
import { inMillionths } from '../../core/numbers';
import { notAllowed } from '../../core/problem';
import { counted } from '../../core/words';
import type { Atlas } from '../places/atlas';
import { milesBetween, Motion, partWay } from '../places/geometry';
import { nameOf, type Place } from '../places/place.shapes';
import { forecast, warnOfDebt, warnOfIdleChoices } from '../route/forecast';
import { handled, Navigator, type Plan, timed } from '../route/navigator';
import { handlingIn, originOf } from '../route/origin';
import type { Handling } from '../route/route.shapes';
import { fixOf, inwardTo, motionOf } from '../route/way';

/** A ship may miss its goal by this distance, and by as far as the goal moves in this time. Rounding does no more. */
const NEAR_ENOUGH = { miles: 0.01, days: 1e-4 };
const MOST_TRACKS = 100;

const isSameLine = (a: Track, b: Track): boolean => a.medium === b.medium && a.within === b.within;

/** New choices for the legs that are left. A distance whose time was settled under the old ones is timed afresh. */
function withHandling({ legs: old, time }: UnderWay, handling: Handling): UnderWay {
  const legs = handled(old, handling);
  const [first, ...later] = legs;
  if (!first || time?.miles === undefined || canonicalJson(first) === canonicalJson(old[0])) return { legs, time };
  return { legs: [{ ...first, miles: time.miles }, ...later] };
}

/** Keeps the ledger's place and course in step with its legs. */
export class CourseKeeper {
  /** The course that ended in this entry. */
  private finished?: Course;

  constructor(
    private readonly clock: Clock,
    private readonly atlas: Atlas,
  ) {}

  get course(): Course | undefined {
    return this.clock.accounts.ledger.course ?? this.finished;
  }

  get navigator(): Navigator {
    const { ruleset, accounts, carry, ctx } = this.clock;
    return new Navigator(ruleset, this.atlas, accounts.spec, { ...ctx, log: { carry, ledger: accounts.ledger } });
  }

  /** Sets a course from wherever the ship is, even in the middle of another. */
  setOutFor(to: Place, handling: Handling): void {
    const { ruleset, accounts, carry, ctx } = this.clock;
    const { ledger, day, balanceGp } = accounts;
    if (ledger.placeId === to.id) throw notAllowed('routes', `The ship is already at ${nameOf(to)}.`, '/to');
    const origin = originOf(ledger, this.atlas);
    if (!origin)
      throw notAllowed('routes', "The ship is at no known place. Set its record's placeId, or give legs.", '/to');
    const plan = this.navigator.plan(origin, to, day, handling);
    warnOfIdleChoices(plan.legs, handling, ctx);
    const now = { ...accounts, ledger: { ...ledger, carried: carry.toList() } };
    warnOfDebt(forecast(ruleset, now, plan.expected.legs, ctx).costGp, balanceGp, ctx);
    this.follow(plan, { from: ledger.placeId ?? ledger.course?.from, to: to.id, sailed: ledger.course?.sailed ?? [] });
  }

  /** Times the rest of the way for the ship as it now is. If that would miss the goal, the ship aims again. */
  goOn(handling: Handling = {}): void {
    const { accounts, ctx } = this.clock;
    const { course, underWay: left } = accounts.ledger;
    const to = this.atlas.at(course?.to);
    if (!course || !left || !to) return;
    const underWay = withHandling(left, handling);
    const { legs } = underWay;
    warnOfIdleChoices(legs, handling, ctx);
    const ahead = timed(course.ahead, this.navigator.trial(legs, underWay.time).legs, accounts.day);
    this.write({ underWay, course: { ...course, ahead } });

    const last = legs.findLastIndex(({ kind }) => kind !== 'landing');
    const [track, arrivalDay] = [ahead[last], ahead.at(-1)?.endDay];
    const miss = track && arrivalDay !== undefined && this.missedPoint(track, to, arrivalDay);
    const origin = originOf(accounts.ledger, this.atlas);
    if (!miss || !origin) return;
    if (legs[last - 1]?.kind === 'flow') ahead[last] = { ...track, ...inwardTo(miss, legs[last]?.miles) };
    if (last > 0) return;
    const by = track.medium === 'surface' ? { by: legs[0]?.kind } : {};
    const plan = this.navigator.plan(origin, to, accounts.day, handlingIn({ ...legs[0], ...by }));
    this.follow(plan, course);
    ctx.trace?.add('routes', `The ship aims again, and has ${counted(plan.legs[0]?.miles ?? 0, 'mile')} to go.`);
  }

  /** Moves the ship along by what it has just sailed, since that day. */
  advance(times: readonly LegTime[], since: number): void {
    const { course, underWay } = this.clock.accounts.ledger;
    if (!course) return;
    const [sailed, ahead] = [[...course.sailed], [...course.ahead]];
    let day = since;
    for (const time of times) {
      const track = ahead.shift();
      if (!track) break;
      const [startDay, endDay] = [inMillionths(day), inMillionths((day += time.elapsedDays))];
      const { miles = 0 } = time;
      const milesLeft = (underWay?.time ?? underWay?.legs[0])?.miles ?? 0;
      const end = time.unfinished ? partWay(track.start, track.end, miles && miles / (miles + milesLeft)) : track.end;
      if (time.unfinished) ahead.unshift({ ...track, start: end, startDay: track.endDay && endDay });
      const last = sailed.at(-1);
      if (last && isSameLine(last, track)) sailed[sailed.length - 1] = { ...last, end, endDay };
      else sailed.push({ ...track, end, startDay, endDay });
    }
    const moved = { ...course, sailed: sailed.slice(-MOST_TRACKS), ahead };
    if (underWay) this.write({ course: moved });
    else this.arrive(moved);
  }

  /** Where the goal will be on that day, if the last track does not end there. */
  private missedPoint({ medium, within, end }: Track, to: Place, day: number): Coordinates | undefined {
    const goal = fixOf(to, this.atlas);
    if (goal.medium === 'edge' || medium === 'flow') return undefined;
    const motion = medium === 'surface' ? new Motion([], goal.position) : motionOf(this.atlas, goal, within);
    const point = motion.on(day);
    return milesBetween(point, end) > NEAR_ENOUGH.miles + NEAR_ENOUGH.days * motion.milesADay ? point : undefined;
  }

  private follow({ legs, tracks }: Plan, course: Omit<Course, 'ahead'>): void {
    if (legs.length === 0) return this.arrive({ ...course, ahead: [] });
    this.write({ placeId: undefined, underWay: { legs }, course: { ...course, ahead: tracks } });
  }

  private arrive(course: Course): void {
    this.finished = course;
    this.write({ placeId: course.to, underWay: undefined, course: undefined });
  }

  private write(changes: Ledger): void {
    this.clock.accounts.ledger = { ...this.clock.accounts.ledger, ...changes };
  }
}
