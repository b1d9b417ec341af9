import fc from 'fast-check';
import { distance } from 'fastest-levenshtein';
import { Vocabulary } from './spelling';

it('finds just the words that measuring every one would', () => {
  // "a", "á" and "š" share a bit.
  const word = fc.string({ unit: fc.constantFrom(...'abcdeáš1'), minLength: 1, maxLength: 7 });
  const property = fc.property(fc.uniqueArray(word, { minLength: 40 }), word, fc.nat(2), (known, given, edits) => {
    const found = new Vocabulary(known).near(given, edits).map((near) => near.word);
    expect(found.sort()).toEqual(known.filter((other) => distance(given, other) <= edits).sort());
  });
  fc.assert(property, { seed: 9, numRuns: 300 });
});
