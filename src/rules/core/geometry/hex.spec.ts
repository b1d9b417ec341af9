import fc from 'fast-check';
import { bearing, facingToward, hexDistance, sidesOff, stepped, turned, turnsBetween } from './hex';

const hex = fc.record({ q: fc.integer({ min: -50, max: 50 }), r: fc.integer({ min: -50, max: 50 }) });
const facing = fc.integer({ min: 0, max: 5 });
const holds = (...property) => fc.assert(fc.property(...property), { seed: 1 });

describe('hexes', () => {
  it('counts facings clockwise from north', () => {
    expect([0, 1, 2, 3].map((side) => stepped({ q: 0, r: 0 }, side))).toEqual([
      { q: 0, r: -1 },
      { q: 1, r: -1 },
      { q: 1, r: 0 },
      { q: 0, r: 1 },
    ]);
  });

  it('finds the distance and bearing of a straight run', () =>
    holds(hex, facing, fc.integer({ min: 1, max: 30 }), (from, side, hexes) => {
      const to = stepped(from, side, hexes);
      return hexDistance(from, to) === hexes && bearing(from, to) === side && sidesOff(from, side, to) === 0;
    }));

  it('comes one hex nearer by stepping toward a hex', () =>
    holds(hex, hex, (from, to) => {
      fc.pre(hexDistance(from, to) > 0);
      return hexDistance(stepped(from, facingToward(from, to)), to) === hexDistance(from, to) - 1;
    }));

  it('turns the short way round', () =>
    holds(
      facing,
      facing,
      (from, to) => turned(from, turnsBetween(from, to)) === to && Math.abs(turnsBetween(from, to)) <= 3,
    ));
});
