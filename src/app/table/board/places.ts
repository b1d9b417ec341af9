import type { Reachable } from 'skyhelm-rules';
import type { MapShip, MapState, Position } from 'skyhelm-rules/board';

const HEX_FACINGS = ['north', 'north-east', 'south-east', 'south', 'south-west', 'north-west'];
const SQUARE_FACINGS = ['north', 'east', 'south', 'west'];

/** A hex or square in reach, with each way that the ship can face there. */
export interface Place {
  id: string;
  position: Position;
  ways: Reachable[];
}

export const idOfPlace = ({ q, r, x, y }: Position = {}): string => `${q ?? x},${r ?? y}`;

export function placesOf(reach: readonly Reachable[], ship: string | undefined): Place[] {
  const byPlace = Map.groupBy(
    reach.filter((way) => way.ship === ship),
    ({ position }) => idOfPlace(position),
  );
  return [...byPlace].map(([id, ways]) => ({
    id,
    position: ways[0]?.position ?? {},
    ways: ways.sort((a, b) => a.facing - b.facing),
  }));
}

export const facingInWords = (facings: number, facing: number): string =>
  (facings === HEX_FACINGS.length ? HEX_FACINGS : SQUARE_FACINGS)[facing] ?? '';

/** The way there from the ship, such as "2 north, 1 north-east". */
export function placeInWords({ map }: MapState, { position: from = {} }: MapShip, to: Position): string {
  const along = (axis: keyof Position) => (to[axis] ?? 0) - (from[axis] ?? 0);
  const [q, r, x, y] = [along('q'), along('r'), along('x'), along('y')];
  // A hex lies between two neighbouring directions, so at most two of these are above 0.
  const s = -q - r;
  const hexSteps = [
    Math.min(-r, s),
    Math.min(q, -r),
    Math.min(q, -s),
    Math.min(r, -s),
    Math.min(-q, r),
    Math.min(-q, s),
  ];
  const steps = map === 'hexes' ? hexSteps : [-y, x, y, -x];
  const words = steps.flatMap((count, facing) => (count > 0 ? `${count} ${facingInWords(steps.length, facing)}` : []));
  return words.join(', ') || 'Where it is';
}
