import { isEnemy, wantsToFlee } from '../../../core/encounter/battle';
import { isHeld, linkBetween } from '../../../core/encounter/links';
import { hexDistance, sameHex, sidesOff, turned } from '../../../core/geometry/hex';
import type { ConcordanceContext } from '../../data/catalog';
import type { RamFigures } from '../../data/weapons';
import { shear } from '../close-quarters/shearing';
import { moverCrashes } from '../harm/crash';
import { canBeSheared, impetus, ramDice, withinRamSize } from '../harm/ram';
import { bestRating, crewOf, driveInUse } from '../../ship/stats';
import { type ConcordanceBattle, type ConcordanceShip, nearest } from '../battle';
import type { ConcordanceCommand, PathStep } from '../battle.shapes';
import { refuseBoarding } from '../close-quarters/boarding';
import { hooksLeft, linesOn } from '../close-quarters/grappling';
import { pullFree, stuckRam } from '../close-quarters/ram-holds';
import { readyRam } from '../close-quarters/ramming';
import { canFire } from '../gunnery/readiness';
import { armorClass, freeHands, pointsOf, sailorsOf } from '../gunnery/teams';
import { firefightersNeeded } from '../hazards';
import { boostIsSafe } from '../helm';
import { ratingOf } from '../movement/course';
import { CAPTURE_HEXES } from '../movement/distances';
import { captor } from '../movement/movement';
import { pathAway, pathInto, pathToStation, ramRun } from '../movement/routes';

type Choice = ConcordanceCommand | undefined;

