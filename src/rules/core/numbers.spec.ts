import fc from 'fast-check';
import { tidy } from './numbers';

describe('tidy', () => {
  it('drops binary noise', () => {
    expect([0.1 + 0.2, 1.1 * 3, 2.5, 1 / 3].map(tidy)).toEqual([0.3, 3.3, 2.5, 0.33333333333333]);
  });

  it('gives any fraction as its first 14 digits', () => {
    const decimal = fc.tuple(fc.maxSafeInteger(), fc.nat(14), fc.nat(6));
    const short = decimal.map(([digits, cut, places]) => Math.trunc(digits / 10 ** cut) / 10 ** places);
    const fraction = fc.oneof(short, fc.double({ noNaN: true })).filter((value) => !Number.isInteger(value));
    const property = fc.property(fraction, (value) => tidy(value) === Number(value.toPrecision(14)));
    fc.assert(property, { seed: 8, numRuns: 5000 });
  });
});
