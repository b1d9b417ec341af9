import { pooled } from './pooled-results';

const part = (runs, wins, meanRounds, sampleSeed) => ({
  runs,
  meanRounds,
  drawRate: 1 - wins / runs,
  sides: [{ side: 'party' }],
  ships: [{ key: 'a', meanDamage: meanRounds * 10, outRate: 0 }],
  outcomes: [
    { winner: 'party', reason: 'destroyed', count: wins, sampleSeed },
    { reason: 'max-rounds', count: runs - wins, sampleSeed },
  ],
});

it('weighs each part by its runs', () => {
  const results = pooled([part(75, 45, 4, 'first'), part(25, 5, 8, 'second')]);
  expect(results).toMatchObject({ runs: 100, meanRounds: 5, drawRate: 0.5, ships: [{ meanDamage: 50 }] });
  expect(results.outcomes[0]).toMatchObject({ count: 50, rate: 0.5, sampleSeed: 'first' });
  // Wilson's interval for 50 of 100.
  expect(results.sides).toEqual([
    { side: 'party', winRate: 0.5, interval: { low: expect.closeTo(0.4038, 3), high: expect.closeTo(0.5962, 3) } },
  ]);
});
