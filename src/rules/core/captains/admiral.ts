import type { Context } from '../context';
import type { Battle, Combatant } from '../encounter/battle';
import type { Combat } from '../encounter/combat';
import { actionOf } from '../encounter/commands';
import { SNAPSHOT_FORMAT } from '../encounter/encounter';
import type { BareCommand } from '../encounter/setup.shapes';
import type { ShipSpec } from '../ship/ship.shapes';
import { guessedBattle } from './guess';
import { choicesOf, stancesFor } from './plans';
import { isBetter, race } from './race';
import { type Plan, Rollouts } from './rollout';

/** What the admirals of one battle may spend together, so that twenty such battles fit the budget of a request. */
const WORK_PER_BATTLE = 2_300_000;
/** A search with less than this would see only luck. */
const LEAST_WORK = 6000;
/** Where battles are cheap to play, more runs than this tell little more. */
const MOST_RUNS = 1500;
const MOST_SEARCHES_A_TURN = 3;
const ROUNDS_BETWEEN_STANCES = 4;

/**
 * Each search may spend a `share` of what the admiral has left. A short look finds a good command cheaply, and a
 * longer one checks that it borrows nothing from later rounds. A stance shows its worth only over a whole battle.
 */
const SEARCHES = {
  stance: { share: 0.08, roundsToChoose: 30, roundsToConfirm: 100 },
  first: { share: 0.08, roundsToChoose: 3, roundsToConfirm: 8 },
  last: { share: 0.015, roundsToChoose: 3, roundsToConfirm: 8 },
};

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
  // To fight on when beaten would only drag the battle out.
  if (!isDue || plan.command.action === 'surrender' || left * search.share < LEAST_WORK) return plan.command;

  // A budget of its own counts from nothing, so that what else the request has done cannot change the choice.
  const budget = seen.budget.part();
  const ctx = { ...seen, budget };
  try {
    const guess = guessedBattle(combat, battle, ship, spec, ctx);
    const self = guess.ships[ship.index] ?? ship;
    const lookAhead = (rounds: number) =>
      new Rollouts(combat, { format: SNAPSHOT_FORMAT, battle: guess }, self, ctx, rounds);
    const isPlayable = ({ command }: Plan) => !actionOf(combat, command).refuse?.(guess, self, command, ctx);

    const improved = (usual: Plan, others: Plan[], { share, roundsToChoose, roundsToConfirm }: typeof search): Plan => {
      if (!isPlayable(usual)) return usual;
      const limits = { work: left * share, runs: MOST_RUNS, firstRun: Math.round(spent + budget.spent.work) };
      const plans = [usual, ...others.filter(isPlayable)];
      const [{ plan: best = usual } = {}] = race(lookAhead(roundsToChoose), plans, { ...limits, finalists: 3 }, budget);
      const fresh = { ...limits, firstRun: limits.firstRun + MOST_RUNS };
      return best !== usual && isBetter(lookAhead(roundsToConfirm), [best, usual], fresh, budget) ? best : usual;
    };

    if (count === 0 && round % ROUNDS_BETWEEN_STANCES === 1)
      plan = improved(plan, stancesFor(combat, battle, ship).map(under), SEARCHES.stance);
    const { stance } = plan;
    ship.stance = stance;
    const choices = choicesOf(combat, battle, ship, ctx).map(({ command }) => ({ command, stance }));
    return improved(plan, choices, search).command;
  } finally {
    ship.searched = { round, count: count + 1, work: spent + Math.ceil(budget.spent.work) };
    seen.budget.charge(budget.spent);
  }
}
