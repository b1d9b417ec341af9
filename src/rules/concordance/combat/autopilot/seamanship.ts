import { isHeld } from '../../../core/encounter/links';
import { hexDistance, sameHex, sidesOff } from '../../../core/geometry/hex';
import type { ConcordanceContext } from '../../data/catalog';
import { bestRating, driveInUse } from '../../ship/stats';
import type { ConcordanceBattle, ConcordanceShip } from '../battle';
import type { ConcordanceCommand, PathStep } from '../battle.shapes';
import { linesOn } from '../close-quarters/grappling';
import { pullFree, stuckRam } from '../close-quarters/ram-holds';
import { shear } from '../close-quarters/shearing';
import { batteryOf } from '../gunnery/battery';
import { freeHands, pointsOf, sailorsOf } from '../gunnery/teams';
import { firefightersNeeded } from '../hazards';
import { boostIsSafe } from '../helm';
import { ratingOf } from '../movement/course';
import { CAPTURE_HEXES } from '../movement/distances';
import { captor } from '../movement/movement';
import { pathAway } from '../movement/routes';
import type { Foe } from './foe';

export type Choice = ConcordanceCommand | undefined;

export const manFireParty = (ship: ConcordanceShip): Choice =>
  firefightersNeeded(ship) > ship.firefighters ? { ship: ship.key, action: 'fight-fire' } : undefined;

export function manWeapons(battle: ConcordanceBattle, ship: ConcordanceShip): Choice {
  const { key, design, teams, condition } = ship;
  for (const weapon of design.weapons) {
    const team = teams[weapon.index] ?? 0;
    if (!condition.weaponHp[weapon.index]) {
      if (team > 0) return { ship: key, action: 'assign-crew', weapon: weapon.key, crew: 0 };
    } else if (team < weapon.crew) {
      // Guns matter more than the last Maneuverability Point.
      const kept = design.hull.maneuverabilityPoints > 0 ? Math.floor(design.hull.crewMin / 2) : 0;
      const spare = Math.min(freeHands(battle, ship), sailorsOf(ship) - kept);
      if (spare > 0)
        return { ship: key, action: 'assign-crew', weapon: weapon.key, crew: Math.min(weapon.crew, team + spare) };
    }
  }
  return undefined;
}

export function boost(ship: ConcordanceShip): Choice {
  const drive = driveInUse(ship);
  for (let shipRating = bestRating(ship, drive); drive && shipRating > ship.running; shipRating--) {
    if (boostIsSafe(ship, drive, shipRating)) return { ship: ship.key, action: 'boost', shipRating };
  }
  return undefined;
}

export function steer(ship: ConcordanceShip, path: PathStep[]): Choice {
  return path.length > 0 ? { ship: ship.key, action: 'move', path } : undefined;
}

export function getLoose(battle: ConcordanceBattle, ship: ConcordanceShip, ctx: ConcordanceContext): Choice {
  if (battle.links.length === 0) return undefined;
  const pull = { ship: ship.key, action: 'pull-free' };
  if (stuckRam(battle, ship) && !pullFree.refuse?.(battle, ship, pull, ctx)) return pull;
  return linesOn(battle, ship) && freeHands(battle, ship) > 0 ? { ship: ship.key, action: 'cut-grapples' } : undefined;
}

/** A ship that is out of reach and drawing away as fast as this one can go is let go. */
export function outrun(battle: ConcordanceBattle, ship: ConcordanceShip, target: ConcordanceShip): boolean {
  const rating = ratingOf(battle, ship);
  const leaving = target.driftHexes >= rating && Math.abs(sidesOff(target, target.driftFacing, ship)) >= 2;
  return leaving && hexDistance(ship, target) > rating + batteryOf(ship.design).reach[battle.setting];
}

export function flee(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  enemy: ConcordanceShip,
  ctx: ConcordanceContext,
): Choice {
  const { clear, powered, steered } = battle.turn;
  if (clear && powered && !isHeld(battle, ship)) return { ship: ship.key, action: 'escape' };
  const loosen = getLoose(battle, ship, ctx);
  if (loosen || steered || isHeld(battle, ship)) return loosen;
  const threat = hexDistance(ship, enemy) > CAPTURE_HEXES ? (captor(battle, ship, ctx) ?? enemy) : enemy;
  return boost(ship) ?? steer(ship, pathAway(battle, ship, threat));
}

export const braceToRam = (ship: ConcordanceShip): Choice =>
  ship.design.ram && ship.bracedFromRound === undefined ? { ship: ship.key, action: 'announce-ram' } : undefined;

/** A miss invites a counter-shear, so a ship with MP to lose tries only on one that is no harder to hit. */
export function shearPass(battle: ConcordanceBattle, ship: ConcordanceShip, foe: Foe, ctx: ConcordanceContext): Choice {
  if (!sameHex(ship, foe.ship) || foe.points === 0) return undefined;
  if (pointsOf(ship) > 0 && foe.design.hull.ac > ship.design.hull.ac) return undefined;
  const pass = { ship: ship.key, action: 'shear', target: foe.ship.key };
  return shear.refuse?.(battle, ship, pass, ctx) ? undefined : pass;
}
