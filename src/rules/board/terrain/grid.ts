import { movedTo, node, type Part, path, shape } from '../svg/nodes';
import { figure, label, type Point } from '../svg/text';
import { COLOURS } from '../theme';
import { roundStep, type View, type Viewport } from '../viewport';
import { tiled } from './scenery';

/** Smaller cells would only be a haze. */
const SMALLEST_CELL = 7;

const CAPTION = { size: 12, colour: COLOURS.faint, outlined: true } as const;

export function gridLines(viewport: Viewport, tile: Point, origin: Point, lines: string): Part {
  const stroke = { stroke: COLOURS.line, 'stroke-opacity': tile.y < 16 ? 0.11 : 0.2 };
  return tile.y >= SMALLEST_CELL && tiled(viewport, { id: 'grid', tile, origin }, path(lines, stroke));
}

export const cellsInWords = (count: number, one: string, many: string): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

export function scaleBar({ height }: View, cell: number, inWords: (cells: number) => string): Part {
  const cells = roundStep(110 / cell);
  const y = height - 16;
  return [
    path(shape`M16 ${y - 4}v4h${cells * cell}v-4`, { stroke: COLOURS.faint, 'stroke-width': 1.5 }),
    label(inWords(cells), { x: 24 + cells * cell, y: y - 2 }, CAPTION),
  ];
}

/** An arrow in a dial at the top right. `slot` counts dials from the corner. */
export function dial({ width }: View, slot: number, heading: number, caption: string): Part {
  return movedTo(
    { x: width - 46 - slot * 84, y: 30 },
    node('circle', { r: 18, fill: COLOURS.dark, 'fill-opacity': 0.6, stroke: COLOURS.line, 'stroke-opacity': 0.5 }),
    path('M0-12 7 9 0 4-7 9z', { fill: COLOURS.sail, transform: `rotate(${heading})` }),
    label(caption, { x: 0, y: 30 }, { ...CAPTION, anchor: 'middle', room: 92 }),
  );
}
