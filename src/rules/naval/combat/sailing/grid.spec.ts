import fc from 'fast-check';
import { ARC, arcsHolding, distance } from './grid';

const pose = fc.record({
  x: fc.integer({ min: -6, max: 6 }),
  y: fc.integer({ min: -6, max: 6 }),
  facing: fc.integer({ min: 0, max: 3 }),
  squares: fc.integer({ min: 1, max: 4 }),
});

const squaresOf = ({ x, y, facing, squares }) =>
  Array.from({ length: squares }, (_, back) => ({
    x: x - [0, 1, 0, -1][facing] * back,
    y: y - [-1, 0, 1, 0][facing] * back,
    facing: 0,
    squares: 1,
  }));

it('grid: measures the larger gap between the nearest squares', () => {
  const property = fc.property(pose, pose, (a, b) => {
    const gaps = squaresOf(a).flatMap((p) =>
      squaresOf(b).map((q) => Math.max(Math.abs(p.x - q.x), Math.abs(p.y - q.y))),
    );
    expect(distance(a, b)).toBe(Math.min(...gaps));
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  [0, -3, ARC.fore],
  [2, -2, ARC.fore | ARC.starboard],
  [3, -2, ARC.starboard],
  [-1, 1, ARC.port],
  [-2, 4, ARC.aft | ARC.port],
  [-1, 4, ARC.aft],
])('arcs: places the square %i,%i around a ship of three heading north', (x, y, arcs) => {
  expect(arcsHolding({ x: 0, y: 0, facing: 0, squares: 3 }, { x, y, facing: 0, squares: 1 })).toBe(arcs);
});

it('arcs: one square of the target in an arc is enough', () => {
  const property = fc.property(pose, pose, (a, b) => {
    expect(arcsHolding(a, b)).toBe(squaresOf(b).reduce((arcs, square) => arcs | arcsHolding(a, square), 0));
  });
  fc.assert(property, { seed: 1 });
});
