import { calculation } from '../../calculations/calculation';
import { type PlayContext, seededContext } from '../../play-context';
import { MOST_SHIPS } from '../../encounter/setup.shapes';
import { invalidRequest, notAllowed } from '../../problem';
import { counted } from '../../words';
import type { Playable } from '../arena';
import { winRateOf } from '../results';
import { Study } from '../study';
import { merged, winsOf, workPerRunOf } from '../totals';
import { DEFAULT_COUNT, type Entrant, opponentsShapes, USUAL_RUNS, WIN_RATES } from './opponents.shapes';
import { placedAgainst } from './placing';
import { ProvingGround } from './proving-ground';
import { chosenFrom, searchSquadrons } from './search';
import { entrantsOf, type Force, type Squadron, titleOf } from './squadrons';

const TOLERANCE = 0.07;
const WORK_OF_FINALS = 10_000_000;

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
      const { ships: party, count = DEFAULT_COUNT, runs = USUAL_RUNS } = input;
      const [target, partySide, keys] = [targetOf(input), sideOf(party), party.map(({ key }) => key)];
      // A fight with the party's own likeness checks the setup, and tells what a battle costs.
      const likeness = party
        .slice(0, MOST_SHIPS - party.length)
        .map(({ ship }, index) => ({ key: `${keys.join()}'s likeness ${index}`, side: `not ${partySide}`, ship }));
      const study = new Study(book, { ...input, ships: [...party, ...likeness] }, ctx, scope, party);
      const placed = (enemies: Entrant[]) =>
        placedAgainst(book.combat, input, enemies, seededContext(ctx, study.series('places'), ctx.budget));
      const first = study.firstRuns({
        change: { path: '/ships', value: [...party, ...placed(likeness)] },
        series: study.series('first'),
        from: 0,
        to: 8,
        bills: false,
      });
      const enemiesOf = (squadron: Squadron, force: Force) => placed(entrantsOf(squadron, force, keys, input.tactics));
      const ground = new ProvingGround(study, party, enemiesOf);
      const tunings = searchSquadrons(study, ground, input, target, workPerRunOf(first));
      if (tunings.length === 0)
        throw notAllowed(book.combat.turnRule, 'None of these can be armed and crewed within the rules.', '/hulls');

      study.note(`The search tuned ${counted(tunings.length, 'kind')} of enemy by numbers, weapons, crew and damage.`);
      const bouts = chosenFrom(tunings, count).map((tuning) => ({ tuning, force: tuning.best, runs }));
      const finals = ground.play(bouts, WORK_OF_FINALS);
      study.note(
        `Each fight was then played ${counted(finals[0]?.runs ?? 0, 'time')} on fresh dice, all ships on autopilot.`,
      );
      const encounters = bouts.map(({ tuning: { squadron }, force }, index) => {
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
  return 'No weaker enemy of the right kind was found. Arm the party better, have it ram or board, or allow other hulls.';
}
