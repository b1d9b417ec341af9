import { type PairRange, TIERS } from '../../core/encounter/state.shapes';
import { inWords } from '../../core/ids';
import { clamp } from '../../core/numbers';
import type { MapShip, MapState, Piece, Terrain, Token } from '../pieces';
import { node, type Part } from '../svg/nodes';
import { figure, label, type Point } from '../svg/text';
import { COLOURS } from '../theme';
import { roundStep, type View, Viewport } from '../viewport';
import { type Scenery, SKY, SPACE } from './scenery';

// A book without a map knows only the distance of each pair. So one ship is the centre, and the rest lie on rings.

const MARGIN_WIDTH = 96;
const CAPTION = { size: 12, anchor: 'middle', colour: COLOURS.faint, outlined: true } as const;
const RING = { fill: '#7db4ff', 'fill-opacity': 0.04, stroke: COLOURS.line, 'stroke-opacity': 0.35 };

interface Scale {
  scenery: Scenery;
  measure(pair: PairRange): ReturnType<Terrain['distance']>;
  /** For the distances from the centre: how far out each lies, from 0 to 1, and the rings to draw. */
  fit(sizes: number[]): { reach(size: number): number; rings: { edge: number; caption: string; captionAt: number }[] };
}

const inFeet = (feet: number) => `${figure(feet)} ft`;

const FEET: Scale = {
  scenery: SPACE,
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
  scenery: SKY,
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

/** A strip at the left for the ships whose distance from the centre the book does not keep, such as its allies. */
function margin(viewport: Viewport): Part {
  const { scale } = viewport.camera;
  const { height } = viewport.frame;
  const box = { ...viewport.place({ x: 0, y: 0 }), width: MARGIN_WIDTH * scale, height: height * scale };
  return [
    node('rect', { ...box, fill: COLOURS.frame, 'fill-opacity': 0.6 }),
    label('Unmeasured', viewport.place({ x: MARGIN_WIDTH / 2, y: height - 16 }), CAPTION),
  ];
}

/** The rings are laid out to fill the frame, so a camera's scale is 1 when it shows them all. */
function ringTerrain(scale: Scale, { ranges = [] }: MapState, pieces: readonly Piece[], view: View): Terrain {
  const { width, height } = view;
  const viewport = new Viewport(view, { x: width / 2, y: height / 2, scale: 1 });
  const fanHeight = Math.max(80, height - 130);
  const fanned = (index: number, count: number) => share(index, count) * Math.min(fanHeight, count * 90);
  const pairName = (keys: readonly string[]) => JSON.stringify(keys.toSorted());
  const measured = new Map(ranges.map((pair) => [pairName(pair.ships), scale.measure(pair)]));
  const distance = (a: MapShip, b: MapShip) => measured.get(pairName([a.key, b.key]));
  const fighting = pieces.filter(({ ship }) => !ship.out);
  const focus = fighting.find(({ ship }) => ship.key === view.centreOn) ?? fighting[0] ?? pieces[0];
  const others = pieces
    .filter((piece) => piece !== focus)
    .map((piece) => ({ piece, size: focus && distance(focus.ship, piece.ship)?.size }));
  const ranged = others.flatMap(({ piece, size }) => (size === undefined ? [] : { piece, size }));
  const aside = others.filter(({ piece, size }) => size === undefined && !piece.ship.out);

  const centre = { x: aside.length > 0 ? MARGIN_WIDTH + 48 : width / 10 + 12, y: height / 2 };
  const span = width - centre.x - 10;
  const { reach, rings } = scale.fit(ranged.map(({ size }) => size));
  const length = pieces.length > 12 ? 32 : clamp(width / 11, 44, 76);
  const token = (piece: Piece, at: Point, facesEast: boolean): Token => {
    return {
      ...piece,
      at: viewport.place(at),
      heading: facesEast ? 90 : 270,
      length,
      beam: length * 0.48,
      clearance: length,
    };
  };
  const onRings = ranged.map(({ piece, size }, index) => {
    const radius = reach(size) * span;
    const angle = fanned(index, ranged.length) / Math.max(radius, fanHeight / 2.6);
    const at = { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
    return token(piece, at, piece.ship.side === focus?.ship.side);
  });
  const inMargin = aside.map(({ piece }, index) =>
    token(piece, { x: MARGIN_WIDTH / 2, y: centre.y + fanned(index, aside.length) + (aside.length % 2) * 36 }, true),
  );
  const ground = rings.map(({ edge, caption, captionAt }) => {
    const radius = captionAt * span;
    const drop = Math.min(radius * 0.86, height / 2 - 16);
    const at = { x: centre.x + Math.sqrt(radius ** 2 - drop ** 2), y: centre.y - drop };
    const { x: cx, y: cy } = viewport.place(centre);
    return [
      node('circle', { cx, cy, r: edge * span * viewport.camera.scale, ...RING }),
      label(caption, viewport.place(at), CAPTION),
    ];
  });
  return {
    viewport,
    backdrop: scale.scenery.backdrop(view),
    ground: [scale.scenery.texture(viewport), ground, aside.length > 0 && margin(viewport)],
    tokens: [...(focus ? [token(focus, centre, true)] : []), ...onRings, ...inMargin].filter(({ at }) =>
      viewport.holds(at),
    ),
    measuredFrom: focus?.ship,
    distance,
    key: [{ text: `Rings measure from ship ${focus?.number}; bearings mean nothing` }],
  };
}

export const rangeTerrain = (state: MapState, pieces: readonly Piece[], view: View): Terrain =>
  ringTerrain(FEET, state, pieces, view);
export const tierTerrain = (state: MapState, pieces: readonly Piece[], view: View): Terrain =>
  ringTerrain(BANDS, state, pieces, view);
