import { Budget } from '../budget';
import { rollAttack } from '../dice/d20';
import { rollTable } from '../dice/dice';
import { exactOdds } from './exact-odds';

const oddsOf = (steps, budget = new Budget()) =>
  exactOdds({ tally: { hit: false, critical: false, damageDealt: 0 }, steps }, { budget });
const roll =
  (count, sides) =>
  (tally, { dice }) =>
    void (tally.damageDealt += dice.sum(count, sides, ''));

describe('exact odds', () => {
  it('gives 2d6 its triangle, in one step or in two', () => {
    for (const steps of [[roll(2, 6)], [roll(1, 6), roll(1, 6)]]) {
      const { distribution } = oddsOf(steps);
      expect(distribution).toHaveLength(11);
      for (const { damage, chance } of distribution) expect(chance).toBeCloseTo((6 - Math.abs(damage - 7)) / 36, 11);
    }
  });

  it.each([
    [undefined, 0.5, 0.05],
    ['advantage', 1 - 0.5 ** 2, 1 - 0.95 ** 2],
    ['disadvantage', 0.5 ** 2, 0.05 ** 2],
  ])('hits AC 16 at +5 with %s', (advantage, hitChance, criticalChance) => {
    const odds = oddsOf([
      (tally, { dice }) => {
        ({ hit: tally.hit, critical: tally.critical } = rollAttack(dice, '', 5, 16, advantage));
      },
    ]);
    expect(odds.hitChance).toBeCloseTo(hitChance, 11);
    expect(odds.criticalChance).toBeCloseTo(criticalChance, 11);
  });

  it("shares out the chance of a table's invalid rows", () => {
    const table = rollTable(10, [
      { upTo: 1, damage: 10 },
      { upTo: 6, damage: 0 },
      { upTo: 10, damage: 5 },
    ]);
    const odds = oddsOf([
      (tally, { dice }) => void (tally.damageDealt = dice.table(table, '', ({ damage }) => damage > 0).damage),
    ]);
    expect(odds.distribution).toEqual([
      { damage: 5, chance: 0.8 },
      { damage: 10, chance: 0.2 },
    ]);
  });

  it('follows a step that repeats', () => {
    const chain = (tally, { dice }) => (++tally.damageDealt < 3 && dice.sum(1, 2, '') === 2 ? 'again' : undefined);
    expect(oddsOf([chain]).distribution.map(({ chance }) => chance)).toEqual([0.5, 0.25, 0.25]);
  });

  it('refuses a long run of steps by estimate, before it has spent its budget on them', () => {
    // Step n walks 100 faces for each of about 99n totals, at half a unit: 396 million units in 400 steps.
    let paths = 0;
    const counted = (tally, ctx) => (paths++, roll(1, 100)(tally, ctx));
    expect(() => oddsOf(Array(400).fill(counted))).toThrow(/work budget/);
    expect(paths).toBeLessThanOrEqual(200_000 * 2);
  });

  it('has the mean of 400d10, and refuses dice past the budget before working on them', () => {
    expect(oddsOf([roll(400, 10)]).expectedDamage).toBeCloseTo(2200, 6);
    expect(() => oddsOf([roll(10_000, 1000)])).toThrow(/work budget/);
  });
});
