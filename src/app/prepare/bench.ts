import type { AnyBook } from '../books/books';
import type { KeptCampaign } from '../kept/records';
import type { TableBook } from '../work/tasks';
import type { Plan, Recruit } from './plan';

/** What every part of the screen works on. */
export interface Bench {
  book: AnyBook;
  /** The same book, for a worker. */
  table: TableBook;
  campaign?: KeptCampaign;
  /** The user's own ships. */
  fleet: readonly Recruit[];
  plan: Plan;
  onChange(plan: Plan): void;
}
