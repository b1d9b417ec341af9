import { dump } from 'js-yaml';
import { exportedShipOf } from '../../../src/interchange/exporting/exported-ship';
import { EXPORTERS } from '../../../src/interchange/exporting/exporters';
import { rulesetNamed } from '../../../src/rules/registry';
import { bookOf, BOOKS_WITH_HULLS, exported, imported, olderActor, proseActor, sheetOf } from './support';

const ARMED = { hull: 'galleon', weapons: [{ id: 'heavy-ballista', count: 2 }, { id: 'light-mangonel' }] };
const actorOf = (ruleset, ship) => JSON.parse(exported('foundry', ruleset, ship));

async function edited(ruleset, ship, edit) {
  const actor = actorOf(ruleset, ship);
  edit(actor);
  const [back] = await imported('foundry', ruleset, actor);
  return { ...back, sheet: sheetOf(ruleset, back.ship) };
}

describe('a Foundry export', () => {
  it("has the book's figures where the system keeps them", () => {
    expect(actorOf('skyships', { hull: 'caravel', condition: { hp: 20 } })).toMatchObject({
      name: 'Caravel',
      type: 'vehicle',
      system: {
        attributes: {
          ac: { calc: 'flat', flat: 15 },
          hp: { value: 20, max: 50, dt: 15 },
          price: { denomination: 'gp' },
          capacity: { cargo: { units: 'tn' } },
        },
        traits: { keel: { value: 70 }, beam: { value: 20 }, dr: { value: ['piercing'] } },
        details: { type: 'space' },
      },
    });
  });

  it('has a siege item with a flat attack for each weapon', () => {
    const { items } = actorOf('wayfarer', ARMED);
    expect(new Set(items.map(({ _id }) => _id)).size).toBe(3);
    expect(items[0].system).toMatchObject({
      type: { value: 'siege' },
      damage: { base: { number: 6, denomination: 10, types: ['bludgeoning'] } },
      range: { value: 600, long: 1200 },
    });
    const [[id, activity]] = Object.entries(items[0].system.activities);
    expect(id).toMatch(/^[a-zA-Z0-9]{16}$/);
    expect(activity).toMatchObject({ _id: id, type: 'attack', attack: { ability: 'none', flat: true, bonus: '7' } });
  });

  it('leaves no field out whose default in Foundry is not neutral', () => {
    const { attributes } = actorOf('airships', {}).system;
    expect(attributes).toMatchObject({
      quality: { value: 0 },
      ac: { flat: 10 },
      init: { bonus: '0 - @abilities.dex.mod' },
    });
    expect(actorOf('airships', {}).flags.skyhelm.notes).toEqual([expect.stringMatching(/no armor class/)]);
    const full = actorOf('wayfarer', { hull: 'galleon', cargo: [{ tons: 20 }] });
    expect(full.system.attributes.capacity.cargo).toEqual({ value: 1, units: 'lb' });
  });

  it('calls an engine ranged and a ram melee, in a book with no ranges in feet', () => {
    const { items } = actorOf('airships', { weapons: [{ id: 'ballista' }, { id: 'catapult' }, { id: 'blunt-ram' }] });
    const kinds = items.map(({ system }) => Object.values(system.activities)[0].attack.type.value);
    expect(kinds).toEqual(['ranged', 'ranged', 'melee']);
  });

  it("leaves no roll or link active in a homebrew weapon's summary", () => {
    const weapons = [
      { id: 'imp-gun', summary: '[[/r 1d6]] @UUID[Actor.a]{b} &Reference[prone]', damage: [{ dice: '1d6' }] },
    ];
    const exported = exportedShipOf(bookOf('wayfarer').with({ homebrew: { weapons } }), {
      ship: { hull: 'galleon', weapons: [{ id: 'imp-gun' }] },
    });
    const { value } = JSON.parse(EXPORTERS.get('foundry').write(exported)).items[0].system.description;
    expect(value).toContain('UUID');
    expect(value).not.toMatch(/\[\[|\w\[/);
  });

  it("says where the book's threshold is not all or nothing", () => {
    const biography = (ruleset, hull) => actorOf(ruleset, { hull }).system.details.biography.value;
    expect(biography('wayfarer', 'galleon')).toMatch(/all or nothing, but this ruleset subtracts/);
    expect(biography('concordance', 'galleon')).toMatch(/a hit that only equals it/);
    expect(biography('skyships', 'caravel')).not.toMatch(/all or nothing/);
  });
});

describe('edits made in Foundry', () => {
  it.each(BOOKS_WITH_HULLS)('win over every printed hull of %s', async (ruleset) => {
    for (const { id } of rulesetNamed(ruleset).catalog.list('hulls')) {
      const { name, sheet } = await edited(ruleset, { hull: id }, (actor) => {
        actor.name = 'Renamed';
        actor.system.attributes.ac.flat = 19;
        Object.assign(actor.system.attributes.hp, { max: 777, value: 700, dt: null });
      });
      expect({ id, name, ...sheet.stats }).toMatchObject({ id, name: 'Renamed', ac: 19, hp: 777, currentHp: 700 });
      expect(sheet.stats.damageThreshold ?? 0).toBe(0);
      expect(sheet.weapons).toEqual(
        sheetOf(ruleset, { hull: id }).weapons.map(({ key }) => expect.objectContaining({ key })),
      );
    }
  });

  it('win over a sample ship, which keeps its weapons or names those that it loses', async () => {
    for (const { id } of rulesetNamed('wayfarer').catalog.list('sample-ships')) {
      const { sheet, warnings } = await edited(
        'wayfarer',
        { sampleShip: id },
        (actor) => (actor.system.attributes.ac.flat = 3),
      );
      expect(sheet.stats.ac).toBe(3);
      const lost = warnings.join().match(/the weapon "/g) ?? [];
      expect(sheet.weapons).toHaveLength(sheetOf('wayfarer', { sampleShip: id }).weapons.length - lost.length);
    }
  });

  it("win over a sample ship's own weapon, and over one that calls for a save", async () => {
    const arrow = await edited(
      'wayfarer',
      { sampleShip: 'example-tyrant-ship' },
      ({ items }) => (items[0].system.range.value = 777),
    );
    expect(arrow.sheet.weapons[0].rangeFt.normal).toBe(777);
    const { sheet } = await edited('naval', { hull: 'junk', weapons: [{ id: 'firedrake' }] }, ({ items }) => {
      Object.values(items[0].system.activities)[0].damage.parts[0].number = 9;
    });
    expect(sheet.weapons[0].damage).toMatchObject([{ dice: '9d6' }]);
  });

  it('are not multiplied again by a modification', async () => {
    const ship = { hull: 'rowboat', modifications: [{ id: 'magically-treated-hull' }] };
    const back = await edited('naval', ship, (actor) => (actor.system.attributes.hp.max = 200));
    expect([back.sheet.stats.hp, back.ship.customHull.hp]).toEqual([200, 100]);
  });

  it('keep the printed hull when the ship is only damaged, and the damage goes when it is healed', async () => {
    const hurt = await edited('wayfarer', ARMED, (actor) => (actor.system.attributes.hp.value = 12));
    expect(hurt.ship).toEqual({ ...ARMED, condition: { hp: 12 } });
    const healed = await edited(
      'wayfarer',
      hurt.ship,
      ({ system: { attributes } }) => (attributes.hp.value = attributes.hp.max),
    );
    expect(healed.ship).toEqual(ARMED);
  });

  it('add, remove, change and damage weapons, and name what cannot follow', async () => {
    const { sheet, ship, warnings } = await edited('wayfarer', ARMED, ({ items }) => {
      items.shift();
      items[0].system.hp.value = 9;
      items[1].system.damage.base.number = 20;
      items.push({ name: 'Light Cannon', type: 'weapon', system: { quantity: 2 } }, { name: 'Rum', type: 'loot' });
    });
    expect(sheet.weapons.map(({ id }) => id)).toEqual([
      'heavy-ballista',
      'custom-light-mangonel',
      'light-cannon',
      'light-cannon',
    ]);
    expect(ship.condition).toEqual({ weapons: [{ key: 'heavy-ballista-1', hp: 9 }] });
    expect(warnings[0]).toBe('Not carried over: the item "Rum".');
    expect(sheet.weapons[1].damage).toMatchObject([{ dice: '20d10' }]);
  });

  it("do not include Foundry's own filling in of ability scores", async () => {
    const fill = (actor) =>
      (actor.system.abilities = { int: { value: 0 }, wis: { value: 10 }, ...actor.system.abilities });
    expect((await edited('wayfarer', ARMED, fill)).ship).toEqual(ARMED);
  });
});

describe("somebody else's Foundry vehicle", () => {
  it('is read through nulls, other units and prose', async () => {
    const [{ name, ship, warnings }] = await imported('foundry', 'skyships', proseActor());
    expect(name).toBe('Cloud Barge');
    expect(ship).toMatchObject({
      customHull: {
        ac: 14,
        hp: 260,
        cargoTons: 1.5,
        beamFt: 20,
        crewMin: 12,
        passengers: 8,
        costGp: 25_500,
        sailingSpeedMph: 6,
      },
      condition: { hp: 200 },
    });
    expect(warnings.join('\n')).toMatch(/Read from its description: speedMph 6, crewMin 12[^]*Estimated .*: lengthFt/);
  });

  it('is read in the older shape', async () => {
    const [{ ship, warnings }] = await imported('foundry', 'wayfarer', olderActor());
    expect(ship).toMatchObject({
      customHull: {
        ac: 15,
        hp: 280,
        damageThreshold: 12,
        cargoTons: 60,
        lengthFt: 90,
        beamFt: 25,
        crewMin: 24,
        crewMax: 34,
      },
      weapons: [{ id: 'light-ballista', count: 2 }],
    });
    expect(sheetOf('wayfarer', ship).legal).toBe(true);
    expect(warnings[0]).toMatch(/"Sails".*"Thunder Horn"/);
  });

  const vehicle = (attributes = {}, more = {}) => ({
    name: 'Gull',
    type: 'vehicle',
    system: { attributes: { hp: { max: 140 }, ...attributes }, ...more },
  });
  const statsOf = async (actor) => sheetOf('naval', (await imported('foundry', 'naval', actor))[0].ship).stats;

  it.each([
    [
      'a fraction in prose',
      vehicle({}, { details: { biography: { value: '<p><b>Speed:</b> 2 1/2 mph</p>' } } }),
      { travelSpeedMph: 2.5 },
    ],
    ['an AC formula that is a number', vehicle({ ac: { calc: 'custom', formula: '17', flat: 3 } }), { ac: 17 }],
    [
      'one that adds Dexterity',
      vehicle({ ac: { calc: 'custom', formula: '16 + @abilities.dex.mod' } }, { abilities: { dex: { value: 6 } } }),
      { ac: 14 },
    ],
    ['a size', vehicle({}, { traits: { size: 'lg' } }), { shipSize: 'large', ramDice: '1d8' }],
    ['a pace over its hours', vehicle({ travel: { time: 8, paces: { water: '40' } } }), { travelSpeedMph: 5 }],
    ['a pace in kilometres', vehicle({ travel: { units: 'kph', paces: { air: '192' } } }), { travelSpeedMph: 5 }],
    [
      'a speed in feet',
      vehicle({ movement: { fly: 60, walk: 10, units: 'ft' } }),
      { maxSpeedFt: 60, travelSpeedMph: 6 },
    ],
  ])('is read with %s', async (_, actor, stats) => expect(await statsOf(actor)).toMatchObject(stats));

  it("keeps an attack's figures, in both shapes, and takes no bolt for an engine", async () => {
    const activities = {
      a: {
        type: 'attack',
        attack: { flat: true, bonus: '7' },
        damage: { parts: [{ number: 2, denomination: 6, types: ['fire'] }] },
      },
    };
    const items = [
      {
        name: 'Fire Lance',
        type: 'weapon',
        system: {
          activities,
          damage: { base: { number: 4, denomination: 8, bonus: '2' } },
          range: { value: 60, long: 90, units: 'm' },
          crew: { max: 2 },
        },
      },
      {
        name: 'Old Gun',
        type: 'weapon',
        data: {
          attackBonus: '+3',
          ability: 'str',
          damage: { parts: [['5d6 + @mod', 'force']] },
          range: { value: 300 },
        },
      },
      { name: 'Ballista Bolts', type: 'weapon', system: { quantity: 30 } },
    ];
    const [{ ship }] = await imported('foundry', 'naval', {
      ...vehicle({}, { abilities: { str: { value: 14 } } }),
      items,
    });
    expect(sheetOf('naval', ship).weapons).toMatchObject([
      {
        attackBonus: 7,
        damage: [{ dice: '4d8+2' }, { dice: '2d6', type: 'fire' }],
        rangeFt: { normal: 200, long: 300 },
        crew: 2,
      },
      { attackBonus: 5, damage: [{ dice: '5d6+2', type: 'force' }], rangeFt: { normal: 300 } },
    ]);
  });

  it('is read from a pack, where the last line with an id wins', async () => {
    const lines = [
      { _id: 'a', ...vehicle() },
      { _id: 'b', ...vehicle(), name: 'Sunk' },
      { _id: 'c', name: 'Bob', type: 'npc' },
      { _id: 'a', ...vehicle({ hp: { max: 170 } }) },
      { _id: 'b', $$deleted: true },
    ].map((line) => JSON.stringify(line));
    const warnings = expect.arrayContaining([expect.stringMatching(/^"Bob" is passed over/)]);
    expect(await imported('foundry', 'naval', lines.join('\r\n'))).toMatchObject([
      { ship: { customHull: { hp: 170 } }, warnings },
    ]);
    const edited = ['// Ours', ...lines.map((line) => line.replace(/}$/, ',}'))].join('\n');
    expect(await imported('foundry', 'naval', edited)).toEqual(await imported('foundry', 'naval', lines.join('\n')));
    await expect(imported('foundry', 'naval', [...lines, '{"a": }'].join('\n'))).rejects.toThrow(/line 6/);
  });

  it('is read from YAML as from JSON', async () => {
    expect(await imported('foundry', 'naval', dump(proseActor()))).toEqual(
      await imported('foundry', 'naval', proseActor()),
    );
    await expect(imported('foundry', 'naval', 'name: Gull\ntype: [vehicle\n')).rejects.toThrow(/^Line 3/);
    const doubling = Array.from({ length: 40 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}]`);
    await expect(imported('foundry', 'naval', ['k0: &k0 [1]', ...doubling].join('\n'))).rejects.toMatchObject({
      code: 'too-large',
    });
  });

  it('is refused, with all the others, if it is not a vehicle', async () => {
    await expect(imported('foundry', 'naval', [proseActor(), { name: 'Bob', type: 'npc' }])).rejects.toMatchObject({
      code: 'invalid-request',
      details: { errors: [{ path: '/1/type' }] },
    });
  });
});
