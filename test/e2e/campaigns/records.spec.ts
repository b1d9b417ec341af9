import { MOST_CAMPAIGN_BYTES } from '../../../src/campaigns/records/quotas';
import { Database } from '../../../src/platform/database/database.service';
import { rulesetNamed, RULESETS } from '../../../src/rules/registry';
import { useApp } from '../../support/app';
import { importCampaign, newCampaign } from '../../support/campaign';
import { begin, duel, GUNBOAT, note, wholeLog } from '../../support/encounter';

const api = useApp();

const BOOKS = RULESETS.map(({ id }) => id);
const sql = (text, values?) => api.app.get(Database).sql(text, values);
const bytesOf = async ({ gm }) => (await gm.get().expect(200)).body.storedBytes;
const exported = async ({ gm }) => (await gm.get('/export').expect(200)).body;
const adjust = (fields) => ({ command: { ship: 'a', action: 'adjust', ...fields } });

/** A printed entry's figures, to send as homebrew. */
function copyOf(book, kind, id, changes = {}) {
  const { id: _id, name: _name, aliases: _aliases, ...figures } = rulesetNamed(book).catalog.get(kind, id);
  return { ...figures, ...changes };
}

/** The book's example duel, in which ship `a` is a record. */
async function recordedDuel(campaign, book, changes = {}) {
  const [setup] = rulesetNamed(book).combat.examples;
  const [ours, theirs] = setup.ships;
  const record = await campaign.addShip({ ...ours.ship, ...changes });
  const ships = [
    { key: 'a', side: ours.side, shipId: record.id },
    { ...theirs, key: 'b' },
  ];
  const { path } = await begin(campaign, { ...setup, ships });
  const read = async () => (await campaign.gm.get(`/ships/${record.id}`).expect(200)).body;
  return { ...campaign, record, path, read };
}

/** The same on a homebrew copy of its hull, with 200 hit points. */
async function brewedDuel(book) {
  const campaign = await newCampaign(api, { ruleset: book });
  const { hull } = rulesetNamed(book).combat.examples[0].ships[0].ship;
  const putHull = (hp) => campaign.gm.put('/homebrew/hulls/ark', copyOf(book, 'hulls', hull, { hp }));
  await putHull(200).expect(201);
  return { ...(await recordedDuel(campaign, book, { hull: 'ark' })), putHull };
}

const BOOKS_WITH_HULLS = BOOKS.filter((book) => rulesetNamed(book).combat.examples[0].ships[0].ship.hull);

describe.each(BOOKS_WITH_HULLS)('finishing a %s battle on a homebrew hull', (book) => {
  it('leaves an untouched ship whole, also once its hull is raised', async () => {
    const { gm, record, path, putHull, read } = await brewedDuel(book);
    await gm.post(`${path}/finish`).expect(200);
    await putHull(300).expect(200);
    const { condition, sheet } = await read();
    expect(sheet.stats.hp).toBeGreaterThan(record.sheet.stats.hp);
    expect(condition.hp).toBe(sheet.stats.hp);
  });

  it('writes a record that builds, though its hull was lowered during the battle', async () => {
    const { gm, record, path, putHull, read } = await brewedDuel(book);
    await gm.post(`${path}/commands`, adjust({ hp: 150 })).expect(200);
    await putHull(100).expect(200);
    await gm.post(`${path}/finish`).expect(200);
    const { condition, sheet } = await read();
    expect(condition.hp).toBe(sheet.stats.hp);
    await gm.post(`/ships/${record.id}/log`, { kind: 'port', days: 1 }).expect(201);
  });
});

describe.each(BOOKS)('finishing a %s battle', (book) => {
  it('adds no damage to a ship that took none', async () => {
    const { gm, record, path, read } = await recordedDuel(await newCampaign(api, { ruleset: book }), book);
    await gm.post(`${path}/finish`).expect(200);
    expect((await read()).condition).toEqual(record.condition);
  });

  it('writes a record that builds, though every house rule changed during the battle', async () => {
    const open = rulesetNamed(book)
      .catalog.list('rulings')
      .filter(({ options }) => options);
    const choosing = (at) => ({ houseRules: open.map(({ id, options }) => ({ id, value: options.at(at) })) });
    for (const [before, after] of [
      [0, -1],
      [-1, 0],
    ]) {
      const { gm, record, path, read } = await recordedDuel(
        await newCampaign(api, { ruleset: book, ...choosing(before) }),
        book,
      );
      await gm.post(`${path}/commands`, adjust({ hp: record.condition.hp - 1 })).expect(200);
      await gm.patch('', choosing(after)).expect(200);
      await gm.post(`${path}/finish`).expect(200);
      expect((await read()).sheet).toBeDefined();
      await gm.post(`/ships/${record.id}/log`, { kind: 'port', days: 1 }).expect(201);
    }
  });

  it("leaves an entry in the ship's log, at which undo stops", async () => {
    const { gm, record, path, read } = await recordedDuel(await newCampaign(api, { ruleset: book }), book);
    const log = `/ships/${record.id}/log`;
    await gm.post(`${path}/commands`, adjust({ hp: 2 })).expect(200);
    await gm.post(`${path}/finish`).expect(200);
    await gm.post(log, { kind: 'money', amountGp: 5 }).expect(201);
    await gm.post(`${log}/undo`).expect(200);
    expect((await gm.post(`${log}/undo`).expect(409)).body.detail).toContain('battle');
    expect((await gm.get(log)).body.items).toMatchObject([
      { kind: 'battle', day: 0, days: 0, amountGp: 0, balanceGp: 0 },
    ]);
    expect((await read()).condition.hp).toBe(2);
    await gm.post(log, { kind: 'battle' }).expect(400);
  });
});

