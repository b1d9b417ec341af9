import type { Budget } from '../budget';
import type { Advantage, Dice, RollTable } from '../dice/dice';
import { refuseHugeRoll } from '../dice/play-dice';

/** The ways that one roll can fall. */
interface Fork {
  values: readonly number[];
  chances: ArrayLike<number>;
  taken: number;
}

const WORK_PER_PRODUCT = 0.002;
export const FACES = Array.from({ length: 20 }, (_, index) => index + 1);

export function chanceOfFace(face: number, advantage: Advantage): number {
  if (!advantage) return 1 / 20;
  return (advantage === 'advantage' ? 2 * face - 1 : 41 - 2 * face) / 400;
}

/** The chance of each total of `count` dice, from the least up. */
function chancesOfTotals(count: number, sides: number): Float64Array {
  let chances = Float64Array.of(1);
  for (let die = 0; die < count; die++) {
    const next = new Float64Array(chances.length + sides - 1);
    chances.forEach((chance, total) => {
      for (let face = 0; face < sides; face++) next[total + face] = (next[total + face] ?? 0) + chance / sides;
    });
    chances = next;
  }
  return chances;
}

/** Dice that fall every way in turn: run a step, read `chance`, and run it again while `nextPath` finds another. */
export class EveryPath implements Dice {
  readonly fixed = false;
  /** The chance of the path just walked. */
  chance = 1;
  private readonly forks: Fork[] = [];
  private depth = 0;
  private readonly totals = new Map<string, Omit<Fork, 'taken'>>();

  constructor(private readonly budget: Budget) {}

  nextPath(): boolean {
    this.chance = 1;
    this.depth = 0;
    for (let fork = this.forks.at(-1); fork; fork = this.forks.at(-1)) {
      if (++fork.taken < fork.values.length) return true;
      this.forks.pop();
    }
    return false;
  }

  of(): Dice {
    return this;
  }

  handTo(): void {}

  sum(count: number, sides: number, reason: string): number {
    if (count <= 0) return 0;
    return this.take(this.forks[this.depth] ?? this.open(this.totalsOf(count, sides, reason)));
  }

  d20(_reason: string, advantage?: Advantage, outcomeOf: (face: number) => unknown = (face) => face): number {
    const known = this.forks[this.depth];
    if (known) return this.take(known);
    const outcomes: unknown[] = [];
    const values: number[] = [];
    const chances: number[] = [];
    for (const face of FACES) {
      const outcome = outcomeOf(face);
      const index = outcomes.includes(outcome) ? outcomes.indexOf(outcome) : outcomes.push(outcome) - 1;
      values[index] ??= face;
      chances[index] = (chances[index] ?? 0) + chanceOfFace(face, advantage);
    }
    return this.take(this.open({ values, chances }));
  }

  table<Row>({ rows }: RollTable<Row>, _reason: string, valid?: (row: Row) => boolean): Row | undefined {
    const known = this.forks[this.depth];
    if (known) return rows[this.take(known)];
    const values = rows.flatMap((row, index) => (!valid || valid(row) ? [index] : []));
    const widths = values.map((index) => (rows[index]?.upTo ?? 0) - (rows[index - 1]?.upTo ?? 0));
    const faces = widths.reduce((sum, width) => sum + width, 0);
    const fork = faces > 0 ? { values, chances: widths.map((width) => width / faces) } : { values: [-1], chances: [1] };
    return rows[this.take(this.open(fork))];
  }

  private totalsOf(count: number, sides: number, reason: string): Omit<Fork, 'taken'> {
    const key = `${count}d${sides}`;
    let totals = this.totals.get(key);
    if (!totals) {
      refuseHugeRoll(count, sides, reason);
      this.budget.spend(((count * sides) ** 2 / 2) * WORK_PER_PRODUCT);
      const chances = chancesOfTotals(count, sides);
      totals = { values: Array.from(chances, (_, index) => count + index), chances };
      this.totals.set(key, totals);
    }
    return totals;
  }

  private open({ values, chances }: Omit<Fork, 'taken'>): Fork {
    const fork = { values, chances, taken: 0 };
    this.forks.push(fork);
    return fork;
  }

  private take(fork: Fork): number {
    this.depth++;
    this.chance *= fork.chances[fork.taken] ?? 0;
    return fork.values[fork.taken] ?? 0;
  }
}
