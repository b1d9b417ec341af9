import type { Budget } from './budget';
import type { Catalog } from './catalog/catalog';
import type { Context } from './context';
import { PlayDice } from './dice/play-dice';
import { SeededSource } from './dice/sources';
import type { HouseRules } from './house-rules';
import type { Trace } from './trace';

export type PlayContext = Context & { dice: PlayDice };

/** The rules that a table plays by: a book, or a book with a campaign's homebrew and house rules. */
export interface TableRules {
  catalog: Catalog;
  houseRules: HouseRules;
}

/** Outside a battle nobody can be asked, so nobody reacts. */
const nobodyReacts = (): undefined => undefined;
const nothingIsHidden = (): boolean => false;

export function playContext(
  { catalog, houseRules }: TableRules,
  dice: PlayDice,
  budget: Budget,
  trace?: Trace,
): PlayContext {
  return {
    catalog,
    houseRules,
    dice,
    budget,
    warnings: new Set(),
    trace,
    events: undefined,
    log: undefined,
    inPlay: true,
    ask: nobodyReacts,
    hides: nothingIsHidden,
  };
}

/** For play that nobody watches: no trace, events or record of rolls. */
export const seededContext = (rules: TableRules, seed: string, budget: Budget): PlayContext =>
  playContext(rules, new PlayDice(new SeededSource(seed), budget), budget);
