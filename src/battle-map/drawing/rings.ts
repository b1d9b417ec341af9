import { type PairRange, TIERS } from '../../rules/core/encounter/state.shapes';
import { inWords } from '../../rules/core/ids';
import { backdrop } from './grid';
import { type Part, svg } from './markup';
import type { Board, MapShip, MapState, Piece, Token } from './scene';
import { figure, label, type Point } from './text';
import { BOARD_CENTRE, BOARD_HEIGHT, COLOURS, WIDTH } from './theme';
import { roundStep } from './viewport';

// A book without a map knows only the distance of each pair. So one ship is the centre, and the rest lie on rings.

const MARGIN_WIDTH = 96;
const FAN_HEIGHT = BOARD_HEIGHT - 130;

interface Scale {
  measure(pair: PairRange): ReturnType<Board['distance']>;
  /** For the distances from the centre: how far out each lies, from 0 to 1, and the rings to draw. */
  fit(sizes: number[]): { reach(size: number): number; rings: { edge: number; caption: string; captionAt: number }[] };
}

const inFeet = (feet: number) => `${figure(feet)} ft`;

const FEET: Scale = {
  measure: ({ rangeFt }) => (rangeFt === undefined ? undefined : { size: rangeFt, text: inFeet(rangeFt) }),
  fit(sizes) {
    const farthest = Math.max(200, ...sizes);
    const step = roundStep(farthest / 2.5);
    const count = Math.ceil(farthest / step);
    // The innermost ring is 0 ft, which leaves room for two ships that touch.
    const reach = (feet: number) => 0.1 + (0.78 * feet) / (count * step);
    const ringAt = (feet: number) => ({ edge: reach(feet), caption: inFeet(feet), captionAt: reach(feet) });
    return { reach, rings: Array.from({ length: count + 1 }, (_, ring) => ringAt(ring * step)) };
  },
};

const BANDS: Scale = {
  measure({ tier }) {
    const size = TIERS.findIndex((name) => name === tier);
    return tier === undefined || size < 0 ? undefined : { size, text: inWords(tier).toLowerCase() };
  },
  fit() {
    const reach = (tier: number) => 0.12 + tier * 0.195;
    const rings = TIERS.map((name, tier) => ({
      edge: reach(tier + 0.5),
      caption: inWords(name),
      captionAt: reach(tier || 0.3),
    }));
    return { reach, rings };
  },
};

const share = (index: number, count: number): number => (count > 1 ? index / (count - 1) - 0.5 : 0);
const fanned = (index: number, count: number): number => share(index, count) * Math.min(FAN_HEIGHT, count * 70);

/** A strip at the left for the ships whose distance from the centre the book does not keep, such as its allies. */
function margin(): Part {
  const caption = { size: 12, anchor: 'middle', colour: COLOURS.faint } as const;
  return [
    svg`<rect width="${MARGIN_WIDTH}" height="${BOARD_HEIGHT}" fill="${COLOURS.frame}" fill-opacity=".85"/>`,
    label('Unmeasured', { x: MARGIN_WIDTH / 2, y: BOARD_HEIGHT - 16 }, caption),
  ];
}

function ringBoard(scale: Scale, { ranges = [] }: MapState, pieces: readonly Piece[]): Board {
  const pairName = (keys: readonly string[]) => JSON.stringify(keys.toSorted());
  const measured = new Map(ranges.map((pair) => [pairName(pair.ships), scale.measure(pair)]));
  const distance = (a: MapShip, b: MapShip) => measured.get(pairName([a.key, b.key]));
  const focus = pieces.find(({ ship }) => !ship.out) ?? pieces[0];
  const others = pieces
    .filter((piece) => piece !== focus)
    .map((piece) => ({ piece, size: focus && distance(focus.ship, piece.ship)?.size }));
  const ranged = others.flatMap(({ piece, size }) => (size === undefined ? [] : { piece, size }));
  const aside = others.filter(({ piece, size }) => size === undefined && !piece.ship.out);

  const centre = { x: aside.length > 0 ? MARGIN_WIDTH + 56 : 72, y: BOARD_CENTRE.y };
  const span = WIDTH - centre.x - 10;
  const { reach, rings } = scale.fit(ranged.map(({ size }) => size));
  const length = pieces.length > 12 ? 32 : 50;
  const token = (piece: Piece, at: Point, facesEast: boolean): Token => {
    return { ...piece, at, heading: facesEast ? 90 : 270, length, beam: length * 0.52, clearance: length };
  };
  const onRings = ranged.map(({ piece, size }, index) => {
    const radius = reach(size) * span;
    const angle = fanned(index, ranged.length) / Math.max(radius, FAN_HEIGHT / 2.6);
    const at = { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
    return token(piece, at, piece.ship.side === focus?.ship.side);
  });
  const inMargin = aside.map(({ piece }, index) =>
    token(piece, { x: MARGIN_WIDTH / 2, y: centre.y + fanned(index, aside.length) + (aside.length % 2) * 36 }, true),
  );
  const ground = rings.map(({ edge, caption, captionAt }) => {
    const radius = captionAt * span;
    const drop = Math.min(radius * 0.86, BOARD_HEIGHT / 2 - 16);
    const at = { x: centre.x + Math.sqrt(radius ** 2 - drop ** 2), y: centre.y - drop };
    return svg`<circle cx="${centre.x}" cy="${centre.y}" r="${edge * span}" fill="#5c9dff" fill-opacity=".045"
      stroke="${COLOURS.line}" stroke-opacity=".3"/>
      ${label(caption, at, { size: 12, anchor: 'middle', colour: COLOURS.faint, outlined: true })}`;
  });
  return {
    ground: [backdrop(COLOURS.space), ground, aside.length > 0 && margin()],
    tokens: [...(focus ? [token(focus, centre, true)] : []), ...onRings, ...inMargin],
    measuredFrom: focus?.ship,
    distance,
    key: [{ text: `Rings measure from ship ${focus?.number}; bearings mean nothing` }],
  };
}

export const rangeBoard = (state: MapState, pieces: readonly Piece[]): Board => ringBoard(FEET, state, pieces);
export const tierBoard = (state: MapState, pieces: readonly Piece[]): Board => ringBoard(BANDS, state, pieces);
