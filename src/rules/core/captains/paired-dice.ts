import type { DiceSource } from '../dice/sources';

/** The finaliser of MurmurHash3. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/**
 * Common random numbers for comparing plans. Each ship has dice of its own for each kind of step, with the d20s apart
 * from the rest. So its third shot meets the same luck in every plan, whatever else was rolled before it.
 */
export class PairedDice implements DiceSource {
  readonly fixed = false;
  private readonly stepsTaken = new Map<number, number>();
  private d20s = 0;
  private others = 0;

  constructor(private readonly run: number) {
    this.beginStep(-1);
  }

  beginStep(kind: number): void {
    const count = (this.stepsTaken.get(kind) ?? 0) + 1;
    this.stepsTaken.set(kind, count);
    this.d20s = mix(mix(mix(this.run) + kind) + count);
    this.others = mix(this.d20s + 1);
  }

  roll(count: number, sides: number): number {
    let total = count;
    for (let die = 0; die < count; die++) {
      const state =
        sides === 20 ? (this.d20s = (this.d20s + 0x9e3779b9) | 0) : (this.others = (this.others + 0x9e3779b9) | 0);
      total += Math.floor(((mix(state) >>> 0) / 2 ** 32) * sides);
    }
    return total;
  }
}
