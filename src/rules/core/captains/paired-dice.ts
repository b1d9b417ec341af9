import type { DiceSource } from '../dice/sources';

/** The finaliser of MurmurHash3. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/**
 * Common random numbers for comparing plans. Each ship's turn has dice of its own, and its d20s are apart from its
 * other dice, so a plan that rolls one die more does not change the luck of all that follows.
 */
export class PairedDice implements DiceSource {
  readonly fixed = false;
  private turn = -1;
  private d20s = 0;
  private others = 0;

  constructor(private readonly run: number) {
    this.beginTurn(0, 0);
  }

  beginTurn(round: number, shipIndex: number): void {
    const turn = round * 1024 + shipIndex;
    if (turn === this.turn) return;
    this.turn = turn;
    this.d20s = mix(mix(this.run) + turn);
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
