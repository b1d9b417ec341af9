import { LogAnswer } from '../../../src/logbook/logbook.shapes';
import { answerMismatches } from '../../support/answers';
import { useApp } from '../../support/app';
import { importCampaign, newCampaign } from '../../support/campaign';
import { body, BOOKS, port, SHIPS, SPACE_BOOKS, sphere } from '../../support/world';

const api = useApp();

const PIRATES = { dice: '1d1', rows: [{ cells: ['Pirates!'], event: { difficulty: 'easy' } }] };
const GOODS = { goods: [{ name: 'Silk', buyGpPerTon: 100, sellGpPerTon: 90 }] };
const SEA = [port('quay', undefined, 0, 0, GOODS), port('isle', undefined, 300, 400)];

const calculation = (name, request, key?) =>
  api.http
    .post(`/v1/calculations/${name}`)
    .set(key ? { authorization: `Bearer ${key}` } : {})
    .send(request);

async function newWorld(places: object[] = SEA, ruleset = 'naval', placeId = 'quay') {
  const campaign = await newCampaign(api, { ruleset });
  const { gm } = campaign;
  await gm.post('/places', { places }).expect(201);
  const record = { name: 'Kestrel', ship: SHIPS[ruleset], balanceGp: 20_000, placeId };
  const shipId = (await gm.post('/ships', record).expect(201)).body.id;
  const path = `/ships/${shipId}`;
  const write = async (entry, as = gm) => {
    const { status, body } = await as.post(`${path}/log`, entry);
    expect(status === 201 ? answerMismatches(LogAnswer, body) : body).toEqual([]);
    return body;
  };
  return { ...campaign, shipId, path, write };
}

async function fight({ gm }, encounter) {
  const autopilot = encounter.ships.map(({ key }) => key);
  const { id } = (
    await gm.post('/encounters', { ...encounter, autopilot, maxRounds: 2, dice: { seed: 'w' } }).expect(201)
  ).body;
  await gm.post(`/encounters/${id}/finish`, {}).expect(200);
}

const withoutIds = (file) =>
  JSON.parse(JSON.stringify(file).replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{64}/g, 'id'));

