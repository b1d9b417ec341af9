import type { DiceMode, Roll } from './dice.shapes';
import { DRAW_RANGE, DRAWS_PER_BLOCK, drawsFrom } from './draws';

/** A larger roll is recorded as one total. */
const MOST_DICE_LISTED = 100;

export interface DiceSource {
  readonly fixed: boolean;
  /** Whether the next die of this size was rolled elsewhere. */
  holds?(sides: number): boolean;
  /** Gives the total, and appends to `record` the rolls that would give it again. */
  roll(count: number, sides: number, reason: string, record: Roll[] | undefined, ship?: string): number;
}

export const randomSeed = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(16).padStart(8, '0')).join('');

/** SHA-512 in counter mode: the same on every machine, resumable from a number, and not to be guessed from past rolls. */
export class SeededSource implements DiceSource {
  readonly fixed = false;
  private blockIndex = -1;
  private block: readonly number[] = [];

  constructor(
    /** A function is called only when the seed is first needed. */
    private given: string | (() => string),
    /** How many draws have been used. */
    public position = 0,
  ) {}

  get seed(): string {
    return typeof this.given === 'string' ? this.given : (this.given = this.given());
  }

  roll(count: number, sides: number, reason: string, record: Roll[] | undefined): number {
    const eachDie = count <= MOST_DICE_LISTED ? record : undefined;
    let total = 0;
    for (let rolled = 0; rolled < count; rolled++) {
      const value = this.die(sides);
      eachDie?.push({ sides, value, reason });
      total += value;
    }
    if (!eachDie) record?.push({ sides, value: total, count, reason });
    return total;
  }

  private die(sides: number): number {
    // Draws past the last whole multiple of `sides` would favour the low faces.
    const fairLimit = DRAW_RANGE - (DRAW_RANGE % sides);
    let draw = this.draw();
    while (draw >= fairLimit) draw = this.draw();
    return (draw % sides) + 1;
  }

  private draw(): number {
    const blockIndex = Math.floor(this.position / DRAWS_PER_BLOCK);
    if (blockIndex !== this.blockIndex) {
      this.block = drawsFrom(`${blockIndex}:${this.seed}`);
      this.blockIndex = blockIndex;
    }
    return this.block[this.position++ % DRAWS_PER_BLOCK] ?? 0;
  }
}

const FIXED_TOTALS: Record<DiceMode, (count: number, sides: number) => number> = {
  average: (count, sides) => Math.floor((count * (sides + 1)) / 2),
  min: (count) => count,
  max: (count, sides) => count * sides,
};

export class FixedSource implements DiceSource {
  readonly fixed = true;

  constructor(private readonly mode: DiceMode) {}

  roll(count: number, sides: number, reason: string, record: Roll[] | undefined): number {
    const total = FIXED_TOTALS[this.mode](count, sides);
    if (count > MOST_DICE_LISTED) record?.push({ sides, value: total, count, reason });
    else
      for (let die = 0; die < count; die++) record?.push({ sides, value: Math.floor((total + die) / count), reason });
    return total;
  }
}
