import { COLOURS } from '../theme';
import { node, type SvgNode } from './nodes';

export interface Point {
  x: number;
  y: number;
}

interface TextStyle {
  size?: number;
  colour?: string;
  anchor?: 'start' | 'middle' | 'end';
  bold?: boolean;
  /** Longer text ends in an ellipsis. */
  room?: number;
  /** A dark edge keeps it readable over lines. */
  outlined?: boolean;
}

/** A generous guess in ems, since the reader's font is unknown. */
function emsOf(character: string): number {
  if (/[MWmw@%\u2e80-\u{10ffff}]/u.test(character)) return 1;
  if (/[A-Z]/.test(character)) return 0.74;
  return /[ .,:;'·/fijlrt]/.test(character) ? 0.4 : 0.64;
}

export function widthOf(text: string, size: number): number {
  let ems = 0;
  for (const character of text) ems += emsOf(character);
  return ems * size;
}

export function shortened(text: string, size: number, room: number): string {
  let kept = '';
  let width = 0;
  for (const character of text) {
    width += emsOf(character) * size;
    if (width > room) return `${[...kept].slice(0, -1).join('').trimEnd()}…`;
    kept += character;
  }
  return kept;
}

/** `y` is the middle of the line. */
export function label(text: string, { x, y }: Point, style: TextStyle = {}): SvgNode {
  const { size = 13, colour = COLOURS.ink, anchor = 'start', bold, room = 700, outlined } = style;
  const edge = outlined && {
    stroke: COLOURS.dark,
    'stroke-width': 3.5,
    'stroke-opacity': 0.8,
    'paint-order': 'stroke',
  };
  const font = { 'font-size': size, 'font-weight': bold && 600, 'text-anchor': anchor };
  return node('text', { x, y: y + size * 0.35, fill: colour, ...font, ...edge }, shortened(text, size, room));
}

export const figure = (value: number): string => Math.round(value).toLocaleString('en-US');
