import type { Engine } from './combat';
import type { Condition, ConditionRules } from './conditions';
import { removeTimers, type Timer, timerOf } from './timers';

type Moment = 'onTurnStart' | 'onTurnEnd';

/**
 * Runs a book's conditions as time passes. What lasts N rounds lasts N of the ship's turns. What acts "from the next
 * round" waits for that round, even if the ship's turn in this one is still to come.
 */
export class RoundClock<E extends Engine, T extends Timer = Timer> {
  private readonly timersOf: (ship: E['ship']) => T[];
  /** The conditions with their own `isOn` that do something at each moment. Timers find the others. */
  private readonly watched: Record<Moment, { id: string; condition: Condition<E, T> }[]>;

  constructor(private readonly rules: ConditionRules<E, T>) {
    this.timersOf = rules.timersOf ?? (() => []);
    const stored = Object.entries(rules.conditions)
      .map(([id, condition]) => ({ id, condition }))
      .filter(({ condition }) => condition.isOn);
    this.watched = {
      onTurnStart: stored.filter(({ condition }) => condition.onTurnStart ?? condition.untilTurnStart),
      onTurnEnd: stored.filter(({ condition }) => condition.onTurnEnd),
    };
  }

  startTurn(battle: E['battle'], ship: E['ship'], ctx: E['ctx']): void {
    if (this.timersOf(ship).length > 0)
      this.end(battle, ship, ctx, ({ id }) => this.rules.conditions[id]?.untilTurnStart === true);
    this.act('onTurnStart', battle, ship, ctx);
  }

  /** `rounds` is how long the turn took, where it is more than a round. */
  endTurn(battle: E['battle'], ship: E['ship'], ctx: E['ctx'], rounds = 1): void {
    this.act('onTurnEnd', battle, ship, ctx);
    const timers = this.timersOf(ship);
    if (timers.length === 0) return;
    for (const timer of timers)
      if (timer.rounds !== undefined && !this.waits(timer)) timer.rounds = Math.max(0, timer.rounds - rounds);
    for (const timer of this.end(battle, ship, ctx, (timer) => timer.rounds === 0))
      this.rules.conditions[timer.id]?.onExpiry?.(ship, battle, ctx, timer);
  }

  /** Call it just before `nextRound`. */
  endRound(battle: E['battle']): void {
    for (const ship of battle.ships) {
      const timers = this.timersOf(ship);
      if (timers.length === 0) continue;
      for (const timer of timers) timer.fresh &&= undefined;
      // Such a timer only marked the round in which its condition began.
      removeTimers(timers, ({ id, rounds }) => rounds === undefined && this.rules.conditions[id]?.isOn !== undefined);
    }
  }

  private waits(timer: T | undefined): boolean {
    return timer?.fresh === true && this.rules.conditions[timer.id]?.fromNextRound === true;
  }

  private act(moment: Moment, battle: E['battle'], ship: E['ship'], ctx: E['ctx']): void {
    for (const { id, condition } of this.watched[moment]) {
      if (!condition.isOn?.(ship, battle, ctx)) continue;
      const timer = timerOf(this.timersOf(ship), id);
      if (moment === 'onTurnStart' && condition.untilTurnStart) condition.clear?.(ship, battle, ctx);
      else if (ship.out === undefined && !this.waits(timer)) condition[moment]?.(ship, battle, ctx, timer);
    }
    if (this.timersOf(ship).length === 0) return;
    // A hook may start or stop timers.
    for (const timer of [...this.timersOf(ship)]) {
      const condition = this.rules.conditions[timer.id];
      if (!condition?.[moment] || condition.isOn || ship.out !== undefined || this.waits(timer)) continue;
      if (this.timersOf(ship).includes(timer)) condition[moment](ship, battle, ctx, timer);
    }
  }

  /** Removes the timers that are over, clears each condition that has no other, and answers the timers. */
  private end(battle: E['battle'], ship: E['ship'], ctx: E['ctx'], isOver: (timer: T) => boolean): T[] {
    const over = this.timersOf(ship).filter(isOver);
    if (over.length === 0) return over;
    removeTimers(this.timersOf(ship), isOver);
    for (const { id } of over)
      if (!timerOf(this.timersOf(ship), id)) this.rules.conditions[id]?.clear?.(ship, battle, ctx);
    this.rules.timersChanged?.(ship);
    return over;
  }
}
