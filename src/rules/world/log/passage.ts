import { Shifts } from '../../core/calculations/pace';
import type { LegTime, Stop } from '../../core/calculations/travel';
import { ROUNDING_SLACK } from '../../core/log/carry';
import type { Clock } from '../../core/log/clock';
import type { VoyageEvent } from '../../core/log/log.shapes';
import { sail } from '../../core/log/sailing';
import type { VoyageDice } from '../../core/log/voyage-dice';
import { tidy } from '../../core/numbers';
import { Problem } from '../../core/problem';
import { counted, shown } from '../../core/words';
import type { CourseKeeper } from './course-keeper';
import { type EventTable, rollEvent } from './events';

const MOST_DAYS_WITH_EVENTS = 3650;

const WORK_PER_DAY = 200;

const TO_NEXT_ROLL = 'days-to-event-roll';
const DELAY_LEFT = 'days-of-delay-left';

const withoutDust = (days: number): number => (days < ROUNDING_SLACK ? 0 : tidy(days));

/** The two parts of a leg as one. */
function joined(first: LegTime, rest: LegTime): LegTime {
  const sum = (a?: number, b?: number) => (a === undefined || b === undefined ? (a ?? b) : tidy(a + b));
  const [minutes = 0, elapsedDays = 0] = [sum(first.minutes, rest.minutes), sum(first.elapsedDays, rest.elapsedDays)];
  return { ...rest, minutes, elapsedDays, miles: sum(first.miles, rest.miles) };
}

/** The days of one voyage entry: sailing, events and delays, until the ship arrives or is stopped. */
export class Passage {
  readonly legs: LegTime[] = [];
  readonly events: VoyageEvent[] = [];
  stopped?: Stop;

  constructor(
    private readonly clock: Clock,
    private readonly keeper: CourseKeeper,
    private readonly dice: VoyageDice,
    /** What `travel` takes beside the ship and its legs. */
    private readonly more: object,
  ) {}

  /** Forgets the events of the voyage before. */
  static begin({ carry }: Clock): void {
    carry.set(TO_NEXT_ROLL, 0);
    carry.set(DELAY_LEFT, 0);
  }

  run(mostDays: number, table: EventTable | undefined): void {
    const { clock } = this;
    const { accounts, carry } = clock;
    if (table) this.prepareRolls(mostDays);
    const daysLeft = () => withoutDust(mostDays - clock.daysPassed);
    do {
      if (!accounts.ledger.underWay) return;
      if (carry.get(DELAY_LEFT) > 0) this.wait(Math.min(daysLeft(), carry.get(DELAY_LEFT)));
      else if (table) this.sailToNextRoll(daysLeft(), table);
      else {
        this.sail(daysLeft());
        return;
      }
    } while (daysLeft() > 0 && !this.stopped);
  }

  /** The first roll is in the middle of the first day, or of a voyage that is shorter. */
  private prepareRolls(mostDays: number): void {
    const { accounts, carry, ctx } = this.clock;
    const { underWay } = accounts.ledger;
    if (!underWay || (carry.get(TO_NEXT_ROLL) > 0 && mostDays <= MOST_DAYS_WITH_EVENTS)) return;
    const { elapsedDays } = this.keeper.navigator.trial(underWay.legs, underWay.time);
    if (Math.min(mostDays, elapsedDays) > MOST_DAYS_WITH_EVENTS) {
      const message = `One entry rolls events for at most ${MOST_DAYS_WITH_EVENTS} days. Sail a part, with days.`;
      throw new Problem('too-large', message, { path: '/days' });
    }
    if (carry.get(TO_NEXT_ROLL) === 0) carry.set(TO_NEXT_ROLL, Math.min(1, elapsedDays || 1) / 2);
    ctx.trace?.add(
      'voyage-events',
      'An event is rolled in the middle of each day. Days that only repeat are not shown.',
    );
  }

  private sailToNextRoll(mostDays: number, table: EventTable): void {
    const { clock, dice } = this;
    const { accounts, carry, ctx } = clock;
    ctx.budget.spend(WORK_PER_DAY);
    const since = accounts.day;
    this.sail(Math.min(mostDays, carry.get(TO_NEXT_ROLL)));
    const toRoll = withoutDust(carry.get(TO_NEXT_ROLL) - (accounts.day - since));
    carry.set(TO_NEXT_ROLL, accounts.ledger.underWay ? toRoll || 1 : 0);
    if (toRoll > 0 || this.stopped || !accounts.ledger.underWay) return;
    const event = dice.from('events', () => rollEvent(clock, table));
    if (!event) return;
    this.events.push(event);
    carry.set(DELAY_LEFT, event.delayDays ?? 0, 'voyage');
    if (event.difficulty ?? event.stops) this.stop('voyage-events', `of an event on day ${shown(event.day)}`);
    else if (event.hullDamage && !event.delayDays) this.unlessUnable(() => this.keeper.goOn());
  }

  private wait(days: number): void {
    const { clock, dice } = this;
    const { accounts, carry, ctx } = clock;
    ctx.trace?.add('voyage-events', `The ship is delayed for ${counted(days, 'day')}.`);
    dice.from('upkeep', () => clock.pass(days, 'voyage', accounts.ledger.inSpace === true));
    new Shifts(carry).rest(days);
    carry.set(DELAY_LEFT, withoutDust(carry.get(DELAY_LEFT) - days), 'voyage');
    if (carry.get(DELAY_LEFT) === 0) this.unlessUnable(() => this.keeper.goOn());
  }

  private sail(mostDays: number): void {
    const { clock, legs } = this;
    const { trace, budget } = clock.ctx;
    const [since, lines, isFirst] = [clock.accounts.day, trace?.lines.length ?? 0, legs.length === 0];
    this.unlessUnable(() => {
      const { legs: times, stopped } = sail(clock, this.dice, mostDays, this.more);
      const done = this.legsDone;
      this.keeper.advance(times, since);
      for (const time of times) {
        const last = legs.at(-1);
        if (last?.unfinished) legs[legs.length - 1] = joined(last, time);
        else legs.push(time);
      }
      this.stopped = stopped && { ...stopped, leg: done + stopped.leg };
      if (trace && !isFirst && !stopped && done === this.legsDone) budget.addLines(-trace.lines.splice(lines).length);
    });
  }

  /** Once days have been sailed they are written down, even if the ship can then go no farther. */
  private unlessUnable(work: () => void): void {
    const hasSailed = this.clock.daysPassed > 0;
    try {
      work();
    } catch (error) {
      if (!hasSailed || !(error instanceof Problem) || error.code !== 'not-allowed') throw error;
      this.stop(error.details.rule ?? 'routes', 'it can go no farther');
      this.clock.ctx.warnings.add(error.message);
    }
  }

  private stop(rule: string, reason: string): void {
    this.stopped = { leg: this.legsDone, rule, reason };
    this.clock.ctx.warnings.add(`The ship stops, because ${reason}.`);
  }

  private get legsDone(): number {
    return this.legs.filter(({ unfinished }) => !unfinished).length;
  }
}

/** Whether the ship is still held up by an event. */
export const isDelayed = ({ carry }: Clock): boolean => carry.get(DELAY_LEFT) > 0;
