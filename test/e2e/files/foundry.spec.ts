import { rulesetNamed } from '../../../src/rules/registry';
import { bookOf, BOOKS, exported, imported, olderActor, proseActor, sheetOf } from './support';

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

  it("says where the book's threshold is not all or nothing", () => {
    const biography = (ruleset, hull) => actorOf(ruleset, { hull }).system.details.biography.value;
    expect(biography('wayfarer', 'galleon')).toMatch(/all or nothing, but this ruleset subtracts/);
    expect(biography('concordance', 'galleon')).toMatch(/a hit that only equals it/);
    expect(biography('skyships', 'caravel')).not.toMatch(/all or nothing/);
  });
});

describe('edits made in Foundry', () => {
  it.each(BOOKS.filter((id) => bookOf(id).hullShape))('win over every printed hull of %s', async (ruleset) => {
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
      const lost = warnings.join().match(/which wayfarer lacks/g) ?? [];
      expect(sheet.weapons).toHaveLength(sheetOf('wayfarer', { sampleShip: id }).weapons.length - lost.length);
    }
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

  it('add, remove and damage weapons, and name what cannot follow', async () => {
    const { sheet, ship, warnings } = await edited('wayfarer', ARMED, ({ items }) => {
      items.shift();
      items[0].system.hp.value = 9;
      items[1].system.damage.base.number = 20;
      items.push({ name: 'Light Cannon', type: 'weapon', system: { quantity: 2 } }, { name: 'Rum', type: 'loot' });
    });
    expect(sheet.weapons.map(({ id }) => id)).toEqual([
      'heavy-ballista',
      'light-mangonel',
      'light-cannon',
      'light-cannon',
    ]);
    expect(ship.condition).toEqual({ weapons: [{ key: 'heavy-ballista-1', hp: 9 }] });
    expect(warnings[0]).toBe('Not carried over: the item "Rum", the changed figures of "Light Mangonel".');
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
    expect(warnings.join('\n')).toMatch(/Read from its description: crewMin 12[^]*assumed: .*lengthFt 70/);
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
    expect(warnings[0]).toMatch(/"Sails".*speedMph 4.*"Thunder Horn"/);
  });

  it('is refused, with all the others, if it is not a vehicle', async () => {
    await expect(imported('foundry', 'naval', [proseActor(), { name: 'Bob', type: 'npc' }])).rejects.toMatchObject({
      code: 'invalid-request',
      details: { errors: [{ path: '/1/type' }] },
    });
  });
});
