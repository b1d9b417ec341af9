import { describeShip } from './description';
import { paintOf } from './pieces';
import type { PlacedToken } from './spread';
import { movedTo, node, type Part, path, shape, type SvgNode } from './svg/nodes';
import { label, type Point } from './svg/text';
import { COLOURS, healthColour } from './theme';
import { gapBetween } from './viewport';

const MOST_MASTS_EACH_WAY = 3;

export const TURN_ICON = node('circle', { r: 7, fill: 'none', stroke: COLOURS.turn, 'stroke-width': 2 });
export const CONDITION_ICON = [
  node('circle', { r: 6, fill: COLOURS.warning, stroke: COLOURS.dark }),
  path('M0-3.5v4M0 2v1.6', { stroke: COLOURS.dark, 'stroke-width': 1.8 }),
];

/** Seen from above, with the bow to the north. */
function hullOutline(length: number, beam: number): string {
  const [end, side] = [length / 2, beam / 2];
  const shoulder = -end + Math.min(length * 0.6, beam * 1.3);
  return shape`M0 ${-end}Q${side} ${(shoulder - end) / 2} ${side} ${shoulder}L${side * 0.8} ${end - 2}Q0 ${end + 1} ${-side * 0.8}
    ${end - 2}L${-side} ${shoulder}Q${-side} ${(shoulder - end) / 2} 0 ${-end}z`;
}

/** Sails fore and aft, which belly towards the bow and leave the waist clear for the number. */
function sails(length: number, beam: number): string {
  const masts = Math.min(MOST_MASTS_EACH_WAY, Math.max(1, Math.floor(length / beam / 2.4)));
  const sail = (y: number, half: number) =>
    shape`M${-half} ${y}Q0 ${y - beam * 0.62} ${half} ${y}Q0 ${y - beam * 0.2} ${-half} ${y}z`;
  return Array.from({ length: masts }, (_, mast) => {
    const share = (mast + 1) / masts;
    return (
      sail(-length * 0.24 * share + beam * 0.14, beam * 0.66) + sail(length * 0.3 * share + beam * 0.2, beam * 0.74)
    );
  }).join('');
}

/** Half the width and half the height of the box that a token fills. */
export function reachOf({ heading, length, beam }: PlacedToken): Point {
  const angle = (heading * Math.PI) / 180;
  return {
    x: Math.max(beam * 1.4, length * Math.abs(Math.sin(angle))) / 2 + 3,
    y: Math.max(beam * 1.4, length * Math.abs(Math.cos(angle))) / 2 + 3,
  };
}

export function healthBar({ x, y }: Point, width: number, health: number): Part {
  const bar = { x, y, height: 5, rx: 2.5 };
  return [
    node('rect', { ...bar, width, fill: COLOURS.dark, stroke: '#3a4a66' }),
    node('rect', { ...bar, width: width * health, fill: healthColour(health) }),
  ];
}

/** A thread from a token that had to make room, to where its ship is. */
export function drawThread(token: PlacedToken): Part {
  const { at, home } = token;
  if (gapBetween(at, home) < 1) return false;
  return [
    path(shape`M${at.x} ${at.y}L${home.x} ${home.y}`, { stroke: paintOf(token), 'stroke-opacity': 0.6 }),
    node('circle', { cx: home.x, cy: home.y, r: 2.5, fill: COLOURS.ink }),
  ];
}

function drawHull({ ship, length, beam, awaited, colour }: PlacedToken): Part {
  const outline = hullOutline(length, beam);
  if (ship.out) {
    const dashes = { stroke: colour, 'stroke-opacity': 0.7, 'stroke-width': 1.5, 'stroke-dasharray': '4 3' };
    return path(outline, { fill: COLOURS.dark, 'fill-opacity': 0.7, ...dashes });
  }
  const edge = { stroke: COLOURS.dark, 'paint-order': 'stroke' };
  return [
    awaited && [
      path(outline, { stroke: COLOURS.turn, 'stroke-opacity': 0.2, 'stroke-width': 18 }),
      path(outline, { stroke: COLOURS.turn, 'stroke-width': 7 }),
    ],
    path(outline, { fill: colour, ...edge, 'stroke-width': 3 }),
    path(outline, { stroke: COLOURS.dark, 'stroke-opacity': 0.25, transform: 'scale(.74 .86)' }),
    path(sails(length, beam), { fill: COLOURS.sail, ...edge, 'stroke-width': 1.6 }),
  ];
}

/** A group at the token's place, whose first group turns with the ship. */
export function drawToken(token: PlacedToken, name: Part): SvgNode {
  const { ship, at, heading, length, beam, health, number } = token;
  const reach = reachOf(token);
  const digits = { size: beam < 22 ? 11 : 14, anchor: 'middle', bold: true } as const;
  const barWidth = Math.min(40, length * 0.8);
  return node(
    'g',
    { class: 'ship', 'data-ship': ship.key, transform: shape`translate(${at.x} ${at.y})` },
    node('title', {}, describeShip(token)),
    node('g', { transform: `rotate(${heading})` }, drawHull(token)),
    label(String(number), { x: 0, y: 0 }, { ...digits, colour: ship.out ? COLOURS.faint : COLOURS.dark }),
    !ship.out && [
      health !== undefined && healthBar({ x: -barWidth / 2, y: reach.y + 3 }, barWidth, health),
      ship.conditions.length > 0 && movedTo({ x: reach.x - 2, y: 2 - reach.y }, CONDITION_ICON),
    ],
    name,
  );
}