describe('a campaign in a world', () => {
  it.each(BOOKS)('buys, sails, meets pirates, fights, mends, sails on, sells and exports in %s', async (ruleset) => {
    const { places } = (await calculation('star-system', { ruleset, dice: { seed: 'a' } }).expect(200)).body;
    const ports = places.filter(({ kind }) => kind === 'port');
    const from = ports.find(({ parent }) => ports.filter((one) => one.parent === parent).length > 1);
    const to = ports.findLast(({ parent }) => SPACE_BOOKS.includes(ruleset) || parent === from.parent);
    const { name, buyGpPerTon } = from.goods.find((goods) => goods.buyGpPerTon);
    const world = await newWorld(places, ruleset, from.id);
    const { gm, write, path } = world;
    await gm.put('/homebrew/tables/pirates', PIRATES).expect(201);

    expect((await write({ kind: 'trade', name, tons: 2 })).ship.balanceGp).toBe(20_000 - 2 * buyGpPerTon);
    const stopped = await write({ kind: 'voyage', to: to.id, eventTable: 'pirates', dice: { seed: 'a' } });
    expect(stopped.entry).toMatchObject({ stopped: { rule: 'voyage-events' }, events: [{ text: 'Pirates!' }] });
    expect(stopped.ship).toMatchObject({ course: { from: from.id, to: to.id } });
    expect(stopped.entry.encounter.ships[0].shipId).toBe(world.shipId);
    await fight(world, stopped.entry.encounter);

    const { hp } = stopped.ship.sheet.stats;
    await gm.patch(path, { condition: { hp: hp - 1 } }).expect(200);
    expect((await write({ kind: 'repair', dice: { mode: 'max' } })).ship.condition.hp).toBe(hp);
    const arrived = (await write({ kind: 'voyage' })).ship;
    expect([arrived.placeId, arrived.course]).toEqual([to.id, undefined]);
    const sale = await write({ kind: 'trade', name, tons: -2 });
    expect(sale.entry.amountGp).toBe(2 * to.goods.find((goods) => goods.name === name).sellGpPerTon);
    await gm.post(`${path}/log/${sale.entry.id}/void`).expect(201);
    const kinds = (await gm.get(`${path}/log`)).body.items.map(({ kind }) => kind);
    expect(kinds).toEqual(['trade', 'voyage', 'battle', 'repair', 'voyage', 'trade', 'void']);

    const file = (await gm.get('/export').expect(200)).body;
    const copy = await importCampaign(api, file);
    expect(withoutIds((await copy.gm.get('/export')).body)).toEqual(withoutIds(file));
    expect([file.places, (await copy.gm.get('')).body.day]).toEqual([places, arrived.day]);
    const [{ id }] = (await copy.gm.get('/ships')).body.items;
    const log = (await copy.gm.get(`/ships/${id}/log`)).body.items;
    expect([log[1].encounter.ships[0].shipId, log[5].voidedBy]).toEqual([id, log[6].id]);
  });

  it('refuses by name a missing or circular parent, and the deletion of a place in use', async () => {
    const { gm, write, path } = await newWorld([
      sphere('sun'),
      body('home', 'sun'),
      port('quay', 'home'),
      port('isle', 'home', 0, 900),
    ]);
    const detailOf = async (call, status) => (await call.expect(status)).body.detail;
    expect(await detailOf(gm.put('/places/x', { kind: 'port', parent: 'hom' }), 422)).toMatch(/"hom".*home/);
    await gm.put('/places/moon', { kind: 'body', parent: 'home' }).expect(201);
    expect(await detailOf(gm.put('/places/home', { kind: 'body', parent: 'moon' }), 400)).toMatch(
      /circular: home is in moon is in home/,
    );
    expect(await detailOf(gm.delete('/places/quay'), 409)).toMatch(/quay.*Kestrel is there/);
    expect(await detailOf(gm.delete('/places/sun'), 409)).toMatch(/home.* is in it/);
    expect(await detailOf(gm.post('/places', { places: [port('quay')] }), 409)).toMatch(/already a place quay/);
    await write({ kind: 'voyage', to: 'isle', days: 1 });
    expect(await detailOf(gm.delete('/places/isle'), 409)).toMatch(/Kestrel is on a voyage/);
    await write({ kind: 'voyage' });
    await gm.delete('/places/quay').expect(204);
    await gm.post(`${path}/log/undo`).expect(200);
    expect(await detailOf(gm.post(`${path}/log/undo`), 409)).toMatch(/place quay/);
  });

  it("routes among the campaign's places, from where the record is and with its purse", async () => {
    const { id, gm, gmKey, shipId, write } = await newWorld();
    await write({ kind: 'port', days: 4 });
    await write({ kind: 'money', amountGp: -19_999 });
    const { body } = await calculation(
      'route',
      { ruleset: 'naval', campaignId: id, ship: { shipId }, to: 'isle' },
      gmKey,
    ).expect(200);
    expect(body).toMatchObject({
      departureDay: 4,
      legs: [{ miles: 500 }],
      warnings: [expect.stringContaining('money')],
    });
    await gm.put('/places/isle', port('isle', undefined, 0, 100)).expect(200);
    expect((await write({ kind: 'voyage', to: 'isle' })).entry.legs).toMatchObject([{ miles: 100 }]);
    const [{ miles }] = (await write({ kind: 'voyage', to: 'quay', days: 1 })).entry.legsLeft;
    await gm.put('/places/quay', port('quay', undefined, 0, -50)).expect(200);
    expect((await write({ kind: 'voyage' })).entry.legs).toMatchObject([{ miles: miles + 50 }]);
  });

  it("keeps one calendar: the latest ship's day, which the game master may advance", async () => {
    const { gm, write, path, addShip } = await newWorld();
    const today = async () => (await gm.get('')).body.day;
    await write({ kind: 'port', days: 10 });
    expect(await today()).toBe(10);
    expect((await gm.patch('', { day: 300 }).expect(200)).body.day).toBe(300);
    await gm.patch('', { day: 30 }).expect(409);
    await gm.patch('', { day: 5, rewind: true }).expect(409);
    await gm.patch('', { day: 30, rewind: true }).expect(200);
    expect([(await addShip(SHIPS.naval)).day, (await gm.get(path)).body.day]).toEqual([30, 10]);
    await write({ kind: 'port', days: 40 });
    await gm.delete(path).expect(204);
    expect(await today()).toBe(50);
  });

  it('charts a ship where it was on an earlier day, and where it will be', async () => {
    const { gm, write } = await newWorld();
    const chartOn = async (day) =>
      (await gm.get(`/chart.svg?day=${day}`).expect('content-type', /svg/).expect(200)).body.toString();
    await write({ kind: 'port', days: 2 });
    await write({ kind: 'voyage', to: 'isle', days: 1 });
    const expected = [await chartOn(1), await chartOn(3), await chartOn(100)];
    await write({ kind: 'voyage' });
    expect([await chartOn(1), await chartOn(100)]).toEqual([expected[0], expected[2]]);
    expect([
      expected[0].includes('For isle'),
      expected[1].includes('For isle'),
      (await chartOn(2.5)).includes('For isle'),
    ]).toEqual([false, true, true]);
  });
});

