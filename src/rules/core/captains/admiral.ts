import type { Context } from '../context';
import type { Battle, Combatant } from '../encounter/battle';
import type { Combat } from '../encounter/combat';
import { actionOf } from '../encounter/commands';
import { SNAPSHOT_FORMAT } from '../encounter/encounter';
import type { BareCommand } from '../encounter/setup.shapes';
import { guessedBattle } from './guess';
import { choicesOf, stancesFor } from './plans';
import { leadOf, race } from './race';
import { type Plan, Rollouts } from './rollout';

const ROUNDS_AHEAD = 6;
/** For one search in a duel's first rounds. Twenty duels of two admirals must fit the budget of a request. */
const WORK_PER_SEARCH = 26_000;
const MOST_RUNS = 600;
/** Later searches get less, so that a long battle costs little more than a short one. */
const ROUNDS_AT_FULL_EFFORT = 8;
const LAST_ROUND_SEARCHED = 40;
const MOST_SEARCHES_A_TURN = 3;
/** In standard errors. The veteran is usually right, so luck in the search must not overrule it. */
const LEAD_TO_OVERRULE = 1;

/** It thinks as its turn begins, and again before it lets the turn end. */
function isTimeToThink({ round }: Battle, ship: Combatant, usual: BareCommand): boolean {
  const searches = ship.searched?.round === round ? ship.searched.count : 0;
  if (round > LAST_ROUND_SEARCHED || searches >= MOST_SEARCHES_A_TURN) return false;
  if (searches > 0 && usual.action !== 'end-turn') return false;
  ship.searched = { round, count: searches + 1 };
  return true;
}

/**
 * Looks ahead on a guess at the enemy. It tries the veteran under other stances, and each thing that the ship could do
 * first, and keeps a stance that wins until another does better. `combat.autopilot` must not be an admiral itself.
 */
export function admiralsCommand(combat: Combat, battle: Battle, ship: Combatant, seen: Context): BareCommand {
  const usual = combat.autopilot(battle, ship, seen);
  if (!isTimeToThink(battle, ship, usual)) return usual;
  const { stance: held } = ship;
  const stances = ship.searched?.count === 1 ? stancesFor(combat, battle, ship) : [held];
  const plans: Plan[] = stances.map((stance) => {
    ship.stance = stance;
    return { stance, command: combat.autopilot(battle, ship, seen) };
  });
  ship.stance = held;
  plans.push(...choicesOf(combat, battle, ship, seen).map(({ command }) => ({ command, stance: held })));

  const guess = guessedBattle(combat, battle, ship, seen);
  const self = guess.ships[ship.index] ?? ship;
  const playable = plans.filter(({ command }) => !actionOf(combat, command).refuse?.(guess, self, command, seen));
  if (playable[0] !== plans[0] || playable.length < 2) return usual;
  const rollouts = new Rollouts(combat, { format: SNAPSHOT_FORMAT, battle: guess }, self, seen, ROUNDS_AHEAD);
  const admirals = battle.ships.filter(({ skill }) => skill === 'admiral').length;
  const effort =
    Math.min(1, ROUNDS_AT_FULL_EFFORT / battle.round) / (ship.searched?.count ?? 1) / Math.max(1, admirals / 2);
  const [work, runs, firstRun] = [WORK_PER_SEARCH * effort, MOST_RUNS * effort, 2 * MOST_RUNS * battle.round];
  const [best] = race(rollouts, playable, { work, runs, firstRun, finalists: 3 }, seen.budget);
  const [favourite] = playable;
  if (!best || !favourite || best.plan === favourite) return usual;
  const confirming = { work: work / 2, runs: runs / 2, firstRun: firstRun + MOST_RUNS };
  if (leadOf(rollouts, [best.plan, favourite], confirming, seen.budget) < LEAD_TO_OVERRULE) return usual;
  ship.stance = best.plan.stance;
  return best.plan.command;
}
