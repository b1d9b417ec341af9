import { meanOf } from '../../../core/dice/expression';
import { wantsToFlee } from '../../../core/encounter/battle';
import { sumOf } from '../../../core/numbers';
import { memoized } from '../../../core/objects';
import { type Place, SQUARE_FT } from '../../data/terms';
import type { NavalDesign } from '../../ship/design';
import { isBroken, sailingBonus, whyUncontrolled } from '../../ship/stats';
import { isStanding } from '../batteries';
import type { NavalBattle, NavalShip } from '../battle';
import { ARC, ARCS_FROM } from '../sailing/grid';
import type { Matchup } from './appraisal';
import { boardingPays, firepowerOf, isFiring } from './strategy';

/** What a ship means to do, and where it wants to be for it. Distances are in squares. */
export interface Intent {
  goal: 'fire' | 'ram' | 'board' | 'flee';
  /** The band that it likes, within the least and the most at which it can fire. */
  near: number;
  far: number;
  least: number;
  reach: number;
  /** The share of its firepower that bears, for each set of arcs. */
  bearing: readonly number[];
  /** Whether it keeps out of the arcs that the enemy fires into. */
  wary: boolean;
}

const ARC_SETS = Array.from({ length: 16 }, (_, arcs) => arcs);
const RAM: Intent = { goal: 'ram', near: 0, far: 0, least: 0, reach: 0, bearing: [], wary: false };
const BOARD: Intent = { ...RAM, goal: 'board' };
const FLEE: Intent = { ...RAM, goal: 'flee' };
/** About how often a ship gets to ram, with the backing off and gathering of way between. */
const ROUNDS_A_RAM = 5;
const SAFE_DISTANCE = 8;
/** What an engine that is reloading counts for, and one that a turn would bring to bear. */
const WORTH = { reloading: 0.25, afterTurn: 0.5 };

export const isClosing = ({ goal }: Intent): boolean => goal === 'ram' || goal === 'board';

/** The arcs that a target may lie in after a quarter turn. */
const afterTurn = (arcs: number): number[] => [
  ...(arcs & (ARC.fore | ARC.aft) ? [ARC.port, ARC.starboard] : []),
  ...(arcs & (ARC.port | ARC.starboard) ? [ARC.fore, ARC.aft] : []),
];

function bearingOf({ engines }: NavalDesign, { firepower }: Matchup, looksAhead: boolean, spent?: Place): number[] {
  const power = ARC_SETS.map((arcs) =>
    sumOf(engines, ({ place, index }) =>
      ARCS_FROM[place] & arcs ? (firepower[index] ?? 0) * (place === spent ? WORTH.reloading : 1) : 0,
    ),
  );
  const most = Math.max(...Object.values(ARC).map((arc) => power[arc] ?? 0));
  return power.map((now, arcs) => {
    const next = looksAhead ? afterTurn(arcs).map((arc) => WORTH.afterTurn * (power[arc] ?? 0)) : [];
    return Math.min(1, Math.max(now, ...next) / most);
  });
}

/** How a design's engines are best used against one enemy, worked out once. */
interface Doctrine {
  /** Within normal range. */
  closeIn: Intent;
  /** Out of reach of rams and hooks. */
  standOff: Intent;
  /** Whether long range hardly protects the enemy's hull. */
  easyMark: boolean;
  /** A veteran's `bearing`, by the side that is reloading. */
  bearings: Record<'neither' | 'port' | 'starboard', readonly number[]>;
}

function doctrineFor(design: NavalDesign, matchup: Matchup): Doctrine {
  const { main, seen } = matchup;
  const reach = Math.floor((main?.longFt ?? 0) / SQUARE_FT);
  const least = Math.ceil((main?.minFt ?? 0) / SQUARE_FT);
  const near = Math.max(least, Math.min(2, reach - 1), 1);
  const far = Math.max(near, Math.floor((main?.normalFt ?? 0) / SQUARE_FT));
  const bearing = bearingOf(design, matchup, false);
  const closeIn: Intent = { goal: 'fire', near, far, least, reach, bearing, wary: false };
  const farthest = Math.max(far, reach - 2);
  return {
    closeIn,
    standOff: farthest > SAFE_DISTANCE ? { ...closeIn, near: Math.max(near, SAFE_DISTANCE), far: farthest } : closeIn,
    easyMark: seen.hull.ac <= (main?.attackBonus ?? 0),
    bearings: {
      neither: bearingOf(design, matchup, true),
      port: bearingOf(design, matchup, true, 'port'),
      starboard: bearingOf(design, matchup, true, 'starboard'),
    },
  };
}

const doctrines = memoized((design: NavalDesign) => memoized((matchup: Matchup) => doctrineFor(design, matchup)));

/** The side whose engines are reloading while those on the other are ready. */
function spentSide({ round }: NavalBattle, ship: NavalShip): keyof Doctrine['bearings'] {
  let port = false;
  let starboard = false;
  for (const engine of ship.design.engines) {
    if ((ship.readyRound[engine.index] ?? 0) > round + 1 || !isStanding(ship, engine)) continue;
    port ||= engine.place === 'port';
    starboard ||= engine.place === 'starboard';
  }
  return port === starboard ? 'neither' : port ? 'starboard' : 'port';
}

/** The recoil would sink a ship this far gone, so it leaves the ramming to a sounder enemy. */
export const isTooFrailToRam = ({ hull, design }: NavalShip, target: NavalShip): boolean =>
  !design.fittedRam && hull <= 0.7 * meanOf(design.ramDice) && !isBroken(target);

/** Whether no roll of the die would land a ram or hooks on a creature. */
const isUntouchable = (ship: NavalShip, { seen }: Matchup): boolean =>
  (seen.creature?.escapeDc ?? 0) > 20 + sailingBonus(ship);

export function intentOf(battle: NavalBattle, ship: NavalShip, target: NavalShip, matchup: Matchup): Intent {
  const { design, tactics, stance } = ship;
  if (wantsToFlee(ship, ship.hull)) return FLEE;
  if (tactics !== 'destroy' && !design.creature) return tactics === 'board' && !target.design.creature ? BOARD : RAM;
  const isVeteran = ship.skill !== 'green';
  const firepower = firepowerOf(ship, matchup);
  const canSail = whyUncontrolled(ship) === undefined;
  if (isVeteran && canSail && boardingPays(battle, ship, target, matchup, firepower)) return BOARD;
  const hopeless = isUntouchable(ship, matchup);
  if (firepower === 0) return hopeless ? FLEE : RAM;
  if (!isVeteran && !hopeless && firepower * ROUNDS_A_RAM <= meanOf(design.ramDice)) return RAM;
  const { closeIn, standOff, easyMark, bearings } = doctrines(design)(matchup);
  if (!isVeteran) return easyMark && !design.fittedRam ? standOff : closeIn;
  // Helms, engines and sailors are small marks, for which normal range is worth the risk of a ram.
  const keepsOff = stance?.range ? stance.range === 'far' : target.design.creature !== undefined && !design.creature;
  const { near, far, least, reach } = keepsOff ? standOff : closeIn;
  const bearing = bearings[spentSide(battle, ship)];
  return { goal: 'fire', near, far, least, reach, bearing, wary: isFiring(battle, target) };
}
