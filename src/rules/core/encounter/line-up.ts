import { type Hex, stepped, turned } from '../geometry/hex';
import type { Heading } from '../geometry/hex-course';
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

/** Where a latecomer comes in on hexes: as given, or off its ally's quarter, or else so far ahead of `near`, facing it. */
export function arrivalHex(
  { position, facing }: { position?: Hex; facing?: number },
  ally: Heading | undefined,
  near: Heading,
  hexesOff: () => number,
): Heading {
  const usual = ally?.facing ?? turned(near.facing, 3);
  const { q, r } = position ?? (ally ? stepped(ally, turned(ally.facing, 2)) : stepped(near, near.facing, hexesOff()));
  return { q, r, facing: facing ?? usual };
}
