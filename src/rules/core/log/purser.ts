import type { LegTime } from '../calculations/travel';
import type { Context } from '../context';
import type { CrewGroup, ShipSpec } from '../ship/ship.shapes';
import type { Accounts, Charges, Outlook } from './ledger';

/** Some hands of one kind: below 0, `count` dismisses them. */
export type CrewChange<Group = CrewGroup> = Group & { count: number };

/** How a ship spends its time. */
export type Activity = 'voyage' | 'port' | 'repair';

/** A part of a ship that a refit can replace. */
interface Part {
  /** Any JSON that differs exactly when the part is another one. */
  identity: unknown;
  /** The fields of the condition that describe it. */
  state: readonly string[];
}

/**
 * Where a book keeps a ship's log in its own way. Each method may replace `accounts.spec` and `accounts.ledger`,
 * and never changes either in place. The clock and the purse are not its to move.
 */
export interface Purser<Spec = ShipSpec, Ctx = Context> {
  /** What the next days cost. Left out, the upkeep calculation's figures, which must then be even over time. */
  upkeep?(accounts: Accounts<Spec>, days: number, ctx: Ctx, activity: Activity): Charges;
  /**
   * Plays out what cannot wait, before any time passes: fires burn until they are out, and a sinking ship sinks.
   * It takes no time, and does nothing to a ship that is at peace.
   */
  settle?(accounts: Accounts<Spec>, ctx: Ctx): void;
  /** Whether the ship can go nowhere, where a hull at 0 hit points may still sail and `settle` can end that. */
  isStranded?(ship: Spec): boolean;
  /** Counts down what lasts a set time. The rounds are whole, and add up to the same however the days are split. */
  elapse?(accounts: Accounts<Spec>, rounds: number, ctx: Ctx, activity: Activity): void;
  breathe?(accounts: Accounts<Spec>, days: number, ctx: Ctx): void;
  renewAir?(accounts: Accounts<Spec>, ctx: Ctx): void;
  /** The days under way after which `afterService` would change the upkeep. */
  steadyDays?(ship: Spec, ctx: Ctx): number;
  /** Notes what the travel calculation rolled that the leg's upkeep must agree with. */
  beforeLeg?(accounts: Accounts<Spec>, leg: LegTime): void;
  /** Takes out the days under way that a voyage has put off, which are sailed before any other time passes. */
  daysOwed?(ctx: Ctx): number;
  /** What a leg does to the ship, where the travel calculation gives no `condition`. */
  afterLeg?(ship: Spec, leg: LegTime, ctx: Ctx): Spec;
  /** `recount` makes the plain change of numbers, on the crew as it then stands. */
  changeCrew?(accounts: Accounts<Spec>, change: CrewChange, recount: () => void, ctx: Ctx): Charges;
  /** Beside `hp`, the fields of the condition that count points left, each with its figure when the ship is whole. */
  pools?(ship: Spec, ctx: Ctx): Record<string, number>;
  /** The fields of the condition that count some of the hull's hit points, and so keep their share of it in a refit. */
  hullShares?: readonly string[];
  /** By name, which is also the `of` of the figures that are carried for the part. */
  parts?(ship: Spec, ctx: Ctx): Record<string, Part>;
  /** Whatever else a refit changes. `accounts` has the new build, and `given` is what the entry said of it. */
  afterRefit?(accounts: Accounts<Spec>, old: Spec, given: Spec, ctx: Ctx): void;
  /** Rolls nothing. Left out, wages are due day by day and no air is counted. */
  outlook?(accounts: Accounts<Spec>, ctx: Ctx): Outlook;
}
