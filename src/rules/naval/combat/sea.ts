import type { Refusal } from '../../core/encounter/combat';
import { nearestEnemiesBy, nearestEnemyBy, targetOrNearest } from '../../core/encounter/targets';
import { HEADINGS } from '../data/headings';
import { isDestroyed, isSinking } from '../ship/stats';
import type { Grapple, Rock, Sea, Ship } from './battle';
import { distance, type Pose } from './sailing/grid';

const SINKING_IS_FARTHER_BY = 10_000_000;

/** A wreck fills its squares until it has gone down. */
const isOnMap = (ship: Ship): boolean => ship.out !== 'escaped' && !isDestroyed(ship);

export const isShip = (thing: Ship | Rock): thing is Ship => 'design' in thing;

/** What `ship` would share a square with in this pose. */
export function blocker(sea: Sea, ship: Ship, pose: Pose): Ship | Rock | undefined {
  for (const other of sea.ships) if (other !== ship && distance(pose, other) === 0 && isOnMap(other)) return other;
  for (const rock of sea.rocks) if (distance(pose, rock) === 0) return rock;
  return undefined;
}

/** One that can still fight comes before any that is sinking. */
const remoteness = (ship: Ship, other: Ship): number =>
  distance(ship, other) + (isSinking(other) ? SINKING_IS_FARTHER_BY : 0);

export const nearestEnemy = (sea: Sea, ship: Ship): Ship | undefined => nearestEnemyBy(sea, ship, remoteness);
export const nearestEnemies = (sea: Sea, ship: Ship): Ship[] => nearestEnemiesBy(sea, ship, remoteness);

export const targetOf = targetOrNearest(nearestEnemy);

/** An ally may be grappled, or even fired on. */
export function refuseTarget(ship: Ship, target: Ship): Refusal | undefined {
  if (target !== ship && target.out === undefined) return undefined;
  const why = target === ship ? 'A ship cannot be its own target' : `${target.name} is out of the battle`;
  return { rule: HEADINGS.attacks, field: 'target', message: `${why}. Name another ship.` };
}

const holds = ({ holder, held }: Grapple, { index }: Ship): boolean => holder === index || held === index;

/** Whether it ties the ship to that other one, or with none given to any. */
const ties = (grapple: Grapple, ship: Ship, other?: Ship): boolean =>
  holds(grapple, ship) && (!other || holds(grapple, other));

export function grappleOn(sea: Sea, ship: Ship, other?: Ship): Grapple | undefined {
  for (const grapple of sea.grapples) if (ties(grapple, ship, other)) return grapple;
  return undefined;
}

export function boardingOn(sea: Sea, ship: Ship): Grapple | undefined {
  for (const grapple of sea.grapples) if (grapple.boardedIn > 0 && holds(grapple, ship)) return grapple;
  return undefined;
}

export const grappledTo = (sea: Sea, ship: Ship): Ship[] =>
  sea.ships.filter((other) => other !== ship && grappleOn(sea, ship, other));

export function lash(sea: Sea, ship: Ship, other: Ship): void {
  if (grappleOn(sea, ship, other)) return;
  sea.grapples.push({ holder: ship.index, held: other.index, round: sea.round, boardedIn: 0, byBridge: false });
}

/** Frees the ship from one other, or from all. */
export function release(sea: Sea, ship: Ship, other?: Ship): void {
  sea.grapples = sea.grapples.filter((grapple) => !ties(grapple, ship, other));
}
