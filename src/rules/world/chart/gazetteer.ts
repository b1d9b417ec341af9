import { type Part } from '../../board/svg/nodes';
import { widthOf } from '../../board/svg/text';
import { sumOf } from '../../core/numbers';
import { counted, shown } from '../../core/words';
import { classOf, nameOf, type Place } from '../places/place.shapes';
import { COLOURS, grouped, inMilesText, MARGIN, type Panel, type Point, text } from './canvas';
import { bodyMark, inkFor, placeGroup, portMark, radiusOf, shipGroup, shipMark } from './marks';
import type { Scene, Sighting } from './sightings';

const LEAST_COLUMN = 220;
const GUTTER = 22;
const INDENT = 14;
const LINE = 19;
const GAP = 9;

interface Row {
  height: number;
  draw(topLeft: Point, width: number): Part;
}

/** Rows that stay in one column if they can. */
export type Block = Row[];

function row(
  depth: number,
  words: { name: string; colour: string; detail: string },
  draw: (icon: Point, lines: Part[]) => Part,
): Row {
  const { name, colour, detail } = words;
  const isHead = depth === 0;
  return {
    height: isHead && detail ? 2 * LINE - 3 : LINE,
    draw({ x, y }, width) {
      const left = x + 20 + Math.min(depth, 4) * INDENT;
      const room = x + width - left;
      const detailRoom = isHead ? room : room - widthOf(name, 13) - 6;
      const at = isHead ? { x: left, y: y + LINE + 6 } : { x: x + width, y: y + LINE / 2 };
      const lines = [text(name, { x: left, y: y + LINE / 2 }, { size: isHead ? 14 : 13, colour, bold: isHead, room })];
      if (detail && detailRoom > 40)
        lines.push(
          text(detail, at, {
            size: 11,
            colour: COLOURS.faint,
            room: detailRoom * 1.15,
            anchor: isHead ? undefined : 'end',
          }),
        );
      return draw({ x: left - 12, y: y + LINE / 2 }, lines);
    },
  };
}

function detailOf(place: Place, isHead: boolean): string {
  const { kind, orbit, position, hidden } = place;
  const days = orbit?.periodDays;
  const turn =
    days &&
    (days < 1000
      ? counted(Number(days.toPrecision(3)), 'day')
      : counted(Number((days / 365.25).toPrecision(3)), 'year'));
  const offset = (miles: number, ways: string) => `${grouped(Math.abs(Math.round(miles)))} ${ways[Number(miles < 0)]}`;
  const parts = [
    hidden && 'hidden',
    isHead && kind === 'body' && classOf(place),
    orbit && inMilesText(orbit.radiusMiles),
    isHead && turn,
    isHead && position && `${offset(position.xMiles, 'EW')}, ${offset(position.yMiles, 'NS')}`,
  ];
  return parts
    .filter(Boolean)
    .join(' · ')
    .replace(/^[A-J]$/, 'Class $&');
}

function shipRow({ ship, underWay }: Sighting, depth: number, { atlas }: Scene): Row {
  const to = atlas.at(underWay?.to);
  const due = underWay?.arrivalDay === undefined ? '' : `, due on day ${shown(underWay.arrivalDay)}`;
  const detail = to ? `${underWay?.track.medium === 'flow' ? 'In the Flow for' : 'For'} ${nameOf(to)}${due}` : '';
  return row(depth, { name: ship.name, colour: COLOURS.ship, detail }, (icon, lines) =>
    shipGroup(ship, shipMark(icon, 0.7), lines),
  );
}

/** A place, the ships that are at it, and all that is in it. What circles a centre has a block of its own. */
export function placeBlock(place: Place, scene: Scene, isCentre = false, depth = 0): Block {
  const words = { name: nameOf(place), colour: inkFor(place, COLOURS.ink), detail: detailOf(place, depth === 0) };
  const mark = (icon: Point) =>
    place.kind === 'port'
      ? portMark(place, icon, 5)
      : bodyMark(place, icon, Math.min(depth === 0 ? 7 : 4, radiusOf(place)));
  const inside = scene.atlas
    .childrenOf(place.id)
    .filter(({ kind, orbit }) => kind === 'port' || !isCentre || !orbit?.radiusMiles);
  return [
    row(depth, words, (icon, lines) => placeGroup(place, mark(icon), lines)),
    ...shipsAt(place.id, scene).map((sighting) => shipRow(sighting, depth + 1, scene)),
    ...inside
      .toSorted((a, b) => Number(a.kind === 'body') - Number(b.kind === 'body'))
      .flatMap((child) => placeBlock(child, scene, isCentre, depth + 1)),
  ];
}

export const shipsAt = (id: string | undefined, { byPlace }: Scene): readonly Sighting[] => byPlace.get(id) ?? [];

export const shipBlock = (sighting: Sighting, scene: Scene): Block => [shipRow(sighting, 0, scene)];

/** The list below a drawing, in columns of about equal height. */
export function gazetteer(blocks: readonly Block[], width: number): Panel {
  const columns = Math.min(3, Math.floor(width / LEAST_COLUMN));
  const columnWidth = (width - 2 * MARGIN - (columns - 1) * GUTTER) / columns;
  const heightOf = (block: Block) => sumOf(block, ({ height }) => height) + GAP;
  const share = sumOf(blocks, heightOf) / columns;
  const pieces = blocks.flatMap((block) =>
    heightOf(block) > Math.max(share, 20 * LINE) ? block.map((one) => [one]) : [block],
  );
  const total = sumOf(pieces, heightOf);
  const bottoms = Array<number>(columns).fill(18);
  let before = 0;
  const drawn = pieces.map((block) => {
    const middle = before + heightOf(block) / 2;
    const column = pieces.length <= columns ? pieces.indexOf(block) : Math.floor((middle / total) * columns);
    before += heightOf(block);
    let y = bottoms[column] ?? 0;
    bottoms[column] = y + heightOf(block);
    return block.map((one) =>
      one.draw({ x: MARGIN + column * (columnWidth + GUTTER), y: (y += one.height) - one.height }, columnWidth),
    );
  });
  return { height: Math.max(...bottoms) + 10, marks: drawn };
}