describe("a ship's log", () => {
  it('voids a mistyped payment after a voyage and a battle, where undo cannot reach', async () => {
    const world = await newWorld();
    const { gm, write, path, shipId } = world;
    const typo = (await write({ kind: 'money', amountGp: -5000 })).entry;
    const voyage = await write({ kind: 'voyage', to: 'isle' });
    await fight(world, {
      ships: [
        { key: 'a', side: 'a', shipId },
        { key: 'b', side: 'b', ship: SHIPS.naval },
      ],
    });
    await gm.post(`${path}/log/undo`).expect(409);

    const { entry, ship } = (await gm.post(`${path}/log/${typo.id}/void`, { note: 'It was 50.' }).expect(201)).body;
    expect(entry).toMatchObject({ kind: 'void', voids: typo.id, amountGp: 5000, note: 'It was 50.' });
    expect(ship).toMatchObject({ balanceGp: 20_000 + voyage.entry.amountGp, day: voyage.ship.day, placeId: 'isle' });
    await gm.post(`${path}/log/${typo.id}/void`).expect(409);
    await gm.post(`${path}/log/undo`).expect(200);
    await gm.post(`${path}/log/${typo.id}/void`).expect(201);
    await gm.post(`${path}/log/nothing/void`).expect(404);
  });

  it('takes back goods and refits, unless they are gone', async () => {
    const { gm, write, path } = await newWorld();
    const voided = async ({ entry }, status = 201) =>
      (await gm.post(`${path}/log/${entry.id}/void`).expect(status)).body;
    const bought = await write({ kind: 'trade', name: 'Silk', tons: 3 });
    const sold = await write({ kind: 'trade', name: 'Silk', tons: -1 });
    const armed = await write({ kind: 'refit', weapons: [{ id: 'light-ballista', count: 4 }] });
    expect((await voided(bought, 409)).detail).toMatch(/3 tons of Silk, and the hold has 2/);
    await voided(sold);
    await voided(bought);
    expect((await voided(armed)).ship).toMatchObject({
      balanceGp: 20_000,
      ship: { cargo: [], weapons: SHIPS.naval.weapons },
    });
  });

  it('filters by kind and day, and pages from the newest', async () => {
    const { gm, write, path } = await newWorld();
    for (const note of ['a', 'b', 'c']) {
      await write({ kind: 'note', note });
      await write({ kind: 'port', days: 10, note: note.toUpperCase() });
    }
    const page = async (query) => (await gm.get(`${path}/log?${query}`).expect(200)).body;
    const notes = async (query) => (await page(query)).items.map(({ note }) => note).join('');
    expect([
      await notes('kind=note'),
      await notes('day=15'),
      await notes('day=10'),
      await notes('fromDay=10&toDay=20'),
    ]).toEqual(['abc', 'B', 'bB', 'bBcC']);
    const { nextCursor, total } = await page('order=newest&limit=4');
    expect([total, await notes('order=newest&limit=4'), await notes(`order=newest&cursor=${nextCursor}`)]).toEqual([
      6,
      'CcBb',
      'Aa',
    ]);
  });

  it("is open to a player's key that the game master allows, for its own ship", async () => {
    const { gm, as, addKey, addShip, write, path, shipId } = await newWorld();
    const player = as((await addKey('player', { ships: [shipId], writesLog: true })).key);
    await write({ kind: 'refit', weapons: [{ id: 'light-ballista' }] }, player);
    expect((await write({ kind: 'voyage', to: 'isle' }, player)).ship.placeId).toBe('isle');
    await player.post(`/ships/${(await addShip(SHIPS.naval)).id}/log`, { kind: 'port', days: 1 }).expect(403);
    await player.post(`${path}/log`, { kind: 'note', note: 'x', hidden: true }).expect(403);
    await player.post(`${path}/log/undo`).expect(403);
    await gm.patch('', { playerDice: 'server' }).expect(200);
    await player.post(`${path}/log`, { kind: 'port', days: 1, dice: { mode: 'max' } }).expect(403);
    await gm.post('/keys', { role: 'viewer', ships: [shipId], writesLog: true }).expect(400);
  });
});

