import { describeShip } from './description';
import { type Markup, type Part, svg } from './markup';
import { paintOf } from './scene';
import type { PlacedToken } from './spread';
import { label, type Point } from './text';
import { COLOURS, healthColour } from './theme';
import { gapBetween } from './viewport';

export const TURN_ICON = svg`<circle r="7" fill="none" stroke="${COLOURS.turn}" stroke-width="2"/>`;
export const CONDITION_ICON = svg`<circle r="6" fill="${COLOURS.warning}" stroke="${COLOURS.dark}"/>
  <path d="M0-3.5v4M0 2v1.6" stroke="${COLOURS.dark}" stroke-width="1.8"/>`;

/** Seen from above, with the bow to the north. */
function hull(length: number, beam: number): Markup {
  const [end, side] = [length / 2, beam / 2];
  const shoulder = -end + Math.min(length * 0.6, beam * 1.3);
  return svg`M0 ${-end}Q${side} ${(shoulder - end) / 2} ${side} ${shoulder}L${side * 0.8} ${end - 2}Q0 ${end + 1} ${-side * 0.8}
    ${end - 2}L${-side} ${shoulder}Q${-side} ${(shoulder - end) / 2} 0 ${-end}z`;
}

/** Half the width and half the height of the box that a token fills. */
export function reachOf({ heading, length, beam }: PlacedToken): Point {
  const angle = (heading * Math.PI) / 180;
  return {
    x: Math.max(beam, length * Math.abs(Math.sin(angle))) / 2 + 3,
    y: Math.max(beam, length * Math.abs(Math.cos(angle))) / 2 + 3,
  };
}

export function healthBar({ x, y }: Point, width: number, health: number): Markup {
  return svg`<rect x="${x}" y="${y}" width="${width}" height="5" rx="2.5" fill="${COLOURS.dark}" stroke="#3a4a66"/>
    <rect x="${x}" y="${y}" width="${width * health}" height="5" rx="2.5" fill="${healthColour(health)}"/>`;
}

/** A thread from a token that had to make room, to where its ship is. */
export function drawThread(token: PlacedToken): Part {
  const { at, home } = token;
  if (gapBetween(at, home) < 1) return false;
  return svg`<path d="M${at.x} ${at.y}L${home.x} ${home.y}" stroke="${paintOf(token)}" stroke-opacity=".6"/>
    <circle cx="${home.x}" cy="${home.y}" r="2.5" fill="${COLOURS.ink}"/>`;
}

export function drawToken(token: PlacedToken): Markup {
  const { ship, at, heading, length, beam, awaited, health, number } = token;
  const reach = reachOf(token);
  const outline = hull(length, beam);
  const glow = svg`<path d="${outline}" fill="none" stroke="${COLOURS.turn}" stroke-opacity=".22" stroke-width="17"/>
    <path d="${outline}" fill="none" stroke="${COLOURS.turn}" stroke-width="8"/>`;
  const body = ship.out
    ? svg`<path d="${outline}" fill="${COLOURS.dark}" fill-opacity=".7" stroke="${token.colour}" stroke-opacity=".7"
      stroke-width="1.5" stroke-dasharray="4 3"/>`
    : svg`<path d="${outline}" fill="${token.colour}" stroke="${COLOURS.dark}" stroke-width="3" paint-order="stroke"/>`;
  const digits = { size: beam < 22 ? 11 : 14, anchor: 'middle', bold: true } as const;
  const barWidth = Math.min(36, length * 0.8);
  const marks = !ship.out && [
    health !== undefined && healthBar({ x: -barWidth / 2, y: reach.y + 3 }, barWidth, health),
    ship.conditions.length > 0 && svg`<g transform="translate(${reach.x - 2} ${2 - reach.y})">${CONDITION_ICON}</g>`,
  ];
  return svg`<g class="ship" transform="translate(${at.x} ${at.y})"><title>${describeShip(token)}</title>
    <g transform="rotate(${heading})">${awaited && glow}${body}</g>
    ${label(String(number), { x: 0, y: 0 }, { ...digits, colour: ship.out ? COLOURS.faint : COLOURS.dark })}${marks}</g>`;
}
