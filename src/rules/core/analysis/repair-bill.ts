import { sha1 } from '@noble/hashes/legacy';
import { bytesToHex } from '@noble/hashes/utils';
import type { Budget } from '../budget';
import type { Calculation } from '../calculations/calculation';
import { canonicalJson } from '../canonical-json';
import { PlayDice } from '../dice/play-dice';
import { type DiceSource, SeededSource } from '../dice/sources';
import { playContext, type TableRules } from '../play-context';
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

/** The fields that a battle replaced, as text. */
function changesIn<Ship extends object>(before: Ship, after: Ship): string {
  let changes = '';
  for (const field in after) if (after[field] !== before[field]) changes += ` ${field}:${JSON.stringify(after[field])}`;
  return changes;
}

/** Where repairs take dice they follow from the ship's state alone, whichever run met it first. Most take none. */
function diceFor(ship: object): DiceSource {
  let source: DiceSource | undefined;
  return {
    fixed: false,
    roll: (...roll) => (source ??= new SeededSource(bytesToHex(sha1(canonicalJson(ship))))).roll(...roll),
  };
}

/** Prices ships' damage with the book's own `repair`, once for each state that a ship ends in. */
export class Shipyard {
  private readonly quotes = new Map<string, Quote>();
  private remembered = 0;
  /** A number for each ship as it set out, which equal ships share. */
  private readonly numbers = new Map<object | string, number>();

  constructor(
    private readonly repair: Calculation | undefined,
    private readonly rules: TableRules,
  ) {}

  /** A remembered quote costs the budget what a new one does, so that no split of the runs changes their work. */
  bill(before: object, after: object, totals: ShipTotals, budget: Budget): void {
    const changes = changesIn(before, after);
    const key = this.numberOf(before) + changes;
    const quote = this.quotes.get(key) ?? this.remember(key, this.quote(after, budget.part()));
    budget.spend(WORK_PER_BILL + changes.length * WORK_PER_CHARACTER + quote.work);
    totals[quote.verdict]++;
    totals.repairCp += quote.repairCp;
  }

  private numberOf(ship: object): number {
    let number = this.numbers.get(ship);
    if (number === undefined) {
      const text = JSON.stringify(ship);
      number = this.numbers.get(text) ?? this.numbers.size;
      this.numbers.set(text, number).set(ship, number);
    }
    return number;
  }

  private remember(key: string, quote: Quote): Quote {
    this.remembered += key.length;
    if (this.remembered <= MOST_REMEMBERED_CHARACTERS) this.quotes.set(key, quote);
    return quote;
  }

  private quote(ship: object, budget: Budget): Quote {
    const ctx = playContext(this.rules, new PlayDice(diceFor(ship), budget), budget);
    try {
      const { costGp }: { costGp?: number } = this.repair?.run({ ship, method: 'shipyard' }, ctx) ?? {};
      const verdict = costGp === undefined ? 'unpriced' : 'priced';
      return { verdict, repairCp: Math.round((costGp ?? 0) * 100), work: budget.spent.work };
    } catch (error) {
      if (!(error instanceof Problem) || budget.overdrawn) throw error;
      return {
        verdict: error.code === 'not-allowed' ? 'beyondRepair' : 'unpriced',
        repairCp: 0,
        work: budget.spent.work,
      };
    }
  }
}
