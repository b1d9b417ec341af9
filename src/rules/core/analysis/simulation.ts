import { calculation } from '../calculations/calculation';
import type { PlayContext } from '../play-context';
import { sumOf } from '../numbers';
import { Int, Nested } from '../shapes/fields';
import { counted } from '../words';
import type { Playable } from './arena';
import { withChange } from './change';
import { resultsOf } from './results';
import { Simulation, Vary } from './simulation.shapes';
import { Study } from './study';
import { DEFAULT_RUNS, RUN_LIMITS, RUNS, studyInput } from './study.shapes';
import { merged, type Totals, workPerRunOf } from './totals';
import type { Change } from './trial';
import { changesOf, inAlternative } from './vary';

const ABOUT_BILLS =
  "Damage is to the hull, from where it stood at the start. A repair bill is the book's price in a shipyard with its " +
  'default workers, for old damage too. Runs that have no bill are counted apart, and not as 0 gp.';

/** The totals of the setup as given, and then of each alternative. */
function playAll(study: Study, changes: Change[], series: string, runs: number): Totals[] {
  const begin = (change?: Change) => {
    const trial = { change, series, from: 0, to: runs, bills: true };
    const first = study.firstRuns(trial, changes.length + 1);
    return { first, rest: { ...trial, from: first.runs, workPerRun: workPerRunOf(first) } };
  };
  const begun = [begin(), ...changes.map((change, index) => inAlternative(change, index, () => begin(change)))];
  const rest = study.play(begun.map((trial) => trial.rest));
  return begun.map(({ first }, index) => merged(first, rest[index]));
}

function warnOfDraws({ outcomes, runs }: Totals, { warnings }: PlayContext): void {
  const unfinished = outcomes.filter(({ reason }) => reason === 'stalemate' || reason === 'max-rounds');
  const share = sumOf(unfinished, ({ count }) => count) / runs;
  if (share < 0.25) return;
  const why = 'The ships may be unable to reach or harm each other, so the win rates say little.';
  warnings.add(`${Math.round(100 * share)}% of the battles came to no end. ${why}`);
}

export function simulationCalculation(book: Playable) {
  class SimulationInput extends studyInput(book.combat) {
    @Int(`How many battles to play. ${RUN_LIMITS}`, { ...RUNS, default: DEFAULT_RUNS }) runs?: number;
    @Nested('Alternatives to compare on the same dice.', Vary) vary?: Vary;
  }
  return calculation({
    summary: 'Plays a battle many times on autopilot: who wins how often, and at what cost.',
    input: SimulationInput,
    answer: Simulation,
    examples: book.combat.examples.slice(0, 1).map((setup) => ({ ...setup, runs: 100 })),
    heavy: true,
    study: true,
    playsBattles: true,
    run(input, ctx: PlayContext, scope) {
      const study = new Study(book, input, ctx, scope);
      const { runs = DEFAULT_RUNS, vary } = input;
      const changes = changesOf(vary);
      const series = study.series('simulation');
      const [asGiven, ...varied] = playAll(study, changes, series, runs);

      study.note(`The autopilot played ${counted(runs, 'battle')}, on the seeds ${series}-0 to ${series}-${runs - 1}.`);
      if (vary) study.note(`It played the same seeds with ${counted(changes.length, 'value')} at ${vary.path}.`);
      warnOfDraws(merged(asGiven), ctx);
      const alternatives = changes.map((change, index) => ({
        value: change.value,
        ...resultsOf(withChange(book.combat, input, change), merged(varied[index]), series),
      }));
      for (const { ships, outcomes } of alternatives) ctx.budget.addLines(ships.length + outcomes.length);
      return {
        runs,
        ...resultsOf(input, merged(asGiven), series),
        alternatives: vary && alternatives,
        assumptions: [...study.assumptions, ABOUT_BILLS],
      };
    },
  });
}
