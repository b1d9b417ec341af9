import { backdrop, cellsInWords, dial, scaleBar, tiled } from './grid';
import { drawHazards } from './hazards';
import { type Part, svg } from './markup';
import type { Board, MapShip, MapState, Piece, Position } from './scene';
import type { Point } from './text';
import { BOARD_HEIGHT, COLOURS, WIDTH } from './theme';
import { inFocus, isOnBoard, viewportOf } from './viewport';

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

function gusts(heading: number): Part {
  return svg`<pattern id="wind" patternUnits="userSpaceOnUse" width="130" height="130" patternTransform="rotate(${heading})">
    <path d="M30 50V18m-4 6 4-6 4 6M95 115V83m-4 6 4-6 4 6" fill="none" stroke="#bfe3ff" stroke-opacity=".24"
    stroke-width="1.5"/></pattern><rect width="${WIDTH}" height="${BOARD_HEIGHT}" fill="url(#wind)"/>`;
}

export function squareBoard({ windFrom, current, obstacles = [] }: MapState, pieces: readonly Piece[]): Board {
  const ends = inFocus(pieces).flatMap(({ ship }) => keelOf(ship));
  const { scale: cell, place } = viewportOf(ends, LARGEST_CELL);
  const beam = Math.max(SMALLEST.beam, cell * 0.74);
  // Ships drawn to scale cannot overlap, however close they lie.
  const clearance = cell > SMALLEST.beam ? cell * 0.9 : SMALLEST.length;
  const tokens = pieces
    .map((piece) => {
      const [bow, stern] = keelOf(piece.ship);
      const { facing = 0, squares = 1 } = piece.ship;
      const at = place({ x: (bow.x + stern.x) / 2, y: (bow.y + stern.y) / 2 });
      return {
        ...piece,
        at,
        heading: facing * 90,
        length: Math.max(SMALLEST.length, squares * cell - 4),
        beam,
        clearance,
      };
    })
    .filter(({ at }) => isOnBoard(at));
  const rocks = drawHazards(
    obstacles.map(({ position }) => ({ kind: 'obstacle', at: place(squareOf(position)) })),
    cell / 2,
  );
  const grid = tiled({ x: cell, y: cell }, place({ x: -0.5, y: -0.5 }), svg`M0 0h${cell}v${cell}H0z`);
  const windy = windFrom !== undefined;
  return {
    ground: [backdrop(COLOURS.sea), grid, windy && gusts(windFrom * 90 + 180), rocks.marks],
    instruments: [
      scaleBar(cell, inSquares),
      windy && dial(0, windFrom * 90 + 180, `Wind from ${COMPASS[windFrom] ?? '?'}`),
      current && dial(1, current.facing * 90, 'Current'),
    ],
    tokens,
    distance(a, b) {
      const size = squaresBetween(a, b);
      return { size, text: inSquares(size) };
    },
    key: rocks.key,
  };
}
