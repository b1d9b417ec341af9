import { type Battle, type Combatant, enemiesOf, isEnemy, shipNamed } from './battle';
import type { Refusal } from './combat';

const MOST_TARGETS_OFFERED = 3;

/** How far apart two ships are, in a book's own unit. */
type Distance<Ship> = (ship: Ship, other: Ship) => number;

/** The first listed of equals. */
export function nearestEnemyBy<Ship extends Combatant>(
  battle: Battle<Ship>,
  ship: Ship,
  distanceOf: Distance<Ship>,
): Ship | undefined {
  let nearest: Ship | undefined;
  let least = Infinity;
  for (const other of battle.ships) {
    const distance = isEnemy(ship, other) ? distanceOf(ship, other) : Infinity;
    if (distance >= least) continue;
    nearest = other;
    least = distance;
  }
  return nearest;
}

/** The few that `options` offers commands against, nearest first. */
export const nearestEnemiesBy = <Ship extends Combatant>(
  battle: Battle<Ship>,
  ship: Ship,
  distanceOf: Distance<Ship>,
): Ship[] =>
  enemiesOf(battle, ship)
    .sort((a, b) => distanceOf(ship, a) - distanceOf(ship, b))
    .slice(0, MOST_TARGETS_OFFERED);

/**
 * Reads a command's target: the ship that it names, or else the nearest enemy as the book finds it.
 * With neither it is the ship itself, which is then refused.
 */
export const targetOrNearest =
  <Fight extends Battle<Ship>, Ship extends Combatant>(nearestEnemy: (battle: Fight, ship: Ship) => Ship | undefined) =>
  (battle: Fight, ship: Ship, { target }: { target?: string }): Ship =>
    target === undefined ? (nearestEnemy(battle, ship) ?? ship) : shipNamed(battle, target, '/target');

/** Refuses, under the book's `rule`, any target but an enemy that still fights. */
export const enemiesOnly =
  (rule: string) =>
  (ship: Combatant, target: Combatant): Refusal | undefined =>
    isEnemy(ship, target)
      ? undefined
      : { rule, message: `${target.name} is not an enemy that still fights. Name one that is.`, field: 'target' };
