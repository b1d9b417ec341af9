import { sumOf } from '../../../core/numbers';
import { charactersOf } from '../../../core/people/vitals';
import { hasHelm, isBroken, whyUncontrolled } from '../../ship/stats';
import { isStanding, shotsLeft } from '../batteries';
import type { NavalBattle, NavalShip } from '../battle';
import { ARC, arcsHolding } from '../sailing/grid';
import type { Matchup } from './appraisal';

/** Longer than any printed engine takes to reload. */
const ROUNDS_TO_SEEM_SILENT = 5;
/** A sinking that would take longer is not worth waiting for. */
const PATIENCE_ROUNDS = 50;
/** An aim that has not told in this many times the shots expected is given up. */
const TRIES_OVER = 4;
/** A shot that leaves the hull whole makes the battle longer, which costs this much beside a shot under fire. */
const COST_OF_DELAY = 0.2;
/** The share of its fire that an enemy who cannot steer is expected to lose. */
const LOST_WITHOUT_HELM = 0.4;
const HANDS_A_LEVEL = 1.5;
/** How sharply numbers decide a deck fight. */
const WEIGHT_OF_NUMBERS = 7;
const LEAST_GAIN_TO_BOARD = 0.08;

export type ShotAim = 'hull' | 'helm' | 'weapon' | 'crew';

export const isFiring = ({ round }: NavalBattle, ship: NavalShip): boolean =>
  round - (ship.firedIn ?? 0) <= ROUNDS_TO_SEEM_SILENT;

/** The hull damage a round of the engines that still stand, have shot and can be crewed. */
export function firepowerOf(ship: NavalShip, { firepower }: Matchup): number {
  const { engines, engineCrew, ammunition } = ship.design;
  let total = 0;
  for (const engine of engines) {
    const hasShot = ammunition.length === 0 || shotsLeft(ship, engine.kind, undefined) > 0;
    if (hasShot && isStanding(ship, engine)) total += firepower[engine.index] ?? 0;
  }
  return ship.crew >= engineCrew ? total : (total * ship.crew) / engineCrew;
}

/** Mostly its engines, and partly its helm. */
export function fitnessOf(ship: NavalShip): number {
  const whole = sumOf(ship.design.engines, ({ kind }) => kind.hp);
  const armed = whole === 0 ? 1 : sumOf(ship.engineHp, (hp) => hp) / whole;
  return (0.2 + 0.8 * armed) * (hasHelm(ship) ? 1 : 1 - LOST_WITHOUT_HELM);
}

/** The share of a hull that is likely to be left, from whether it is broken. */
const hullLeft = (ship: NavalShip): number => (isBroken(ship) ? 0.25 : 0.8);

const handsLeft = ({ shotsTaken }: NavalShip, { crew, shots }: Matchup): number =>
  Math.max(1, crew - (shotsTaken?.crew ?? 0) / shots.sailor);

const isSlowToSink = (battle: NavalBattle, target: NavalShip, { seen }: Matchup, firepower: number): boolean =>
  hullLeft(target) * seen.parts.hull.hp > firepower * Math.min(PATIENCE_ROUNDS, battle.maxRounds - battle.round);

/** The aim that leaves the ship longest out of harm's way. Each is costed in the shots that it fires under full fire. */
export function bestAim(battle: NavalBattle, ship: NavalShip, target: NavalShip, matchup: Matchup): ShotAim {
  const { shots, engines, crew, seen } = matchup;
  const { helm = 0, weapon = 0, crew: atCrew = 0 } = target.shotsTaken ?? {};
  const mayThin = atCrew < TRIES_OVER * shots.sailor * crew;
  const canSail = whyUncontrolled(ship) === undefined;
  let aim: ShotAim = 'hull';
  let least = shots.hull * hullLeft(target);
  if (isFiring(battle, target)) {
    // Its fire falls away as the engines do, but only once the hands who sail it are gone.
    const silence = shots.engine * engines * (0.5 + COST_OF_DELAY);
    const gunners = (crew - seen.hull.crewMin) / 2;
    const empty = shots.sailor * (Math.max(0, handsLeft(target, matchup) - gunners) + COST_OF_DELAY * crew);
    if (silence < least && weapon < TRIES_OVER * shots.engine * engines) [aim, least] = ['weapon', silence];
    if (empty < least && mayThin) [aim, least] = ['crew', empty];
  } else if (canSail && mayThin && isSlowToSink(battle, target, matchup, firepowerOf(ship, matchup))) aim = 'crew';
  if (ship.tactics === 'board' && mayThin) aim = 'crew';
  // Two ships without helms would only trade broadsides at rest, so a drifting ship waits to catch its enemy end on.
  if (!canSail && arcsHolding(target, ship) & (ARC.port | ARC.starboard)) return aim;
  const helmPays = shots.helm < LOST_WITHOUT_HELM * least && helm < TRIES_OVER * 2 * shots.helm;
  return helmPays && hasHelm(target) && target.piloted ? 'helm' : aim;
}

/** The chance of winning if both ships go on as they are. A draw counts for half. */
function chanceAtSea(battle: NavalBattle, ship: NavalShip, target: NavalShip, matchup: Matchup, firepower: number) {
  const underFire = target.firedIn !== undefined && isFiring(battle, target);
  const hullShare = ship.hull / ship.design.parts.hull.hp;
  if (firepower > 0 && !isFiring(battle, target) && !hasHelm(target))
    return isSlowToSink(battle, target, matchup, firepower) ? 0.8 : 1;
  if (firepower === 0 && underFire) return 0.2;
  // An enemy that is not broken has at least half its hull.
  if (!isBroken(target)) return hullShare < 0.55 ? 0.2 : 0.6;
  return hullShare < 0.15 ? 0.3 : hullShare < 0.5 ? 0.6 : 0.9;
}

/** Whether a deck fight is a better chance than fighting on at sea. */
export function boardingPays(
  battle: NavalBattle,
  ship: NavalShip,
  target: NavalShip,
  matchup: Matchup,
  firepower: number,
): boolean {
  if (ship.design.creature ?? target.design.creature) return false;
  const leaders =
    ship.design.characters.length === 0
      ? 0
      : sumOf(charactersOf(ship), ({ person, vitals }) => (person.level * vitals.hp) / person.maxHp);
  const odds = ((ship.crew + HANDS_A_LEVEL * leaders) / handsLeft(target, matchup)) ** WEIGHT_OF_NUMBERS;
  return odds / (1 + odds) > chanceAtSea(battle, ship, target, matchup, firepower) + LEAST_GAIN_TO_BOARD;
}
