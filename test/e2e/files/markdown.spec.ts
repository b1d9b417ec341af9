import { calculate } from '../../support/rules';
import { BLOCKS } from './stat-blocks';
import { BOOKS, exported, imported, sheetOf } from './support';

const GUN = {
  name: 'Deck Guns',
  attackBonus: 5,
  damage: [{ dice: '4d8', type: 'bludgeoning' }],
  rangeFt: { normal: 200, long: 1000 },
};
const STATS = {
  ac: 14,
  hp: 1260,
  damageThreshold: 12,
  travelSpeedMph: 4.5,
  crewMin: 18,
  passengers: 9,
  lengthFt: 90,
  beamFt: 25,
};

describe('a Markdown stat block', () => {
  it.each(Object.entries(BLOCKS))('is read as written for %s', async (_, text) => {
    for (const file of [text, text.replaceAll('\n', '\r\n')]) {
      const ships = await imported('markdown', 'naval', file);
      const read = ships.map(({ name, ship }) => ({ name, ...sheetOf('naval', ship) }));
      expect(read).toMatchObject([{ name: 'Marsh Hawk', legal: true, stats: STATS, weapons: [GUN, GUN, GUN] }]);
    }
  });

  it('names the traits, actions and creatures that are left out', async () => {
    const [{ warnings }] = await imported('markdown', 'wayfarer', BLOCKS.gmBinder);
    expect(warnings.join('\n')).toMatch(
      /trait "Creaking".*action "Multiattack"[^]*"Deckhand", is passed over as a creature/,
    );
  });

  it('is one of many in a document', async () => {
    const text = [
      BLOCKS.saltmarsh,
      BLOCKS.homebrewery,
      exported('markdown', 'naval', { hull: 'junk' }),
      BLOCKS.weaponTable,
    ].join('\n\n');
    const ships = await imported('markdown', 'naval', text);
    expect(ships.map(({ ship }) => ship.hull ?? ship.weapons[0].count)).toEqual([3, 3, 'junk', 3]);
  });

  it('keeps its figures and upgrades once the design is cut from an export', async () => {
    const ship = {
      hull: 'junk',
      modifications: [{ id: 'armor-plating' }],
      weapons: [{ id: 'light-ballista', count: 2 }],
    };
    const [back] = await imported(
      'markdown',
      'naval',
      exported('markdown', 'naval', ship).replace(/^\[skyhelm.*/m, ''),
    );
    const { ac, hp, damageThreshold, crewMin } = sheetOf('naval', ship).stats;
    expect(back.ship).toMatchObject({ modifications: ship.modifications, weapons: ship.weapons });
    expect(sheetOf('naval', back.ship).stats).toMatchObject({ ac, hp, damageThreshold, crewMin });
  });

  it.each(BOOKS)('gives a ship that holds its crew and deals damage in %s', async (ruleset) => {
    const [{ ship }] = await imported('markdown', ruleset, BLOCKS.saltmarsh);
    const { legal, stats, weapons } = sheetOf(ruleset, ship);
    expect([legal, weapons.length, stats.crewCount > stats.crewMax]).toEqual([true, 3, false]);
    // A veteran might aim at weapons and crew alone.
    const ships = ['a', 'b'].map((key) => ({ key, side: key, ship, skill: 'green' }));
    const { ships: results } = calculate(ruleset, 'simulation', {
      ships,
      runs: 2,
      maxRounds: 30,
      dice: { seed: 'files' },
    });
    expect(results[0].meanDamage).toBeGreaterThan(0);
  });

  it.each([
    ['# Notes\nNothing but prose.', /No stat block was found/],
    ['Intro\n\n# Gull\n*Large vehicle*\n\n**Armor Class** 12', /^Line 3, in "Gull": .*no "Hit Points"/],
  ])('imports nothing of %j', (text, cause) => expect(imported('markdown', 'naval', text)).rejects.toThrow(cause));
});
