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
