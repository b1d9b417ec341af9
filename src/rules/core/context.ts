import type { Budget } from './budget';
import type { Catalog, DataTables } from './catalog/catalog';
import type { Dice } from './dice/dice';
import type { EventLog } from './encounter/events';
import type { Question } from './encounter/state.shapes';
import type { HouseRules } from './house-rules';
import type { EntryInHand } from './log/ledger';
import type { Trace } from './trace';

/** All that a rule may consult or write to, besides its own arguments. */
export interface Context<Tables extends DataTables = DataTables> {
  /** The book's entries, with any homebrew. */
  readonly catalog: Catalog<Tables>;
  readonly houseRules: HouseRules;
  readonly dice: Dice;
  readonly budget: Budget;
  readonly warnings: Set<string>;
  /** Absent when nobody reads it. Build the text inside `trace?.add(…)`, and it costs nothing. */
  readonly trace: Trace | undefined;
  /** Present in a battle that somebody watches. */
  readonly events: EventLog | undefined;
  /** Present while an entry of a ship's log is worked out. */
  readonly log?: EntryInHand;
  /**
   * False while exact odds are worked out. A step of an attack then changes its tally and nothing else, and leaves
   * out the aftermath: durations, casualties and whatever else cannot change the damage.
   */
  readonly inPlay: boolean;
  /**
   * Lets a character react, and gives the id of the choice, or nothing for a pass. For a ship that a person plays it
   * throws, and the step runs again on the same dice once they answer. Rules never catch.
   */
  readonly ask: (question: Question, autopilotChoice?: string) => string | undefined;
  /**
   * Whether this ship's figures are hidden from the player who sent the command. A rule must then refuse nothing for
   * what the ship has or lacks: the command is taken, and makes do or fails in play.
   */
  readonly hides: (ship: object) => boolean;
}
