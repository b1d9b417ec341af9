import { BOOKS, BOOKS_WITH_HULLS, exported, homebrewFile, imported, sheetOf } from './support';

const SHIP = { hull: 'caravel', weapons: [{ id: 'medium-ballista', count: 2 }] };
const fileOf = (more = {}) => JSON.parse(exported('5etools', 'skyships', SHIP, more));

describe('5etools', () => {
  it('writes a SPELLJAMMER, priced in copper', () => {
    const { _meta, vehicle } = fileOf();
    expect(vehicle).toMatchObject([
      {
        source: _meta.sources[0].json,
        vehicleType: 'SPELLJAMMER',
        dimensions: ['70 ft.', '20 ft.'],
        capCrew: 20,
        hull: { ac: 15, hp: 50, dt: 15 },
        cost: sheetOf('skyships', SHIP).cost.totalGp * 100,
        weapon: [{ count: 2, action: [{ entries: [expect.stringContaining('({@damage 2d10}) piercing')] }] }],
      },
    ]);
  });

  it('writes a SHIP on request or for a book of the sea, and reads it back', async () => {
    const file = fileOf({ vehicleType: 'SHIP' });
    expect(file.vehicle[0]).toMatchObject({ vehicleType: 'SHIP', size: 'G', resist: ['piercing'] });
    expect((await imported('5etools', 'skyships', file))[0].ship).toEqual(SHIP);
    expect(JSON.parse(exported('5etools', 'naval', { hull: 'rowboat' })).vehicle[0].vehicleType).toBe('SHIP');
  });

  it.each(BOOKS)('gives a spelljammer of %s a speed, which the site always labels', (ruleset) => {
    const ship = ruleset === 'airships' ? {} : { hull: 'longship' };
    const [{ speed }] = JSON.parse(exported('5etools', ruleset, ship, { vehicleType: 'SPELLJAMMER' })).vehicle;
    expect(speed.fly ?? speed.swim).toBeGreaterThan(0);
  });

  const attack = (dice, more = '') => [
    `{@atk rw} {@hit 7} to hit, range 150/1,200 ft., one target. {@h}9 ({@damage ${dice}}) fire damage${more}.`,
  ];
  const sheetsOf = async (file, ruleset = 'wayfarer') =>
    (await imported('5etools', ruleset, file)).map(({ ship }) => sheetOf(ruleset, ship));

  it.each([
    ['SHIP', { hull: { ac: 14, hp: 90 }, weapon: [{ name: 'Deck Cannons (2)', entries: attack('4d8') }] }],
    [
      'SPELLJAMMER',
      { hull: { ac: 14, hp: 90 }, weapon: [{ name: 'Guns', count: 2, action: [{ entries: attack('4d8') }] }] },
    ],
    [
      'ELEMENTAL_AIRSHIP',
      {
        hull: { ac: 14, hp: 90 },
        station: [
          { name: 'Helm', entries: ['Steers.'] },
          { name: 'Turret', count: 2, entries: attack('4d8') },
        ],
      },
    ],
    [
      'INFWAR',
      {
        dex: 1,
        hp: { hp: 90 },
        actionStation: [{ name: '2 Flingers (Each Station Requires 1 Crew)', entries: attack('4d8') }],
      },
    ],
    [
      'CREATURE',
      {
        ac: [{ ac: 14 }],
        hp: { average: 90 },
        action: ['Left', 'Right'].map((name) => ({ name, entries: attack('4d8') })),
      },
    ],
    ['OBJECT', { ac: 14, hp: 90, actionEntries: [{ name: 'Two Spouts', entries: attack('4d8') }] }],
  ])('reads a vehicle of the kind %s with its own guns', async (vehicleType, figures) => {
    const gun = { attackBonus: 7, damage: [{ dice: '4d8', type: 'fire' }], rangeFt: { normal: 150, long: 1200 } };
    for (const ruleset of BOOKS_WITH_HULLS) {
      const sheets = await sheetsOf({ name: 'Gull', vehicleType, ...figures }, ruleset);
      expect(sheets).toMatchObject([{ legal: true, stats: { ac: 14, hp: 90 }, weapons: [gun, gun] }]);
    }
  });

  it('keeps damage that is joined to a hit, and not what follows it', async () => {
    const entries = attack('3d10', ' and 9 ({@damage 2d6 + 2}) damage. On a miss it deals {@damage 1d4} more');
    const [{ weapons }] = await sheetsOf([{ name: 'Gull', weapon: [{ name: 'Frost Gun', entries }] }]);
    expect(weapons[0].damage).toEqual([{ dice: '3d10', type: 'fire' }, { dice: '2d6+2' }]);
  });

  it('sizes and speeds a spelljammer by the hulls of the book', async () => {
    // The book's nautiloid is 180 by 30 feet and weighs 35 tons.
    const flying = (fly) => ({
      name: 'Gull',
      dimensions: ['180 ft.', '30 ft.'],
      capCrew: 10,
      speed: { fly },
      hull: { hp: 400 },
    });
    const [slow, quick] = await sheetsOf([flying(30), flying(70)]);
    expect(Math.abs(slow.stats.tonnage - 35)).toBeLessThanOrEqual(3);
    expect(quick.stats.speedHexes).toBeGreaterThan(slow.stats.speedHexes);
  });

  it('follows _copy within the file, with its changes to lists', async () => {
    const base = {
      name: 'Gull',
      source: 'A',
      hull: { ac: 14, hp: 260 },
      capCargo: 5,
      weapon: [{ name: 'Light Ballista', count: 2 }],
    };
    const _mod = { weapon: { mode: 'appendArr', items: { name: 'Heavy Mangonel' } } };
    const copies = [
      { name: 'Third', _copy: { name: 'Second', source: 'A', _mod } },
      { name: 'Second', source: 'A', capCargo: 32, _copy: { name: 'gull', source: 'A' } },
    ];
    const [third, second] = await sheetsOf({ vehicle: [...copies, base] });
    expect(second).toMatchObject({ stats: { ac: 14, hp: 260, cargoTons: 32 }, weapons: { length: 2 } });
    expect(third).toMatchObject({ stats: { cargoTons: 32 }, weapons: { length: 3 } });
    const circle = [
      { name: 'A', _copy: { name: 'B' } },
      { name: 'B', _copy: { name: 'A' } },
    ];
    await expect(sheetsOf(circle)).rejects.toThrow(/in a circle/);
  });

  it('reads a ship that is kept as an item, and no other item', async () => {
    const punt = {
      name: 'Punt',
      type: 'SHP|XPHB',
      value: 45_000,
      crew: 2,
      capPassenger: 4,
      capCargo: 3,
      vehAc: 12,
      vehHp: 70,
      vehDmgThresh: 5,
      vehSpeed: 1.5,
    };
    const stats = { ac: 12, hp: 70, damageThreshold: 5, crewMin: 2, passengers: 4, cargoTons: 3, travelSpeedMph: 1.5 };
    expect(await sheetsOf({ item: [{ name: 'Rope', type: 'G' }, punt] }, 'naval')).toMatchObject([
      { stats, cost: { totalGp: 450 } },
    ]);
  });

  it('lets edits win', async () => {
    const file = fileOf();
    file.vehicle[0].hull.hp = 90;
    file.vehicle[0].weapon[0].count = 3;
    const { stats, weapons } = sheetOf('skyships', (await imported('5etools', 'skyships', file))[0].ship);
    expect([stats.hp, weapons.length]).toEqual([90, 3]);
  });

  it("reads somebody else's vehicles, with figures as text and attacks in prose", async () => {
    const [moth, boat] = await imported('5etools', 'skyships', homebrewFile());
    expect(moth.ship).toMatchObject({
      customHull: { hp: 240, cargoTons: 0.5, costGp: 22_500, sailingSpeedMph: 5.5, lengthFt: 85, crewMin: 7 },
      weapons: [{ customWeapon: { name: 'Ballista', damage: [{ dice: '3d10' }] }, count: 2 }],
    });
    expect(moth.warnings.join()).toMatch(/three sections/);
    expect(boat).toMatchObject({ name: 'Reed Boat', ship: { customHull: { ac: 10, hp: 30, sailingSpeedMph: 3 } } });
  });

  it.each([
    [{ spell: [] }, /no "vehicle" list/],
    [{ vehicle: [] }, /no ships/],
    [{ vehicle: [{ name: 'Fine' }, null] }, /JSON object/],
    [{ vehicle: [{ name: 'A\0' }] }, /NUL/],
    ['{"vehicle": [', /not valid JSON/],
  ])('refuses %j', (file, cause) => expect(imported('5etools', 'naval', file)).rejects.toThrow(cause));
});
