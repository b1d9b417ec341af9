import { isEnemy } from '../../../core/encounter/battle';
import { BY } from '../../data/terms';
import { crewNeeded, maxSpeedFt } from '../../ship/stats';
import { lacksMeans } from '../../ship/vessel';
import type { Sea, Ship } from '../battle';
import { bearingX, bearingY } from './grid';

/** Under sail alone, and facing the wind. */
export const isInIrons = (sea: Sea, ship: Ship, means = ship.means): boolean =>
  means === BY.wind && ship.facing === sea.windFrom && ship.rigging > 0;

/** Of the means named, those that can drive the ship on its heading. A ship in irons keeps its sails, and coasts. */
export function drivingMeans(sea: Sea, { facing }: Ship, named: number): number {
  const means = sea.current?.facing === facing ? named : named & ~BY.current;
  return facing === sea.windFrom && means !== BY.wind ? means & ~BY.wind : means;
}

export const speedLimit = (sea: Sea, ship: Ship, means = ship.means): number =>
  maxSpeedFt(ship, drivingMeans(sea, ship, means), ship.facing === ((sea.windFrom + 2) & 3), sea.current?.speedFt);

export const serves = (sea: Sea, ship: Ship, means: number): boolean =>
  means !== 0 && !lacksMeans(ship, means) && !isInIrons(sea, ship, means) && ship.crew * 2 >= crewNeeded(ship, means);

/** For a pilot who names none: those last named, or else whatever can move the ship. */
export function usualMeans(sea: Sea, ship: Ship): number {
  const named = drivingMeans(sea, ship, ship.namedMeans);
  if (serves(sea, ship, named)) return named;
  if (serves(sea, ship, BY.wind)) return BY.wind;
  return serves(sea, ship, BY.muscle) || ship.design.hull.sailSquares === 0 ? BY.muscle : BY.wind;
}

const upwindness = ({ windFrom }: Sea, { x, y }: Ship): number =>
  x * bearingX(windFrom * 2) + y * bearingY(windFrom * 2);

export function holdsGage(sea: Sea, ship: Ship): boolean {
  const own = upwindness(sea, ship);
  for (const other of sea.ships) if (isEnemy(ship, other) && upwindness(sea, other) >= own) return false;
  return true;
}
