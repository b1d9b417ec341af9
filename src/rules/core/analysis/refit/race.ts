import type { Setup } from '../../encounter/setup.shapes';
import { clamp, sumOf } from '../../numbers';
import type { Study } from '../study';
import { merged, type Totals, winsOf, workPerRunOf } from '../totals';
import type { Trial } from '../trial';
import type { Build } from './outfitter';

const HEATS = 3;
const KEPT_EACH_HEAT = 1 / 3;
const LEAST_RUNS_A_HEAT = 3;
export const FINALISTS = 4;

/** Wins decide. Damage tells apart ships that always or never win, and cost those that fight alike. */
const WEIGHTS = { draw: 0.25, damage: 0.5, cost: 0.01 };

export interface Runner {
  build: Build;
  workPerRun: number;
  /** The move that made it, by its place among all moves. */
  move?: number;
  /** The runner that it was made from, by its place in the field. */
  parent?: number;
}

/** Compares builds of one ship of a setup, on the same dice. */
export class Track {
  constructor(
    private readonly study: Study,
    private readonly ships: Setup['ships'],
    private readonly index: number,
    private readonly budgetGp: number,
    readonly side: string,
  ) {}

  trialOf({ build, workPerRun }: Runner, series: string, from: number, to: number): Trial {
    const change = { path: `/ships/${this.index}/ship`, value: build.ship };
    return { change, series, from, to, workPerRun, bills: false };
  }

  /** Successive halving: all get a few battles, and only the better part gets more. Gives the field, best first. */
  race(field: readonly Runner[], series: string, work: number, mostRuns: number, laterWork: number): Runner[] {
    let running = field.map((runner) => ({ runner, totals: merged() }));
    const dropped: Runner[] = [];
    for (let heat = 1, from = 0; heat <= HEATS; heat++) {
      const affordable = Math.floor(work / HEATS / sumOf(running, ({ runner }) => runner.workPerRun));
      const to = from + clamp(affordable, LEAST_RUNS_A_HEAT, Math.max(LEAST_RUNS_A_HEAT, mostRuns));
      const trials = running.map(({ runner }) => this.trialOf(runner, series, from, to));
      const played = this.study.play(trials, laterWork + (work * (HEATS - heat)) / HEATS);
      const all = running.map(({ runner, totals: before }, place) => {
        const totals = merged(before, played[place]);
        return { runner: { ...runner, workPerRun: workPerRunOf(totals) }, totals };
      });
      const changesNothing = ({ runner: { parent }, totals }: (typeof all)[number]) => {
        const before = heat === 1 && parent !== undefined ? all[parent]?.totals : undefined;
        return before?.rounds === totals.rounds && this.merit(before) === this.merit(totals);
      };
      const score = ({ runner, totals }: (typeof all)[number]) =>
        this.merit(totals) - (WEIGHTS.cost * runner.build.costGp) / (this.budgetGp || 1);
      running = all.filter((one) => !changesNothing(one)).sort((a, b) => score(b) - score(a));
      const kept = heat === HEATS ? 0 : Math.max(FINALISTS + 1, Math.ceil(running.length * KEPT_EACH_HEAT));
      dropped.unshift(...running.splice(kept).map(({ runner }) => runner));
      from = to;
    }
    return dropped;
  }

  private merit(totals: Totals): number {
    const shareLost = (ours: boolean) => {
      const ships = totals.ships.filter((_, index) => (this.ships[index]?.side === this.side) === ours);
      return sumOf(ships, ({ damage }) => damage) / (sumOf(ships, ({ hpAtStart }) => hpAtStart) || 1);
    };
    const results = (winsOf(totals, this.side) + WEIGHTS.draw * winsOf(totals, undefined)) / totals.runs;
    return results + WEIGHTS.damage * (shareLost(false) - shareLost(true));
  }
}
