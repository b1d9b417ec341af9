import fc from 'fast-check';
import { calculate } from '../../../test/support/rules';
import { naval } from '../naval';
import { RULESETS, rulesetNamed } from '../registry';
import { conversion } from '.';

const BOOKS = RULESETS.map(({ id }) => id);
const sheetOf = (ruleset, ship) => calculate(ruleset, 'sheet', { ship, trace: false });
const convert = (from, ruleset, ship) => calculate(ruleset, 'conversion', { from, ship, trace: false });
/** A corvus is a bridge, which only its own book has a rule for. */
const namesOf = ({ weapons }) => weapons.flatMap(({ id, name }) => (id === 'corvus' ? [] : name));

/** The hull with one of each weapon that it can legally take, and then as many more of the first as fit, up to six. */
function armed(ruleset, bare) {
  const ids = rulesetNamed(ruleset)
    .catalog.list('weapons')
    .map(({ id }) => id);
  const weapons = [];
  for (const id of [...ids, ...Array(6).fill(ids[0])]) {
    if (sheetOf(ruleset, { ...bare, weapons: [...weapons, { id }] }).legal) weapons.push({ id });
  }
  return { ...bare, weapons };
}

describe.each(BOOKS)('every printed hull of %s, armed', (from) => {
  const { catalog } = rulesetNamed(from);
  const hulls = catalog.list('hulls');
  const ships = (hulls.length > 0 ? hulls.map(({ id }) => ({ hull: id })) : [{}]).map((bare) => armed(from, bare));

  it.each(BOOKS.filter((id) => id !== from))('is legal in %s, and comes back as the hull that it was', (to) => {
    const there = rulesetNamed(to).catalog;
    const faults = ships.flatMap((ship) => {
      const { ship: converted } = convert(from, to, ship);
      const { problems } = sheetOf(to, converted);
      if (problems.length > 0) return { ship, problems };
      if (!ship.hull || !there.find('hulls', catalog.get('hulls', ship.hull).name)) return [];
      const { ship: back } = convert(to, from, converted);
      const [was, now] = [ship, back].map((one) => JSON.stringify([one.hull, namesOf(sheetOf(from, one))]));
      return was === now ? [] : { was, now };
    });
    expect(faults).toEqual([]);
  });

  it.each(BOOKS)('and every other printed ship of it has a legal build in %s as it comes', (to) => {
    const printed = [
      ...hulls.map(({ id }) => ({ hull: id })),
      ...catalog.list('sample-ships').map(({ id }) => ({ sampleShip: id })),
      ...rulesetNamed(from).calculations.sheet.examples.map(({ ship }) => ship),
    ].filter((ship) => to !== from || sheetOf(from, ship).legal);
    expect(printed.filter((ship) => !sheetOf(to, convert(from, to, ship).ship).legal)).toEqual([]);
  });
});

