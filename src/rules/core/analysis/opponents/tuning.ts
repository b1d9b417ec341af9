import { clamp, sumOf } from '../../numbers';
import { type Force, specsOf, type Squadron } from './squadrons';

const STEEPNESSES = [0.4, 1, 2, 4, 8, 16, 32];
const RUNS_TO_BISECT = 14;
/** Steps grow with what has been seen of a rung, within these limits, so that a poor first guess costs little. */
const [LEAST_RUNS, MOST_RUNS] = [40, 220];
const MOST_STEPS = 12;
/** A force that comes this near on this many runs will very likely hold on fresh dice. */
const [NEAR, RUNS_TO_TRUST] = [0.03, 400];
/** A fight that nobody wins more often than this is not worth playing. */
const MOST_DRAWS = 0.2;

/** How the party fared against one force. */
export interface Sample extends Force {
  runs: number;
  wins: number;
  draws: number;
}

/** How a search ended. All but the first say what is wrong with the squadron. */
export type Verdict = 'fits' | 'too-weak' | 'too-strong' | 'draws' | 'too-coarse';

/**
 * The search for the force of one squadron that the party beats as often as is wanted: by bisection the fewest ships that can be
 * strong enough and their weakest rung that is, and then their health.
 */
export class Tuning {
  verdict: Verdict | undefined;
  next: Force;
  /** One for each force that has been played since the rung was found. */
  private readonly samples: Sample[] = [];
  private steps = 0;
  private sought: 'ships' | 'rung' | 'health' = 'ships';
  /** What is sought lies between these two. */
  private low: number;
  private high: number;

  constructor(
    readonly squadron: Squadron,
    private readonly target: number,
    private readonly leastHealth: number,
    /** The share of the usual runs to play. */
    private readonly effort: number,
    public workPerRun: number,
  ) {
    this.low = squadron.fewestShips;
    this.high = squadron.names.length;
    this.next = { ships: this.low, rung: squadron.loadouts.length, health: 1 };
    this.bisect();
  }

  get hasRung(): boolean {
    return this.sought === 'health';
  }

  get runsWanted(): number {
    const seen = sumOf(this.samples, ({ rung, runs }) => (rung === this.next.rung ? runs : 0)) / this.effort;
    return Math.ceil(this.effort * (this.hasRung ? clamp(0.7 * seen, LEAST_RUNS, MOST_RUNS) : RUNS_TO_BISECT));
  }

  /** The force that has been seen to come nearest, with what was seen of it. */
  get best(): Sample {
    const unseen = { ...this.next, runs: 1, wins: 0, draws: 1 };
    const fitting = this.verdict === 'fits' ? this.seenOf(this.next) : undefined;
    return fitting ?? this.samples.reduce((best, one) => (this.missOf(one) < this.missOf(best) ? one : best), unseen);
  }

  /** How far a force may be from the target, given how little was seen of it. A fight that nobody wins counts against it. */
  missOf({ runs, wins, draws }: Sample): number {
    return Math.abs(wins / runs - this.target) + 0.3 / Math.sqrt(runs) + draws / runs / 8;
  }

  /** Takes in how `next` fared, and chooses the force to follow it or a verdict. */
  add({ runs, wins, draws }: Omit<Sample, keyof Force>): void {
    if (this.sought !== 'health') {
      if ((wins + draws / 2) / runs > this.target) this.low = this.next[this.sought] + 1;
      else this.high = this.next[this.sought];
      return this.bisect();
    }
    let seen = this.seenOf(this.next);
    if (!seen) this.samples.push((seen = { ...this.next, runs: 0, wins: 0, draws: 0 }));
    seen.runs += runs;
    seen.wins += wins;
    seen.draws += draws;
    this.verdict = this.judge(seen) ?? (++this.steps < MOST_STEPS ? undefined : 'too-coarse');
  }

  private bisect(): void {
    if (this.sought === 'health') return;
    // Few ships are likelier to do, and cheaper to try.
    const share = this.sought === 'ships' ? 1 / 4 : 1 / 2;
    this.next = { ...this.next, [this.sought]: this.low + Math.floor(share * (this.high - this.low)) };
    if (this.low < this.high) return;
    this.sought = this.sought === 'ships' ? 'rung' : 'health';
    [this.low, this.high] = [0, this.squadron.loadouts.length];
    this.bisect();
  }

  /** Healths that round to the same ships are one force. */
  private seenOf(force: Force): Sample | undefined {
    const shipsOf = (one: Force) => JSON.stringify(specsOf(this.squadron, one));
    return this.samples.find((one) => one.rung === force.rung && shipsOf(one) === shipsOf(force));
  }

  private judge(seen: Sample): Verdict | undefined {
    const { target, leastHealth } = this;
    const { ships, rung, runs, wins, draws } = seen;
    const excess = wins / runs - target;
    const error = Math.sqrt((target * (1 - target)) / runs);
    const isTrusted = runs >= RUNS_TO_TRUST * this.effort;
    if (draws / runs > MOST_DRAWS + error) return 'draws';
    if (Math.abs(excess) <= Math.max(NEAR, 1.2 * error)) return isTrusted ? 'fits' : undefined;

    const isAt = (health: number) => this.seenOf({ ships, rung, health }) === seen;
    const step = excess > 0 ? (isAt(1) ? 1 : 0) : isAt(leastHealth) ? -1 : 0;
    if (step === 0) {
      this.next = { ships, rung, health: this.likeliestHealth(rung) };
      return isTrusted && this.seenOf(this.next) === seen ? 'too-coarse' : undefined;
    }
    const isOnLadder = rung + step >= 0 && rung + step <= this.squadron.loadouts.length;
    const isOpen = isOnLadder && !this.samples.some((one) => one.rung === rung + step);
    if (isOpen) this.next = { ships, rung: rung + step, health: 1 };
    if (isOpen || (!isTrusted && Math.abs(excess) < NEAR + 1.5 * error)) return undefined;
    if (step > 0 && !isOnLadder && ships === this.squadron.names.length) return 'too-weak';
    return step < 0 && !isOnLadder && ships === this.squadron.fewestShips ? 'too-strong' : 'too-coarse';
  }

  /** Fits a logistic curve in the logarithm of health to a rung's samples, and gives the health at which it meets the target. */
  private likeliestHealth(rung: number): number {
    const samples = this.samples.filter((one) => one.rung === rung);
    const targetOdds = Math.log(this.target / (1 - this.target));
    let best = { health: 1, likelihood: -Infinity };
    for (const steepness of samples.length > 1 ? STEEPNESSES : [6]) {
      for (let guess = 1.1; guess > 0.02; guess *= 0.985) {
        const likelihood = sumOf(samples, ({ health, runs, wins }) => {
          const rate = clamp(1 / (1 + Math.exp(steepness * Math.log(health / guess) - targetOdds)), 0.005, 0.995);
          return wins * Math.log(rate) + (runs - wins) * Math.log(1 - rate);
        });
        if (likelihood > best.likelihood) best = { health: guess, likelihood };
      }
    }
    return clamp(best.health, this.leastHealth, 1);
  }
}
