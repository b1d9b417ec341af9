import { workingHands } from '../../core/people/hands';
import { BY, type PartId, SQUARE_FT } from '../data/terms';
import type { Steersman } from './design';
import type { NavalShipState } from './state';

const BROKEN_PENALTY = 2;

export const isSinking = (ship: NavalShipState): boolean => ship.hull === 0;

export const isDestroyed = (ship: NavalShipState): boolean => ship.hull === 0 && ship.sinkingRounds === 0;

/** The hull breaks below half its hit points, and any other part at half. */
export const isBroken = (ship: NavalShipState): boolean =>
  ship.hull * 2 < ship.design.parts.hull.hp && !ship.design.creature;

const atHalf = (hp: number, whole: { hp: number }): boolean => whole.hp > 0 && hp * 2 <= whole.hp;

export function partBroken(ship: NavalShipState, part: Exclude<PartId, 'hull'>): boolean {
  const { rigging, oars, helm } = ship.design.parts;
  if (part === 'rigging') return atHalf(ship.rigging, rigging);
  return part === 'oars' ? atHalf(ship.oars, oars) : atHalf(ship.helm, helm);
}

/** Whether the hull is broken, or oars or sails that are in use. */
export const isHampered = (ship: NavalShipState, means = ship.means): boolean =>
  isBroken(ship) ||
  ((means & BY.muscle) !== 0 && partBroken(ship, 'oars')) ||
  ((means & BY.wind) !== 0 && partBroken(ship, 'rigging'));

export function crewNeeded({ design: { hull } }: NavalShipState, means: number): number {
  return means & BY.muscle ? hull.crewMin : Math.max(0, hull.crewMin - hull.idleUnderSail);
}

/** Those who can work the ship this turn. */
export const sailors = (ship: NavalShipState): number => workingHands(ship.crew, 0, ship.handsBusy);

export const spareHands = (ship: NavalShipState): number => Math.max(0, ship.crew - crewNeeded(ship, ship.means));

export const hasHelm = (ship: NavalShipState): boolean =>
  (ship.design.helm.steersByOars ? ship.oars : ship.helm) > 0 || ship.design.creature !== undefined;

/** Why the ship cannot be piloted with these means, if it cannot. */
export function whyUncontrolled(ship: NavalShipState, means = ship.means): string | undefined {
  if (isSinking(ship)) return 'it is sinking';
  if (!ship.piloted) return 'nobody is at the helm';
  if (!hasHelm(ship)) return 'its control device is destroyed';
  if (sailors(ship) * 2 >= crewNeeded(ship, means)) return undefined;
  return ship.crew * 2 < crewNeeded(ship, means)
    ? 'it has less than half its crew'
    : 'its hands are at the engines this turn';
}

export const steersmanOf = ({ design, steersman }: NavalShipState): Steersman =>
  (steersman >= 0 && design.characters[steersman]?.asPilot) || design.pilot;

/** The pilot's own sailing modifier, which is nothing while nobody can steer. */
export function pilotModifier(ship: NavalShipState): number {
  if (!ship.piloted || !hasHelm(ship)) return 0;
  const pilot = steersmanOf(ship);
  return ship.means & BY.muscle ? pilot.rowingModifier : pilot.modifier;
}

export const brokenPenalty = (ship: NavalShipState): number => (isBroken(ship) ? BROKEN_PENALTY : 0);

export function armorClass(ship: NavalShipState, part: PartId): number {
  const base = ship.design.parts[part].ac;
  if (part === 'helm') return base;
  const handled = base + (ship.speedFt > 0 ? pilotModifier(ship) : 0);
  return Math.max(0, part === 'hull' ? handled - brokenPenalty(ship) : handled);
}

export const saveBonus = (ship: NavalShipState): number =>
  ship.design.hull.saveBonus + Math.floor(pilotModifier(ship) / 2) - brokenPenalty(ship);

/** A boat that its pilot rows has a crew for as long as it has a pilot. */
export const isCrewless = (ship: NavalShipState): boolean =>
  ship.crew === 0 && (ship.design.hull.crewMin > 0 || !ship.piloted);

export const sailingBonus = (ship: NavalShipState): number =>
  pilotModifier(ship) + ship.design.sailingBonus - brokenPenalty(ship);

const halvedSpeed = (speedFt: number): number =>
  Math.min(speedFt, Math.max(SQUARE_FT, Math.floor(speedFt / 2 / SQUARE_FT) * SQUARE_FT));

/** The best two of the means add up, and the wind counts twice when it is from astern. */
export function maxSpeedFt(ship: NavalShipState, means: number, downwind = false, currentFt = 0): number {
  if (isSinking(ship)) return 0;
  const { hull, creature } = ship.design;
  if (creature) return creature.swimFt;
  const muscle = means & BY.muscle && ship.oars > 0 ? hull.muscleFt : 0;
  const wind = means & BY.wind && ship.rigging > 0 ? hull.windFt : 0;
  const following = downwind ? wind : 0;
  const own = Math.min(muscle + wind, hull.maxSpeedFt) + following;
  const full = means & BY.current ? Math.max(own, Math.max(muscle, wind + following) + currentFt) : own;
  return isHampered(ship, means) ? halvedSpeed(full) : full;
}

/** The highest speed by any of the ship's own means. */
export const bestSpeedFt = (ship: NavalShipState, downwind = false): number =>
  Math.max(
    maxSpeedFt(ship, BY.muscle, downwind),
    maxSpeedFt(ship, BY.wind, downwind),
    maxSpeedFt(ship, BY.muscle | BY.wind, downwind),
  );
