import type { Engine } from './combat';
import type { Condition, ConditionRules } from './conditions';
import { isRunning, removeTimers, type Timer, timerOf } from './timers';

/** Every field is present, so that all of them share one fast shape. */
const timingOf = <E extends Engine, T extends Timer>(id: string, condition: Condition<E, T>) => ({
  id,
  isOn: condition.isOn,
  clear: condition.clear,
  fromNextRound: condition.fromNextRound ?? false,
  untilTurnStart: condition.untilTurnStart ?? false,
  onTurnStart: condition.onTurnStart,
  onTurnEnd: condition.onTurnEnd,
  onExpiry: condition.onExpiry,
});

type Timing<E extends Engine, T extends Timer> = ReturnType<typeof timingOf<E, T>>;

const waits = (timing: { fromNextRound: boolean } | undefined, timer: Timer | undefined): boolean =>
  timer?.fresh === true && timing?.fromNextRound === true;

const hasRunOut = ({ rounds }: Timer): boolean => rounds === 0;

/**
 * Runs a book's conditions as time passes. What lasts N rounds lasts N of the ship's turns. What acts "from the next
 * round" waits for that round, even if the ship's turn in this one is still to come.
 */
export class RoundClock<E extends Engine, T extends Timer = Timer> {
  private readonly timersOf: (ship: E['ship']) => T[];
  private readonly timings: Map<string, Timing<E, T>>;
  /** The conditions with their own `isOn` that do something as a turn starts or ends. Timers find the others. */
  private readonly atStart: Timing<E, T>[];
  private readonly atEnd: Timing<E, T>[];

  constructor(private readonly rules: ConditionRules<E, T>) {
    const all = Object.entries(rules.conditions).map(([id, condition]) => timingOf(id, condition));
    this.timersOf = rules.timersOf ?? (() => []);
    this.timings = new Map(all.map((timing) => [timing.id, timing]));
    this.atStart = all.filter(({ isOn, onTurnStart, untilTurnStart }) => isOn && (onTurnStart ?? untilTurnStart));
    this.atEnd = all.filter(({ isOn, onTurnEnd }) => isOn && onTurnEnd);
  }

  startTurn(battle: E['battle'], ship: E['ship'], ctx: E['ctx']): void {
    if (this.timersOf(ship).some(this.endsAtTurnStart)) this.end(battle, ship, ctx, this.endsAtTurnStart);
    for (const timing of this.atStart) {
      if (!timing.isOn?.(ship, battle, ctx)) continue;
      if (timing.untilTurnStart) timing.clear?.(ship, battle, ctx);
      else this.act(timing, timing.onTurnStart, timerOf(this.timersOf(ship), timing.id), battle, ship, ctx);
    }
    if (this.timersOf(ship).length > 0) this.runTimers(true, battle, ship, ctx);
  }

  /** `rounds` is how long the turn took, where it is more than a round. */
  endTurn(battle: E['battle'], ship: E['ship'], ctx: E['ctx'], rounds = 1): void {
    for (const timing of this.atEnd) {
      if (timing.isOn?.(ship, battle, ctx))
        this.act(timing, timing.onTurnEnd, timerOf(this.timersOf(ship), timing.id), battle, ship, ctx);
    }
    if (this.timersOf(ship).length === 0) return;
    this.runTimers(false, battle, ship, ctx);
    const timers = this.timersOf(ship);
    for (const timer of timers) {
      if (timer.rounds !== undefined && !waits(this.timings.get(timer.id), timer))
        timer.rounds = Math.max(0, timer.rounds - rounds);
    }
    if (!timers.some(hasRunOut)) return;
    for (const timer of this.end(battle, ship, ctx, hasRunOut))
      this.timings.get(timer.id)?.onExpiry?.(ship, battle, ctx, timer);
  }

  /** Call it just before `nextRound`. */
  endRound(battle: E['battle']): void {
    for (const ship of battle.ships) {
      const timers = this.timersOf(ship);
      for (const timer of timers) timer.fresh &&= undefined;
      if (timers.some(this.onlyMarksBeginning)) removeTimers(timers, this.onlyMarksBeginning);
    }
  }

  private readonly endsAtTurnStart = ({ id }: T): boolean => this.timings.get(id)?.untilTurnStart === true;

  /** The condition is kept elsewhere and has no set length, so its timer is of no use after its first round. */
  private readonly onlyMarksBeginning = ({ id, rounds }: T): boolean =>
    rounds === undefined && this.timings.get(id)?.isOn !== undefined;

  private act(
    timing: Timing<E, T>,
    hook: Timing<E, T>['onTurnStart'],
    timer: T | undefined,
    battle: E['battle'],
    ship: E['ship'],
    ctx: E['ctx'],
  ): void {
    if (ship.out === undefined && !waits(timing, timer)) hook?.(ship, battle, ctx, timer);
  }

  private runTimers(atStart: boolean, battle: E['battle'], ship: E['ship'], ctx: E['ctx']): void {
    // A hook may start or stop timers.
    for (const timer of this.timersOf(ship).slice()) {
      const timing = this.timings.get(timer.id);
      const hook = atStart ? timing?.onTurnStart : timing?.onTurnEnd;
      if (timing && hook && !timing.isOn && this.timersOf(ship).includes(timer))
        this.act(timing, hook, timer, battle, ship, ctx);
    }
  }

  /** Removes the timers that are over, clears each condition that has no other, and answers the timers. */
  private end(battle: E['battle'], ship: E['ship'], ctx: E['ctx'], isOver: (timer: T) => boolean): T[] {
    const over = this.timersOf(ship).filter(isOver);
    removeTimers(this.timersOf(ship), isOver);
    for (const { id } of over)
      if (!isRunning(this.timersOf(ship), id)) this.timings.get(id)?.clear?.(ship, battle, ctx);
    this.rules.timersChanged?.(ship, over);
    return over;
  }
}
