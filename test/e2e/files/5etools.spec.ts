import { exported, homebrewFile, imported, sheetOf } from './support';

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
        weapon: [{ count: 2, action: [{ entries: [expect.stringContaining('{@damage 2d10} piercing')] }] }],
      },
    ]);
  });

  it('writes a SHIP on request or for a book of the sea, and reads it back', async () => {
    const file = fileOf({ vehicleType: 'SHIP' });
    expect(file.vehicle[0]).toMatchObject({ vehicleType: 'SHIP', size: 'G', resist: ['piercing'] });
    expect((await imported('5etools', 'skyships', file))[0].ship).toEqual(SHIP);
    expect(JSON.parse(exported('5etools', 'naval', { hull: 'rowboat' })).vehicle[0].vehicleType).toBe('SHIP');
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
      weapons: [{ id: 'heavy-ballista', count: 2 }],
    });
    expect(moth.warnings.join()).toMatch(/three sections.*"Ballista" \(3d10\) becomes heavy-ballista/);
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
