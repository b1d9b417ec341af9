import { calculate, refusal } from '../../../../../test/support/rules';
import { rulesetNamed, RULESETS } from '../../../registry';
import { duel } from '../../encounter/duel';

const advise = (id, setup, more) =>
  calculate(id, 'refit-advice', { ...setup, ship: 'a', runs: 30, dice: { seed: 'advice' }, ...more });
const sheetOf = (id, ship) => calculate(id, 'sheet', { ship });

/** The book's example ship with one weapon left, and just the crew for it. */
function halfArmed({ id, combat }) {
  const { crew, ...ship } = combat.examples[0].ships[0].ship;
  return { ...ship, weapons: [{ id: sheetOf(id, ship).weapons[0].id }] };
}

describe.each(RULESETS.map((book) => [book.id, book]))('advice in %s', (id, book) => {
  it('fills empty mounts legally, within the budget, and wins clearly more often on other dice', () => {
    const ship = halfArmed(book);
    const prices = book.catalog
      .list('weapons')
      .flatMap(({ id, costGp }) => (costGp === undefined ? { id, costGp: 1000 } : []));
    const { refits, baseline } = advise(id, duel(ship), { budgetGp: 6000, prices, runs: 250 });

    expect(refits.map(({ winRate }) => winRate)).toEqual(refits.map(({ winRate }) => winRate).sort((a, b) => b - a));
    for (const refit of refits) {
      const { legal, cost } = sheetOf(id, refit.ship);
      expect({ legal, costGp: cost.totalGp - sheetOf(id, ship).cost.totalGp }).toEqual({
        legal: true,
        costGp: refit.costGp,
      });
      expect(refit.costGp).toBeLessThanOrEqual(6000);
      expect(refit.winRate).toBeGreaterThan(baseline.winRate);
    }
    const party = (ours) =>
      calculate(id, 'simulation', { ...duel(ours, ship), runs: 250, dice: { seed: 'other' } }).sides[0];
    expect(party(refits[0].ship).interval.low).toBeGreaterThan(party(ship).interval.high);
  });
});

describe('advice', () => {
  const AIR_DUEL = rulesetNamed('airships').combat.examples[0];

  it('buys nothing that has no price, and says what it left out', () => {
    const { refits, unpriced, warnings } = advise('airships', AIR_DUEL, { budgetGp: 1e9 });
    expect(refits).toEqual([]);
    expect(unpriced).toEqual(expect.arrayContaining(['ballista', 'blunt-ram', 'necrodrive']));
    expect(warnings).toEqual([expect.stringMatching(/No legal, priced refit/)]);
  });

  it("buys at the caller's price", () => {
    const { refits } = advise('airships', AIR_DUEL, {
      budgetGp: 250,
      prices: [{ id: 'Ballista', costGp: 200 }],
      runs: 2000,
    });
    expect(refits[0]).toMatchObject({ costGp: 200, changes: ['Add 1 × Ballista.'] });
  });

  it('lists no gain that is within the noise, and no refit that a cheaper one matches', () => {
    const [{ ship }] = rulesetNamed('wayfarer').combat.examples[0].ships;
    const { refits, baseline, runs } = advise('wayfarer', duel(ship), { budgetGp: 20_000, runs: 100 });
    // The standard error of a gap between two rates near a half.
    const noise = Math.sqrt(0.5 / runs);
    expect(refits.length).toBeGreaterThan(0);
    for (const { winRate, costGp } of refits) {
      expect(winRate - baseline.winRate).toBeGreaterThan(noise);
      expect(refits.filter((other) => other.costGp < costGp && other.winRate >= winRate)).toEqual([]);
    }
  });

  it('puts no more aboard than the ship holds', () => {
    const { crewMax } = sheetOf('wayfarer', { hull: 'hammership' }).stats;
    const ship = {
      hull: 'hammership',
      pilot: { level: 9 },
      crew: { count: crewMax - 6 },
      weapons: [{ id: 'light-ballista' }],
    };
    const { refits } = advise('wayfarer', duel(ship), { budgetGp: 100_000, prices: [{ id: 'hand', costGp: 1 }] });
    expect(refits.length).toBeGreaterThan(0);
    for (const refit of refits) expect(sheetOf('wayfarer', refit.ship).stats.crewCount).toBeLessThanOrEqual(crewMax);
  });

  it('keeps the standard armament of a ship that lists no weapons', () => {
    const ship = { hull: 'wasp' };
    const { refits } = advise('concordance', duel(ship), { budgetGp: 1500 });
    const standard = sheetOf('concordance', ship).weapons.map(({ key }) => key);
    const added = refits.filter(({ changes }) => !changes.some((change) => change.startsWith('Replace')));
    expect(added.length).toBeGreaterThan(0);
    for (const refit of added) {
      expect(sheetOf('concordance', refit.ship).weapons.map(({ key }) => key)).toEqual(
        expect.arrayContaining(standard),
      );
    }
  });

  it('hires the crew for new weapons, and counts them where they have a price', () => {
    const uncounted = { hull: 'squidship', pilot: { level: 9 }, weapons: [{ id: 'light-ballista' }] };
    const count = sheetOf('wayfarer', uncounted).stats.crewCount;
    const ship = { ...uncounted, crew: { count } };
    const [best] = advise('wayfarer', duel(ship), { budgetGp: 2000, prices: [{ id: 'hand', costGp: 7 }] }).refits;
    const { crew, ...refitted } = best.ship;
    const { stats, cost } = sheetOf('wayfarer', refitted);
    expect(crew.count).toBeGreaterThanOrEqual(stats.crewCount);
    expect(best.addedCrew).toBe(crew.count - count);
    expect(best.costGp).toBe(cost.totalGp - sheetOf('wayfarer', ship).cost.totalGp + 7 * best.addedCrew);
  });

  it('trains the crew only at a price', () => {
    const setup = rulesetNamed('skyships').combat.examples[0];
    expect(advise('skyships', setup, { budgetGp: 1 })).toMatchObject({
      refits: [],
      unpriced: expect.arrayContaining(['crew-level-4']),
    });
    const { refits } = advise('skyships', setup, {
      budgetGp: 1,
      runs: 200,
      prices: [{ id: 'crew-level-4', costGp: 1 }],
    });
    expect(refits).toMatchObject([{ costGp: 1, ship: { crew: { level: 4 } } }]);
  });

  it.each([
    [{ ship: 'c' }, 'unknown-id', '/ship'],
    [{ prices: [{ id: 'ballistra', costGp: 1 }] }, 'unknown-id', '/prices/0/id'],
    [{ prices: Array(2).fill({ id: 'ballista', costGp: 1 }) }, 'invalid-request', '/prices/1/id'],
    [{ dice: { mode: 'max' } }, 'invalid-request', '/dice'],
  ])('refuses %j', (more, code, path) => {
    expect(refusal('airships', 'refit-advice', { ...AIR_DUEL, ship: 'a', budgetGp: 1, ...more })).toMatchObject({
      code,
      path,
    });
  });
});
