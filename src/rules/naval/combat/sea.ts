import type { Refusal } from '../../core/encounter/combat';
import { nearestEnemiesBy, nearestEnemyBy, targetOrNearest } from '../../core/encounter/targets';
import { HEADINGS } from '../data/headings';
import { isDestroyed, isSinking } from '../ship/stats';
import type { NavalBattle, NavalShip, Rock } from './battle';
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
