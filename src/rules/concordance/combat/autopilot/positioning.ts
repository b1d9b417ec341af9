import { sameHex, stepped, turned } from '../../../core/geometry/hex';
import { clamp } from '../../../core/numbers';
import { memoized } from '../../../core/objects';
import { isReady } from '../gunnery/readiness';
import type { Means } from '../movement/course';
import { type Firepower, firepowerOf } from './firepower';
import { matchupOf } from './matchup';
import { type Plan, type Position, searchMoves } from './move-search';
import { cellAt, CELLS, FAR, MOVE_TABLES, moveTableOf, ORIGIN, seenFacing } from './move-table';
import { isWeakened, type Situation } from './situation';

/** A captain who has not fired for so many rounds goes in whatever the risk. */
const PATIENCE_ROUNDS = 3;
/** Shares of a ship's fire are judged in quarters, so that positions recur. */
const QUARTERS = 4;
const MOST_PLANS_KEPT = 20_000;

const inQuarters = (share: number): number => Math.ceil(clamp(share, 0, 1) * QUARTERS - 1e-9) / QUARTERS || 0;

function readiness({ battle, ship, matchup, ctx }: Situation, firepower: Firepower) {
  const ready = [0, 0, 0, 0, 0, 0, 0];
  let manned = 0;
  for (const weapon of ship.design.weapons) {
    const best = matchup.shots[weapon.index]?.best ?? 0;
    if (best === 0) continue;
    const side = firepower.sideOf(weapon);
    if (ship.teams[weapon.index] || weapon.crew === 0) manned += best;
    if (isReady(battle, ship, weapon, ctx)) ready[side] = (ready[side] ?? 0) + best / (firepower.totals[side] ?? 1);
  }
  return { ready: ready.map(inQuarters), ownGuns: manned && inQuarters(manned / firepower.fullVolley) };
}

function isCautious({ battle, ship, foe }: Situation): boolean {
  // Catapults cannot fire into their own hex, so lying still there a second turn only loses more slowly.
  if (ship.hovering && ship.design.battery.standOffDamage > 0 && sameHex(ship, foe.ship)) return false;
  let lastShot = 0;
  for (const round of ship.firedRound) lastShot = Math.max(lastShot, round);
  const waited = battle.round - lastShot;
  return waited === 0 || waited % PATIENCE_ROUNDS !== 0;
}

function positionOf(situation: Situation, { rating, points }: Means, closeWork: readonly number[]): Position {
  const { battle, ship, foe, matchup, ctx } = situation;
  const arcsMatter = !ctx.houseRules.is('firing-arcs', 'none');
  const own = firepowerOf(matchup, battle.setting, arcsMatter);
  const { ready, ownGuns } = readiness(situation, own);
  const { q, r, facing, driftFacing, driftHexes } = foe.ship;
  const range = ship.stance?.range;
  return {
    own,
    theirs: firepowerOf(matchupOf(foe.design, ship.design), battle.setting, arcsMatter),
    moves: moveTableOf(rating, points),
    nextMoves: moveTableOf(rating + battle.turn.ratingSpent, points),
    theirMoves: moveTableOf(foe.rating, foe.points),
    enemy: seenFacing(ship.facing, q - ship.q, r - ship.r),
    enemyFacing: turned(facing, -ship.facing),
    drift:
      foe.rating === 0 && driftHexes > 0 ? stepped(ORIGIN, turned(driftFacing, -ship.facing), driftHexes) : undefined,
    ready,
    ownGuns,
    // A guess at a hidden enemy's losses may be wrong, so some fear is always left.
    theirGuns: inQuarters(Math.max(Math.min(foe.weaponsLeft, foe.crew), foe.known ? 0 : 1 / QUARTERS)),
    weakened: isWeakened(ship),
    cautious: isCautious(situation),
    range: range ? (range === 'near' ? -1 : 1) : 0,
    closeWork,
  };
}

/** One number for a position of one matchup, where it is plain enough to recur. */
function keyOf(position: Position): number | undefined {
  const { moves, theirMoves, enemy, ready } = position;
  const cell = cellAt(enemy.q, enemy.r);
  if (cell === FAR || position.drift || position.closeWork.length > 0 || moves !== position.nextMoves) return undefined;
  let key = 0;
  for (const share of ready) key = key * (QUARTERS + 1) + share * QUARTERS;
  key = key * (QUARTERS + 1) + position.ownGuns * QUARTERS;
  key = key * (QUARTERS + 1) + position.theirGuns * QUARTERS;
  key = ((key * 2 + Number(position.weakened)) * 2 + Number(position.cautious)) * 3 + position.range + 1;
  key = (key * MOVE_TABLES + moves.index) * MOVE_TABLES + theirMoves.index;
  return (key * 6 + position.enemyFacing) * CELLS + cell;
}

const plansOf = memoized((_own: Firepower) => new Map<number, Plan>());

/** `closeWork` is what the ship's people can do, by range. */
export function bestMove(situation: Situation, means: Means, closeWork: readonly number[]): Plan {
  const position = positionOf(situation, means, closeWork);
  const key = keyOf(position);
  if (key === undefined) return searchMoves(position);
  const plans = plansOf(position.own);
  let plan = plans.get(key);
  if (!plan) {
    plan = searchMoves(position);
    if (plans.size < MOST_PLANS_KEPT) plans.set(key, plan);
  }
  return plan;
}
