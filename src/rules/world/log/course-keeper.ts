import type { LegTime } from '../../core/calculations/travel';
import type { Clock } from '../../core/log/clock';
import type { Course, Track } from '../../core/log/course.shapes';
import type { Ledger } from '../../core/log/ledger';
import { inMillionths } from '../../core/numbers';
import { notAllowed } from '../../core/problem';
import { counted } from '../../core/words';
import type { Atlas } from '../places/atlas';
import { partWay } from '../places/geometry';
import { nameOf, type Place } from '../places/place.shapes';
import { forecast, warnOfDebt, warnOfIdleChoices } from '../route/forecast';
import { handled, Navigator, type Plan, timed } from '../route/navigator';
import { handlingIn, originOf } from '../route/origin';
import type { Handling } from '../route/route.shapes';

/** A ship that is later than this aims again. It is a minute and a half. */
const SLACK_DAYS = 0.001;
const MOST_TRACKS = 100;

const isSameLine = (a: Track, b: Track): boolean => a.medium === b.medium && a.within === b.within;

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
    const { ruleset, accounts, ctx } = this.clock;
    return new Navigator(ruleset, this.atlas, accounts.spec, ctx);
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

  /** A ship that has lost time, or gained it, would miss a target that moves, and so aims again. */
  goOn(handling: Handling = {}): void {
    const { accounts, ctx } = this.clock;
    const { course, underWay } = accounts.ledger;
    if (!course || !underWay) return;
    const isChanged = Object.entries(handling).some(([name, value]) => {
      return value !== (name === 'by' ? underWay.legs[0]?.kind : Reflect.get(underWay.legs[0] ?? {}, name));
    });
    const legs = handled(underWay.legs, handling);
    warnOfIdleChoices(legs, handling, ctx);
    const time = isChanged && underWay.time?.miles !== undefined ? undefined : underWay.time;
    if (!time && underWay.time && legs[0]) legs[0].miles = underWay.time.miles;
    const expected = this.navigator.trial(legs, time);
    const ahead = timed(course.ahead, expected.legs, accounts.day);
    this.write({ underWay: { legs, time }, course: { ...course, ahead } });

    const [was, now] = [course.ahead.at(-1)?.endDay, ahead.at(-1)?.endDay];
    const isOnTime = now === undefined || Math.abs(now - (was ?? Infinity)) < SLACK_DAYS;
    const isInLastCruise = ahead[0]?.medium === 'space' && ahead.every(({ medium }) => medium !== 'flow');
    const [origin, to] = [originOf(accounts.ledger, this.atlas), this.atlas.at(course.to)];
    if (isOnTime || !isInLastCruise || !origin || !to) return;
    const plan = this.navigator.plan(origin, to, accounts.day, handlingIn(legs[0] ?? {}));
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
