import { turned } from '../../../core/geometry/hex';
import { clamp } from '../../../core/numbers';
import type { PathStep } from '../battle.shapes';
import { isReady } from '../gunnery/readiness';
import type { Means } from '../movement/course';
import { ALL_ROUND, type Firepower, firepowerOf } from './firepower';
import { matchupOf, ramWorth } from './matchup';
import { cellAt, moveTableOf, rangeOf, seenFacing, sideOf } from './move-table';
import { isWeakened, type Situation } from './situation';

/** The enemy moves first, so next turn's shot is less sure than this turn's. */
const NEXT_TURN = 0.4;
/** A captain who has not fired for so many rounds goes in whatever the risk. */
const PATIENCE_ROUNDS = 3;
/** A guess at a hidden enemy's losses may be wrong. */
const LEAST_FEAR = 0.2;
/** Shares of a full volley, small enough only to break ties. */
const A_HEX_NEARER = 1e-3;
const A_STEP = 1e-5;
/** The pull of a stance's range, for each hex. */
const STANCE_PULL = 0.1;

export interface Plan {
  path: PathStep[];
  /** What is gained this turn and the next, less what the enemy's answer costs. */
  worth: number;
  /** What the enemy's answer would cost a ship that ended in its hex. */
  threatAlongside: number;
}

/** By side, the share of the weapons that are ready to fire. The second figure is the share of all that still stand. */
function readiness({ battle, ship, matchup, ctx }: Situation, firepower: Firepower): [number[], number] {
  const ready = [0, 0, 0, 0, 0, 0, 0];
  let [standing, all] = [0, 0];
  for (const weapon of ship.design.weapons) {
    const best = matchup.shots[weapon.index]?.best ?? 0;
    const side = firepower.sideOf(weapon);
    all += best;
    if (ship.teams[weapon.index] || weapon.crew === 0) standing += best;
    if (best > 0 && isReady(battle, ship, weapon, ctx))
      ready[side] = (ready[side] ?? 0) + best / (firepower.totals[side] ?? 1);
  }
  return [ready, all && standing / all];
}

const fullVolley = ({ totals }: Firepower): number => totals.reduce((sum, worth) => sum + worth, 0);

function isPatient({ battle, ship }: Situation): boolean {
  let lastShot = 0;
  for (const round of ship.firedRound) lastShot = Math.max(lastShot, round);
  const waited = battle.round - lastShot;
  return waited === 0 || waited % PATIENCE_ROUNDS !== 0;
}

/**
 * Weighs every hex and facing that the ship can reach: the shots that it has from there, the shots and the ram run that
 * it would have next turn, and those that it hands the enemy. `closeWork` is what its people can do, by range.
 */
export function bestMove(situation: Situation, means: Means, closeWork: readonly number[]): Plan {
  const { battle, ship, foe, matchup, ctx } = situation;
  const arcsMatter = !ctx.houseRules.is('firing-arcs', 'none');
  const answer = matchupOf(foe.design, ship.design);
  const own = firepowerOf(matchup, battle.setting, arcsMatter);
  const theirs = firepowerOf(answer, battle.setting, arcsMatter);
  const table = moveTableOf(means.rating, means.points);
  const nextTable = moveTableOf(means.rating + battle.turn.ratingSpent, means.points);
  const foeTable = moveTableOf(foe.rating, foe.points);
  const [ownKnown, theirKnown] = [own.prospectsWith(nextTable), theirs.prospectsWith(foeTable)];
  const [ready, standing] = readiness(situation, own);
  const weakened = isWeakened(ship);
  const rams = ramWorth(matchup, Infinity) > 0;

  const theirGuns = clamp(Math.min(foe.weaponsLeft, foe.crew), foe.known ? 0 : LEAST_FEAR, 1);
  const strength = fullVolley(own) * standing + ramWorth(matchup, Infinity, weakened) + (closeWork[0] ?? 0);
  const danger = fullVolley(theirs) * theirGuns + ramWorth(answer, Infinity);
  // A weaker ship that feared all that it should would never shoot.
  const fear = danger > 0 && isPatient(situation) ? Math.min(1, strength / danger) : 0;
  const range = ship.stance?.range;
  const pull = strength * (range === 'near' ? -STANCE_PULL : range === 'far' ? STANCE_PULL : 0);
  const unit = strength || 1;

  const enemy = seenFacing(ship.facing, foe.ship.q - ship.q, foe.ship.r - ship.r);
  const enemyFacing = turned(foe.ship.facing, -ship.facing);
  const threatAt = (q: number, r: number): number => {
    const seen = seenFacing(enemyFacing, -q, -r);
    const cell = cellAt(seen.q, seen.r);
    return (
      fear * (theirGuns * theirs.prospect(theirKnown, foeTable, cell) + ramWorth(answer, foeTable.runs[cell] ?? 0))
    );
  };

  const plan: Plan = { path: [], worth: -Infinity, threatAlongside: threatAt(0, 0) };
  let alongside = 0;
  for (let side = 0; side < ALL_ROUND; side++) alongside += own.at(side, 0) * (ready[side] ?? 0);
  for (const berth of table.berths) {
    let q = enemy.q - berth.q;
    let r = enemy.r - berth.r;
    const hexes = rangeOf(q, r);
    const anyFacing =
      own.at(ALL_ROUND, hexes) * (ready[ALL_ROUND] ?? 0) + (hexes === 0 ? alongside : 0) + (closeWork[hexes] ?? 0);
    const here = anyFacing - (fear && threatAt(q, r));
    // No facing can make up more than a full volley now and another next turn.
    if (here + (1 + NEXT_TURN) * strength + Math.max(0, pull * hexes) < plan.worth) continue;
    for (let facing = 0; facing < 6; facing++) {
      const path = berth.paths[facing];
      if (path) {
        const cell = cellAt(q, r);
        const side = hexes === 0 ? -1 : sideOf(q, r);
        const now = side < 0 ? 0 : own.at(side, hexes) * (ready[side] ?? 0);
        const next =
          standing * own.prospect(ownKnown, nextTable, cell) +
          (rams ? ramWorth(matchup, nextTable.runs[cell] ?? 0, weakened) : 0);
        const approach = next > 0 ? pull * hexes : -unit * A_HEX_NEARER * (hexes + rangeOf(q, r + 1));
        const worth = here + now + NEXT_TURN * next + approach - unit * A_STEP * path.length;
        if (worth > plan.worth) {
          plan.worth = worth;
          plan.path = path;
        }
      }
      const turnedQ = q + r;
      r = -q;
      q = turnedQ;
    }
  }
  return plan;
}
