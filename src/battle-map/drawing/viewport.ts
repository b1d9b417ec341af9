import type { Piece } from './scene';
import type { Point } from './text';
import { BOARD_CENTRE, BOARD_HEIGHT, WIDTH } from './theme';

const MARGIN = { x: 100, y: 72 };

export const isOnBoard = ({ x, y }: Point, inset = 0): boolean =>
  x >= inset && x <= WIDTH - inset && y >= inset && y <= BOARD_HEIGHT - inset;

export const gapBetween = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The ships that the view must hold: a wreck left far behind should not shrink the fight. */
export function inFocus(pieces: readonly Piece[]): readonly Piece[] {
  const fighting = pieces.filter(({ ship }) => !ship.out);
  return fighting.length > 1 ? fighting : pieces;
}

/** The closest view that holds all the points, at no more than `largest` pixels to their unit. */
export function viewportOf(points: readonly Point[], largest: number) {
  const extent = (axis: keyof Point) => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, scale: (2 * (BOARD_CENTRE[axis] - MARGIN[axis])) / (high - low) };
  };
  const [across, down] = [extent('x'), extent('y')];
  const scale = Math.min(largest, across.scale, down.scale);
  const place = ({ x, y }: Point): Point => ({
    x: BOARD_CENTRE.x + (x - across.middle) * scale,
    y: BOARD_CENTRE.y + (y - down.middle) * scale,
  });
  return { scale, place };
}

/** The largest of 1, 2, 5, 10, 20, 50 and so on that is no more than `most`. */
export function roundStep(most: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, most)));
  return power * ([5, 2].find((step) => step * power <= most) ?? 1);
}
