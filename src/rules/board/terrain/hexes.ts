import { hexDistance, sameHex } from '../../core/geometry/hex';
import { clamp } from '../../core/numbers';
import { inFocus, type MapState, paintOf, type Piece, type Position, type Terrain } from '../pieces';
import { path, shape } from '../svg/nodes';
import type { Point } from '../svg/text';
import { type View, Viewport } from '../viewport';
import { cellsInWords, gridLines, scaleBar } from './grid';
import { drawHazards } from './hazards';
import { SPACE } from './scenery';

const ROOT_3 = Math.sqrt(3);
const LARGEST_RADIUS = 40;

const hexOf = ({ q = 0, r = 0 }: Position = {}) => ({ q, r });
const inHexes = (count: number) => cellsInWords(count, 'hex', 'hexes');

/** The centre of a flat-topped hex, where a side is 1 long. */
function centreOf(position?: Position): Point {
  const { q, r } = hexOf(position);
  return { x: 1.5 * q, y: ROOT_3 * (r + q / 2) };
}

function outline({ x, y }: Point, radius: number) {
  const [half, rise] = [radius / 2, (radius * ROOT_3) / 2];
  return shape`M${x - radius} ${y}l${half} ${-rise}h${radius}l${half} ${rise}l${-half} ${rise}h${-radius}z`;
}

function honeycomb(viewport: Viewport) {
  const radius = viewport.camera.scale;
  const tile = { x: 3 * radius, y: ROOT_3 * radius };
  const middle = { x: radius, y: tile.y / 2 };
  const lines = shape`${outline(middle, radius)}M${2 * radius} ${middle.y}h${radius}`;
  return gridLines(viewport, tile, viewport.place({ x: -1, y: -ROOT_3 / 2 }), lines);
}

export function hexTerrain(state: MapState, pieces: readonly Piece[], view: View): Terrain {
  const places = [...inFocus(pieces).map(({ ship }) => ship.position), ...(view.alsoShow ?? [])];
  const viewport = Viewport.around(places.map(centreOf), Math.min(LARGEST_RADIUS, view.height / 11), view);
  const radius = viewport.camera.scale;
  const pointOf = (position?: Position) => viewport.place(centreOf(position));
  const outlineOf = (position: Position) => outline(pointOf(position), radius);
  const isShared = (position?: Position) =>
    pieces.filter(({ ship }) => sameHex(hexOf(ship.position), hexOf(position))).length > 1;
  const tokens = pieces
    .map((piece) => {
      const { position, facing = 0 } = piece.ship;
      const length = clamp(radius * (isShared(position) ? 0.9 : 1.5), 32, 120);
      return { ...piece, at: pointOf(position), heading: facing * 60, length, beam: length * 0.48, clearance: length };
    })
    .filter(({ at }) => viewport.holds(at));
  const hazards = drawHazards(
    (state.hazards ?? []).map(({ kind, position }) => ({ kind, at: pointOf(position) })),
    radius * 0.65,
    viewport,
  );
  const held = tokens.map((it) => path(outline(it.at, radius), { fill: paintOf(it), 'fill-opacity': 0.14 }));
  return {
    viewport,
    backdrop: SPACE.backdrop(view),
    ground: [SPACE.texture(viewport), honeycomb(viewport), held, hazards.marks],
    cells: { size: radius * ROOT_3, facings: 6, centreOf: pointOf, outlineOf },
    instruments: [scaleBar(view, radius * ROOT_3, inHexes)],
    tokens,
    distance(a, b) {
      const size = hexDistance(hexOf(a.position), hexOf(b.position));
      return { size, text: size === 0 ? 'same hex' : inHexes(size) };
    },
    key: hazards.key,
  };
}
