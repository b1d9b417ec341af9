import type { Context } from '../context';
import type { Battle, Combatant } from '../encounter/battle';
import type { Combat } from '../encounter/combat';
import { actionOf } from '../encounter/commands';
import { SNAPSHOT_FORMAT } from '../encounter/encounter';
import type { BareCommand } from '../encounter/setup.shapes';
import type { ShipSpec } from '../ship/ship.shapes';
import { guessedBattle } from './guess';
import { choicesOf, stancesFor } from './plans';
import { leadOf, race } from './race';
import { type Plan, Rollouts } from './rollout';

/** What the admirals of one battle may spend together, so that twenty such battles fit the budget of a request. */
const WORK_PER_BATTLE = 2_300_000;
/** A search with less than this would see only luck. */
const LEAST_WORK = 6000;
/** Where battles are cheap to play, more runs than this tell little more. */
const MOST_RUNS = 1500;
const MOST_SEARCHES_A_TURN = 3;
const ROUNDS_BETWEEN_STANCES = 4;
const WHOLE_BATTLE = 100;
/** A beaten ship fights on only if it wins one of so many battles. */
const RUNS_FOR_HOPE = 50;

/** On fresh dice and over so many rounds, a plan must lead the usual one by `least` standard errors. */
interface Check {
  rounds: number;
  least: number;
  hopeless: number;
}

/** The veteran is usually right, so luck in the search must not overrule it. */
const GAINS = { least: 1, hopeless: -0.5 };
const COMMAND_CHECKS: Check[] = [
  { rounds: 8, ...GAINS },
  // What looks good for a while may only borrow from later rounds.
  { rounds: WHOLE_BATTLE, least: -0.7, hopeless: -1.5 },
];

/**
 * Each search may spend a `share` of what the admiral has left. A look of a few `rounds` finds a good command cheaply,
 * but a stance shows its worth only over most of a battle.
 */
const SEARCHES = {
  stance: { share: 0.08, rounds: 30, checks: [{ rounds: WHOLE_BATTLE, ...GAINS }] },
  first: { share: 0.08, rounds: 3, checks: COMMAND_CHECKS },
  last: { share: 0.015, rounds: 3, checks: COMMAND_CHECKS },
};

function mayWin(rollouts: Rollouts, plan: Plan): boolean {
  for (let run = 0; run < RUNS_FOR_HOPE; run++) if (rollouts.play(plan, run).won) return true;
  return false;
}

/**
 * Looks ahead on a guess at the enemy: as its turn begins, and again before it lets the turn end. It tries each thing
 * that the ship could do next, and every few rounds other stances for the veteran, who plays on from there.
 * `combat.autopilot` must not be an admiral itself.
 */
export function admiralsCommand(
  combat: Combat,
  battle: Battle,
  ship: Combatant,
  seen: Context,
  spec: ShipSpec,
): BareCommand {
  const { round } = battle;
  const under = (stance: Plan['stance']): Plan => {
    ship.stance = stance;
    return { stance, command: combat.autopilot(battle, ship, seen) };
  };
  let plan = under(ship.stance);
  const count = ship.searched?.round === round ? ship.searched.count : 0;
  const admirals = battle.ships.filter(({ skill }) => skill === 'admiral').length;
  const spent = ship.searched?.work ?? 0;
  const left = WORK_PER_BATTLE / admirals - spent;
  const search = count === 0 ? SEARCHES.first : SEARCHES.last;
  const isDue = count === 0 || (count < MOST_SEARCHES_A_TURN && plan.command.action === 'end-turn');
  if (!isDue || left * search.share < LEAST_WORK) return plan.command;

  // A budget of its own counts from nothing, so that what else the request has done cannot change the choice.
  const budget = seen.budget.part();
  const ctx = { ...seen, budget };
  try {
    const guess = guessedBattle(combat, battle, ship, spec, ctx);
    const self = guess.ships[ship.index] ?? ship;
    const lookAhead = (rounds: number) =>
      new Rollouts(combat, { format: SNAPSHOT_FORMAT, battle: guess }, self, ctx, rounds);
    const isPlayable = ({ command }: Plan) => !actionOf(combat, command).refuse?.(guess, self, command, ctx);

    const improved = (usual: Plan, others: Plan[], { share, rounds, checks }: typeof search): Plan => {
      if (!isPlayable(usual)) return usual;
      const limits = { work: left * share, runs: MOST_RUNS, firstRun: Math.round(spent + budget.spent.work) };
      const plans = [usual, ...others.filter(isPlayable)];
      const [{ plan: best = usual } = {}] = race(lookAhead(rounds), plans, { ...limits, finalists: 3 }, budget);
      const passes = ({ rounds, least, hopeless }: Check, place: number) => {
        const firstRun = limits.firstRun + (place + 1) * MOST_RUNS;
        const fresh = { ...limits, work: limits.work / (place + 1), firstRun, hopeless };
        return leadOf(lookAhead(rounds), [best, usual], fresh, budget) >= least;
      };
      if (best === usual || !checks.every(passes)) return usual;
      return usual.command.action !== 'surrender' || mayWin(lookAhead(WHOLE_BATTLE), best) ? best : usual;
    };

    if (count === 0 && round % ROUNDS_BETWEEN_STANCES === 1)
      plan = improved(plan, stancesFor(combat, battle, ship).map(under), SEARCHES.stance);
    const { stance } = plan;
    ship.stance = stance;
    // To put off a surrender by doing nothing would only drag the battle out.
    const isBeaten = plan.command.action === 'surrender';
    const choices = choicesOf(combat, battle, ship, ctx)
      .filter(({ command }) => !isBeaten || command.action !== 'end-turn')
      .map(({ command }) => ({ command, stance }));
    return improved(plan, choices, search).command;
  } finally {
    ship.searched = { round, count: count + 1, work: spent + Math.ceil(budget.spent.work) };
    seen.budget.charge(budget.spent);
  }
}
