import { clamp, sumOf } from '../../numbers';
import type { Study } from '../study';
import { merged, type Totals, winsOf, workPerRunOf } from '../totals';
import type { Entrant } from './opponents.shapes';
import type { Force, Squadron } from './squadrons';
import type { Tuning } from './tuning';

/** Long battles get fewer runs, so that one step of the search keeps within this. */
const WORK_PER_STEP = 2_500_000;
const LEAST_SHARE_OF_RUNS = 1 / 16;

interface Bout {
  tuning: Tuning;
  force: Force;
  runs: number;
  maxRounds?: number;
}

/** Plays the party against forces of the enemy. */
export class ProvingGround {
  private stage = 0;

  constructor(
    private readonly study: Study,
    private readonly party: readonly Entrant[],
    private readonly enemiesOf: (squadron: Squadron, force: Force) => Entrant[],
  ) {}

  /** Fewer runs than are asked for, where they would take more than `work`. */
  play(bouts: readonly Bout[], work: number): Totals[] {
    const series = this.study.series(`opponents ${this.stage++}`);
    const share = clamp(work / sumOf(bouts, ({ tuning, runs }) => runs * tuning.workPerRun), LEAST_SHARE_OF_RUNS, 1);
    const trials = bouts.map(({ tuning: { squadron, workPerRun }, force, runs, maxRounds }) => {
      const also = maxRounds === undefined ? undefined : { path: '/maxRounds', value: maxRounds };
      const change = { path: '/ships', value: [...this.party, ...this.enemiesOf(squadron, force)], also };
      return { change, series, from: 0, to: Math.ceil(runs * share), workPerRun, bills: false };
    });
    return this.study.play(trials).map((totals) => merged(totals));
  }

  /** Plays each one's next force. While its rung is sought, a battle is cut short at `maxRounds`. */
  step(tunings: readonly Tuning[], maxRounds: number): void {
    const bouts = tunings.map((tuning) => ({
      tuning,
      force: tuning.next,
      runs: tuning.runsWanted,
      maxRounds: tuning.hasRung ? undefined : maxRounds,
    }));
    const played = this.play(bouts, WORK_PER_STEP);
    tunings.forEach((tuning, index) => {
      const totals = merged(played[index]);
      tuning.workPerRun = workPerRunOf(totals);
      tuning.add({ runs: totals.runs, wins: winsOf(totals, this.party[0]?.side), draws: winsOf(totals, undefined) });
    });
  }
}