describe('conversion', () => {
  it('makes a hull, weapon and helm that both books print the printed ones of the other', () => {
    const ship = { hull: 'galleon', helm: { id: 'series-helm' }, weapons: [{ id: 'light-ballista', count: 2 }] };
    const { ship: converted, warnings } = convert('wayfarer', 'concordance', ship);
    expect(converted).toEqual(ship);
    expect(warnings).toEqual(
      expect.arrayContaining([
        'Its ac changes from 15 to 13.',
        'Its hp changes from 400 to 585.',
        expect.stringMatching(/"Light Ballista" becomes.*damage 1d10 for 3d10/),
      ]),
    );
  });

  it('knows a hull under the name of its builders', () => {
    expect(convert('wayfarer', 'concordance', { hull: 'nautiloid' }).ship.hull).toBe('mind-flayer-nautiloid');
  });

  it('keeps the figures of a hull and a weapon that the other book lacks', () => {
    const { ship } = convert('wayfarer', 'naval', { hull: 'hammership', weapons: [{ id: 'light-cannon' }] });
    expect(sheetOf('naval', ship)).toMatchObject({
      stats: { ac: 15, hp: 400, damageThreshold: 15, lengthFt: 250, crewMin: 15 },
      weapons: [{ attackBonus: 8, damage: [{ dice: '8d10' }], rangeFt: { normal: 1000, long: 2000 }, crew: 8 }],
    });
  });

  it('shows the same bonus in a book whose crew adds to it', () => {
    const { ship } = convert('wayfarer', 'skyships', { hull: 'hammership', weapons: [{ id: 'light-cannon' }] });
    expect(sheetOf('skyships', ship).weapons[0].attackBonus).toBe(8);
  });

  it('keeps the share of damage, to the hull and to each weapon', () => {
    const condition = { hp: 100, holes: 1, weapons: [{ key: 'light-ballista-1', hp: 20 }] };
    const ship = { hull: 'galleon', weapons: [{ id: 'light-ballista' }], condition };
    const { ship: converted, warnings } = convert('wayfarer', 'concordance', ship);
    // A quarter of 585, and half of 30.
    expect(converted.condition).toEqual({ hp: 146, weapons: [{ key: 'light-ballista-1', hp: 15 }] });
    expect(warnings).toContain('Not carried over: condition.holes.');
  });

  it('never wrecks or mends a ship by rounding', () => {
    const property = fc.property(fc.integer({ min: 1, max: 399 }), fc.constantFrom(...BOOKS), (hp, to) => {
      const { stats } = sheetOf(to, convert('wayfarer', to, { hull: 'galleon', condition: { hp } }).ship);
      expect(stats.currentHp).toBeGreaterThan(0);
      expect(stats.currentHp).toBeLessThan(stats.hp);
      expect(Math.abs(stats.currentHp - (hp / 400) * stats.hp)).toBeLessThan(1);
    });
    fc.assert(property, { seed: 7, numRuns: 60 });
  });

  it('brings the people, cargo and modifications that have a place, and names the others', () => {
    const { ship, warnings } = convert('skyships', 'naval', {
      hull: 'sailing-ship',
      pilot: { level: 5, checkBonus: 3 },
      characters: [{ key: 'ann', name: 'Ann' }],
      cargo: [{ name: 'Tea', tons: 12 }],
      modifications: [{ id: 'silk-sails' }, { id: 'lower-side-and-bottom-sails' }],
    });
    expect(ship).toMatchObject({
      pilot: { checkBonus: 3 },
      characters: [{ key: 'ann', name: 'Ann' }],
      cargo: [{ name: 'Tea', tons: 12 }],
      modifications: [{ id: 'silk-sails' }],
    });
    expect(warnings.join('\n')).toMatch(/Not carried over: the modification "Lower/);
  });

  it('leaves behind only the cargo that the new hold has no room for', () => {
    const cargo = [
      { name: 'Tea', tons: 0.25 },
      { name: 'Iron', tons: 40 },
    ];
    const { ship, warnings } = convert('naval', 'skyships', { hull: 'keelboat', cargo });
    expect(ship.cargo).toEqual([cargo[0]]);
    expect(warnings.join('\n')).toMatch(/cargo "Iron" is left out/);
  });

  it('leaves out the spells that the other book lacks, so that the ship can fight', () => {
    const characters = [{ key: 'ann', spells: ['repair-vessel', 'fireball'] }];
    const { ship, warnings } = convert('concordance', 'skyships', { hull: 'caravel', characters });
    expect(ship.characters).toEqual([{ key: 'ann', spells: ['fireball'] }]);
    expect(warnings).toContain('Not carried over: the spell "repair-vessel" of "ann".');
  });

  it('checks the ship by the book that it comes from', () => {
    const fault = (body) => {
      try {
        return calculate('naval', 'conversion', body);
      } catch ({ code, details }) {
        return [code, details.errors[0].path];
      }
    };
    expect(fault({ from: 'wayfare', ship: {} })).toEqual(['unknown-id', '/from']);
    expect(fault({ from: 'wayfarer', ship: { hull: 'raft' } })).toEqual(['unknown-id', '/ship/hull']);
    expect(fault({ from: 'airships', ship: { hull: 'raft' } })).toEqual(['not-in-ruleset', '/ship/hull']);
  });

  it('is an entry of the package', () => {
    expect(conversion(naval, { from: 'skyships', ship: { hull: 'galley' } }).ship).toEqual({ hull: 'galley' });
  });
});
