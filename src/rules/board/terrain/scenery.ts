import { node, type Part, path, shape } from '../svg/nodes';
import type { Point } from '../svg/text';
import type { View, Viewport } from '../viewport';

/** What lies behind a battle: light that stays in the frame, and a texture that moves with the map. */
export interface Scenery {
  backdrop(frame: View): Part;
  texture(viewport: Viewport): Part;
}

interface Tiling {
  id: string;
  tile: Point;
  origin?: Point;
  patternTransform?: string;
}

/** One tile, repeated from `origin`, so that the size of the picture does not grow with the distances. */
export function tiled(viewport: Viewport, { id, tile, origin, patternTransform }: Tiling, marks: Part): Part {
  const { x, y } = origin ?? viewport.place({ x: 0, y: 0 });
  const box = { x: x % tile.x, y: y % tile.y, width: tile.x, height: tile.y };
  return [
    node('pattern', { id: `board-${id}`, patternUnits: 'userSpaceOnUse', ...box, patternTransform }, marks),
    node('rect', { ...viewport.area, fill: `url(#board-${id})` }),
  ];
}

function glow({ width, height }: View, ...colours: string[]): Part {
  const stops = colours.map((colour, at) => node('stop', { offset: at / (colours.length - 1), 'stop-color': colour }));
  return [
    node('radialGradient', { id: 'board-light', cx: 0.62, cy: 0.3, r: 0.9 }, stops),
    node('rect', { width, height, fill: 'url(#board-light)' }),
  ];
}

const TILE = { x: 420, y: 420 };

/** Always the same points, with no pattern that the eye can find. */
function scattered(count: number, salt: number, mark: string): string {
  const within = (seed: number) => 10 + Math.round(Math.abs((Math.sin(seed) * 43758.5) % 1) * (TILE.x - 50));
  return Array.from(
    { length: count },
    (_, at) => shape`M${within(salt + at)} ${within(salt * 7 + at * 3)}${mark}`,
  ).join('');
}

const strokes = (d: string, stroke: string, width: number, opacity: number) =>
  path(d, { stroke, 'stroke-width': width, 'stroke-opacity': opacity, 'stroke-linecap': 'round' });

const STARS = [
  strokes(scattered(46, 1, 'h.01'), '#cfdcff', 1.2, 0.45),
  strokes(scattered(12, 100, 'h.01'), '#ffffff', 1.9, 0.65),
  strokes(scattered(3, 200, 'h.01'), '#ffe6b0', 2.8, 0.8),
];
const WAVES = strokes(scattered(16, 3, 'q4-4 8 0t8 0 8 0'), '#bfe9ff', 1.2, 0.13);
const CLOUDS = strokes(scattered(4, 11, 'm-2 0h34m-24 9h28'), '#ffffff', 11, 0.04);

export const SPACE: Scenery = {
  backdrop: (frame) => glow(frame, '#232c5c', '#121b3b', '#0a1024'),
  texture: (viewport) => tiled(viewport, { id: 'stars', tile: TILE }, STARS),
};

export const SEA: Scenery = {
  backdrop: (frame) => glow(frame, '#14587a', '#0f4163', '#0a2945'),
  texture: (viewport) => tiled(viewport, { id: 'waves', tile: TILE }, WAVES),
};

export const SKY: Scenery = {
  backdrop: (frame) => glow(frame, '#35517f', '#233a66', '#161f42'),
  texture: (viewport) => tiled(viewport, { id: 'clouds', tile: TILE }, CLOUDS),
};
