import type { Hex } from '../../../core/geometry/hex';
import type { PathStep } from '../battle.shapes';
import { ALL_ROUND, type Firepower } from './firepower';
import { ramWorth } from './matchup';
import { cellAt, type MoveTable, rangeOf, seenFacing, sideOf } from './move-table';

/** The enemy moves first, so next turn's shot is less sure than this turn's. */
export const NEXT_TURN = 0.4;
/** Shares of a full volley, small enough only to break ties. */
const A_HEX_NEARER = 1e-3;
const A_STEP = 1e-5;
/** The pull of a stance's range, for each hex. */
const STANCE_PULL = 0.1;

/** Shares of a ship's fire are judged in quarters, so that positions recur. */
export const QUARTERS = 4;
export const BITS_A_SIDE = 3;

const shareReady = (ready: number, side: number): number =>
  ((ready >> (BITS_A_SIDE * side)) & ((1 << BITS_A_SIDE) - 1)) / QUARTERS;

/** All that a move is chosen by, with the ship at the origin and facing north. */
export interface Position {
  own: Firepower;
  theirs: Firepower;
  moves: MoveTable;
  nextMoves: MoveTable;
  theirMoves: MoveTable;
  enemy: Hex;
  enemyFacing: number;
  /** Where an enemy without power will have gone by next turn. */
  drift: Hex | undefined;
  /** The quarters of each side's fire that are ready now, in `BITS_A_SIDE` bits each. */
  ready: number;
  /** The quarters of its own fire and of the enemy's that are left. */
  ownGuns: number;
  theirGuns: number;
  weakened: boolean;
  cautious: boolean;
  /** −1 to fight as near as it can, and 1 as far. */
  range: number;
  /** By range, what its people can do. */
  closeWork: readonly number[];
}

export interface Plan {
  path: readonly PathStep[];
  /** What is gained this turn and the next, less what the enemy's answer costs. */
  worth: number;
  /** What the enemy's answer would cost a ship that ended in its hex. */
  threatAlongside: number;
}

/** Weighs every hex and facing in reach by its shots now, its shots and ram run next turn, and those it hands the enemy. */
export function searchMoves(position: Position): Plan {
  const { own, theirs, moves, nextMoves, theirMoves, enemy, drift, ready, weakened, closeWork } = position;
  const ownGuns = position.ownGuns / QUARTERS;
  const theirGuns = position.theirGuns / QUARTERS;
  const ownKnown = own.prospectsWith(nextMoves);
  const theirKnown = theirs.prospectsWith(theirMoves);
  const ramming = ramWorth(own.matchup, Infinity, weakened);
  const strength = own.fullVolley * ownGuns + ramming + (closeWork[0] ?? 0);
  const danger = theirs.fullVolley * theirGuns + ramWorth(theirs.matchup, Infinity);
  // A weaker ship that feared all that it should would never shoot.
  const fear = danger > 0 && position.cautious ? Math.min(1, strength / danger) : 0;
  const pull = strength * STANCE_PULL * position.range;
  const unit = strength || 1;

  function threatAt(q: number, r: number): number {
    const seen = seenFacing(position.enemyFacing, 0 - q, 0 - r);
    const cell = cellAt(seen.q, seen.r);
    const volley = theirGuns * theirs.prospect(theirKnown, theirMoves, cell);
    return fear * (volley + ramWorth(theirs.matchup, theirMoves.runs[cell] ?? 0));
  }

  const drifts = drift && [0, 1, 2, 3, 4, 5].map((facing) => seenFacing(facing, drift.q, drift.r));
  const plan: Plan = { path: [], worth: -Infinity, threatAlongside: threatAt(0, 0) };
  let alongside = 0;
  for (let side = 0; side < ALL_ROUND; side++) alongside += own.at(side, 0) * shareReady(ready, side);
  for (const stop of moves.stops) {
    let q = enemy.q - stop.q;
    let r = enemy.r - stop.r;
    const hexes = rangeOf(q, r);
    const turrets = own.at(ALL_ROUND, hexes) * shareReady(ready, ALL_ROUND);
    const anyFacing = turrets + (hexes === 0 ? alongside : 0) + (closeWork[hexes] ?? 0) - (fear && threatAt(q, r));
    // No facing can add more than a full volley now and another next turn.
    if (anyFacing + (1 + NEXT_TURN) * strength + Math.max(0, pull * hexes) < plan.worth) continue;
    for (let facing = 0; facing < 6; facing++) {
      const path = stop.paths[facing];
      if (path) {
        const lead = drifts?.[facing];
        const cell = lead ? cellAt(q + lead.q, r + lead.r) : cellAt(q, r);
        const side = hexes === 0 ? -1 : sideOf(q, r);
        const now = side < 0 ? 0 : own.at(side, hexes) * shareReady(ready, side);
        const run = ramming && ramWorth(own.matchup, nextMoves.runs[cell] ?? 0, weakened);
        const next = ownGuns * own.prospect(ownKnown, nextMoves, cell) + run;
        const approach = next > 0 ? pull * hexes : -unit * A_HEX_NEARER * (hexes + rangeOf(q, r + 1));
        const worth = anyFacing + now + NEXT_TURN * next + approach - unit * A_STEP * path.length;
        if (worth > plan.worth) {
          plan.worth = worth;
          plan.path = path;
        }
      }
      // The same offset, seen after one more turn to starboard.
      const turnedQ = q + r;
      r = 0 - q;
      q = turnedQ;
    }
  }
  return plan;
}