describe('finishing a battle', () => {
  it('is a 409 that names the ship and the cause if a prize is made of homebrew that has gone, and changes nothing', async () => {
    const campaign = await newCampaign(api);
    const { gm } = campaign;
    const brew = () => gm.put('/homebrew/hulls/ark', copyOf('wayfarer', 'hulls', 'galleon')).expect(201);
    await brew();
    const ships = [
      { key: 'a', side: 'pirates', name: 'Ark Royal', ship: { hull: 'ark' } },
      { key: 'b', side: 'party', ship: GUNBOAT },
    ];
    const { path } = await begin(campaign, { ships });
    await gm.post(`${path}/commands`, adjust({ side: 'party' })).expect(200);
    await gm.delete('/homebrew/hulls/ark').expect(204);
    expect((await gm.post(`${path}/finish`, { prizes: ['a'] }).expect(409)).body.detail).toMatch(/Ark Royal.*"?ark/);
    expect((await gm.get(path)).body).toMatchObject({ finished: false, version: 2 });
    await brew();
    expect((await gm.post(`${path}/finish`, { prizes: ['a'] }).expect(200)).body.prizes[0].sheet).toBeDefined();
  });

  it('keeps the people, cargo and hands that were left ashore', async () => {
    const campaign = await newCampaign(api);
    const [ann, bob] = [
      { key: 'ann', level: 3 },
      { key: 'bob', level: 5 },
    ];
    const cargo = [{ name: 'Silk', tons: 2 }];
    const { id } = await campaign.addShip({ hull: 'galleon', characters: [ann, bob], cargo, crew: { count: 30 } });
    const setup = duel(id);
    setup.ships[0].ship = { characters: [ann], cargo: [], crew: { count: 20 } };
    const { path } = await begin(campaign, setup);
    await campaign.gm.post(`${path}/commands`, adjust({ crewLoss: 3 })).expect(200);
    const [{ ship, condition }] = (await campaign.gm.post(`${path}/finish`).expect(200)).body.ships;
    expect(ship).toMatchObject({ characters: [ann, bob], cargo, crew: { count: 30 } });
    expect(condition.crewLoss).toBe(3);
  });
});

describe('a battle keeps only the homebrew that it uses', () => {
  it('so a duel of printed ships takes a few kilobytes beside 1,000 homebrew hulls', async () => {
    const entry = copyOf('wayfarer', 'hulls', 'galleon');
    const homebrew = Array.from({ length: 1000 }, (_, index) => ({ kind: 'hulls', id: `hull-${index}`, entry }));
    const campaign = await importCampaign(api, { ...(await exported(await newCampaign(api))), homebrew });
    const before = await bytesOf(campaign);
    await begin(campaign);
    expect((await bytesOf(campaign)) - before).toBeLessThan(5000);
    const setup = duel();
    setup.ships[0].ship = { hull: 'Hull 7' };
    await begin(campaign, setup);
    const kept = (await exported(campaign)).encounters.map((one) => one.homebrew.map(({ id }) => id));
    expect(kept).toEqual([[], ['hull-7']]);
  });

  it('takes an entry when a command first names it, and plays by that copy from then on', async () => {
    const campaign = await newCampaign(api);
    const { gm } = campaign;
    const setup = duel(undefined, { rangeFt: 300, autopilot: ['b'], dice: { mode: 'average' } });
    setup.ships[0].ship = { ...GUNBOAT, characters: [{ key: 'mage', level: 11, casterLevel: 11 }] };
    const { path } = await begin(campaign, setup);
    const cast = { command: { ship: 'a', action: 'cast', character: 'mage', spell: 'starfall', target: 'b' } };
    const keptSpells = async () => (await exported(campaign)).encounters[0].homebrew.map(({ entry }) => entry.name);
    const spell = copyOf('wayfarer', 'spells', 'ships-hex', { name: 'Starfall' });
    await gm.put('/homebrew/spells/starfall', spell).expect(201);
    expect(await keptSpells()).toEqual([]);
    const { events } = (await gm.post(`${path}/commands`, cast).expect(200)).body;
    expect(JSON.stringify(events)).toContain('Starfall');
    await gm.delete('/homebrew/spells/starfall').expect(204);
    await gm.post(`${path}/undo`).expect(200);
    await gm.post(`${path}/commands`, cast).expect(200);
    expect(await keptSpells()).toEqual(['Starfall']);
    await gm.delete(path).expect(204);
    expect(await bytesOf(campaign)).toBe(0);
  });
});

function fleetBattle(book, length) {
  const duellists = rulesetNamed(book).combat.examples[0].ships;
  const ships = Array.from({ length }, (_, index) => ({ ...duellists[index % 2], key: `s${index}` }));
  return { ships, autopilot: ships.map(({ key }) => key), dice: { seed: 'week' } };
}

describe('the room that battles take', () => {
  it.each(BOOKS)('is enough for a year of weekly 20-ship battles in %s, whose indented file imports', async (book) => {
    const campaign = await newCampaign(api, { ruleset: book });
    const { path, events } = await begin(campaign, fleetBattle(book, 20));
    expect(52 * (await bytesOf(campaign))).toBeLessThan(MOST_CAMPAIGN_BYTES / 2);
    await campaign.gm.post(`${path}/finish`).expect(200);
    const file = await exported(campaign);
    expect(file.encounters[0].snapshots).toEqual([]);

    const year = JSON.stringify({ ...file, encounters: Array(52).fill(file.encounters[0]) }, undefined, 4);
    const copy = await importCampaign(api, year);
    const { items, total } = (await copy.gm.get('/encounters')).body;
    expect(total).toBe(52);
    expect((await wholeLog(copy.gm, `/encounters/${items.at(-1).id}`)).slice(0, -1)).toEqual(events);
  });

  it('is enough for a year of weekly skyships battles of 50 ships', async () => {
    const campaign = await newCampaign(api, { ruleset: 'skyships' });
    const { path } = await begin(campaign, fleetBattle('skyships', 50));
    await campaign.gm.post(`${path}/finish`).expect(200);
    expect(52 * (await bytesOf(campaign))).toBeLessThan(MOST_CAMPAIGN_BYTES);
  });

  it('shrinks as small pages of events are merged, and no event is lost or repeated', async () => {
    const campaign = await newCampaign(api);
    const commands = Array(950).fill(note().command);
    const { id, path, events } = await begin(campaign, duel(undefined, { commands }));
    const pages = async () => (await sql('SELECT FROM encounter_event_pages WHERE encounter_id = $1', [id])).length;
    while (events.length < 1003) {
      events.push(
        ...(await campaign.gm.post(`${path}/commands`, note(`Note ${events.length}`)).expect(200)).body.events,
      );
    }
    expect(await pages()).toBe(4);
    expect(await wholeLog(campaign.gm, path)).toEqual(events);
    expect((await campaign.gm.get(`${path}/events?after=998&limit=3`)).body.items).toEqual(events.slice(998, 1001));
    events.push(...(await campaign.gm.post(`${path}/finish`).expect(200)).body.events);
    expect(await pages()).toBe(2);
    expect(await wholeLog(campaign.gm, path)).toEqual(events);
    await campaign.gm.delete(path).expect(204);
    expect(await bytesOf(campaign)).toBe(0);
  });

  it('never stops an undo, a finish or a delete in a full campaign', async () => {
    const campaign = await newCampaign(api);
    const { gm } = campaign;
    const { id } = await campaign.addShip(GUNBOAT);
    await gm.post(`/ships/${id}/log`, { kind: 'money', amountGp: 5 }).expect(201);
    const spare = await campaign.addShip(GUNBOAT);
    await gm.post(`/ships/${spare.id}/log`, { kind: 'money', amountGp: 5 }).expect(201);
    const { path } = await begin(campaign, duel(id));
    for (const hp of [9, 8]) await gm.post(`${path}/commands`, adjust({ hp })).expect(200);
    const fill = () => sql('UPDATE campaigns SET stored_bytes = $2 WHERE id = $1', [campaign.id, MOST_CAMPAIGN_BYTES]);
    await fill();
    await gm.post(`${path}/commands`, note()).expect(413);
    await gm.post(`${path}/undo`).expect(200);
    await fill();
    expect((await gm.post(`${path}/finish`).expect(200)).body.ships[0].condition.hp).toBe(9);
    await fill();
    await gm.post(`/ships/${spare.id}/log/undo`).expect(200);
    await gm.delete(path).expect(204);
  });
});

describe('metadata', () => {
  const metadata = { foundry: 'Actor.x1', 'a "name"': '=Étoile' };

  it('is kept by a campaign, a ship, an encounter and an entrant, through changes and an export', async () => {
    const original = await newCampaign(api, { metadata });
    const { gm } = original;
    const { id } = (await gm.post('/ships', { name: 'Gull', ship: GUNBOAT, metadata }).expect(201)).body;
    await gm.patch('', { name: 'Renamed' }).expect(200);
    await gm.patch(`/ships/${id}`, { name: 'Tern' }).expect(200);
    await gm.post(`/ships/${id}/log`, { kind: 'money', amountGp: 5 }).expect(201);
    const setup = duel(id, { metadata });
    setup.ships[1].metadata = metadata;
    await gm.post(`${(await begin(original, setup)).path}/finish`).expect(200);

    for (const campaign of [original, await importCampaign(api, await exported(original))]) {
      const read = async (path) => (await campaign.gm.get(path).expect(200)).body;
      const [summary] = (await read('/encounters')).items;
      const battle = await read(`/encounters/${summary.id}`);
      const holders = [await read(''), (await read('/ships')).items[0], summary, battle, battle.setup.ships[1]];
      expect(holders.map((holder) => holder.metadata)).toEqual(Array(5).fill(metadata));
    }
    expect((await gm.patch(`/ships/${id}`, { metadata: { roll20: '7' } })).body.metadata).toEqual({ roll20: '7' });
  });

  it.each([
    [['a']],
    ['a'],
    [{ a: 1 }],
    [{ a: 'x'.repeat(501) }],
    [Object.fromEntries(Array.from({ length: 21 }, (_, at) => [at, '']))],
  ])('is refused unless it is a small object of strings (%#)', async (metadata) => {
    const { gm } = await newCampaign(api);
    const entered = duel();
    entered.ships[1].metadata = metadata;
    const answers = [
      await gm.patch('', { metadata }),
      await gm.post('/ships', { name: 'Gull', ship: GUNBOAT, metadata }),
      await gm.post('/encounters', duel(undefined, { metadata })),
      await gm.post('/encounters', entered),
    ];
    expect(answers.map(({ status, body }) => `${status} ${body.errors[0].path}`)).toEqual([
      ...Array(3).fill('400 /metadata'),
      '400 /ships/1/metadata',
    ]);
  });
});

describe('GraphQL as a graph', () => {
  const QUERY = `query ($id: ID!) { campaign(campaignId: $id) {
    encounters { items { name } }
    ships { total items { name log(limit: 1) { total items { kind } } ship { hullEntry { name } weapons { entry { name } } } } }
  } }`;

  it('leads from a campaign to its ships and encounters, and from a ship to its log and entries, as the key may read them', async () => {
    const campaign = await newCampaign(api);
    await campaign.gm.put('/homebrew/hulls/ark', copyOf('wayfarer', 'hulls', 'squidship')).expect(201);
    const { id } = await campaign.addShip({ ...GUNBOAT, hull: 'ark' }, 'Gull');
    await campaign.addShip(GUNBOAT, 'Secret');
    for (const amountGp of [1, 2]) await campaign.gm.post(`/ships/${id}/log`, { kind: 'money', amountGp }).expect(201);
    await begin(campaign, duel(undefined, { name: 'Ambush' }));
    const read = (key) => api.graphql(QUERY, { id: campaign.id }, key);

    const gull = {
      name: 'Gull',
      log: { total: 2, items: [{ kind: 'money' }] },
      ship: { hullEntry: { name: 'Ark' }, weapons: [{ entry: { name: expect.stringMatching(/heavy ballista/i) } }] },
    };
    const { key } = await campaign.addKey('player', { ships: [id] });
    // A query is compiled at its third run.
    for (let run = 0; run < 4; run++) {
      expect(await read(key)).toEqual({
        data: { campaign: { encounters: { items: [{ name: 'Ambush' }] }, ships: { total: 1, items: [gull] } } },
      });
    }
    expect((await read(campaign.gmKey)).data.campaign.ships).toMatchObject({
      total: 2,
      items: [gull, { name: 'Secret' }],
    });
  });

  it('opens nothing to a caller with no key', async () => {
    const created = 'mutation { createCampaign(input: {name: "New", ruleset: "naval"}) { ships { total } } }';
    const { data, errors } = await api.graphql(created);
    expect([data.createCampaign.ships, errors[0].extensions.code]).toEqual([null, 'unauthorized']);
  });
});
