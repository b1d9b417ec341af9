import { clamp, sumOf } from '../../numbers';
import type { Force, Squadron } from './squadrons';

/** An enemy with less of its hull than this is a wreck, not a fight. */
const LEAST_HEALTH = 0.3;
const STEEPNESSES = [2, 4, 8, 16, 32, 64];

/** How the party fared against one force. */
export interface Sample extends Force {
  runs: number;
  wins: number;
  draws: number;
}

/** The search for the force of one squadron that the party beats as often as is wanted. */
export class Tuning {
  private readonly samples: Sample[] = [];
  /** The weakest rung that is strong enough lies between these two. */
  private low = 0;
  private high: number;

  constructor(
    readonly squadron: Squadron,
    private readonly target: number,
    public workPerRun: number,
  ) {
    this.high = squadron.rungs.length - 1;
  }

  get hasRung(): boolean {
    return this.low >= this.high;
  }

  /** First a rung by bisection, at full health, and then that rung's health. */
  get next(): Force {
    return this.hasRung
      ? { rung: this.high, health: this.likeliestHealth() }
      : { rung: (this.low + this.high) >> 1, health: 1 };
  }

  add(sample: Sample): void {
    const { rung, health, runs, wins, draws } = sample;
    this.samples.push(sample);
    if (this.hasRung) {
      // The bisection had few runs to go by. A longer look may show that the rung is too weak even when whole.
      const isTooWeak = health === 1 && wins / runs > this.target + 0.04 && rung < this.squadron.rungs.length - 1;
      if (isTooWeak) this.low = this.high = rung + 1;
    } else if ((wins + draws) / runs > this.target) this.low = rung + 1;
    else this.high = rung;
  }

  /** The force that has been seen to come nearest, with what was seen of it. */
  get best(): Sample {
    const pooled = this.samples.map((one) => {
      const same = this.samples.filter(({ rung, health }) => rung === one.rung && health === one.health);
      const sum = (field: 'runs' | 'wins' | 'draws') => sumOf(same, (sample) => sample[field]);
      return { ...one, runs: sum('runs'), wins: sum('wins'), draws: sum('draws') };
    });
    const unseen = { ...this.next, runs: 1, wins: 0, draws: 1 };
    return pooled.reduce((best, one) => (this.missOf(one) < this.missOf(best) ? one : best), unseen);
  }

  /** How far a force may be from the target, given how little was seen of it. A fight that nobody wins counts against it. */
  missOf({ runs, wins, draws }: Sample): number {
    return Math.abs(wins / runs - this.target) + 0.5 / Math.sqrt(runs) + draws / runs / 2;
  }

  /** Fits a logistic curve to this rung's samples, and gives the health at which it meets the target. */
  private likeliestHealth(): number {
    const samples = this.samples.filter(({ rung }) => rung === this.high);
    if (samples.length === 0) return 1;
    const targetOdds = Math.log(this.target / (1 - this.target));
    let best = { health: 1, likelihood: -Infinity };
    for (const steepness of samples.some(({ health }) => health < 1) ? STEEPNESSES : [8]) {
      for (let percent = 120; percent >= 20; percent--) {
        const likelihood = sumOf(samples, ({ health, runs, wins }) => {
          const rate = clamp(1 / (1 + Math.exp(steepness * (health - percent / 100) - targetOdds)), 0.002, 0.998);
          return wins * Math.log(rate) + (runs - wins) * Math.log(1 - rate);
        });
        if (likelihood > best.likelihood) best = { health: percent / 100, likelihood };
      }
    }
    return clamp(best.health, LEAST_HEALTH, 1);
  }
}
