import { type Markup, type Part, svg } from './markup';
import { figure, label, type Point } from './text';
import { BOARD_HEIGHT, COLOURS, WIDTH } from './theme';
import { roundStep } from './viewport';

/** Smaller cells would only be a haze. */
const SMALLEST_CELL = 7;

export const backdrop = (fill: string): Markup => svg`<rect width="${WIDTH}" height="${BOARD_HEIGHT}" fill="${fill}"/>`;

/** One tile, repeated from `origin`, so that the size of the picture does not grow with the distances. */
export function tiled(tile: Point, origin: Point, lines: Part): Part {
  if (tile.y < SMALLEST_CELL) return false;
  return svg`<pattern id="grid" patternUnits="userSpaceOnUse" x="${origin.x % tile.x}" y="${origin.y % tile.y}"
    width="${tile.x}" height="${tile.y}"><path d="${lines}" fill="none" stroke="${COLOURS.line}"
    stroke-opacity="${tile.y < 16 ? 0.13 : 0.22}"/></pattern>${backdrop('url(#grid)')}`;
}

export const cellsInWords = (count: number, one: string, many: string): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

export function scaleBar(cell: number, inWords: (cells: number) => string): Markup {
  const cells = roundStep(110 / cell);
  const y = BOARD_HEIGHT - 16;
  return svg`<path d="M16 ${y - 4}v4h${cells * cell}v-4" fill="none" stroke="${COLOURS.faint}" stroke-width="1.5"/>
    ${label(inWords(cells), { x: 24 + cells * cell, y: y - 2 }, { size: 12, colour: COLOURS.faint, outlined: true })}`;
}

/** An arrow in a dial at the top right. `slot` counts dials from the corner. */
export function dial(slot: number, heading: number, caption: string): Markup {
  const x = WIDTH - 50 - slot * 84;
  return svg`<g transform="translate(${x} 32)"><circle r="19" fill="${COLOURS.dark}" fill-opacity=".6"
    stroke="${COLOURS.line}" stroke-opacity=".5"/><path d="M0-13 7 9 0 4-7 9z" fill="${COLOURS.ink}"
    transform="rotate(${heading})"/></g>
    ${label(caption, { x, y: 63 }, { size: 12, anchor: 'middle', colour: COLOURS.faint, outlined: true, room: 88 })}`;
}
