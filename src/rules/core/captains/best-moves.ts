import { wilsonInterval } from '../analysis/wilson';
import { canonicalJson } from '../canonical-json';
import type { Context } from '../context';
import { hiddenFrom, shipNamed } from '../encounter/battle';
import { actionOf, fieldsInWords, refuseOutOfTurn } from '../encounter/commands';
import type { Encounter } from '../encounter/encounter';
import { copyOfBattle } from '../encounter/muster';
import { inWords } from '../ids';
import { sumOf } from '../numbers';
import { notAllowed } from '../problem';
import type { RankedMove } from './best-move.shapes';
import { guessedBattle } from './guess';
import { type Choice, choicesOf } from './plans';
import { race } from './race';
import { type Result, Rollouts } from './rollout';

export const USUAL_RUNS = 400;
const MOVES = 5;
/** Together with the final, under five default simulations. */
const SEARCH = { runs: 750, work: 1_500_000, finalists: MOVES };
const FINAL = { runs: USUAL_RUNS, leastRuns: 20, work: 3_000_000 };
/** For the figures in a label. */
const SHORT_LOOK = { runs: 60, leastRuns: 5, work: 500_000, rounds: 1 };
/** So that a search's dice, the final's and the short look's never meet. */
const RUNS_APART = 10_000;

function repeat({ runs, work, leastRuns }: typeof FINAL, { budget }: Context, play: (run: number) => Result[]) {
  const until = budget.spent.work + work;
  const played: Result[][] = [];
  while (played.length < runs && (played.length < leastRuns || budget.spent.work < until))
    played.push(play(played.length));
  return (index: number) => played.flatMap((results) => results[index] ?? []);
}

const meanOf = (results: readonly Result[], figure: (result: Result) => number) =>
  sumOf(results, figure) / results.length;

function whyOf(winRate: number, rival: number | undefined, isBest: boolean, soon: readonly Result[]): string {
  const points = Math.round(100 * Math.abs(winRate - (rival ?? winRate)));
  const standing =
    points < 3
      ? isBest
        ? 'as good as any'
        : 'about as good as the best'
      : `${points} points ${isBest ? 'ahead of the next' : 'behind the best'}`;
  const [dealt, taken] = [meanOf(soon, (one) => one.dealt), meanOf(soon, (one) => one.taken)].map(Math.round);
  const trade = dealt || taken ? `your side deals about ${dealt} and takes ${taken}` : 'no blows are likely';
  return `Wins ${Math.round(100 * winRate)}%, ${standing}; by the end of the next round ${trade}.`;
}

/** The battle to search, with the ship's choices in it. The veteran's own comes first, and need not be on the menu. */
function positionFor(encounter: Encounter, key: string, isBlind: boolean, ctx: Context) {
  const { combat, battle, question, live } = encounter;
  const real = shipNamed(battle, key, '/ship');
  if (battle.outcome) throw notAllowed(combat.turnRule, `The battle has ended (${battle.outcome.reason}).`, '');
  if (!question) refuseOutOfTurn(combat, battle, real);
  else if (question.ship !== key || question.gameMaster)
    throw notAllowed(question.rule, `The battle waits: ${question.text}`, '/ship');
  const own = copyOfBattle(battle);
  const seen = { ...ctx, hides: hiddenFrom(real) };
  const spec = encounter.entrantOf(real)?.ship ?? {};
  const searched = isBlind ? guessedBattle(combat, own, shipNamed(own, key, ''), spec, seen) : own;
  const ship = Object.assign(shipNamed(searched, key, ''), { skill: 'veteran', stance: undefined } as const);
  // The dice that others have declared with, or rolled before a reaction, are not the searcher's to know.
  const snapshot = {
    ...live,
    battle: searched,
    declaredDice: undefined,
    pending: live.pending && isBlind ? { ...live.pending, rolls: [] } : live.pending,
  };
  if (question) return { snapshot, ship, choices: encounter.options() };
  const known = isBlind ? seen : ctx;
  const menu = choicesOf(combat, searched, ship, known);
  const command = combat.autopilot(searched, ship, seen);
  if (actionOf(combat, command).refuse?.(searched, ship, command, known)) return { snapshot, ship, choices: menu };
  const { ship: _ship, action, ...figures } = command;
  const unlisted = {
    command,
    label: `${inWords(action)}${Object.keys(figures).length > 0 ? `: ${fieldsInWords(figures, ', ')}` : ''}`,
  };
  const usual = menu.find((one) => canonicalJson(one.command) === canonicalJson(command)) ?? unlisted;
  return { snapshot, ship, choices: [usual, ...menu.filter((one) => one !== usual)] };
}

/** Ranks an awaited ship's commands by playing each out many times. A blind search plays against a guess at the enemy. */
export function bestMoves(
  encounter: Encounter,
  key: string,
  { isBlind = false, firstRun = 0, runs = USUAL_RUNS, allowed = (choices: Choice[]) => choices } = {},
): RankedMove[] {
  const { combat } = encounter;
  const ctx = { ...encounter.ctx, trace: undefined, events: undefined };
  const { snapshot, ship, choices } = positionFor(encounter, key, isBlind, ctx);
  const scaled = <Limits extends { runs: number }>(limits: Limits) => ({
    ...limits,
    runs: Math.ceil((limits.runs * runs) / USUAL_RUNS),
  });
  const toTheEnd = new Rollouts(combat, snapshot, ship, ctx);
  const shortLook = new Rollouts(combat, snapshot, ship, ctx, SHORT_LOOK.rounds);
  const ranked = race(toTheEnd, allowed(choices), { ...scaled(SEARCH), firstRun }, ctx.budget);
  const finalists = ranked.slice(0, MOVES).map(({ plan }) => plan);
  const playAll = (rollouts: Rollouts, from: number) => (run: number) =>
    finalists.map((plan) => rollouts.play(plan, firstRun + from + run));
  const finalOf = repeat(scaled(FINAL), ctx, playAll(toTheEnd, RUNS_APART));
  const soonOf = repeat(scaled(SHORT_LOOK), ctx, playAll(shortLook, 2 * RUNS_APART));
  const moves = finalists
    .map(({ label, command }, index) => {
      const results = finalOf(index);
      const wins = results.filter(({ won }) => won).length;
      const margin = meanOf(results, (one) => one.margin);
      return {
        label,
        command,
        winRate: wins / results.length,
        interval: wilsonInterval(wins, results.length),
        margin,
        soon: soonOf(index),
      };
    })
    .sort((a, b) => b.winRate - a.winRate || b.margin - a.margin);
  return moves.map(({ label, soon, margin, ...move }, place) => ({
    label: `${label}. ${whyOf(move.winRate, moves[place === 0 ? 1 : 0]?.winRate, place === 0, soon)}`,
    ...move,
  }));
}
