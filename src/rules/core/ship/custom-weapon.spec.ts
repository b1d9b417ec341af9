import { calculate } from '../../../../test/support/rules';
import { rulesetNamed } from '../../registry';

const BODIES = {
  skyships: { hull: 'caravel' },
  concordance: { hull: 'galleon' },
  wayfarer: { hull: 'galleon' },
  naval: { hull: 'sailing-ship' },
  airships: {},
};
const GUN = {
  name: 'Deck Gun',
  attackBonus: 9,
  damage: [{ dice: '7d8', type: 'thunder' }],
  rangeFt: { normal: 900, long: 3000 },
  crew: 2,
};

describe.each(Object.entries(BODIES))('a custom weapon in %s', (ruleset, body) => {
  const armed = (...weapons) => ({ ...body, weapons });
  const sheetOf = (...weapons) => calculate(ruleset, 'sheet', { ship: armed(...weapons) });

  it('is on the sheet with its own dice', () => {
    const damage = [{ dice: '7d8' }];
    expect(sheetOf({ customWeapon: GUN, count: 2 }).weapons).toMatchObject([
      { key: 'custom-deck-gun-1', name: 'Deck Gun', damage },
      { key: 'custom-deck-gun-2', damage },
    ]);
  });

  it('keeps apart from another of its name with other figures', () => {
    const lesser = { ...GUN, damage: [{ dice: '1d4' }] };
    const { weapons } = sheetOf({ customWeapon: GUN }, { customWeapon: lesser }, { customWeapon: { ...GUN } });
    expect(weapons.map(({ key, damage }) => `${key} ${damage[0].dice}`)).toEqual([
      'custom-deck-gun-1 7d8',
      'custom-deck-gun-b-1 1d4',
      'custom-deck-gun-2 7d8',
    ]);
  });

  it('fights a battle exactly as the catalog entry that it copies', () => {
    const [entry] = rulesetNamed(ruleset).catalog.list('weapons');
    const outcome = (weapon) => {
      const ships = ['a', 'b'].map((key) => ({ key, side: key, ship: armed({ ...weapon, count: 2 }) }));
      const { rolls, state } = calculate(ruleset, 'encounter', {
        ships,
        autopilot: ['a', 'b'],
        maxRounds: 12,
        dice: { seed: 'custom' },
      });
      return { dice: rolls.length, hp: state.ships.map(({ hp }) => hp) };
    };
    expect(outcome({ customWeapon: JSON.parse(JSON.stringify(entry)) })).toEqual(outcome({ id: entry.id }));
  });

  it.each([
    [{}, '/ship/weapons/0/id'],
    [{ id: 'ballista', customWeapon: GUN }, '/ship/weapons/0/customWeapon'],
    [{ customWeapon: { damage: [{ dice: 'lots' }] } }, '/ship/weapons/0/customWeapon/damage/0/dice'],
  ])('is refused as %j', (weapon, path) => {
    expect(() => sheetOf(weapon)).toThrow(
      expect.objectContaining({ details: { errors: [expect.objectContaining({ path })] } }),
    );
  });
});
