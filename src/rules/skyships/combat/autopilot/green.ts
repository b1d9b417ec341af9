import { chanceToHit } from '../../../core/captains/estimates';
import { meanOf } from '../../../core/dice/expression';
import { clamp } from '../../../core/numbers';
import type { SkyshipsContext } from '../../ship/context';
import { archerLimit, skeletonOf } from '../../ship/crew';
import type { SiegeEngine } from '../../ship/design';
import { failsChecks, maneuverBonus } from '../../ship/handling';
import { engineAt } from '../../ship/state';
import { rangeFt, type SkyshipsBattle, type SkyshipsShip } from '../battle';
import type { SkyshipsCommand } from '../battle.shapes';
import { isReady } from '../firing';
import { refuseBroadside } from '../moves/broadside';
import { isMatched } from '../moves/motion';
import { arrowAt, type Matchup, matchupOf } from './appraisal';
import { against, closeIn, contactMove, getAway, mayRam } from './command';
import type { Foe } from './foe';

/** A bonus from which a broadside more likely helps than spoils. */
const GOOD_PILOTING = 6;
/** Rams take hands from the bows, and a hull at 0 fails its death saves less than half the time. */
const RAM_DISCOUNT = 0.5;

/** Hull damage a round from the working engines; with `lobbedOnly`, from those that a ram's range would silence. */
function gunneryWorth(ship: SkyshipsShip, foe: Foe, { hullDamage }: Matchup, lobbedOnly: boolean): number {
  let total = 0;
  for (const { index, minFt, roundsPerShot } of ship.design.engines) {
    if ((!lobbedOnly || minFt >= 0) && engineAt(ship.state, index).hp > 0)
      total += (hullDamage[index] ?? 0) / roundsPerShot;
  }
  return total * chanceToHit(ship.state.crewLevel, foe.design.body.ac);
}

/** What a try at ramming gains, in the enemy's hull points, less what the recoil costs in proportion. */
function ramWorth(ship: SkyshipsShip, foe: Foe, { ram }: Matchup): number {
  if (!mayRam(ship, foe.ship)) return 0;
  const cost = (ram.recoil * foe.hp) / Math.max(1, ship.state.hp);
  return (ram.dealt - cost) * chanceToHit(ship.design.body.monster?.str ?? maneuverBonus(ship), foe.design.body.ac);
}

/** Whether every hand at a bow would beat the enemy sooner than rams and engines would. */
function bowsAreQuicker(ship: SkyshipsShip, foe: Foe, matchup: Matchup): boolean {
  const { design, state } = ship;
  const archers = Math.min(archerLimit(design.body.lengthFt), state.standing - design.engineCrew);
  const { crew, body } = foe.design;
  const pool = body.monster ? foe.hp : (foe.standing * crew.poolHp) / Math.max(1, crew.count);
  if (archers <= 0 || pool === 0) return false;
  if (foe.isHulk) return true;
  const volley = archers * meanOf(design.crew.bow) * arrowAt(ship, foe).chance;
  const battering = RAM_DISCOUNT * Math.max(0, ramWorth(ship, foe, matchup)) + gunneryWorth(ship, foe, matchup, false);
  return volley / pool > battering / foe.hp;
}

/** Keeps to the range at which the most telling engine, or else the bows, shoot well. */
function gunneryMove(battle: SkyshipsBattle, ship: SkyshipsShip, foe: Foe, matchup: Matchup, ctx: SkyshipsContext) {
  const target = foe.ship;
  const damageOf = ({ index }: SiegeEngine) => matchup.hullDamage[index] ?? 0;
  let best: SiegeEngine | undefined;
  let loaded = false;
  for (const engine of ship.design.engines) {
    if (engineAt(ship.state, engine.index).hands > 0 && (!best || damageOf(engine) > damageOf(best))) best = engine;
    loaded ||= isReady(ship, engine);
  }
  const range = rangeFt(battle, ship, target);
  if (ship.state.spareHands > 0 && bowsAreQuicker(ship, foe, matchup)) best = undefined;
  const bestFt = best?.normalFt ?? ship.design.crew.bowNormalFt;
  if (range > bestFt) return closeIn(battle, ship, target, bestFt, ctx);
  if (best && range <= best.minFt) return getAway(battle, ship, target);
  if (failsChecks(ship)) return against(ship, 'uncontrolled', target);
  const steady = maneuverBonus(ship) >= GOOD_PILOTING && !foe.isHulk;
  if (loaded && steady && !refuseBroadside(battle, ship, target)) return against(ship, 'broadside', target);
  return against(ship, loaded || ship.state.spareHands > 0 ? 'hold' : 'evade', target);
}

/** A green captain rams where that does more to the hull than the engines that it would silence, and otherwise shoots. */
export function greenMove(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  foe: Foe,
  boarding: boolean,
  ctx: SkyshipsContext,
): SkyshipsCommand {
  const matchup = matchupOf(ship, foe, ctx);
  if (!mayRam(ship, foe.ship) || isMatched(battle, ship, foe.ship)) return gunneryMove(battle, ship, foe, matchup, ctx);
  const worth = ramWorth(ship, foe, matchup);
  const rams = ship.tactics === 'ram' || (!foe.isHulk && worth > gunneryWorth(ship, foe, matchup, true));
  const isArmed = ship.state.spareHands > 0 || ship.state.engines.some(({ hands }) => hands > 0);
  if (boarding || rams || !isArmed) return contactMove(battle, ship, foe.ship, boarding, worth < 0, ctx);
  return gunneryMove(battle, ship, foe, matchup, ctx);
}

/** A skeleton crew sails as fast as a full one, so the sails are fully manned only when a check matters. */
export function greenHandlers(
  battle: SkyshipsBattle,
  ship: SkyshipsShip,
  foe: Foe,
  boarding: boolean,
  ctx: SkyshipsContext,
): number {
  const { design, state } = ship;
  const { crewMin, lengthFt } = design.body;
  const skeleton = skeletonOf(crewMin);
  const matchup = matchupOf(ship, foe, ctx);
  const range = rangeFt(battle, ship, foe.ship);
  const hasMark = foe.standing > 0 || foe.design.body.monster;
  const archers = range <= design.crew.bowLongFt && hasMark ? archerLimit(lengthFt) : 0;
  const unwanted = state.sailors - design.engineCrew - archers;
  const inReach = range <= matchup.speedFt;
  const inBowshot = range <= design.crew.bowNormalFt;
  if (!inReach && !inBowshot) return clamp(unwanted, skeleton, crewMin);
  const standsOff = ship.tactics === 'destroy' && !boarding && bowsAreQuicker(ship, foe, matchup);
  if (!standsOff && inReach && state.sailors >= crewMin) return crewMin;
  return clamp(unwanted, standsOff && inBowshot ? 0 : skeleton, crewMin);
}
