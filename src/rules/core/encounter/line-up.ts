import { mapped } from '../objects';
import { invalidRequest } from '../problem';
import type { Combatant } from './battle';

interface Placing<Position> {
  ships: readonly { position?: Position }[];
  rangeFt?: number;
}

/** Each ship's position where the caller places them, or nothing where the book does. */
export function givenPositions<Position>({ ships, rangeFt }: Placing<Position>): Position[] | undefined {
  if (!ships.some(({ position }) => position)) return undefined;
  if (rangeFt !== undefined) throw invalidRequest('Give rangeFt or positions, not both.', '/rangeFt');
  return ships.map(({ position }, index) => {
    if (!position) throw invalidRequest('Give every ship a position, or none.', `/ships/${index}/position`);
    return position;
  });
}

/** Ship indexes from the highest initiative down. Ties go to the highest of each tie-break in turn, then to the first listed. */
export function turnOrder<Ship extends Combatant & { initiative: number }>(
  ships: readonly Ship[],
  ...tieBreaks: ((ship: Ship) => number)[]
): number[] {
  const compare = (a: Ship, b: Ship) =>
    tieBreaks.reduce((lead, scoreOf) => lead || scoreOf(b) - scoreOf(a), b.initiative - a.initiative);
  return mapped(ships.toSorted(compare), ({ index }) => index);
}
