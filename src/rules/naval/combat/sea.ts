import type { Refusal } from '../../core/encounter/combat';
import { nearestEnemiesBy, nearestEnemyBy, targetOrNearest } from '../../core/encounter/targets';
import { HEADINGS } from '../data/headings';
import { isDestroyed, isSinking } from '../ship/stats';
import type { Grapple, Rock, NavalBattle, NavalShip } from './battle';
import { distance, type Pose } from './sailing/grid';

const SINKING_IS_FARTHER_BY = 10_000_000;

/** A wreck fills its squares until it has gone down. */
const isOnMap = (ship: NavalShip): boolean => ship.out !== 'escaped' && !isDestroyed(ship);

export const isShip = (thing: NavalShip | Rock): thing is NavalShip => 'design' in thing;

/** What `ship` would share a square with in this pose. */
export function blocker(battle: NavalBattle, ship: NavalShip, pose: Pose): NavalShip | Rock | undefined {
  for (const other of battle.ships) if (other !== ship && distance(pose, other) === 0 && isOnMap(other)) return other;
  for (const rock of battle.rocks) if (distance(pose, rock) === 0) return rock;
  return undefined;
}

/** One that can still fight comes before any that is sinking. */
const remoteness = (ship: NavalShip, other: NavalShip): number =>
  distance(ship, other) + (isSinking(other) ? SINKING_IS_FARTHER_BY : 0);

export const nearestEnemy = (battle: NavalBattle, ship: NavalShip): NavalShip | undefined =>
  nearestEnemyBy(battle, ship, remoteness);
export const nearestEnemies = (battle: NavalBattle, ship: NavalShip): NavalShip[] =>
  nearestEnemiesBy(battle, ship, remoteness);

export const targetOf = targetOrNearest(nearestEnemy);

/** An ally may be grappled, or even fired on. */
export function refuseTarget(ship: NavalShip, target: NavalShip): Refusal | undefined {
  if (target !== ship && target.out === undefined) return undefined;
  const why = target === ship ? 'A ship cannot be its own target' : `${target.name} is out of the battle`;
  return { rule: HEADINGS.attacks, field: 'target', message: `${why}. Name another ship.` };
}

const holds = ({ holder, held }: Grapple, { index }: NavalShip): boolean => holder === index || held === index;

/** Whether it ties the ship to that other one, or with none given to any. */
const ties = (grapple: Grapple, ship: NavalShip, other?: NavalShip): boolean =>
  holds(grapple, ship) && (!other || holds(grapple, other));

export function grappleOn(battle: NavalBattle, ship: NavalShip, other?: NavalShip): Grapple | undefined {
  for (const grapple of battle.grapples) if (ties(grapple, ship, other)) return grapple;
  return undefined;
}

export function boardingOn(battle: NavalBattle, ship: NavalShip): Grapple | undefined {
  for (const grapple of battle.grapples) if (grapple.boardedIn > 0 && holds(grapple, ship)) return grapple;
  return undefined;
}

export const grappledTo = (battle: NavalBattle, ship: NavalShip): NavalShip[] =>
  battle.ships.filter((other) => other !== ship && grappleOn(battle, ship, other));

export function lash(battle: NavalBattle, ship: NavalShip, other: NavalShip): void {
  if (grappleOn(battle, ship, other)) return;
  battle.grapples.push({ holder: ship.index, held: other.index, round: battle.round, boardedIn: 0, byBridge: false });
}

/** Frees the ship from one other, or from all. */
export function release(battle: NavalBattle, ship: NavalShip, other?: NavalShip): void {
  battle.grapples = battle.grapples.filter((grapple) => !ties(grapple, ship, other));
}
