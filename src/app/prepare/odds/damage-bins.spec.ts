import { binsOf } from './damage-bins';

it('leaves misses out, and gives each amount its own bin while they are few', () => {
  const distribution = [0, 3, 5].map((damage) => ({ damage, chance: damage === 0 ? 0.5 : 0.25 }));
  expect(binsOf(distribution)).toEqual([
    { from: 3, to: 3, chance: 0.25, atLeast: 0.5 },
    { from: 4, to: 4, chance: 0, atLeast: 0.25 },
    { from: 5, to: 5, chance: 0.25, atLeast: 0.25 },
  ]);
});

it('cuts a d100 into 25 spans of 4', () => {
  const bins = binsOf(Array.from({ length: 100 }, (_, index) => ({ damage: index + 1, chance: 0.01 })));
  expect(bins).toHaveLength(25);
  expect(bins.at(-1)).toEqual({ from: 97, to: 100, chance: expect.closeTo(0.04), atLeast: expect.closeTo(0.04) });
});

it('has no bins for a shot that cannot hurt', () => expect(binsOf([{ damage: 0, chance: 1 }])).toEqual([]));
