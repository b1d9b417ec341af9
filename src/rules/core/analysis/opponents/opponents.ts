import { calculation } from '../../calculations/calculation';
import { SeededSource } from '../../dice/sources';
import { type PlayContext, seededContext } from '../../play-context';
import { MOST_SHIPS } from '../../encounter/setup.shapes';
import { clamp, sumOf } from '../../numbers';
import { invalidRequest, notAllowed } from '../../problem';
import { counted } from '../../words';
import type { Playable } from '../arena';
import { winRateOf } from '../results';
import { Study } from '../study';
import { merged, winsOf, workPerRunOf } from '../totals';
import { Armoury } from './armoury';
import { DEFAULT_COUNT, type Entrant, opponentsShapes, USUAL_RUNS, WIN_RATES } from './opponents.shapes';
import { placedAgainst } from './placing';
import { entrantsOf, type Force, likenessOf, recruit, type Squadron, titleOf } from './squadrons';
import { Tuning } from './tuning';

const TOLERANCE = 0.07;
/** What `Tuning.missOf` gives a force that will very likely hold on fresh dice. */
const GOOD_ENOUGH = 0.065;
/** A whole ship is preferred to one at half its hit points that is up to half this much nearer. */
const DISLIKE_OF_DAMAGE = 0.05;
const MOST_BATCHES = 3;
const RUNS_TO_BISECT = 24;
const RUNS_TO_TUNE = [60, 120, 250, 400];
/** A search that has spent this much tries no further batch, and long battles get fewer runs so as to keep within it. */
const WORK_PER_BATCH = 14_000_000;
/** While the rung is sought, a battle that lasts longer counts as a draw, since nobody would want to play it. */
const LONGEST_BATTLE = 60;

function targetOf({ difficulty, winRate }: { difficulty?: keyof typeof WIN_RATES; winRate?: number }): number {
  if ((difficulty === undefined) === (winRate === undefined))
    throw invalidRequest('Give one of difficulty and winRate.', '/difficulty');
  return winRate ?? WIN_RATES[difficulty ?? 'medium'];
}

function sideOf(party: readonly Entrant[]): string {
  const [{ side = '' } = {}] = party;
  const stranger = party.findIndex((ship) => ship.side !== side);
  if (stranger >= 0) throw invalidRequest("Give only the party's ships, all of one side.", `/ships/${stranger}/side`);
  return side;
}

/** Plays the party against forces of the enemy. */
class ProvingGround {
  private stage = 0;

  constructor(
    private readonly study: Study,
    private readonly party: readonly Entrant[],
    private readonly enemiesOf: (squadron: Squadron, force: Force) => Entrant[],
    /** The share of the usual runs to play. */
    private readonly effort: number,
  ) {}

  /** Fewer runs than are asked for, where they would take more than `work`. */
  play(bouts: readonly (readonly [Tuning, Force])[], usualRuns: number, work: number, maxRounds?: number) {
    const runs = Math.ceil(usualRuns * this.effort);
    const series = this.study.series(`opponents ${this.stage++}`);
    const to = clamp(Math.floor(work / sumOf(bouts, ([{ workPerRun }]) => workPerRun)), Math.ceil(runs / 8), runs);
    const also = maxRounds === undefined ? undefined : { path: '/maxRounds', value: maxRounds };
    const trials = bouts.map(([{ squadron, workPerRun }, force]) => {
      const change = { path: '/ships', value: [...this.party, ...this.enemiesOf(squadron, force)], also };
      return { change, series, from: 0, to, workPerRun, bills: false };
    });
    return this.study.play(trials).map((totals) => merged(totals));
  }

  sample(tunings: readonly Tuning[], runs: number, work: number, maxRounds?: number): void {
    const bouts = tunings.map((tuning) => [tuning, tuning.next] as const);
    const played = this.play(bouts, runs, work, maxRounds);
    bouts.forEach(([tuning, force], index) => {
      const totals = merged(played[index]);
      tuning.workPerRun = workPerRunOf(totals);
      tuning.add({
        ...force,
        runs: totals.runs,
        wins: winsOf(totals, sideOf(this.party)),
        draws: winsOf(totals, undefined),
      });
    });
  }
}

const missOf = (tuning: Tuning): number => tuning.missOf(tuning.best);
const kindOf = ({ squadron, best }: Tuning): string => likenessOf(squadron, best);
const byMiss = (a: Tuning, b: Tuning): number => missOf(a) - missOf(b);

/** All find their rung, and then the less promising drop out as the others get more runs. */
function tune(ground: ProvingGround, tunings: Tuning[], wanted: number, maxRounds: number): void {
  for (let open = tunings; (open = open.filter(({ hasRung }) => !hasRung)).length > 0;) {
    ground.sample(open, RUNS_TO_BISECT, WORK_PER_BATCH / 20, maxRounds);
  }
  let field = tunings;
  RUNS_TO_TUNE.forEach((runs, step) => {
    ground.sample(field, runs, WORK_PER_BATCH / 5, step < 2 ? maxRounds : undefined);
    if (step > 0) field = field.toSorted(byMiss).slice(0, wanted + RUNS_TO_TUNE.length - step);
  });
}

