import { placeInWords } from './places';

it.each([
  ['hexes', { q: 0, r: -2 }, '2 north'],
  ['hexes', { q: 1, r: -3 }, '2 north, 1 north-east'],
  ['hexes', { q: 3, r: -1 }, '1 north-east, 2 south-east'],
  ['hexes', { q: -2, r: 3 }, '1 south, 2 south-west'],
  ['hexes', { q: -1, r: -1 }, '1 north, 1 north-west'],
  ['squares', { x: -2, y: 1 }, '1 south, 2 west'],
  ['squares', { x: 0, y: 0 }, 'Where it is'],
])('on %s, %j is %s', (map, place, words) => {
  expect(placeInWords({ map } as never, { position: {} } as never, place)).toBe(words);
});
