import { Database } from '../../../src/platform/database/database.service';
import { rulesetNamed } from '../../../src/rules/registry';
import { useApp } from '../../support/app';
import { newCampaign, type TestCampaign } from '../../support/campaign';

const api = useApp();
const { catalog } = rulesetNamed('wayfarer');
const figuresOf = (kind, name) => {
  const { id, ruleset, provenance, aliases, ...figures } = catalog.get(kind, name);
  return figures;
};
const cutter = { ...figuresOf('hulls', 'wasp'), name: 'Star Cutter', hp: 777 };
const harpoon = {
  ...figuresOf('weapons', 'light-ballista'),
  name: 'Sky Harpoon',
  damage: [{ dice: '7d4', type: 'piercing' }],
};

let campaign: TestCampaign, gm: TestCampaign['gm'];
beforeEach(async () => ({ gm } = campaign = await newCampaign(api)));

const sheet = (body, key = campaign.gmKey) =>
  api.http
    .post('/v1/calculations/sheet')
    .set(key ? { authorization: `Bearer ${key}` } : {})
    .send({ ruleset: 'wayfarer', campaignId: campaign.id, ...body });

describe('homebrew', () => {
  it('has what describes it filled in, and reads back as it can be sent', async () => {
    const { body } = await gm.put('/homebrew/equipment/spare-rope', { costGp: 2 }).expect(201);
    expect(body).toMatchObject({ id: 'spare-rope', ruleset: 'wayfarer', name: 'Spare rope', provenance: 'homebrew' });
    await gm.get('/homebrew/equipment/Spare Rope').expect(200, body).expect('etag', '"1"');
    await gm.put('/homebrew/equipment/spare-rope', body).set('If-Match', '"1"').expect(200, body);
    await gm.put('/homebrew/equipment/spare-rope', body).set('If-Match', '"1"').expect(412);
    await gm.get('/homebrew/equipment').expect(200, { items: [body], total: 1 });
    expect((await gm.get('/homebrew')).body.items).toEqual([
      { kind: 'equipment', id: 'spare-rope', name: 'Spare rope', version: 2 },
    ]);
    expect((await gm.get('/homebrew/equipment/spare-roap').expect(404)).body.suggestions).toEqual(['spare-rope']);
    await gm.delete('/homebrew/equipment/spare-rope').expect(204);
    expect((await gm.get()).body.storedBytes).toBe(0);
  });

  it.each([
    ['hulls/Star_Cutter', cutter, 'invalid-request', '/id'],
    ['hulls/squid-ship', cutter, 'conflict', '/id'],
    ['hulls/cutter', { ...cutter, id: 'other' }, 'invalid-request', '/id'],
    ['hulls/cutter', { ...cutter, ruleset: 'naval' }, 'invalid-request', '/ruleset'],
    ['hulls/cutter', { ...cutter, hp: 0 }, 'invalid-request', '/hp'],
    ['hulls/cutter', { ...cutter, maxSpeedFt: 30 }, 'not-in-ruleset', '/maxSpeedFt'],
    ['hulls/cutter', { ...cutter, armament: [{ id: 'ray-gun', count: 1 }] }, 'unknown-id', '/armament/0/id'],
    ['weapons/harpoon', { ...harpoon, damage: [{ dice: 'lots', type: 'fire' }] }, 'invalid-request', '/damage/0/dice'],
    [
      'weapons/harpoon',
      { ...harpoon, damage: [{ dice: '9999d6', type: 'fire' }] },
      'invalid-request',
      '/damage/0/dice',
    ],
  ])('refuses %s, case %#', async (address, body, code, path) => {
    expect((await gm.put(`/homebrew/${address}`, body)).body).toMatchObject({ code, errors: [{ path }] });
    expect((await gm.get('/homebrew')).body.total).toBe(0);
  });

  it('has at most 2,000 entries, each of which can still be replaced', async () => {
    const { body: rope } = await gm.put('/homebrew/equipment/rope', {}).expect(201);
    await api.app.get(Database).sql(
      `INSERT INTO homebrew (campaign_id, kind, id, entry, version, bytes)
       SELECT $1, 'equipment', 'rope-' || n, $2, 1, 0 FROM generate_series(1, 1999) n`,
      [campaign.id, JSON.stringify(rope)],
    );
    expect((await gm.put('/homebrew/equipment/oar', {}).expect(413)).body.detail).toContain('2000 homebrew entries');
    await gm.put('/homebrew/equipment/rope', { costGp: 1 }).expect(200);
  });

  it('builds ships, which follow its changes and keep it from being deleted', async () => {
    await gm.put('/homebrew/hulls/cutter', cutter).expect(201);
    const record = await campaign.addShip({ hull: 'star cutter' });
    expect(record).toMatchObject({ ship: { hull: 'cutter' }, condition: { hp: 777 } });

    await gm.put('/homebrew/hulls/cutter', { ...cutter, hp: 888 }).expect(200);
    expect((await gm.get(`/ships/${record.id}`)).body.sheet.stats.hp).toBe(888);
    expect((await gm.delete('/homebrew/hulls/cutter').expect(409)).body.detail).toContain('Moondancer');

    await gm.delete(`/ships/${record.id}`).expect(204);
    await gm.delete('/homebrew/hulls/cutter').expect(204);
    await sheet({ ship: { hull: 'cutter' } }).expect(422);
  });

  it('cannot lose an option that a stored ship has chosen', async () => {
    const plating = figuresOf('modifications', 'armor-plating');
    await campaign.addShip({ hull: 'wasp', modifications: [{ id: 'armor-plating', option: 'hit-points' }] });
    const options = plating.options.filter((option) => option !== 'hit-points');
    await gm.put('/homebrew/modifications/armor-plating', { ...plating, options }).expect(409);
  });

  it('leads to other homebrew in GraphQL, which then cannot be deleted', async () => {
    await gm.put('/homebrew/weapons/harpoon', harpoon).expect(201);
    await gm.put('/homebrew/hulls/cutter', { ...cutter, armament: [{ id: 'Sky Harpoon', count: 1 }] }).expect(201);
    const query = `{ homebrewHull(campaignId: "${campaign.id}", entryId: "cutter") { armament { id weapon { damage { dice } } } } }`;
    expect((await api.graphql(query, {}, campaign.gmKey)).data.homebrewHull.armament).toEqual([
      { id: 'harpoon', weapon: { damage: [{ dice: '7d4' }] } },
    ]);
    await gm.delete('/homebrew/weapons/harpoon').expect(409);
  });
});

