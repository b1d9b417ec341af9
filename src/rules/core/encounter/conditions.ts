import { looseKey } from '../ids';
import { oneOf } from '../problem';
import type { Engine, Refusal } from './combat';
import { isRunning, startTimer, stopTimer, type Timer } from './timers';

type Hook<E extends Engine, Answer = void> = (ship: E['ship'], battle: E['battle'], ctx: E['ctx']) => Answer;

/** A condition that is kept only as timers runs its hook once for each of them. */
export type TimedHook<E extends Engine, T> = (ship: E['ship'], battle: E['battle'], ctx: E['ctx'], timer?: T) => void;

/** One thing that can ail or hold a ship, with all that it does. */
export interface Condition<E extends Engine, T extends Timer = Timer> {
  /** Left out, the condition is kept only as a timer, and is on while one runs. */
  isOn?: Hook<E, boolean>;
  /** One with `isOn` and no `set` follows from other figures, and the game master cannot bring it on. */
  set?: Hook<E>;
  /** The game master ends it, or its time runs out. */
  clear?: Hook<E>;
  /** Which ships can have it. Left out, all. */
  appliesTo?(ship: E['ship']): boolean;
  /** The wider condition that it is a case of. */
  implies?: string;
  /** It is not shown, and the game master neither sets nor clears it. */
  hidden?: boolean;

  /** How long it lasts when the game master sets it. */
  rounds?: number;
  /** It neither acts nor counts down in the round in which it began, wherever the ship is in the turn order. */
  fromNextRound?: boolean;
  /** It ends as the ship's next turn starts. */
  untilTurnStart?: boolean;
  onTurnStart?: TimedHook<E, T>;
  onTurnEnd?: TimedHook<E, T>;
  /** Its rounds have run out, and it has been cleared. */
  onExpiry?: TimedHook<E, T>;
}

/** A book's conditions, in the order in which they are shown and act. */
export interface ConditionRules<E extends Engine, T extends Timer = Timer> {
  /** The heading or ruling that a refusal cites. */
  rule: string;
  conditions: Readonly<Record<string, Condition<E, T>>>;
  /** The ship's own list, which is changed in place. Left out where nothing lasts rounds. */
  timersOf?(ship: E['ship']): T[];
  /** Called when timers have been added or removed, for a book that caches figures. The clock says which have `ended`. */
  timersChanged?(ship: E['ship'], ended?: readonly T[]): void;
  /** The ship's own list of names that are only shown. Left out, an unknown name is refused. */
  markersOf?(ship: E['ship']): string[];
}

/** Gives a ship's view its `conditions`, and `adjust` the way to change them. */
export class ConditionTable<E extends Engine, T extends Timer = Timer> {
  private readonly visible: readonly [string, Condition<E, T>][];

  constructor(readonly rules: ConditionRules<E, T>) {
    this.visible = Object.entries(rules.conditions).filter(([, { hidden }]) => !hidden);
  }

  has(battle: E['battle'], ship: E['ship'], id: string, ctx: E['ctx']): boolean {
    const isOn = this.rules.conditions[id]?.isOn;
    return isOn ? isOn(ship, battle, ctx) : isRunning(this.timersOf(ship), id);
  }

  shown(battle: E['battle'], ship: E['ship'], ctx: E['ctx']): string[] {
    const ids: string[] = [];
    for (const [id] of this.visible) if (this.has(battle, ship, id, ctx)) ids.push(id);
    for (const marker of this.rules.markersOf?.(ship) ?? []) if (!ids.includes(marker)) ids.push(marker);
    return ids;
  }

  /** A list may keep the derived conditions that the ship has, so that a view can be sent back. */
  refuse(battle: E['battle'], ship: E['ship'], names: readonly string[] = [], ctx: E['ctx']): Refusal | undefined {
    const wanted = this.idsOf(ship, names);
    for (const [id, { isOn, set }] of this.visible) {
      if (!wanted.includes(id) || !isOn || set || isOn(ship, battle, ctx)) continue;
      const message = `${id} follows from the ship's figures and moves. Change those instead.`;
      return { rule: this.rules.rule, field: 'conditions', message };
    }
    return undefined;
  }

  /** From now on the ship has these conditions, and those that follow from its figures. */
  setConditions(battle: E['battle'], ship: E['ship'], names: readonly string[], ctx: E['ctx']): void {
    const wanted = this.idsOf(ship, names);
    const implied = this.visible.filter(([id]) => wanted.includes(id)).map(([, { implies }]) => implies);
    for (const [id, { clear }] of this.visible) {
      if (wanted.includes(id) || implied.includes(id) || !this.has(battle, ship, id, ctx)) continue;
      clear?.(ship, battle, ctx);
      stopTimer(this.timersOf(ship), id);
    }
    for (const [id, { isOn, set, rounds, fromNextRound }] of this.visible) {
      if (!wanted.includes(id) || implied.includes(id) || this.has(battle, ship, id, ctx)) continue;
      if (!isOn || rounds !== undefined || fromNextRound) startTimer(this.timersOf(ship), id, rounds);
      set?.(ship, battle, ctx);
    }
    const unknown = wanted.filter((id) => !this.visible.some(([known]) => known === id));
    this.rules.markersOf?.(ship).splice(0, Infinity, ...new Set(unknown));
    this.rules.timersChanged?.(ship);
  }

  private timersOf(ship: E['ship']): T[] {
    return this.rules.timersOf?.(ship) ?? [];
  }

  private idsOf(ship: E['ship'], names: readonly string[]): string[] {
    const known = this.visible.filter(([, { appliesTo }]) => appliesTo?.(ship) ?? true).map(([id]) => id);
    return names.map((name, index) =>
      this.rules.markersOf
        ? (known.find((id) => looseKey(id) === looseKey(name)) ?? name)
        : oneOf('condition', name, known, `/conditions/${index}`),
    );
  }
}
