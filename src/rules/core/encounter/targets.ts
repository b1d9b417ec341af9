import { type Battle, type Combatant, enemiesOf, isEnemy } from './battle';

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
