import { isEnemy } from '../../../core/encounter/battle';
import { BY } from '../../data/terms';
import { lacksMeans } from '../../ship/state';
import { crewNeeded, maxSpeedFt, sailors } from '../../ship/stats';
import type { NavalBattle, NavalShip } from '../battle';
import { bearingX, bearingY } from './grid';

/** Under sail alone, and facing the wind. */
export const isInIrons = (battle: NavalBattle, ship: NavalShip, means = ship.means): boolean =>
  means === BY.wind && ship.facing === battle.windFrom && ship.rigging > 0;

/** Of the means named, those that can drive the ship on its heading. A ship in irons keeps its sails, and coasts. */
export function drivingMeans(battle: NavalBattle, { facing }: NavalShip, named: number): number {
  const means = battle.current?.facing === facing ? named : named & ~BY.current;
  return facing === battle.windFrom && means !== BY.wind ? means & ~BY.wind : means;
}

export const speedLimit = (battle: NavalBattle, ship: NavalShip, means = ship.means): number =>
  maxSpeedFt(
    ship,
    drivingMeans(battle, ship, means),
    ship.facing === ((battle.windFrom + 2) & 3),
    battle.current?.speedFt,
  );

export const serves = (battle: NavalBattle, ship: NavalShip, means: number): boolean =>
  means !== 0 &&
  !lacksMeans(ship, means) &&
  !isInIrons(battle, ship, means) &&
  sailors(ship) * 2 >= crewNeeded(ship, means);

/** For a pilot who names none: those last named, or else whatever can move the ship. */
export function usualMeans(battle: NavalBattle, ship: NavalShip): number {
  const named = drivingMeans(battle, ship, ship.namedMeans);
  if (serves(battle, ship, named)) return named;
  if (serves(battle, ship, BY.wind)) return BY.wind;
  return serves(battle, ship, BY.muscle) || ship.design.hull.sailSquares === 0 ? BY.muscle : BY.wind;
}

const upwindness = ({ windFrom }: NavalBattle, { x, y }: NavalShip): number =>
  x * bearingX(windFrom * 2) + y * bearingY(windFrom * 2);

export function holdsGage(battle: NavalBattle, ship: NavalShip): boolean {
  const own = upwindness(battle, ship);
  for (const other of battle.ships) if (isEnemy(ship, other) && upwindness(battle, other) >= own) return false;
  return true;
}
