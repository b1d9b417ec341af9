import fc from 'fast-check';
import { Budget } from '../budget';
import { rollTable } from './dice';
import { parseDice } from './expression';
import { GivenSource } from './given-source';
import { PlayDice } from './play-dice';
import { FixedSource, SeededSource } from './sources';

const diceOf = (source) => new PlayDice(source, new Budget(), []);
const problemOf = (work) => {
  try {
    return work();
  } catch (error) {
    return { code: error.code, ...error.details };
  }
};

describe('dice modes', () => {
  it.each([
    ['average', 16],
    ['min', 3],
    ['max', 30],
  ])('takes 3d10 at its %s as %i', (mode, total) => {
    expect(diceOf(new FixedSource(mode)).sum(3, 10, 'damage')).toBe(total);
  });

  it('takes the next valid row of a table, wrapping round, and records it so that it replays', () => {
    const table = rollTable(20, [
      { upTo: 5, id: 'a' },
      { upTo: 9, id: 'b' },
      { upTo: 20, id: 'c' },
    ]);
    const valid = ({ id }) => id === 'b';
    const dice = diceOf(new FixedSource('max'));
    expect(dice.table(table, 'critical', valid).id).toBe('b');
    expect(diceOf(new GivenSource(dice.record, undefined)).table(table, 'critical', valid).id).toBe('b');
  });
});

describe('seeded dice', () => {
  it('draws its faces from SHA-512 of the block and the seed', () => {
    // `printf '0:abc' | sha512sum`, read as 16-bit numbers, each modulo 20 plus 1.
    const dice = diceOf(new SeededSource('abc'));
    expect([1, 2, 3].map(() => dice.d20('test'))).toEqual([3, 15, 16]);
  });

  it('goes on from a stored position as if it had never stopped', () => {
    const whole = new SeededSource('abc');
    whole.roll(45, 6, '', undefined);
    const resumed = new SeededSource('abc', whole.position);
    expect(resumed.roll(100, 20, '', undefined)).toBe(whole.roll(100, 20, '', undefined));
  });

  it('favours no face', () => {
    const dice = new PlayDice(new SeededSource('fair'), new Budget());
    const counts = Array(20).fill(0);
    for (let roll = 0; roll < 40_000; roll++) counts[dice.d20('test') - 1]++;
    const chiSquared = counts.reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0);
    // The 99.9th percentile with 19 degrees of freedom.
    expect(chiSquared).toBeLessThan(43.8);
  });
});

describe("the players' own dice", () => {
  it('keeps a queue for each size, and lets a mode roll the rest', () => {
    const given = [
      { sides: 6, value: 2 },
      { sides: 20, value: 17 },
      { sides: 6, value: 9, count: 2 },
    ];
    const dice = diceOf(new GivenSource(given, new FixedSource('max')));
    expect([dice.d20('attack'), dice.sum(4, 6, 'damage')]).toEqual([17, 2 + 9 + 6]);
  });

  it('says exactly which dice are missing', () => {
    const dice = diceOf(new GivenSource([{ sides: 10, value: 4 }], undefined));
    expect(problemOf(() => dice.sum(3, 10, 'damage'))).toMatchObject({
      code: 'dice-needed',
      needed: { count: 2, sides: 10, reason: 'damage' },
    });
  });

  it('refuses a die that cannot show its value, and one that was not needed', () => {
    expect(problemOf(() => new GivenSource([{ sides: 6, value: 7 }], undefined)).code).toBe('invalid-request');
    expect(problemOf(() => new GivenSource([{ sides: 6, value: 3 }], undefined).refuseLeftOvers())).toMatchObject({
      code: 'dice-left-over',
      errors: [{ path: '/dice/rolls/0' }],
    });
  });

  it('gives the same totals from any record of rolls', () => {
    const roll = fc.tuple(fc.integer({ min: 1, max: 150 }), fc.constantFrom(2, 4, 6, 10, 20, 100));
    const source = fc.oneof(
      fc.string().map((seed) => new SeededSource(seed)),
      fc.constantFrom('average', 'min', 'max').map((mode) => new FixedSource(mode)),
    );
    const replays = fc.property(fc.array(roll), source, (rolls, first) => {
      const dice = diceOf(first);
      const totals = rolls.map(([count, sides]) => dice.sum(count, sides, 'test'));
      const again = diceOf(new GivenSource(dice.record, undefined));
      expect(rolls.map(([count, sides]) => again.sum(count, sides, 'test'))).toEqual(totals);
      expect(again.record).toEqual(dice.record);
    });
    fc.assert(replays, { seed: 1, numRuns: 50 });
  });
});

describe('dice expressions', () => {
  it.each([
    ['3d10', { count: 3, sides: 10, bonus: 0 }],
    [' D6 ', { count: 1, sides: 6, bonus: 0 }],
    ['2d6 − 1', { count: 2, sides: 6, bonus: -1 }],
    ['7', { count: 0, sides: 1, bonus: 7 }],
  ])('reads %s', (text, expression) => expect(parseDice(text)).toEqual(expression));

  it('reads any text as dice within the limits, or refuses it by name', () => {
    const text = fc.oneof(fc.string(), fc.stringMatching(/^[0-9d+ -]{0,12}$/));
    const readOrRefused = fc.property(text, (one) => {
      const result = problemOf(() => parseDice(one));
      return result.code === 'invalid-request' || (result.count <= 1000 && result.sides >= 1 && result.sides <= 1000);
    });
    fc.assert(readOrRefused, { seed: 1, numRuns: 1000 });
  });
});
