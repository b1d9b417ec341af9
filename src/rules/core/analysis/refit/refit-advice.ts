import { calculation } from '../../calculations/calculation';
import { clamp, sumOf } from '../../numbers';
import type { PlayContext } from '../../play-context';
import { unknownId } from '../../problem';
import { Gold, Id, Int, Nested } from '../../shapes/fields';
import { counted } from '../../words';
import type { Playable } from '../arena';
import { winRateOf } from '../results';
import { Study } from '../study';
import { DEFAULT_RUNS, MOST_RUNS_IN_REQUEST, RUN_LIMITS, RUNS, studyInput } from '../study.shapes';
import { merged, workPerRunOf } from '../totals';
import { isClearlyAbove } from '../wilson';
import { adviceShapes, Price } from './advice.shapes';
import { changesIn, Outfitter } from './outfitter';
import { priceList } from './price-list';
import { FINALISTS, type Runner, Track } from './race';
import { type Effort, search } from './search';

const SEARCH_RUNS_PER_FINAL_RUN = 10;
const LEAST_FINAL_RUNS = 100;
/** For the search, and again for the final. Never taken from what is left of the budget, or a job would answer otherwise. */
const WORK_PER_HALF = 10_000_000;

const ABOUT_REFITS = [
  'The search tries many legal refits, not every one. The rates come from fresh dice that it never saw.',
  'A refit is listed only if it wins more often than the ship as it is, and than every cheaper refit, by more than luck.',
  "A cost is the rise in the sheet's total, so a part that is replaced is traded in at its full price.",
  'The hands that new weapons need are hired with them. They add wages, and add to the cost only if `hand` is priced.',
];

/** Fewer than the default where battles are long, so that advice fits one request. */
const finalRunsFor = (workPerRun: number): number =>
  clamp(Math.floor(WORK_PER_HALF / workPerRun), LEAST_FINAL_RUNS, DEFAULT_RUNS);

function effortFor(asked: number | undefined, workPerRun: number): Effort {
  const workPerFinalRun = (FINALISTS + 3) * workPerRun;
  const runs = asked ?? DEFAULT_RUNS;
  const mostWork = WORK_PER_HALF * Math.max(1, runs / MOST_RUNS_IN_REQUEST);
  return {
    work: Math.min(SEARCH_RUNS_PER_FINAL_RUN * runs * workPerRun, mostWork),
    mostRuns: Math.ceil(runs / 4),
    laterWork: (asked ?? finalRunsFor(workPerFinalRun)) * workPerFinalRun,
  };
}

/** The search favours lucky builds, so the finalists and the ship as it is are measured on dice of their own. */
function measure(study: Study, track: Track, field: readonly Runner[], asked: number | undefined) {
  const runs = asked ?? finalRunsFor(sumOf(field, ({ workPerRun }) => workPerRun));
  const played = study.play(field.map((runner) => track.trialOf(runner, study.series('final'), 0, runs)));
  study.note(
    `The ship as it is and ${counted(field.length - 1, 'refit')} each fought ${counted(runs, 'fresh battle')}.`,
  );
  return { runs, rateOf: (runner: Runner) => winRateOf(merged(played[field.indexOf(runner)]), track.side) };
}

export function refitAdviceCalculation(book: Playable) {
  class AdviceInput extends studyInput(book.combat) {
    @Id('The key of the ship to refit.', { required: true }) ship!: string;
    @Gold('The most to spend.', { required: true }) budgetGp!: number;
    @Nested('Prices of your own. What has none is not considered.', Price, { list: 200 }) prices?: Price[];
    @Int(
      `Fresh battles for each of the best refits; the search grows with it. Left out, up to ${DEFAULT_RUNS}. ${RUN_LIMITS}`,
      RUNS,
    )
    runs?: number;
  }
  return calculation({
    summary: 'The legal refits within a budget that most improve the chance of winning a battle.',
    input: AdviceInput,
    answer: adviceShapes(book.ship),
    examples: book.combat.examples
      .slice(0, 1)
      .map((setup) => ({ ...setup, ship: setup.ships[0]?.key ?? '', budgetGp: 1000, runs: 20 })),
    heavy: true,
    study: true,
    playsBattles: true,
    run(input, ctx: PlayContext, scope) {
      const study = new Study(book, input, ctx, scope);
      const { ships, budgetGp, prices = [] } = input;
      const index = ships.findIndex(({ key }) => key === input.ship);
      const { ship, side = '' } = ships[index] ?? {};
      if (!ship)
        throw unknownId(
          'ship',
          input.ship,
          ships.map(({ key }) => key),
          '/ship',
        );
      const shop = new Outfitter(book, ship, priceList(prices, book.ship, ctx.catalog), budgetGp, ctx);
      const track = new Track(study, ships, index, budgetGp, side);

      const first = study.firstRuns({
        series: study.series('first'),
        from: 0,
        to: input.runs ?? LEAST_FINAL_RUNS,
        bills: false,
      });
      const asIs = { build: { ship, costGp: 0, changes: {} }, workPerRun: workPerRunOf(first) };
      const { finalists, ...found } = search(study, shop, track, asIs, effortFor(input.runs, asIs.workPerRun));
      const { runs, rateOf } = measure(study, track, [asIs, ...finalists], input.runs);

      const baseline = rateOf(asIs);
      const measured = finalists
        .map((runner) => ({
          ...runner.build,
          changes: changesIn(runner.build),
          ...shop.crewAddedIn(runner.build.ship),
          ...rateOf(runner),
        }))
        .filter(({ winRate }) => isClearlyAbove(winRate, baseline.winRate, runs))
        .sort((a, b) => b.winRate - a.winRate || a.costGp - b.costGp);
      const refits = measured.filter(({ winRate, costGp }) =>
        measured.every((other) => other.costGp >= costGp || isClearlyAbove(winRate, other.winRate, runs)),
      );
      if (refits.length === 0) ctx.warnings.add('No legal, priced refit within the budget won clearly more often.');
      return { baseline, refits, runs, ...found, assumptions: [...study.assumptions, ...ABOUT_REFITS] };
    },
  });
}
