import { hexDistance, sameHex } from '../../rules/core/geometry/hex';
import { clamp } from '../../rules/core/numbers';
import { backdrop, cellsInWords, dial, scaleBar, tiled } from './grid';
import { drawHazards } from './hazards';
import { svg } from './markup';
import { type Board, type MapState, paintOf, type Piece, type Position } from './scene';
import type { Point } from './text';
import { COLOURS } from './theme';
import { inFocus, isOnBoard, viewportOf } from './viewport';

const ROOT_3 = Math.sqrt(3);
const LARGEST_RADIUS = 36;

const hexOf = ({ q = 0, r = 0 }: Position = {}) => ({ q, r });
const inHexes = (count: number) => cellsInWords(count, 'hex', 'hexes');

/** The centre of a flat-topped hex, where a side is 1 long. */
function centreOf(position?: Position): Point {
  const { q, r } = hexOf(position);
  return { x: 1.5 * q, y: ROOT_3 * (r + q / 2) };
}

function outline({ x, y }: Point, radius: number) {
  const [half, rise] = [radius / 2, (radius * ROOT_3) / 2];
  return svg`M${x - radius} ${y}l${half} ${-rise}h${radius}l${half} ${rise}l${-half} ${rise}h${-radius}z`;
}

function honeycomb(origin: Point, radius: number) {
  const tile = { x: 3 * radius, y: ROOT_3 * radius };
  const middle = { x: radius, y: tile.y / 2 };
  const lines = svg`${outline(middle, radius)}M${2 * radius} ${middle.y}h${radius}`;
  return tiled(tile, { x: origin.x - middle.x, y: origin.y - middle.y }, lines);
}

export function hexBoard(state: MapState, pieces: readonly Piece[]): Board {
  const centres = inFocus(pieces).map(({ ship }) => centreOf(ship.position));
  const { scale: radius, place } = viewportOf(centres, LARGEST_RADIUS);
  const pointOf = (position?: Position) => place(centreOf(position));
  const isShared = (position?: Position) =>
    pieces.filter(({ ship }) => sameHex(hexOf(ship.position), hexOf(position))).length > 1;
  const tokens = pieces
    .map((piece) => {
      const { position, facing = 0 } = piece.ship;
      const length = isShared(position) ? 32 : clamp(radius * 1.5, 32, 50);
      return { ...piece, at: pointOf(position), heading: facing * 60, length, beam: length * 0.52, clearance: length };
    })
    .filter(({ at }) => isOnBoard(at));
  const hazards = drawHazards(
    (state.hazards ?? []).map(({ kind, position }) => ({ kind, at: pointOf(position) })),
    radius * 0.65,
  );
  const held = tokens.map((it) => svg`<path d="${outline(it.at, radius)}" fill="${paintOf(it)}" fill-opacity=".16"/>`);
  return {
    ground: [backdrop(COLOURS.space), honeycomb(pointOf(), radius), held, hazards.marks],
    instruments: [scaleBar(radius * ROOT_3, inHexes), dial(0, 0, 'North')],
    tokens,
    distance(a, b) {
      const size = hexDistance(hexOf(a.position), hexOf(b.position));
      return { size, text: size === 0 ? 'same hex' : inHexes(size) };
    },
    key: hazards.key,
  };
}