/** The nearest, on different bodies while those are near enough, and else at least otherwise armed. The less damaged come first. */
function chosenFrom(tunings: readonly Tuning[], count: number): Tuning[] {
  const ranked = tunings.toSorted(byMiss);
  const flawOf = (one: Tuning) => missOf(one) + DISLIKE_OF_DAMAGE * (1 - one.best.health);
  const near = ranked.filter((one) => missOf(one) <= GOOD_ENOUGH).sort((a, b) => flawOf(a) - flawOf(b));
  const unlike = (among: Tuning[], kindOf: (one: Tuning) => string) =>
    among.filter((one) => among.find((other) => kindOf(other) === kindOf(one)) === one);
  const choices = [
    ...unlike(near, ({ squadron }) => squadron.body.name),
    ...unlike(near, kindOf),
    ...unlike(ranked, kindOf),
  ];
  return unlike([...new Set(choices)], kindOf).slice(0, count);
}

export function opponentsCalculation(book: Playable) {
  return calculation({
    summary: 'Builds enemies that the party beats as often as is asked, by playing the fights.',
    ...opponentsShapes(book.combat, book.ship),
    examples: book.combat.examples
      .slice(0, 1)
      .map(({ ships }) => ({ ships: ships.slice(0, 1), difficulty: 'hard' as const, count: 1, runs: 30 })),
    heavy: true,
    study: true,
    playsBattles: true,
    run(input, ctx: PlayContext, scope) {
      const {
        ships: party,
        count = DEFAULT_COUNT,
        maxShips = 2 * party.length + 2,
        maxRounds = LONGEST_BATTLE,
        runs = USUAL_RUNS,
      } = input;
      const [target, partySide, keys] = [targetOf(input), sideOf(party), party.map(({ key }) => key)];
      // A fight with the party's own likeness checks the setup, and tells what a battle costs.
      const likeness = { key: `${keys.join()}'s likeness`, side: `not ${partySide}`, ship: party[0]?.ship };
      const study = new Study(book, { ...input, ships: [...party, likeness] }, ctx, scope, party);
      const placed = (enemies: Entrant[]) =>
        placedAgainst(book.combat, input, enemies, seededContext(ctx, study.series('places'), ctx.budget));
      const first = study.firstRuns({
        change: { path: '/ships', value: [...party, ...placed([likeness])] },
        series: study.series('first'),
        from: 0,
        to: 8,
        bills: false,
      });
      const enemiesOf = (squadron: Squadron, force: Force) => placed(entrantsOf(squadron, force, keys, input.tactics));
      const ground = new ProvingGround(study, party, enemiesOf, runs / USUAL_RUNS);

      const tunings: Tuning[] = [];
      let scale = 1;
      for (
        let batch = 0, wanted = count;
        wanted > 0 && batch < (MOST_BATCHES * runs) / USUAL_RUNS && ctx.budget.spent.work < 3 * WORK_PER_BATCH;
        batch++
      ) {
        const squadrons = study.journal.once(() => {
          const dice = new SeededSource(study.series(`recruits ${batch}`));
          const pick = (among: number) => dice.roll(1, among, '', undefined) - 1;
          const armoury = new Armoury(book, ctx, pick);
          const hp = (scale * sumOf(party, ({ ship = {} }) => armoury.hpOf(ship))) / party.length;
          const recruiting = { armoury, pick, partySide, maxShips: Math.min(maxShips, MOST_SHIPS - party.length) };
          return recruit(armoury.bodies(input.hulls, input.designs), hp, 2 * wanted + 4, recruiting);
        });
        if (squadrons.length === 0) break;
        const fresh = squadrons.map((squadron) => new Tuning(squadron, target, 2 * workPerRunOf(first)));
        tune(ground, fresh, wanted, Math.min(maxRounds, LONGEST_BATTLE));
        tunings.push(...fresh);
        study.note(`The search tuned ${counted(fresh.length, 'kind')} of enemy by numbers, weapons, crew and damage.`);
        wanted = count - new Set(tunings.filter((one) => missOf(one) <= GOOD_ENOUGH).map(kindOf)).size;
        scale *= 4 ** (sumOf(fresh, ({ best }) => Math.sign(best.wins / best.runs - target)) / fresh.length);
      }
      if (tunings.length === 0)
        throw notAllowed(book.combat.turnRule, 'None of these can be armed and crewed within the rules.', '/hulls');

      const bouts = chosenFrom(tunings, count).map((tuning) => [tuning, tuning.best] as const);
      const finals = ground.play(bouts, USUAL_RUNS, WORK_PER_BATCH / 2);
      study.note(
        `Each fight was then played ${counted(finals[0]?.runs ?? 0, 'time')} on fresh dice, all ships on autopilot.`,
      );
      const encounters = bouts.map(([{ squadron }, force], index) => {
        const totals = merged(finals[index]);
        const [name, rate] = [titleOf(squadron, force), winRateOf(totals, partySide)];
        const why = whyMissed(rate.winRate - target, winsOf(totals, undefined) / totals.runs);
        if (why)
          ctx.warnings.add(
            `The party beats "${name}" ${Math.round(100 * rate.winRate)}% of the time, not ${Math.round(100 * target)}%. ${why}`,
          );
        return { name, ships: enemiesOf(squadron, force), ...rate, meanRounds: totals.rounds / totals.runs };
      });
      if (encounters.length < count)
        ctx.warnings.add(`Only ${counted(encounters.length, 'kind')} of enemy could be built.`);
      return { encounters: encounters.sort((a, b) => Math.abs(a.winRate - target) - Math.abs(b.winRate - target)) };
    },
  });
}

function whyMissed(excess: number, drawRate: number): string | undefined {
  if (Math.abs(excess) <= TOLERANCE) return undefined;
  if (excess > 0) return 'No stronger enemy of the right kind was found. Allow more ships or other hulls.';
  if (drawRate > -excess / 2) return 'Too many fights end in a draw: the party cannot catch or harm the enemy.';
  return 'No weaker enemy of the right kind was found. Arm the party better, or allow other hulls.';
}
