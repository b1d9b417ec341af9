import fc from 'fast-check';
import { Carry } from '../log/carry';
import { journey, type JourneyRules } from './journey';
import { Shifts } from './pace';

/** 60 mph, so that a mile is a minute. */
const timeOf = ({ miles }) => ({
  kind: 'air' as const,
  miles,
  speedMph: 60,
  minutes: miles,
  elapsedDays: miles / 1440,
});
const hours = (count) => ({ kind: 'air' as const, miles: count * 60 });

function sail(legs, rules: Omit<JourneyRules<never, never>, 'ctx'>, log: object = { carry: new Carry() }) {
  const ctx = { log, warnings: new Set() };
  return { ...journey(legs, timeOf, { ...rules, ctx } as never), warnings: [...ctx.warnings] };
}

describe('shifts', () => {
  const inShifts = { shiftHours: () => 8 };

  it('rest between shifts and never after the last: 72 hours at 8 a day take 8 days and 8 hours', () => {
    expect(sail([hours(72)], inShifts).elapsedDays).toBeCloseTo(8 + 8 / 24, 9);
  });

  it('take as long however the hours are split between entries', () => {
    const property = fc.property(fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1 }), (thirds) => {
      const log = { carry: new Carry() };
      const days = thirds.reduce((sum, count) => sum + sail([hours(count / 3)], inShifts, log).elapsedDays, 0);
      const total = thirds.reduce((a, b) => a + b);
      expect(days).toBeCloseTo((total / 3 + 16 * (Math.ceil(total / 24) - 1)) / 24, 9);
    });
    fc.assert(property, { seed: 14 });
  });

  it.each([
    [16, 8],
    [10, 6 + 8],
  ])('count %d hours in port toward the rest', (rested, taken) => {
    const log = { carry: new Carry() };
    sail([hours(8)], inShifts, log);
    new Shifts(log.carry).rest(rested / 24);
    expect(sail([hours(8)], inShifts, log).elapsedDays).toBeCloseTo(taken / 24, 9);
  });

  it('fly 12 hours in a day and 4 hours', () => {
    const log = { carry: new Carry(), mostDays: 28 / 24 };
    expect(sail([hours(20)], inShifts, log).totalMinutes).toBeCloseTo(12 * 60);
    expect(log).toMatchObject({ underWay: { legs: [{ miles: expect.closeTo(8 * 60) }] } });
  });
});

describe('a limit', () => {
  const spent = { rule: 'fuel', reason: 'its fuel is spent' };

  it('stops the ship in mid-leg, and says how far short', () => {
    let minutes = 90;
    const rules = { limits: () => [{ ...spent, minutes }], sailed: (time) => void (minutes -= time.minutes) };
    expect(sail([hours(1), hours(1), hours(2)], rules)).toMatchObject({
      totalMinutes: 90,
      legs: [{ miles: 60 }, { miles: 30, unfinished: true }],
      stopped: { leg: 1, ...spent, milesLeft: 150 },
      warnings: ['The ship stops 150 miles short, because its fuel is spent.'],
    });
  });

  it('by the calendar counts the rests', () => {
    const rules = { shiftHours: () => 8, limits: () => [{ ...spent, days: 1 }] };
    expect(sail([hours(20)], rules)).toMatchObject({ totalMinutes: 8 * 60, stopped: { milesLeft: 12 * 60 } });
  });

  it('lets a ship arrive on the last of its means, and keeps one that has none from setting out', () => {
    expect(sail([hours(1)], { limits: () => [{ ...spent, minutes: 60 }] }).stopped).toBeUndefined();
    expect(() => sail([hours(1)], { limits: () => [spent] })).toThrow('cannot set out, because its fuel is spent');
  });
});
