import { SeededSource } from '../../dice/sources';
import { MOST_SHIPS } from '../../encounter/setup.shapes';
import { sumOf } from '../../numbers';
import type { ShipSpec } from '../../ship/ship.shapes';
import type { Study } from '../study';
import { Armoury, type Body } from './armoury';
import { DEFAULT_COUNT, type Entrant, USUAL_RUNS } from './opponents.shapes';
import type { ProvingGround } from './proving-ground';
import { likenessOf, recruit } from './squadrons';
import { Tuning, type Verdict } from './tuning';

const MOST_BATCHES = 16;
/** After these, a fight need only be armed a little otherwise than the others. */
const BATCHES_FOR_VARIETY = 5;
/** The health below which an enemy is a wreck and no fight, by batch: whole ships are tried first. */
const LEAST_HEALTHS = [0.55, 0.5, 0.4, 0.4, 0.3, 0.3, 0.3, 0.3];
const LAST_RESORT_HEALTH = 0.1;
/** The search stops at the work of so many battles with the party's likeness, and leaves the request enough to end with. */
const MOST_BATTLES = 36_000;
const MOST_WORK = 40_000_000;
/** While the rung is sought, a battle that lasts longer counts as a draw, since nobody would want to play it. */
const LONGEST_BATTLE = 60;
/** Which way a verdict moves the size of the next bodies, and how much less likely its own body is to be tried again. */
const LESSONS: Record<Verdict, { growth: number; penalty: number }> = {
  fits: { growth: 1, penalty: 2 },
  'too-weak': { growth: 3, penalty: 1 },
  'too-strong': { growth: 1 / 3, penalty: 0.8 },
  draws: { growth: 1 / 2, penalty: 0.7 },
  'too-coarse': { growth: 1, penalty: 0.4 },
};

/** Below this no hull is smaller, and the way back would only be longer. */
const LEAST_SCALE = 0.05;
const GROWTH_FOR_A_CROWD = 1.7;

/** A party that the book's own hulls do not match can still meet its own kind. */
const BATCHES_BEFORE_RIVALS = 4;

function rivalOf({ ship = {} }: Entrant): ShipSpec {
  const { shipId, characters, condition, cargo, magicItems, ...build } = ship as ShipSpec;
  return build;
}

const missOf = (tuning: Tuning): number => tuning.missOf(tuning.best);
const kindOf = ({ squadron, best }: Tuning): string => likenessOf(squadron, best, true);
const fightOf = ({ squadron, best }: Tuning): string => likenessOf(squadron, best, false);
const fits = ({ verdict }: Tuning): boolean => verdict === 'fits';
const lessonOf = ({ verdict = 'too-coarse' }: Tuning) => LESSONS[verdict];

const unlike = (among: readonly Tuning[], kind: (one: Tuning) => string): Tuning[] =>
  among.filter((one) => among.find((other) => kind(other) === kind(one)) === one);

/** Those that fit, on different bodies where there is a choice, and then the nearest. No two are the same fight. */
export function chosenFrom(tunings: readonly Tuning[], count: number): Tuning[] {
  const ranked = tunings.toSorted((a, b) => missOf(a) - missOf(b));
  const fitting = ranked.filter(fits);
  const bodies = unlike(fitting, ({ squadron }) => squadron.body.name);
  const choices = new Set([...bodies, ...unlike(fitting, kindOf), ...fitting, ...ranked]);
  return unlike([...choices], fightOf).slice(0, count);
}

interface Wishes {
  ships: readonly Entrant[];
  count?: number;
  maxShips?: number;
  maxRounds?: number;
  runs?: number;
  hulls?: string[];
  designs?: ShipSpec[];
}

/** Tunes as many squadrons at a time as are still wanted, and chooses each batch by what went wrong with the last. */
export function searchSquadrons(
  study: Study,
  ground: ProvingGround,
  input: Wishes,
  target: number,
  workPerRun: number,
): Tuning[] {
  const { book, ctx } = study;
  const {
    ships: party,
    count = DEFAULT_COUNT,
    maxShips = 2 * party.length + 2,
    maxRounds = LONGEST_BATTLE,
    runs = USUAL_RUNS,
  } = input;
  const partySide = party[0]?.side ?? '';
  const effort = runs / USUAL_RUNS;
  const until = ctx.budget.spent.work + Math.min(MOST_WORK, MOST_BATTLES * workPerRun);
  const tunings: Tuning[] = [];
  const penaltyOf = ({ name }: Body) =>
    sumOf(tunings, (one) => (one.squadron.body.name === name ? lessonOf(one).penalty : 0));

  let scale = 1;
  for (let batch = 0; batch < MOST_BATCHES * effort && ctx.budget.spent.work < until; batch++) {
    const wanted = count - unlike(tunings.filter(fits), batch < BATCHES_FOR_VARIETY ? kindOf : fightOf).length;
    if (wanted <= 0) break;
    const squadrons = study.journal.once(() => {
      const dice = new SeededSource(study.series(`recruits ${batch}`));
      const pick = (among: number) => dice.roll(1, among, '', undefined) - 1;
      const armoury = new Armoury(book, ctx, pick);
      const size = (scale * sumOf(party, ({ ship = {} }) => armoury.sizeOf(ship))) / party.length;
      const recruiting = {
        armoury,
        pick,
        partySide,
        maxShips: Math.min(maxShips, MOST_SHIPS - party.length),
        scale,
        isRetry: batch > 0,
      };
      const triesRivals = batch >= BATCHES_BEFORE_RIVALS && batch % 2 === 0 && !input.hulls && !input.designs;
      const rivals = triesRivals ? armoury.bodies(undefined, party.map(rivalOf)) : [];
      const ready = rivals.filter((body) => armoury.loadouts(body).length > 0);
      return recruit(
        ready.length > 0 ? ready : armoury.bodies(input.hulls, input.designs),
        size,
        wanted,
        penaltyOf,
        recruiting,
      );
    });
    if (squadrons.length === 0) break;
    const leastHealth = LEAST_HEALTHS[Math.floor(batch / effort)] ?? LAST_RESORT_HEALTH;
    const fresh = squadrons.map((one) => new Tuning(one, target, leastHealth, effort, 2 * workPerRun));
    const isOpen = ({ verdict }: Tuning) => !verdict && (batch === 0 || ctx.budget.spent.work < until);
    for (let open = fresh; open.length > 0; open = open.filter(isOpen))
      ground.step(open, Math.min(maxRounds, LONGEST_BATTLE));
    tunings.push(...fresh);
    for (const one of fresh) {
      const isCrowd = one.best.ships > Math.max(party.length + 1, one.squadron.fewestShips);
      scale *= Math.max(lessonOf(one).growth, isCrowd ? GROWTH_FOR_A_CROWD : 0) ** (1 / fresh.length);
    }
    scale = Math.max(LEAST_SCALE, scale);
  }
  return tunings;
}
