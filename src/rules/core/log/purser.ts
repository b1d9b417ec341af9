import type { LegTime } from '../calculations/travel';
import type { Context } from '../context';
import type { CrewGroup, ShipSpec } from '../ship/ship.shapes';
import type { Accounts, Charges, Outlook } from './ledger';

/** Some hands of one kind: below 0, `count` dismisses them. */
export type CrewChange<Group = CrewGroup> = Group & { count: number };

/**
 * Where a book keeps a ship's log in its own way. Each method may replace `accounts.spec` and `accounts.ledger`,
 * and never changes either in place. The clock and the purse are not its to move.
 */
export interface Purser<Spec = ShipSpec, Ctx = Context> {
  /** What the next days cost. Left out, the upkeep calculation's figures, which must then be even over time. */
  upkeep?(accounts: Accounts<Spec>, days: number, ctx: Ctx): Charges;
  breathe?(accounts: Accounts<Spec>, days: number, ctx: Ctx): void;
  renewAir?(accounts: Accounts<Spec>, ctx: Ctx): void;
  /** The days under way after which `afterService` would change the upkeep. */
  steadyDays?(ship: Spec, ctx: Ctx): number;
  /** What a leg does to the ship, where the travel calculation gives no `condition`. */
  afterLeg?(ship: Spec, leg: LegTime, ctx: Ctx): Spec;
  /** `recount` makes the plain change of numbers, on the crew as it then stands. */
  changeCrew?(accounts: Accounts<Spec>, change: CrewChange, recount: () => void, ctx: Ctx): Charges;
  /** Rolls nothing. Left out, wages are due day by day and no air is counted. */
  outlook?(accounts: Accounts<Spec>, ctx: Ctx): Outlook;
}