function tendCrew(battle: ConcordanceBattle, ship: ConcordanceShip): Choice {
  const { key, design, teams, condition } = ship;
  if (firefightersNeeded(ship) > ship.firefighters) return { ship: key, action: 'fight-fire' };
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

/** Fires at the chosen enemy, or else at whoever is in line. */
function shoot(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  chosen: ConcordanceShip,
  ctx: ConcordanceContext,
): Choice {
  for (const weapon of ship.design.weapons) {
    if (canFire(battle, ship, weapon, chosen, ctx)) return { ship: ship.key, action: 'fire', target: chosen.key };
  }
  if (battle.ships.length === 2 || !battle.turn.steered) return undefined;
  for (const weapon of ship.design.weapons) {
    if (ship.firedRound[weapon.index] === battle.round) continue;
    const other = battle.ships.find((one) => isEnemy(ship, one) && canFire(battle, ship, weapon, one, ctx));
    if (other) return { ship: ship.key, action: 'fire', target: other.key };
  }
  return undefined;
}

function boost(ship: ConcordanceShip): Choice {
  const drive = driveInUse(ship);
  for (let shipRating = bestRating(ship, drive); drive && shipRating > ship.running; shipRating--) {
    if (boostIsSafe(ship, drive, shipRating)) return { ship: ship.key, action: 'boost', shipRating };
  }
  return undefined;
}

function steer(ship: ConcordanceShip, path: PathStep[]): Choice {
  return path.length > 0 ? { ship: ship.key, action: 'move', path } : undefined;
}

function getLoose(battle: ConcordanceBattle, ship: ConcordanceShip, ctx: ConcordanceContext): Choice {
  if (battle.links.length === 0) return undefined;
  const pull = { ship: ship.key, action: 'pull-free' };
  if (stuckRam(battle, ship) && !pullFree.refuse?.(battle, ship, pull, ctx)) return pull;
  return linesOn(battle, ship) && freeHands(battle, ship) > 0 ? { ship: ship.key, action: 'cut-grapples' } : undefined;
}

function isWorthRamming(
  ship: ConcordanceShip,
  ram: RamFigures,
  target: ConcordanceShip,
  run: number,
  ctx: ConcordanceContext,
): boolean {
  if (ship.tactics === 'ram' || (ship.tactics === 'board' && (ram.grapples || ram.lockPercentPerTon))) return true;
  const { count, sides } = ramDice(ship, ram, impetus(ship, run, ctx), ctx);
  return (count * (sides + 1)) / 2 > Math.max(target.design.hull.damageThreshold, ship.design.battery.standOffDamage);
}

function runDown(battle: ConcordanceBattle, ship: ConcordanceShip, target: ConcordanceShip): Choice {
  const crushes = ship.tactics === 'ram' && !moverCrashes(ship, target) && ship.condition.hp > target.condition.hp * 2;
  const found = crushes ? ramRun(battle, ship, target) : undefined;
  return found && { ship: ship.key, action: 'crash', target: target.key, path: found.path };
}

function charge(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  target: ConcordanceShip,
  ctx: ConcordanceContext,
): Choice {
  if (battle.turn.charged || isHeld(battle, ship)) return undefined;
  const ram = readyRam(battle, ship, ctx)?.ram;
  if (!ram || !withinRamSize(ship, ram, target)) return runDown(battle, ship, target);
  // Finding a run is slow, so it is not tried where even the longest would not pay.
  const found = isWorthRamming(ship, ram, target, Infinity, ctx) ? ramRun(battle, ship, target) : undefined;
  if (!found || !isWorthRamming(ship, ram, target, found.run, ctx)) return undefined;
  return { ship: ship.key, action: 'ram', target: target.key, path: found.path };
}

/** A miss invites a counter-shear, so a ship with MP to lose tries only on one that is no harder to hit. */
function shearPass(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  target: ConcordanceShip,
  ctx: ConcordanceContext,
): Choice {
  if (!sameHex(ship, target) || !canBeSheared(target, pointsOf(target))) return undefined;
  if (pointsOf(ship) > 0 && armorClass(battle, target) > armorClass(battle, ship)) return undefined;
  const pass = { ship: ship.key, action: 'shear', target: target.key };
  return shear.refuse?.(battle, ship, pass, ctx) ? undefined : pass;
}

function onStation(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  target: ConcordanceShip,
  ctx: ConcordanceContext,
): boolean {
  const { facing, reach, standOffDamage } = ship.design.battery;
  const distance = hexDistance(ship, target);
  if (distance === 0) return standOffDamage === 0;
  if (distance > reach[battle.setting]) return false;
  return sidesOff(ship, turned(ship.facing, facing), target) === 0 || ctx.houseRules.is('firing-arcs', 'none');
}

/** A ship that is out of reach and drawing away as fast as this one can go is let go. */
function outrun(battle: ConcordanceBattle, ship: ConcordanceShip, target: ConcordanceShip): boolean {
  const rating = ratingOf(battle, ship);
  const leaving = target.driftHexes >= rating && Math.abs(sidesOff(target, target.driftFacing, ship)) >= 2;
  return leaving && hexDistance(ship, target) > rating + ship.design.battery.reach[battle.setting];
}

function fight(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  target: ConcordanceShip,
  ctx: ConcordanceContext,
): Choice {
  const loosen = getLoose(battle, ship, ctx);
  if (loosen || battle.turn.steered) return loosen;
  const ready = onStation(battle, ship, target, ctx);
  const boosted = ready && !ship.design.ram ? undefined : boost(ship);
  const choice = boosted ?? charge(battle, ship, target, ctx) ?? shearPass(battle, ship, target, ctx);
  return (
    choice ?? (ready || outrun(battle, ship, target) ? undefined : steer(ship, pathToStation(battle, ship, target)))
  );
}

function flee(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  enemy: ConcordanceShip,
  ctx: ConcordanceContext,
): Choice {
  const { clear, powered, steered } = battle.turn;
  if (clear && powered && !isHeld(battle, ship)) return { ship: ship.key, action: 'escape' };
  const loosen = getLoose(battle, ship, ctx);
  if (loosen || steered) return loosen;
  const threat = hexDistance(ship, enemy) > CAPTURE_HEXES ? (captor(battle, ship, ctx) ?? enemy) : enemy;
  return boost(ship) ?? steer(ship, pathAway(battle, ship, threat));
}

function takeByStorm(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  target: ConcordanceShip,
  ctx: ConcordanceContext,
): Choice {
  const { key } = ship;
  const held = linkBetween(battle, ship, target)?.since !== undefined;
  if (held)
    return refuseBoarding(battle, ship, target)
      ? undefined
      : { ship: key, action: 'board', target: target.key, crew: crewOf(ship) - ship.firefighters };
  if (!ship.boardersReady && !isHeld(battle, ship)) return { ship: key, action: 'ready-boarders' };
  if (sameHex(ship, target))
    return hooksLeft(battle, ship) > 0 ? { ship: key, action: 'grapple', target: target.key } : undefined;
  if (battle.turn.steered) return undefined;
  return (
    boost(ship) ??
    charge(battle, ship, target, ctx) ??
    (outrun(battle, ship, target) ? undefined : steer(ship, pathInto(battle, ship, target)))
  );
}

function choose(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  enemy: ConcordanceShip,
  ctx: ConcordanceContext,
): Choice {
  if (wantsToFlee(ship, ship.condition.hp)) return shoot(battle, ship, enemy, ctx) ?? flee(battle, ship, enemy, ctx);
  if (ship.design.ram && ship.bracedFromRound === undefined) return { ship: ship.key, action: 'announce-ram' };
  const boards =
    ship.tactics === 'board' && crewOf(ship) > 0 && (sailorsOf(ship) + ship.handsUsed > 0 || isHeld(battle, ship));
  if (!boards) return shoot(battle, ship, enemy, ctx) ?? fight(battle, ship, enemy, ctx);
  // A prize is softened up, but not sunk.
  const sturdy = enemy.condition.hp * 2 > enemy.design.hull.hp;
  return takeByStorm(battle, ship, enemy, ctx) ?? (sturdy ? shoot(battle, ship, enemy, ctx) : undefined);
}

/** Mans the guns and the fire party, fires whatever bears, moves once, and fires what bears then. */
export function autopilot(
  battle: ConcordanceBattle,
  ship: ConcordanceShip,
  ctx: ConcordanceContext,
): ConcordanceCommand {
  const enemy = nearest(battle, ship);
  return (
    tendCrew(battle, ship) ?? (enemy && choose(battle, ship, enemy, ctx)) ?? { ship: ship.key, action: 'end-turn' }
  );
}
