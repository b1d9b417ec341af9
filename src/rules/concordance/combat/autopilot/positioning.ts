import { sameHex, stepped, turned } from '../../../core/geometry/hex';
import { clamp } from '../../../core/numbers';
import { memoized } from '../../../core/objects';
import { batteryOf } from '../gunnery/battery';
import { isReady } from '../gunnery/readiness';
import type { Means } from '../movement/course';
import { type Firepower, firepowerOf } from './firepower';
import { matchupOf } from './matchup';
import { BITS_A_SIDE, type Plan, type Position, QUARTERS, searchMoves } from './move-search';
import { cellAt, CELLS, FAR, MOVE_TABLES, moveTableOf, ORIGIN, seenFacing } from './move-table';
import { isWeakened, type Situation } from './situation';

/** A captain who has not fired for so many rounds goes in whatever the risk. */
const PATIENCE_ROUNDS = 3;
const MOST_PLANS_KEPT = 20_000;

const inQuarters = (share: number): number => Math.ceil(clamp(share, 0, 1) * QUARTERS - 1e-9) | 0;

/** By side, the quarters of its fire that are ready now, packed into one number. */
function readySides({ battle, ship, matchup, ctx }: Situation, firepower: Firepower): number {
  let packed = 0;
  for (const { side, weapons } of firepower.armedSides) {
    let share = 0;
    for (const weapon of weapons) {
      if (isReady(battle, ship, weapon, ctx))
        share += (matchup.shots[weapon.index]?.best ?? 0) / (firepower.totals[side] ?? 1);
    }
    packed |= inQuarters(share) << (BITS_A_SIDE * side);
  }
  return packed;
}

function mannedGuns({ ship, matchup }: Situation, { fullVolley }: Firepower): number {
  let manned = 0;
  for (const { index, crew } of ship.design.weapons)
    if (ship.teams[index] || crew === 0) manned += matchup.shots[index]?.best ?? 0;
  return manned > 0 ? inQuarters(manned / fullVolley) : 0;
}

function isCautious({ battle, ship, foe }: Situation): boolean {
  // Catapults cannot fire into their own hex, so lying still there a second turn only loses more slowly.
  if (ship.hovering && sameHex(ship, foe.ship) && batteryOf(ship.design).standOffDamage > 0) return false;
  let lastShot = 0;
  for (const round of ship.firedRound) lastShot = Math.max(lastShot, round);
  const waited = battle.round - lastShot;
  return waited === 0 || waited % PATIENCE_ROUNDS !== 0;
}

function positionOf(situation: Situation, { rating, points }: Means, closeWork: readonly number[]): Position {
  const { battle, ship, foe, matchup, ctx } = situation;
  const arcsMatter = !ctx.houseRules.is('firing-arcs', 'none');
  const own = firepowerOf(matchup, battle.setting, arcsMatter);
  const { q, r, facing, driftFacing, driftHexes } = foe.ship;
  const range = ship.stance?.range;
  return {
    own,
    theirs: firepowerOf(matchupOf(foe.design, ship.design), battle.setting, arcsMatter),
    moves: moveTableOf(rating, points),
    nextMoves: moveTableOf(rating + battle.turn.ratingSpent, points),
    theirMoves: moveTableOf(foe.rating, foe.points),
    enemy: seenFacing(ship.facing, q - ship.q, r - ship.r),
    enemyFacing: turned(facing, 6 - ship.facing),
    drift:
      foe.rating === 0 && driftHexes > 0
        ? stepped(ORIGIN, turned(driftFacing, 6 - ship.facing), driftHexes)
        : undefined,
    ready: readySides(situation, own),
    ownGuns: mannedGuns(situation, own),
    // A guess at a hidden enemy's losses may be wrong, so some fear is always left.
    theirGuns: inQuarters(Math.max(Math.min(foe.weaponsLeft, foe.crew), foe.known ? 0 : 1 / QUARTERS)),
    weakened: isWeakened(ship),
    cautious: isCautious(situation),
    range: range ? (range === 'near' ? -1 : 1) : 0,
    closeWork,
  };
}

/** The guns of both ships and the captain's mood, as one small integer. */
function moodKey({ ready, ownGuns, theirGuns, weakened, cautious }: Position): number {
  const guns = (ready * (QUARTERS + 1) + ownGuns) * (QUARTERS + 1) + theirGuns;
  return guns * 4 + (weakened ? 2 : 0) + (cautious ? 1 : 0);
}

/** The same for where the ships are and how they can move. Nothing where the position is too odd to recur. */
function placeKey({
  moves,
  nextMoves,
  theirMoves,
  enemy,
  enemyFacing,
  drift,
  range,
  closeWork,
}: Position): number | undefined {
  const cell = cellAt(enemy.q, enemy.r);
  if (cell === FAR || drift || closeWork.length > 0 || moves !== nextMoves) return undefined;
  const means = ((range + 1) * MOVE_TABLES + moves.index) * MOVE_TABLES + theirMoves.index;
  return (means * 6 + enemyFacing) * CELLS + cell;
}

const plansOf = memoized((_own: Firepower) => ({ count: 0, byMood: new Map<number, Map<number, Plan>>() }));

/** `closeWork` is what the ship's people can do, by range. */
export function bestMove(situation: Situation, means: Means, closeWork: readonly number[]): Plan {
  const position = positionOf(situation, means, closeWork);
  const place = placeKey(position);
  if (place === undefined) return searchMoves(position);
  const kept = plansOf(position.own);
  const mood = moodKey(position);
  let plan = kept.byMood.get(mood)?.get(place);
  if (plan) return plan;
  plan = searchMoves(position);
  if (kept.count++ < MOST_PLANS_KEPT)
    kept.byMood.set(mood, (kept.byMood.get(mood) ?? new Map<number, Plan>()).set(place, plan));
  return plan;
}
