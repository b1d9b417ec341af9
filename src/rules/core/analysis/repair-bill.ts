import { hash } from 'node:crypto';
import type { Budget } from '../budget';
import type { Calculation } from '../calculations/calculation';
import { seededContext, type TableRules } from '../play-context';
import { Problem } from '../problem';
import type { ShipTotals } from './totals';

const MOST_REMEMBERED_CHARACTERS = 2_000_000;
const WORK_PER_BILL = 15;
const WORK_PER_CHARACTER = 0.05;

interface Quote {
  verdict: keyof ShipTotals & ('priced' | 'unpriced' | 'beyondRepair');
  repairCp: number;
  work: number;
}

/** Prices ships' damage with the book's own `repair`, once for each state that a ship ends in. */
export class Shipyard {
  private readonly quotes = new Map<string, Quote>();
  private remembered = 0;

  constructor(
    private readonly repair: Calculation | undefined,
    private readonly rules: TableRules,
  ) {}

  /** A remembered quote costs the budget what a new one does, so that no split of the runs changes their work. */
  bill(ship: object, totals: ShipTotals, budget: Budget): void {
    const key = JSON.stringify(ship);
    const quote = this.quotes.get(key) ?? this.remember(key, this.quote(ship, key, budget.part()));
    budget.spend(WORK_PER_BILL + key.length * WORK_PER_CHARACTER + quote.work);
    totals[quote.verdict]++;
    totals.repairCp += quote.repairCp;
  }

  private remember(key: string, quote: Quote): Quote {
    this.remembered += key.length;
    if (this.remembered <= MOST_REMEMBERED_CHARACTERS) this.quotes.set(key, quote);
    return quote;
  }

  private quote(ship: object, key: string, budget: Budget): Quote {
    // Where repairs take dice they follow from the ship's state alone, whichever run met it first.
    // The pieces are sorted because the order of a request's fields must not matter.
    const pieces = key.split(/[{}[\],]/).sort();
    const ctx = seededContext(this.rules, hash('sha1', pieces.join()), budget);
    try {
      const { costGp }: { costGp?: number } = this.repair?.run({ ship, method: 'shipyard' }, ctx) ?? {};
      const verdict = costGp === undefined ? 'unpriced' : 'priced';
      return { verdict, repairCp: Math.round((costGp ?? 0) * 100), work: budget.spent.work };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return {
        verdict: error.code === 'not-allowed' ? 'beyondRepair' : 'unpriced',
        repairCp: 0,
        work: budget.spent.work,
      };
    }
  }
}
