import { calculationIn, CALCULATIONS, rulesetNamed } from '../../../src/rules/registry';
import { calculate } from '../../support/rules';
import { BOOKS, exported, FORMATS, homebrewFile, imported, olderActor, proseActor, sheetOf } from './support';

function shipsOf(ruleset) {
  const book = rulesetNamed(ruleset);
  const printed = [
    ...book.catalog.list('hulls').map(({ id }) => ({ hull: id })),
    ...book.catalog.list('sample-ships').map(({ id }) => ({ sampleShip: id })),
  ];
  const fitted = calculationIn(book, 'sheet').calculation.examples.map(({ ship }) => ship);
  const custom = printed.length > 0 ? { customHull: { name: 'Tub', hp: 77, cargoTons: 1.125 } } : {};
  return [...printed, ...fitted, custom, { ...custom, condition: { hp: 3 } }];
}

describe.each(BOOKS)('%s', (ruleset) => {
  it.each(FORMATS)('gives the same sheet after %s, for every hull and sample ship', async (format) => {
    for (const ship of shipsOf(ruleset)) {
      const [back, ...others] = await imported(
        format,
        ruleset,
        exported(format, ruleset, ship, { name: 'Étoile, "II"' }),
      );
      expect({ name: back.name, others }).toEqual({ name: 'Étoile, "II"', others: [] });
      expect({ ship, sheet: sheetOf(ruleset, back.ship) }).toEqual({ ship, sheet: sheetOf(ruleset, ship) });
      expect(back.warnings.filter((warning) => !/legal build|assumed|Supply it/.test(warning))).toEqual(
        sheetOf(ruleset, ship).warnings.filter((warning) => !/Supply it/.test(warning)),
      );
    }
  });

  it.each(FORMATS)('brings hostile names back unchanged from %s', async (format) => {
    const [ship] = shipsOf(ruleset);
    for (const name of [
      '<img src=x onerror=y>',
      '=1+1',
      "'=1+1",
      '@SUM(A1)',
      '{@dice 1d6} &amp; a;b',
      '-',
      '__proto__',
      'A \uFFFD',
    ]) {
      expect((await imported(format, ruleset, exported(format, ruleset, ship, { name })))[0].name).toBe(name);
    }
  });

  it.each([
    ['foundry', /"number": 7,(\s+)"denomination": 12/, '"number": 9,$1"denomination": 12'],
    ['5etools', '{@damage 7d12}', '{@damage 9d12}'],
    ['markdown', '(7d12)', '(9d12)'],
  ])('lets an edit to a weapon in %s win, and keeps its other figures', async (format, from, to) => {
    const gun = { name: '9 Sisters', attackBonus: 4, damage: [{ dice: '7d12' }], rangeFt: { normal: 300 }, crew: 2 };
    const ship = { ...shipsOf(ruleset)[0], weapons: [{ customWeapon: gun }] };
    const [back] = await imported(format, ruleset, exported(format, ruleset, ship).replace(from, to));
    expect(back.ship.weapons).toEqual([{ customWeapon: { ...gun, damage: [{ dice: '9d12' }] }, count: 1 }]);
  });

  it.each(FORMATS)('converts a design that %s carries for another book', async (format) => {
    const [{ ship }] = await imported(format, ruleset, exported(format, 'concordance', { hull: 'longship' }));
    expect(ship.hull).toBe(ruleset === 'airships' ? undefined : 'longship');
    expect(sheetOf(ruleset, ship).legal).toBe(true);
  });

  it('accepts ships from elsewhere in every calculation', async () => {
    const other = BOOKS.find((id) => id !== ruleset);
    const files = [
      ['foundry', [proseActor(), olderActor(), { type: 'vehicle', system: {} }]],
      ['foundry', exported('foundry', other, shipsOf(other)[0])],
      ['5etools', homebrewFile()],
      ['csv', 'name,hp\nRaft,5'],
    ];
    const calculations = ['sheet', 'damage', 'upkeep', 'travel'].filter((name) =>
      CALCULATIONS.get(name).some((variant) => variant.ruleset.id === ruleset),
    );
    for (const [format, file] of files) {
      for (const { ship } of await imported(format, ruleset, file)) {
        for (const name of calculations) {
          const [example] = calculationIn(rulesetNamed(ruleset), name).calculation.examples;
          const body = { ...example, ['target' in example ? 'target' : 'ship']: ship };
          expect(calculate(ruleset, name, body)).toMatchObject({ ruleset });
        }
        const ships = ['a', 'b'].map((key) => ({ key, side: key, ship }));
        const battle = { ships, autopilot: ['a', 'b'], maxRounds: 5, dice: { seed: 'files' } };
        expect(calculate(ruleset, 'encounter', battle).state.status).toBe('ended');
      }
    }
  });
});
