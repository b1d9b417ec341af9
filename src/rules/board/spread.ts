import type { Token } from './pieces';
import type { Point } from './svg/text';
import { gapBetween, type Viewport } from './viewport';

export interface PlacedToken extends Token {
  /** Where the ship really is. `at` differs when it had to make room. */
  home: Point;
}

const GOLDEN_TURN = Math.PI * (3 - Math.sqrt(5));
const MOST_TRIES = 3000;

/** The first free spot on a spiral out from `home`. */
function freeSpot(home: Point, taken: readonly Token[], clearance: number, viewport: Viewport): Point {
  for (let step = 0; step < MOST_TRIES; step++) {
    const radius = clearance * 0.36 * Math.sqrt(step);
    const spot = {
      x: home.x + radius * Math.cos(step * GOLDEN_TURN),
      y: home.y + radius * Math.sin(step * GOLDEN_TURN),
    };
    if (
      viewport.holds(spot, 24) &&
      taken.every((other) => gapBetween(other.at, spot) >= (clearance + other.clearance) / 2)
    )
      return spot;
  }
  return home;
}

/** Ships that share a spot stand around it, so that none seems to hold it alone. */
function preferredSpot(token: Token, tokens: readonly Token[]): Point {
  const stack = tokens.filter(({ at }) => gapBetween(at, token.at) < 1);
  if (stack.length < 2 || stack.length > 4) return token.at;
  const angle = Math.PI * (1 + (2 * stack.indexOf(token)) / stack.length);
  const radius = (token.clearance + 1) / 2 / Math.sin(Math.PI / stack.length);
  return { x: token.at.x + radius * Math.cos(angle), y: token.at.y + radius * Math.sin(angle) };
}

/** Moves tokens apart until each can be read. Ships that still fight choose first. */
export function spread(tokens: readonly Token[], viewport: Viewport): PlacedToken[] {
  const placed: PlacedToken[] = [];
  for (const token of tokens.toSorted((a, b) => Number(!!a.ship.out) - Number(!!b.ship.out))) {
    const at = freeSpot(preferredSpot(token, tokens), placed, token.clearance, viewport);
    placed.push({ ...token, at, home: token.at });
  }
  return placed;
}
