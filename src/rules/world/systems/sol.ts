import type { Place } from '../places/place.shapes';
import { marketOf } from './markets';

type Body = [
  name: string,
  parent: string,
  planetClass: string,
  radiusMiles: number,
  periodDays: number,
  angleDeg: number,
];

/**
 * Mean distances and sidereal periods. The angles of the planets and the Moon are their mean longitudes on 1 January
 * 2000, and those of the other moons are ours.
 */
const BODIES: Body[] = [
  ['Mercury', 'sol', 'D', 36_000_000, 87.969, 252.25],
  ['Venus', 'sol', 'E', 67_200_000, 224.701, 181.98],
  ['Earth', 'sol', 'E', 93_000_000, 365.256, 100.46],
  ['Moon', 'earth', 'D', 238_900, 27.322, 218.32],
  ['Mars', 'sol', 'E', 141_600_000, 686.98, 355.45],
  ['Phobos', 'mars', 'B', 5830, 0.3189, 40],
  ['Deimos', 'mars', 'A', 14_580, 1.2624, 220],
  ['Jupiter', 'sol', 'G', 483_700_000, 4332.59, 34.4],
  ['Io', 'jupiter', 'D', 262_000, 1.769, 10],
  ['Europa', 'jupiter', 'D', 417_000, 3.551, 130],
  ['Ganymede', 'jupiter', 'D', 665_000, 7.155, 220],
  ['Callisto', 'jupiter', 'D', 1_170_000, 16.689, 300],
  ['Saturn', 'sol', 'G', 889_800_000, 10_759.22, 49.95],
  ['Titan', 'saturn', 'D', 759_200, 15.945, 160],
  ['Uranus', 'sol', 'F', 1_784_000_000, 30_685.4, 313.24],
  ['Neptune', 'sol', 'F', 2_795_000_000, 60_189, 304.88],
  ['Pluto', 'sol', 'D', 3_670_000_000, 90_560, 238.93],
];

/** Our own, as are their prices. Earth's lie about as far apart as the islands do. */
const PORTS: [name: string, parent: string, xMiles: number, yMiles: number][] = [
  ['Madeira', 'earth', 0, 0],
  ['Azores', 'earth', -500, 350],
  ['Cape Verde', 'earth', -420, -1220],
  ['Bermuda', 'earth', -2790, -20],
  ['Tranquility Dock', 'moon', 0, 0],
  ['Olympus Quay', 'mars', 0, 0],
  ['Ganymede Roads', 'ganymede', 0, 0],
  ['Titan Anchorage', 'titan', 0, 0],
];

const idOf = (name: string): string => name.toLowerCase().replaceAll(' ', '-');

export const sol = (): Place[] => [
  { id: 'sol', name: 'Sol', kind: 'sphere', summary: "Our own system, with ports and prices of Skyhelm's making." },
  { id: 'sun', name: 'Sun', kind: 'body', parent: 'sol', planetClass: 'H' },
  ...BODIES.map(([name, parent, planetClass, radiusMiles, periodDays, angleDeg]): Place => {
    return { id: idOf(name), name, kind: 'body', parent, planetClass, orbit: { radiusMiles, periodDays, angleDeg } };
  }),
  ...PORTS.map(([name, parent, xMiles, yMiles], port): Place => {
    const goods = marketOf((_, index) => 1 + (((port * (index + 1) + 2 * index) % 7) % 6));
    return { id: idOf(name), name, kind: 'port', parent, position: { xMiles, yMiles }, goods };
  }),
];