describe("a calculation in a campaign's scope", () => {
  it('uses its homebrew, which nobody else sees', async () => {
    await gm.put('/homebrew/hulls/wasp', cutter).expect(201);
    const ship = { hull: 'wasp' };
    expect((await sheet({ ship }).expect(200).expect('cache-control', 'no-store')).body.stats.hp).toBe(777);
    expect((await sheet({ ship, campaignId: undefined })).body.stats.hp).toBe(catalog.get('hulls', 'wasp').hp);
  });

  it("plays by its house rules, under the request's own", async () => {
    const { id, options } = catalog.list('rulings').find((ruling) => ruling.options);
    await gm.patch('', { houseRules: [{ id, value: options[1] }] }).expect(200);
    const played = async (houseRules?) =>
      (await sheet({ ship: { hull: 'wasp' }, houseRules })).body.trace.find(({ rule }) => rule === id).text;
    expect(await played()).toContain(`as ${options[1]}.`);
    expect(await played([{ id, value: options[0] }])).toContain(`as ${options[0]}.`);
  });

  it('takes a stored ship by its id, alone, in a batch and in GraphQL', async () => {
    await gm.put('/homebrew/hulls/cutter', cutter).expect(201);
    const input = {
      ruleset: 'wayfarer',
      campaignId: campaign.id,
      ship: { shipId: (await campaign.addShip({ hull: 'cutter' })).id },
    };
    expect((await sheet(input)).body.stats.hp).toBe(777);

    const requests = [{ name: 'sheet', body: input }];
    const batch = await api.http
      .post('/v1/calculations/batch')
      .auth(campaign.gmKey, { type: 'bearer' })
      .send({ requests });
    expect(batch.body.results[0].body.stats.hp).toBe(777);
    const answer = await api.graphql(
      'query($input: SheetRequest!) { sheet(input: $input) { stats { hp } } }',
      { input },
      campaign.gmKey,
    );
    expect(answer.data.sheet.stats.hp).toBe(777);
  });

  it("needs the campaign's key and book, and a ship that the key names", async () => {
    const ship = { shipId: (await campaign.addShip()).id };
    await sheet({ ship }, null).expect(401);
    await sheet({ ship }, (await newCampaign(api)).gmKey).expect(404);
    await sheet({ ship }, (await campaign.addKey('player')).key).expect(403);
    await sheet({ ship }, (await campaign.addKey('viewer', { ships: [ship.shipId] })).key).expect(200);
    await sheet({ ship, campaignId: undefined }).expect(400);
    expect((await sheet({ ship: { shipId: 'nonsense' } }).expect(422)).body.errors[0].path).toBe('/ship/shipId');
    expect((await sheet({ ship: {}, ruleset: 'airships' }).expect(422)).body.code).toBe('not-in-ruleset');
  });
});

describe('a homebrew weapon on a custom hull, in GraphQL', () => {
  const ARMED = 'ship { customHull { armament { weapon { name } } } }';
  const armed = { ship: { customHull: { armament: [{ weapon: { name: 'Sky Harpoon' } }] } } };
  const ship = { customHull: { ...cutter, armament: [{ id: 'sky-harpoon', count: 1 }] } };

  /** Sends it twice under one key, and expects one answer. */
  async function twice(field, ids, type, input, selection) {
    const args = Object.entries({ campaignId: campaign.id, idempotencyKey: field, ...ids });
    const call = `${field}(${args.map(([name, id]) => `${name}: "${id}"`)}, input: $input)`;
    const query = `mutation ($input: ${type}!) { answer: ${call} { ${selection} } }`;
    const send = () =>
      api.http.post('/graphql').auth(campaign.gmKey, { type: 'bearer' }).send({ query, variables: { input } });
    const { body } = await send();
    expect(body.errors).toBeUndefined();
    expect((await send()).body).toEqual(body);
    return body.data.answer;
  }

  it('is followed in a repeated answer as in the first', async () => {
    await gm.put('/homebrew/weapons/sky-harpoon', harpoon).expect(201);
    const record = await twice('createShip', {}, 'ShipRecordRequest', { name: 'Gull', ship }, `id ${ARMED}`);
    expect(record).toMatchObject(armed);
    const ships = [
      { key: 'a', side: 'party', shipId: record.id },
      { key: 'b', side: 'pirates', ship: { hull: 'wasp' } },
    ];
    const begun = await twice(
      'createEncounter',
      {},
      'StoredEncounterRequest',
      { ships },
      `id setup { ships { ${ARMED} } }`,
    );
    expect(begun.setup.ships[0]).toEqual(armed);
    const finished = await twice(
      'finishEncounter',
      { encounterId: begun.id },
      'FinishRequest',
      {},
      `ships { ${ARMED} }`,
    );
    expect(finished.ships).toEqual([armed]);
  });
});