describe('what is hidden', () => {
  it('is in nothing that a player can read, not even a refusal', async () => {
    const { id, gm, as, addKey, write, path, shipId } = await newWorld(
      [
        ...[
          sphere('sun', { flowsTo: ['secret-sphere'] }),
          sphere('secret-sphere', { hidden: true }),
          body('home', 'sun', 1e8),
        ],
        ...[
          { ...body('secret-world', 'sun', 9e8), hidden: true },
          port('secret-cove', 'secret-world', 0, 0, GOODS),
          port('quay', 'home'),
        ],
      ],
      'wayfarer',
    );
    const { key } = await addKey('player', { ships: [shipId], writesLog: true });
    const player = as(key);
    const rows = [{ cells: ['A secret foe'], event: { difficulty: 'easy' } }];
    await gm.put('/homebrew/tables/secret-table', { dice: '1d1', rows, hidden: true }).expect(201);
    await gm.post('/ships', { name: 'A secret ship', ship: SHIPS.wayfarer, placeId: 'quay' }).expect(201);
    const routeTo = (to) => calculation('route', { ruleset: 'wayfarer', campaignId: id, ship: { shipId }, to }, key);
    const seen = [];
    const look = async () => {
      const query = `{ campaign(campaignId: "${id}") { places { items { id name flowsTo } } ships { items { placeId course { to } log { items { note request events { text } encounter { name } } } } } } chart(campaignId: "${id}") { svg } }`;
      const graph = await api.graphql(query, undefined, key);
      expect(graph.errors).toBeUndefined();
      const reads = [
        '/places',
        '/ships',
        path,
        `${path}/log`,
        '/homebrew',
        '/homebrew/tables',
        '/chart.svg',
        '/chart.svg?day=1',
        '/chart.svg?of=ecret-cove',
        '/places/ecret-cove',
      ];
      for (const at of reads) seen.push((await player.get(at)).body);
      for (const to of ['quay', 'ecret-cove']) seen.push((await routeTo(to)).body);
      const tries = [
        { kind: 'voyage' },
        { kind: 'voyage', to: 'ecret-cove' },
        { kind: 'voyage', to: 'home', eventTable: 'ecret-table' },
        { kind: 'voyage', to: 'home' },
        { kind: 'trade', name: 'Silk', tons: 1 },
      ];
      for (const entry of tries) seen.push((await player.post(`${path}/log?preview=true`, entry)).body);
      seen.push(graph);
    };

    const note = await write({ kind: 'note', note: 'A secret plan', hidden: true });
    await gm.post(`${path}/log/${note.entry.id}/void`, { note: 'A secret change of plan' }).expect(201);
    const { entry } = await write({ kind: 'voyage', to: 'secret-cove', eventTable: 'secret-table' });
    await look();
    await write({ kind: 'voyage' });
    await write({ kind: 'trade', name: 'Silk', tons: 1 });
    await look();
    await write({ kind: 'voyage', to: 'quay' });
    await look();

    const text = JSON.stringify(seen.map((one) => (Buffer.isBuffer(one) ? one.toString() : one)));
    expect(text.match(/.{0,80}secret.{0,40}/gi)).toBeNull();
    expect(text).not.toContain(entry.encounter.name);
    expect(text).not.toContain(entry.seed);
    expect((await player.get(`${path}/log`)).body.total).toBe(4);
    expect((await routeTo('secret-cove').expect(422)).body.code).toBe('unknown-id');
    expect((await gm.get('/chart.svg')).body.toString()).toContain('data-place="secret-cove"');

    await player.post(`${path}/log`, { kind: 'cargo', name: 'secret-table', tons: 1 }).expect(201);
    await calculation('table-roll', { ruleset: 'wayfarer', campaignId: id, table: 'secret-table' }, key).expect(422);
  });
});
