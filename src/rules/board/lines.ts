import type { Link } from '../core/encounter/state.shapes';
import { inWords } from '../core/ids';
import { bestOf } from '../core/numbers';
import type { Captions } from './captions';
import { type Attributes, type Part, path, shape } from './svg/nodes';
import type { KeyEntry, MapShip, Terrain } from './pieces';
import type { PlacedToken } from './spread';
import type { Point } from './svg/text';
import { COLOURS } from './theme';

const MOST_LINKS = 200;
const MOST_MEASURES = 6;

const LINK_STROKES = new Map<string, Attributes>([
  ['boarding', { stroke: COLOURS.danger, 'stroke-width': 5, 'stroke-dasharray': '2 2' }],
  ['locked', { stroke: COLOURS.ink, 'stroke-width': 4 }],
  ['alongside', { stroke: COLOURS.faint, 'stroke-width': 2 }],
]);
const ROPE = { stroke: '#e8c07d', 'stroke-width': 3, 'stroke-dasharray': '6 2' };
const MEASURE = { stroke: COLOURS.ink, 'stroke-opacity': 0.4, 'stroke-dasharray': '2 5' };

const strokeOf = (kind: string): Attributes => LINK_STROKES.get(kind) ?? ROPE;

const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** Each link bows outwards, so that it shows even between ships that touch. */
export function drawLinks(links: readonly Link[], tokens: readonly PlacedToken[]) {
  const drawn = links.slice(0, MOST_LINKS).flatMap(({ ships, kind }) => {
    const [a, b] = ships.map((key) => tokens.find(({ ship }) => ship.key === key)?.at);
    return a && b ? { a, b, kind } : [];
  });
  const kinds = [...new Set(drawn.map(({ kind }) => kind))];
  const marks = drawn.map(({ a, b, kind }) => {
    const bow = 44 + 16 * Math.min(3, kinds.indexOf(kind));
    const angle = Math.atan2(b.y - a.y, b.x - a.x);
    const { x, y } = between(a, b, 0.5);
    return path(
      shape`M${a.x} ${a.y}Q${x + bow * Math.sin(angle)} ${y - bow * Math.cos(angle)} ${b.x} ${b.y}`,
      strokeOf(kind),
    );
  });
  const key = kinds.slice(0, 6).map((kind): KeyEntry => {
    return { icon: path('M-9 0H9', strokeOf(kind)), text: inWords(kind) };
  });
  return { marks, key };
}

/** From each ship to its nearest enemy. In a crowd, only from those whose turn it is. */
export function drawMeasures(terrain: Terrain, tokens: readonly PlacedToken[], captions: Captions): Part {
  const fighting = tokens.filter(({ ship }) => !ship.out);
  const measuring = fighting.length > MOST_MEASURES ? fighting.filter(({ awaited }) => awaited) : fighting;
  const isToScale = (...ships: MapShip[]) => !terrain.measuredFrom || ships.includes(terrain.measuredFrom);
  const done = new Set<string>();
  return measuring.slice(0, MOST_MEASURES).map((from) => {
    const enemies = fighting.filter(({ ship }) => ship.side !== from.ship.side && isToScale(ship, from.ship));
    const to = bestOf(enemies, ({ ship }) => -(terrain.distance(from.ship, ship)?.size ?? Infinity));
    const distance = to && terrain.distance(from.ship, to.ship);
    if (!to || !distance || done.has(`${to.number} ${from.number}`)) return false;
    done.add(`${from.number} ${to.number}`);
    const spots = () => [0.5, 0.35, 0.65].map((share) => between(from.at, to.at, share));
    const line = path(shape`M${from.at.x} ${from.at.y}L${to.at.x} ${to.at.y}`, MEASURE);
    return [line, captions.write(distance.text, COLOURS.ink, spots)];
  });
}
