import { inWords } from '../../core/ids';
import { hitPointsOf, plightOf } from '../description';
import { type KeyEntry, type MapShip, paintOf, type Piece } from '../pieces';
import { movedTo, node, type Part } from '../svg/nodes';
import { figure, label, shortened, widthOf } from '../svg/text';
import { COLOURS } from '../theme';
import { healthBar } from '../tokens';

export const WIDTH = 720;
const GAP = 10;
const CARD_HEIGHT = 70;
const KEY_LINE = 24;

/** A part of the picture whose height depends on what it holds. */
interface Block {
  marks: Part;
  height: number;
}

function factsOf({ side, hull, crew, speedFt, heightFt }: MapShip): string {
  const facts = [
    side,
    hull && inWords(hull).toLowerCase(),
    crew !== undefined && `crew ${figure(crew)}`,
    speedFt !== undefined && `speed ${figure(speedFt)} ft`,
    heightFt !== undefined && `height ${figure(heightFt)} ft`,
  ];
  return facts.filter(Boolean).join(' · ');
}

function card(piece: Piece, width: number): Part {
  const { ship, number, awaited, health } = piece;
  const points = hitPointsOf(ship) ?? 'hp unknown';
  const plight = plightOf(ship);
  const room = width - 54;
  const small = { size: 12, colour: COLOURS.faint, room };
  const pointsWidth = Math.min(room / 2, widthOf(points, 12));
  const ink = ship.out ? COLOURS.faint : COLOURS.ink;
  return [
    node('rect', { width, height: CARD_HEIGHT, rx: 8, fill: COLOURS.card, stroke: awaited && COLOURS.turn }),
    node('circle', { cx: 22, cy: 22, r: 12, fill: paintOf(piece), stroke: piece.colour, 'stroke-width': 2 }),
    label(String(number), { x: 22, y: 22 }, { anchor: 'middle', bold: true, colour: COLOURS.dark }),
    label(ship.name, { x: 44, y: 17 }, { size: 14, bold: true, colour: ink, room: (room - pointsWidth - 8) / 1.08 }),
    label(points, { x: width - 10, y: 17 }, { ...small, anchor: 'end', room: room / 2 }),
    label(factsOf(ship), { x: 44, y: plight ? 42 : 48 }, small),
    health !== undefined && healthBar({ x: 44, y: 28 }, room, health),
    plight !== '' && label(plight, { x: 44, y: 58 }, { ...small, colour: ship.out ? '#ff8f8f' : COLOURS.warning }),
  ];
}

export function drawRoster(pieces: readonly Piece[]): Block {
  const columns = pieces.length > 8 ? 3 : 2;
  const width = (WIDTH - GAP) / columns - GAP;
  const marks = pieces.map((piece, index) => {
    const x = GAP + (index % columns) * (width + GAP);
    const y = Math.floor(index / columns) * (CARD_HEIGHT + GAP);
    return movedTo({ x, y }, card(piece, width));
  });
  return { marks, height: Math.ceil(pieces.length / columns) * (CARD_HEIGHT + GAP) };
}

/** What the marks on this board mean, in as many lines as that takes. */
export function drawKey(entries: readonly KeyEntry[]): Block {
  const at = { x: 16, y: 18 };
  const marks = entries.map(({ icon, text: whole }) => {
    const text = shortened(whole, 12, WIDTH / 2);
    const indent = icon ? 24 : 0;
    const width = indent + widthOf(text, 12);
    if (at.x + width > WIDTH - GAP) Object.assign(at, { x: 16, y: at.y + KEY_LINE });
    const { x, y } = at;
    at.x += width + 16;
    return [
      icon && movedTo({ x: x + 9, y }, icon),
      label(text, { x: x + indent, y }, { size: 12, colour: COLOURS.faint }),
    ];
  });
  return { marks, height: entries.length > 0 ? at.y + 18 : GAP };
}
