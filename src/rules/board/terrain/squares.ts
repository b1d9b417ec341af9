import { inFocus, type MapShip, type MapState, type Piece, type Position, type Terrain } from '../pieces';
import { path, shape } from '../svg/nodes';
import type { Point } from '../svg/text';
import { type View, Viewport } from '../viewport';
import { cellsInWords, dial, gridLines, scaleBar } from './grid';
import { drawHazards } from './hazards';
import { SEA, tiled } from './scenery';

const LARGEST_CELL = 40;
const SMALLEST = { length: 32, beam: 17 };
const COMPASS = ['N', 'E', 'S', 'W'];

const squareOf = ({ x = 0, y = 0 }: Position = {}): Point => ({ x, y });
const inSquares = (count: number) => cellsInWords(count, 'square', 'squares');

function keelOf({ position, facing = 0, squares = 1 }: MapShip): [bow: Point, stern: Point] {
  const bow = squareOf(position);
  const angle = (facing * Math.PI) / 2;
  const behind = squares - 1;
  return [bow, { x: bow.x - Math.round(Math.sin(angle)) * behind, y: bow.y + Math.round(Math.cos(angle)) * behind }];
}

/** Between the nearest two squares, with a diagonal as one. */
function squaresBetween(a: MapShip, b: MapShip): number {
  const along = (axis: keyof Point) => {
    const ends = (ship: MapShip) => keelOf(ship).map((end) => end[axis]);
    return Math.max(Math.min(...ends(a)) - Math.max(...ends(b)), Math.min(...ends(b)) - Math.max(...ends(a)));
  };
  return Math.max(0, along('x'), along('y'));
}

const GUST = { stroke: '#bfe3ff', 'stroke-opacity': 0.24, 'stroke-width': 1.5 };

function gusts(viewport: Viewport, heading: number) {
  const arrows = path('M30 50V18m-4 6 4-6 4 6M115 135V103m-4 6 4-6 4 6', GUST);
  return tiled(viewport, { id: 'wind', tile: { x: 170, y: 170 }, patternTransform: `rotate(${heading})` }, arrows);
}

export function squareTerrain(
  { windFrom, current, obstacles = [] }: MapState,
  pieces: readonly Piece[],
  view: View,
): Terrain {
  const ends = inFocus(pieces).flatMap(({ ship }) => keelOf(ship));
  const viewport = Viewport.around(
    [...ends, ...(view.alsoShow ?? []).map(squareOf)],
    Math.min(LARGEST_CELL, view.height / 9),
    view,
  );
  const cell = viewport.camera.scale;
  const centreOf = (position: Position) => viewport.place(squareOf(position));
  const boxAround = ({ x, y }: Point) => shape`M${x - cell / 2} ${y - cell / 2}h${cell}v${cell}h${-cell}z`;
  const beam = Math.max(SMALLEST.beam, cell * 0.7);
  // Ships drawn to scale cannot overlap, however close they lie.
  const clearance = cell > SMALLEST.beam ? cell * 0.9 : SMALLEST.length;
  const tokens = pieces
    .map((piece) => {
      const [bow, stern] = keelOf(piece.ship);
      const { facing = 0, squares = 1 } = piece.ship;
      const at = viewport.place({ x: (bow.x + stern.x) / 2, y: (bow.y + stern.y) / 2 });
      return {
        ...piece,
        at,
        heading: facing * 90,
        length: Math.max(SMALLEST.length, squares * cell - 4),
        beam,
        clearance,
      };
    })
    .filter(({ at }) => viewport.holds(at));
  const rocks = drawHazards(
    obstacles.map(({ position }) => ({ kind: 'obstacle', at: centreOf(position) })),
    cell / 2,
    viewport,
  );
  const grid = gridLines(
    viewport,
    { x: cell, y: cell },
    viewport.place({ x: -0.5, y: -0.5 }),
    shape`M0 0h${cell}v${cell}H0z`,
  );
  const windy = windFrom !== undefined;
  return {
    viewport,
    backdrop: SEA.backdrop(view),
    ground: [SEA.texture(viewport), grid, windy && gusts(viewport, windFrom * 90 + 180), rocks.marks],
    cells: { size: cell, facings: 4, centreOf, outlineOf: (position) => boxAround(centreOf(position)) },
    instruments: [
      scaleBar(view, cell, inSquares),
      windy && dial(view, 0, windFrom * 90 + 180, `Wind from ${COMPASS[windFrom] ?? '?'}`),
      current && dial(view, 1, current.facing * 90, 'Current'),
    ],
    tokens,
    distance(a, b) {
      const size = squaresBetween(a, b);
      return { size, text: inSquares(size) };
    },
    key: rocks.key,
  };
}
