import { inWords, percent } from './format';

it.each([
  ['creaturesWithin5Ft', 'Creatures within 5 ft'],
  ['creaturesWithin30Ft', 'Creatures within 30 ft'],
  ['spellSaveDc', 'Spell save DC'],
  ['light-ballista', 'Light ballista'],
])('%s reads %s', (name, words) => expect(inWords(name)).toBe(words));

it('never rounds a chance to nothing or to a certainty', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});
