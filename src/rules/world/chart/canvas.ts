import { node, type Part } from '../../board/svg/nodes';
import { shortened, widthOf } from '../../board/svg/text';

export const WIDTH = 900;
export const LEAST_WIDTH = 460;
export const MARGIN = 28;

export const COLOURS = {
  frame: '#0b1322',
  ink: '#f1f4fa',
  faint: '#a7b6cf',
  line: '#7f9cc9',
  port: '#7fe3c4',
  ship: '#ffd166',
  hidden: '#f0a3d8',
};

export interface Point {
  x: number;
  y: number;
}

/** One drawing, with the list below it. */
export interface Panel {
  height: number;
  marks: Part;
}

interface Lettering {
  size: number;
  colour?: string;
  anchor?: 'start' | 'middle' | 'end';
  bold?: boolean;
  room?: number;
  /** The colour of an edge that keeps it readable over lines. */
  halo?: string;
}

/** `y` is the middle of the line. */
export function text(words: string, { x, y }: Point, lettering: Lettering): Part {
  const { size, colour = COLOURS.ink, anchor, bold, room = WIDTH - 2 * MARGIN, halo } = lettering;
  const edge = halo && { stroke: halo, 'stroke-width': 4, 'stroke-opacity': 0.85, 'paint-order': 'stroke' };
  const font = { 'font-size': size, 'font-weight': bold && 600, 'text-anchor': anchor };
  return node('text', { x, y: y + size * 0.35, fill: colour, ...font, ...edge }, shortened(words, size, room));
}

export const along = ({ x, y }: Point, angle: number, length: number): Point => ({
  x: x + length * Math.cos(angle),
  y: y - length * Math.sin(angle),
});

export const pathThrough = (points: readonly Point[]): string =>
  points.map(({ x, y }, index) => `${index === 0 ? 'M' : 'L'}${x.toFixed(1)} ${y.toFixed(1)}`).join('');

/** The same ends, with the corners between them rounded off. */
export function smoothed(points: readonly Point[], passes: number): readonly Point[] {
  if (passes === 0) return points;
  const eased = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return point;
    return { x: (before.x + 2 * point.x + after.x) / 4, y: (before.y + 2 * point.y + after.y) / 4 };
  });
  return smoothed(eased, passes - 1);
}

/** Numbers from 0 to 1 that depend only on a text, so that a chart looks the same each time. */
export function noiseOf(seed: string): () => number {
  let state = 1;
  for (const letter of seed) state = (state * 31 + (letter.codePointAt(0) ?? 0)) % 2_147_483_646;
  return () => (state = ((state + 1) * 48_271) % 2_147_483_647) / 2_147_483_647;
}

const GROUPED = new Intl.NumberFormat('en-US');

export const grouped = (value: number): string => GROUPED.format(value);

export function inMilesText(miles: number): string {
  const figure = (value: number) => grouped(Number(value.toPrecision(4)));
  return miles >= 1e6 ? `${figure(miles / 1e6)} million miles` : `${figure(miles)} mile${miles === 1 ? '' : 's'}`;
}

interface Box extends Point {
  width: number;
  height: number;
}

/** A crowd has no room for more, and each must be tried against all the others. */
const MOST_BOXES = 300;
const LABEL_ROOM = 170;
const BEARINGS = [0, 4, 2, 6, 1, 7, 3, 5].map((eighth) => (eighth * Math.PI) / 4);

const overlap = (a: Box, b: Box): boolean =>
  Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;

/** Puts names beside their marks, where they cover nothing. One with no room is left to the list below the chart. */
export class Labels {
  private readonly taken: Box[] = [];

  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly halo: string,
  ) {}

  keepClear(centre: Point, width: number, height = width): void {
    if (this.taken.length < MOST_BOXES / 2) this.taken.push({ ...centre, width, height });
  }

  isClear(centre: Point, size: number): boolean {
    return this.fits({ ...centre, width: size, height: size });
  }

  place(words: string, mark: Point, radius: number, lettering: Lettering): Part {
    if (this.taken.length >= MOST_BOXES) return undefined;
    const [width, height] = [Math.min(LABEL_ROOM, widthOf(words, lettering.size) * 0.94), lettering.size + 2];
    for (const gap of [4, 14, 26]) {
      for (const bearing of BEARINGS) {
        const near = along(mark, bearing, (radius + gap) * (bearing % (Math.PI / 2) > 0.1 ? 1.25 : 1));
        const [across, down] = [Math.round(Math.cos(bearing)), -Math.round(Math.sin(bearing))];
        const box = { x: near.x + (across * width) / 2, y: near.y + (down * height) / 2, width, height };
        if (!this.fits(box)) continue;
        this.taken.push(box);
        const anchor = (['end', 'middle', 'start'] as const)[across + 1];
        const leader =
          gap > 4 &&
          node('path', {
            d: pathThrough([along(mark, bearing, radius), near]),
            stroke: COLOURS.faint,
            'stroke-opacity': 0.6,
          });
        return [
          leader,
          text(words, { x: near.x, y: box.y }, { ...lettering, anchor, room: LABEL_ROOM, halo: this.halo }),
        ];
      }
    }
    return undefined;
  }

  private fits(box: Box): boolean {
    const isInside =
      Math.abs(box.x - this.width / 2) * 2 + box.width < this.width - 12 &&
      Math.abs(box.y - this.height / 2) * 2 + box.height < this.height - 8;
    return isInside && !this.taken.some((other) => overlap(box, other));
  }
}
