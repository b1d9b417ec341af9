import { invalidRequest } from '../problem';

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
