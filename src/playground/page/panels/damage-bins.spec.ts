import { binsOf } from './damage-bins';

it('keeps a gap where an amount cannot be dealt', () => {
  const bins = binsOf([
    { damage: 2, chance: 0.5 },
    { damage: 4, chance: 0.25 },
  ]);
  expect(bins).toEqual([
    { from: 2, to: 2, chance: 0.5, atLeast: 0.75 },
    { from: 3, to: 3, chance: 0, atLeast: 0.25 },
    { from: 4, to: 4, chance: 0.25, atLeast: 0.25 },
  ]);
});

it('gathers 128 amounts three to a bar, with two in the last', () => {
  const bins = binsOf(Array.from({ length: 128 }, (_, at) => ({ damage: at + 1, chance: 1 / 128 })));
  expect(bins).toHaveLength(43);
  expect(bins[0]).toEqual({ from: 1, to: 3, chance: 3 / 128, atLeast: 1 });
  expect(bins[42]).toEqual({ from: 127, to: 128, chance: 2 / 128, atLeast: 2 / 128 });
});
