import type { Point } from './svg/text';

/** The point of the map at the middle of the frame, and the pixels to one of the map's units. */
export interface Camera extends Point {
  scale: number;
}

/** How to look at a battle. Sizes are in pixels, so text is as large at any zoom. */
export interface View {
  width: number;
  height: number;
  /** Left out, the closest view of the ships that still fight. */
  camera?: Camera;
  /** Hexes or squares that the closest view must also hold. */
  alsoShow?: readonly { q?: number; r?: number; x?: number; y?: number }[];
  /** On rings: the key of the ship at the centre. Left out, the first that still fights. */
  centreOn?: string;
  /** How far beyond the frame to draw, so that a drag can move the picture without drawing it again. */
  overscan?: number;
}

export const gapBetween = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Turns points of the map into pixels. */
export class Viewport {
  readonly camera: Camera;

  /** `fit` is the camera that shows the whole fight. */
  constructor(
    readonly frame: View,
    readonly fit: Camera,
  ) {
    this.camera = frame.camera ?? fit;
  }

  /** Fits all the points, at no more than `largest` pixels to their unit. */
  static around(points: readonly Point[], largest: number, frame: View): Viewport {
    const extent = (axis: keyof Point, pixels: number) => {
      const values = points.map((point) => point[axis]);
      const [low, high] = [Math.min(...values), Math.max(...values)];
      const margin = Math.min(72, pixels * 0.15);
      return { middle: (low + high) / 2, scale: (pixels - 2 * margin) / (high - low) };
    };
    const [across, down] = [extent('x', frame.width), extent('y', frame.height)];
    return new Viewport(frame, {
      x: across.middle,
      y: down.middle,
      scale: Math.min(largest, across.scale, down.scale),
    });
  }

  /** All that is drawn: the frame and its overscan. */
  get area() {
    const { width, height, overscan = 0 } = this.frame;
    return { x: -overscan, y: -overscan, width: width + 2 * overscan, height: height + 2 * overscan };
  }

  place({ x, y }: Point): Point {
    const { frame, camera } = this;
    return { x: frame.width / 2 + (x - camera.x) * camera.scale, y: frame.height / 2 + (y - camera.y) * camera.scale };
  }

  /** Whether this pixel is drawn, with `inset` to spare. */
  holds({ x, y }: Point, inset = 0): boolean {
    const { width, height, overscan = 0 } = this.frame;
    const edge = inset - overscan;
    return x >= edge && x <= width - edge && y >= edge && y <= height - edge;
  }
}

/** The largest of 1, 2, 5, 10, 20, 50 and so on that is no more than `most`. */
export function roundStep(most: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, most)));
  return power * ([5, 2].find((step) => step * power <= most) ?? 1);
}
