/** Axial coordinates of a flat-topped hex: `q` grows to the east and `r` to the south. */
export interface Hex {
  q: number;
  r: number;
}

/** One hex in each facing, clockwise from north. */
const STEP_Q = [0, 1, 1, 0, -1, -1];
const STEP_R = [-1, -1, 0, 1, 1, 0];

/** The facing after `sides` turns to the right; a negative number turns left. */
export const turned = (facing: number, sides: number): number => (((facing + sides) % 6) + 6) % 6;

/** The fewest turns from one facing to another, from −2 (left) to 3 (right). */
export const turnsBetween = (from: number, to: number): number => turned(to - from, 2) - 2;

/** A product may be −0, for which V8 would store every hex in fractions. `| 0` keeps it a small integer. */
export const stepped = (from: Hex, facing: number, hexes = 1): Hex => ({
  q: from.q + (((STEP_Q[facing] ?? 0) * hexes) | 0),
  r: from.r + (((STEP_R[facing] ?? 0) * hexes) | 0),
});

export const sameHex = (a: Hex, b: Hex): boolean => a.q === b.q && a.r === b.r;

export function hexDistance(a: Hex, b: Hex): number {
  const q = b.q - a.q;
  const r = b.r - a.r;
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** The direction of `to` in hex sides clockwise from north, from 0 up to 6: whole along a line of hexes, and 0 in the same hex. */
export function bearing(from: Hex, to: Hex): number {
  const q = to.q - from.q;
  const r = to.r - from.r;
  const distance = hexDistance(from, to);
  if (distance === 0) return 0;
  if (q >= 0 && q + r < 0) return q / distance;
  if (q > 0 && r < 0) return 1 + (q + r) / distance;
  if (q > 0) return 2 + r / distance;
  if (q + r > 0) return 3 - q / distance;
  return r > 0 ? 4 - (q + r) / distance : 5 - r / distance;
}

/** The facing that points most nearly at `to`. */
export const facingToward = (from: Hex, to: Hex): number => Math.round(bearing(from, to)) % 6;

/**
 * How many hex sides `to` lies off a facing, from just over −3 (to port) to 3 (dead astern): 0 is on the line of hexes
 * ahead, and −1 to 1 is the 120° wedge around it.
 */
export function sidesOff(from: Hex, facing: number, to: Hex): number {
  const off = bearing(from, to) - facing;
  if (off > 3) return off - 6;
  return off <= -3 ? off + 6 : off;
}
