import { node, type Part, shape } from '../../board/svg/nodes';
import { classOf, nameOf, type Place, PLANET_CLASSES } from '../places/place.shapes';
import { along, COLOURS, type Labels, noiseOf, pathThrough, type Point } from './canvas';
import type { ChartShip } from './chart.shapes';

const RADII = [2.5, 3, 4, 5.5, 7.5, 10, 13, 16, 18, 20];
const ROCKS = ['#c9b8a6', '#d98a5f', '#b9c2cc', '#d8c08a'];
const WORLDS = ['#6db7f0', '#e2c07f', '#e08462', '#7fd0b0'];
const GIANTS = ['#e3b587', '#8fd6e0', '#7f9bf0', '#e6d29a', '#c7a2e8'];
const SUNLIGHT = '#ffdf8a';

/** Those of our own system, which a reader knows by sight. */
const FAMILIAR: Record<string, string> = {
  mercury: '#c9b8a6',
  venus: '#ecd49a',
  earth: '#6db7f0',
  moon: '#cfd4db',
  mars: '#e0745a',
  jupiter: '#e3b587',
  saturn: '#e6d29a',
  uranus: '#8fd6e0',
  neptune: '#7f9bf0',
};

const MOST_SHIPS_AT_A_MARK = 6;
const BERTHS = [3, 5, 2, 6, 4, 1, 7].map((eighth) => (eighth * Math.PI) / 4);

const sizeOf = (body: Place): number => PLANET_CLASSES.indexOf(classOf(body));

export const radiusOf = (body: Place): number => RADII[sizeOf(body)] ?? 0;

export const isSun = (body: Place): boolean => classOf(body) >= 'H';

function colourOf(body: Place): string {
  if (isSun(body)) return SUNLIGHT;
  if (Object.hasOwn(FAMILIAR, body.id)) return FAMILIAR[body.id] ?? SUNLIGHT;
  const palette = [ROCKS, WORLDS, GIANTS][Math.sign(sizeOf(body) - PLANET_CLASSES.indexOf('E')) + 1] ?? ROCKS;
  return palette[Math.floor(noiseOf(body.id)() * 1000) % palette.length] ?? SUNLIGHT;
}

export const inkFor = ({ hidden }: Place, usual: string): string => (hidden ? COLOURS.hidden : usual);

export const placeGroup = (place: Place, ...parts: Part[]): Part =>
  node('g', { 'data-place': place.id }, node('title', {}, nameOf(place)), parts);

export const shipGroup = ({ id, name }: ChartShip, ...parts: Part[]): Part =>
  node('g', { 'data-ship': id }, node('title', {}, name), parts);

/** With `sun`, its night side is shaded. */
export function bodyMark(body: Place, { x, y }: Point, radius: number, sun?: Point): Part {
  const turn = sun && (Math.atan2(y - sun.y, x - sun.x) * 180) / Math.PI;
  const night =
    turn !== undefined &&
    radius > 3 &&
    !isSun(body) &&
    node('path', {
      transform: shape`translate(${x} ${y}) rotate(${turn})`,
      fill: COLOURS.frame,
      'fill-opacity': 0.42,
      d: shape`M0 ${-radius}A${radius} ${radius} 0 0 1 0 ${radius}A${radius * 0.35} ${radius} 0 0 0 0 ${-radius}`,
    });
  return [node('circle', { cx: x, cy: y, r: radius, fill: colourOf(body) }), night];
}

export const portMark = (port: Place, { x, y }: Point, size: number): Part =>
  node('path', {
    d: shape`M${x} ${y - size}l${size} ${size}l${-size} ${size}l${-size} ${-size}z`,
    fill: inkFor(port, COLOURS.port),
    stroke: COLOURS.frame,
    'stroke-width': 1.2,
  });

/** A hull under sail, about 18 across. */
export const shipMark = ({ x, y }: Point, scale = 1, facesWest = false): Part =>
  node('path', {
    transform: shape`translate(${x} ${y}) scale(${facesWest ? -scale : scale} ${scale})`,
    fill: COLOURS.ship,
    stroke: COLOURS.frame,
    'stroke-width': 2,
    'paint-order': 'stroke',
    d: 'M-9 3.5H9.5L5.5 8H-6ZM-.5 2V-10Q-6.5-5-7.5 2ZM1 2V-8Q6-4 7.5 2Z',
  });

export function courseLine(points: readonly Point[], isSailed: boolean): Part {
  const [end, before] = [points.at(-1), points.at(-2)];
  const heading = end && before && Math.atan2(before.y - end.y, end.x - before.x);
  const barbs = end && heading !== undefined && [along(end, heading + 2.7, 8), end, along(end, heading - 2.7, 8)];
  return node(
    'g',
    { fill: 'none', stroke: COLOURS.ship, 'stroke-width': 1.6, 'stroke-linecap': 'round' },
    node('path', {
      d: pathThrough(points),
      'stroke-opacity': isSailed && 0.55,
      'stroke-dasharray': !isSailed && '5 5',
    }),
    !isSailed && barbs && node('path', { d: pathThrough(barbs) }),
  );
}

export interface ShipSpot {
  ship: ChartShip;
  point: Point;
  /** For a ship at a place: the radius of its mark, around which ships are ranged. */
  beside?: number;
  facesWest?: boolean;
}

/** Reserves each ship's room at once, and gives a function that draws them, so that places choose their labels first. */
export function shipMarks(spots: readonly ShipSpot[], labels: Labels): () => Part {
  const crowds = new Map<string, number>();
  const placed = spots.flatMap((spot) => {
    const key = `${Math.round(spot.point.x / 8)} ${Math.round(spot.point.y / 8)}`;
    const rank = crowds.get(key) ?? 0;
    crowds.set(key, rank + 1);
    if (rank >= MOST_SHIPS_AT_A_MARK) return [];
    const away = spot.beside === undefined ? Math.sign(rank) * 20 : spot.beside + 13;
    const berths = [away, away + 12].flatMap((length) => BERTHS.map((bearing) => along(spot.point, bearing, length)));
    const point = (away > 0 && berths.find((berth) => labels.isClear(berth, 16))) || along(spot.point, rank + 2, away);
    labels.keepClear(point, 18);
    return { ...spot, point };
  });
  return () =>
    placed.map(({ ship, point, facesWest }) =>
      shipGroup(
        ship,
        shipMark(point, 1, facesWest),
        labels.place(ship.name, point, 9, { size: 13, colour: COLOURS.ship }),
      ),
    );
}
