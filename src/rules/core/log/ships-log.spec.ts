import fc from 'fast-check';
import { calculate, rolls } from '../../../../test/support/rules';
import { logged } from '../../../../test/support/ships-log';

const port = (days, more = {}) => ({ kind: 'port', days, ...more });
const hire = (count, more = {}) => ({ kind: 'hire', count, ...more });
const dismiss = (count, more = {}) => ({ kind: 'dismiss', count, ...more });
const voyage = (...legs) => ({ kind: 'voyage', legs });
/** Both books that count air cruise at 100 million miles a day. */
const space = (days) => ({ kind: 'space', miles: days * 1e8, hoursPerDay: 24 });
const sheetOf = (book, ship) => calculate(book, 'sheet', { ship });

const TEN = { count: 10 };
/** 18 tons, and 40 gp a month in wages. */
const WASP = { hull: 'wasp', crew: TEN };
const GALLEON = { hull: 'galleon', crew: { count: 20 } };
const BREWING = { ...GALLEON, helm: { id: 'forge-helm' }, dailyWorks: ['chillgreen-leaf-tea'] };
const TEA = { id: 'chillgreen-leaf', count: 12 };

describe('one clock', () => {
  it.each([
    ['skyships', { hull: 'caravel' }, 0],
    ['concordance', WASP, 2 * 40],
    ['wayfarer', GALLEON, 30 * 20 * 2.5],
    ['naval', { hull: 'sailing-ship', crew: TEN }, 30 * 10 * 2],
    ['airships', {}, 0],
  ])('charges the same for three stays of 10 days as for one of 30 in %s', (book, ship, costGp) => {
    for (const stays of [[port(30)], [port(10), port(10), port(10)]]) {
      expect(logged(book, ship, ...stays)).toMatchObject({ day: 30, balanceGp: 0 - costGp });
    }
  });

  it.each([
    ['concordance', { ...WASP, crew: { count: 10, quality: 'green' } }, (days) => voyage(space(days))],
    ['concordance', WASP, port],
    ['wayfarer', { ...BREWING, equipment: [TEA] }, port],
    ['naval', { hull: 'sailing-ship', crew: TEN }, port],
  ])('comes to the same however the days between crew changes are split, in %s', (book, ship, spend) => {
    const quarters = fc.array(fc.integer({ min: 1, max: 120 }), { minLength: 1, maxLength: 4 });
    const spell = fc.record({ quarters, change: fc.constantFrom(hire(3), hire(1), dismiss(1)) });
    const property = fc.property(fc.array(spell, { minLength: 1, maxLength: 3 }), (spells) => {
      const kept = (stays) => {
        const requests = spells.flatMap(({ quarters, change }) => [
          ...stays(quarters).map((n) => spend(n / 4)),
          change,
        ]);
        const { day, balanceGp, wagesDueDay, wagesDueGp, spec } = logged(book, ship, ...requests);
        return { day, balanceGp, wagesDueDay, wagesDueGp, spec };
      };
      expect(kept((each) => each)).toEqual(kept((each) => [each.reduce((a, b) => a + b)]));
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it("lets a repair's days pass with their upkeep", () => {
    const ship = { ...WASP, condition: { hp: sheetOf('concordance', WASP).stats.hp - 30 } };
    const { entries, day } = logged('concordance', ship, { kind: 'repair' });
    expect(entries[0]).toMatchObject({ restoredHp: 30, days: 30, repairGp: 30 * 20, wagesGp: 2 * 40, amountGp: -680 });
    expect(day).toBe(30);
  });

  it('refuses a voyage of more than a hundred years', () => {
    expect(() => logged('wayfarer', GALLEON, voyage({ kind: 'air', miles: 1e12 }))).toThrow('at most 36500 days');
  });
});

describe('wages by the month', () => {
  it('counts two months in advance toward the wages of new hands, who keep their own payday', () => {
    const log = logged('concordance', WASP, port(10), hire(5, { quality: 'green' }), port(50), port(10));
    expect(log.entries.map(({ wagesGp }) => wagesGp)).toEqual([40, 5 * 2 * 2, 2 * 40, 5 * 2]);
    expect(log).toMatchObject({ wagesDueDay: 84, wagesDueGp: 40 });
  });

  it('gives nothing back on dismissal, and passes no paid month on to a replacement', () => {
    const { entries } = logged('concordance', WASP, port(1), dismiss(5), hire(5), port(28));
    expect(entries.map(({ amountGp }) => amountGp)).toEqual([-40, 0, -5 * 4 * 2, -5 * 4]);
  });

  it('raises the pay on the day that the crew is promoted', () => {
    const { spec, balanceGp } = logged(
      'concordance',
      { ...WASP, crew: { ...TEN, quality: 'green' } },
      voyage(space(30)),
    );
    expect(spec.crew).toMatchObject({ quality: 'average', service: { travelDays: 2 } });
    expect(balanceGp).toBe(-20 - 40);
  });
});

describe('air', () => {
  it('is rolled once a filling, runs down in space and is renewed in port', () => {
    const filling = (months) => (sheetOf('concordance', WASP).stats.tonnage * months * 28) / 10;
    const out = [port(1, { dice: rolls({ 4: [4] }) }), port(1), voyage(space(10)), voyage(space(5))];
    const away = logged('concordance', WASP, ...out);
    expect(away.entries.map((entry) => entry.rolls.length)).toEqual([1, 0, 0, 0]);
    expect(away.airDaysLeft).toBeCloseTo(filling(8) - 15);
    const home = logged('concordance', WASP, ...out, port(1, { dice: rolls({ 4: [1] }) }));
    expect(home.airDaysLeft).toBeCloseTo(filling(5));
  });

  it('turns foul on a long voyage, and fresh in an atmosphere', () => {
    const full = { hull: 'galleon', crew: { count: sheetOf('wayfarer', GALLEON).stats.crewMax } };
    expect(logged('wayfarer', full, voyage(space(50)), voyage(space(50))).airDaysLeft).toBe(20);
    expect(logged('wayfarer', full, voyage(space(130))).entries[0].warnings).toContain('The air is foul by the end.');
    expect(logged('wayfarer', full, voyage(space(130), { kind: 'air', miles: 1 })).airDaysLeft).toBe(120);
  });

  it('runs down during a repair in space, and not in a yard', () => {
    const ship = { ...WASP, condition: { hp: sheetOf('concordance', WASP).stats.hp - 10 } };
    const left = (...more) => logged('concordance', ship, voyage(space(3)), ...more).airDaysLeft;
    expect(left({ kind: 'repair', method: 'underway' })).toBeCloseTo(left() - 7);
    expect(left({ kind: 'repair' })).toBeCloseTo(left() + 3);
  });
});

describe('the ship', () => {
  it('uses the ingredients in its hold before it buys more', () => {
    const ship = { ...GALLEON, dailyWorks: BREWING.dailyWorks, equipment: [TEA] };
    const { entries, spec } = logged('wayfarer', ship, port(10), port(10));
    expect(entries.map(({ suppliesGp }) => suppliesGp)).toEqual([100, 100 + 8]);
    expect(spec.equipment).toEqual([]);
  });

  it('pays what a refit adds, and keeps its share of damage, crew and cargo', () => {
    const ship = { ...GALLEON, weapons: [], cargo: [{ tons: 1 }], condition: { hp: 100 } };
    const modifications = [{ id: 'armor-plating', option: 'hit-points' }];
    const [before, after] = [ship, { ...ship, modifications }].map((build) => sheetOf('wayfarer', build));
    for (const change of [{ modifications }, { ship: { hull: 'galleon', weapons: [], modifications } }]) {
      const { spec, balanceGp } = logged('wayfarer', ship, { kind: 'refit', ...change });
      expect(balanceGp).toBe(before.cost.totalGp - after.cost.totalGp);
      expect(spec).toEqual({
        ...ship,
        modifications,
        condition: { hp: Math.round((100 / before.stats.hp) * after.stats.hp) },
      });
    }
  });

  it('lists the unpriced parts that a refit adds', () => {
    const id = 'ballista';
    const { entries, balanceGp } = logged(
      'airships',
      { weapons: [{ id }] },
      { kind: 'refit', weapons: [{ id, count: 2 }] },
    );
    expect([entries[0].unpriced, balanceGp]).toEqual([[id], 0]);
  });

  it('hires and dismisses by level', () => {
    const ship = { hull: 'caravel', crew: TEN };
    const { spec } = logged('skyships', ship, hire(4, { level: 3 }), hire(1), dismiss(3, { level: 2 }));
    expect(spec.crew).toEqual({ count: 12, groups: [{ count: 8 }, { count: 4, level: 3 }] });
    expect(() => logged('airships', {}, hire(1))).toThrow('no use in airships');
  });

  it('buys and sells cargo by name, and warns of an overfull hold', () => {
    const trade = (name, tons, amountGp) => ({ kind: 'cargo', name, tons, amountGp });
    const log = logged('wayfarer', GALLEON, trade('Silk', 5, -500), trade('silk', -2, 300), trade('Ore', 9000, 0));
    expect(log).toMatchObject({ balanceGp: -200, spec: { cargo: [{ name: 'Silk', tons: 3 }, { name: 'Ore' }] } });
    expect(log.entries[2].warnings).toHaveLength(1);
  });
});
