import { KEY_REVOKED, MOST_KEYS } from '../../../src/campaigns/keys/keys.service';
import { Database } from '../../../src/platform/database/database.service';
import { Signals } from '../../../src/platform/database/signals.service';
import { rulesetNamed } from '../../../src/rules/registry';
import { useApp } from '../../support/app';
import { newCampaign } from '../../support/campaign';

const api = useApp();
const sql = (text, values?) => api.app.get(Database).sql(text, values);
const create = (body) => api.http.post('/v1/campaigns').send({ name: 'Test', ruleset: 'wayfarer', ...body });
const ruling = rulesetNamed('wayfarer')
  .catalog.list('rulings')
  .find(({ options }) => options);

describe('a campaign', () => {
  it('shows its key once, and answers with ids for names', async () => {
    const houseRules = [{ id: ruling.name.toUpperCase(), value: ruling.options[1] }];
    const { body, headers } = await create({ name: "Bral'); --", ruleset: ' Wayfarer', houseRules }).expect(201);
    expect(headers).toMatchObject({ etag: '"1"', 'cache-control': 'no-store' });
    const { gmKey, ...campaign } = body;
    expect(campaign).toMatchObject({ name: "Bral'); --", ruleset: 'wayfarer', houseRules: [{ id: ruling.id }] });
    await api.http.get(`/v1/campaigns/${body.id}`).auth(gmKey, { type: 'bearer' }).expect(200, campaign);
  });

  it.each([
    [{ ruleset: 'wayfairer' }, 'unknown-id', '/ruleset'],
    [{ houseRules: [{ id: ruling.id, value: 'no-such-value' }] }, 'unknown-id', '/houseRules/0/value'],
    [{ name: '' }, 'invalid-request', '/name'],
    [{ name: 'a\u0000b' }, 'invalid-request', '/name'],
  ])('refuses %j', async (body, code, path) => {
    expect((await create(body)).body).toMatchObject({ code, errors: [{ path }] });
  });

  it('changes only what is sent, and only at the version in If-Match', async () => {
    const houseRules = [{ id: ruling.id, value: ruling.options[1] }];
    const { gm } = await newCampaign(api, { houseRules });
    const renamed = await gm.patch('', { name: 'New' }).set('If-Match', 'W/"1"').expect(200).expect('etag', '"2"');
    expect(renamed.body).toMatchObject({ name: 'New', houseRules });
    expect((await gm.patch('', { name: 'Late' }).set('If-Match', '"1"').expect(412)).body.code).toBe('stale-version');
    await gm.delete().set('If-Match', '"1"').expect(412);
    expect((await gm.patch('', { houseRules: [] }).set('If-Match', '*')).body).toMatchObject({
      name: 'New',
      houseRules: [],
    });
  });

  it('leaves nothing behind when deleted, and signals that its keys are gone', async () => {
    const { id, gm, addShip, addKey } = await newCampaign(api);
    await addShip();
    await gm.put('/homebrew/equipment/rope', {}).expect(201);
    await gm.post('/keys', { role: 'viewer' }).set('Idempotency-Key', 'a').expect(201);
    const revoked = jest.fn();
    api.app.get(Signals).on(KEY_REVOKED, (await addKey('viewer')).id, revoked);

    await gm.delete().expect(204);
    await gm.get().expect(401);
    expect(revoked).toHaveBeenCalled();
    for (const table of ['keys', 'ships', 'homebrew', 'idempotency_records']) {
      expect(await sql(`SELECT 1 FROM ${table} WHERE campaign_id = $1`, [id])).toEqual([]);
    }
  });

  it("shows nothing of another campaign's records, even under its own path", async () => {
    const [ours, theirs] = [await newCampaign(api), await newCampaign(api)];
    const [ship, key] = [await theirs.addShip(), await theirs.addKey('viewer')];
    await theirs.gm.put('/homebrew/equipment/rope', {}).expect(201);

    await ours.gm.get(`/ships/${ship.id}`).expect(404);
    await ours.gm.patch(`/ships/${ship.id}`, { name: 'Ours now' }).expect(404);
    await ours.gm.delete(`/ships/${ship.id}`).expect(404);
    await ours.gm.delete(`/keys/${key.id}`).expect(404);
    await ours.gm.get('/homebrew/equipment/rope').expect(404);
    await ours.gm.post('/keys', { role: 'player', ships: [ship.id] }).expect(422);
    await ours.gm.post('/ships', { name: 'Copy', ship: { shipId: ship.id } }).expect(422);
    for (const list of ['/ships', '/homebrew']) await ours.gm.get(list).expect(200, { items: [], total: 0 });
  });

  it('goes through its life in GraphQL', async () => {
    const created = await api.graphql(
      'mutation { createCampaign(input: {name: "G", ruleset: "wayfarer"}) { id gmKey } }',
    );
    const { id, gmKey } = created.data.createCampaign;
    const rename = `mutation { changeCampaign(campaignId: "${id}", ifVersion: 1, input: {name: "H"}) { name version gmKey } }`;
    expect((await api.graphql(rename, {}, gmKey)).data.changeCampaign).toEqual({ name: 'H', version: 2, gmKey: null });
    expect((await api.graphql(rename, {}, gmKey)).errors[0].extensions.code).toBe('stale-version');
    expect((await api.graphql(`mutation { deleteCampaign(campaignId: "${id}") }`, {}, gmKey)).data).toEqual({
      deleteCampaign: true,
    });
  });
});

describe('a key', () => {
  it('is neither stored nor listed, nor kept in a remembered answer', async () => {
    const { gm, gmKey } = await newCampaign(api);
    const issue = () =>
      gm
        .post('/keys', { role: 'player', characters: ['ana'] })
        .set('Idempotency-Key', 'a')
        .expect(201);
    const { key, ...first } = (await issue()).body;
    expect((await issue()).body).toEqual(first);

    const listed = (await gm.get('/keys')).body;
    expect(listed).toMatchObject({ total: 2, items: [{ role: 'gm' }, first] });
    const everything = JSON.stringify([
      listed,
      await sql('SELECT * FROM keys'),
      await sql('SELECT * FROM idempotency_records'),
    ]);
    for (const secret of [key, gmKey]) expect(everything).not.toContain(secret);
  });

  it('stops working once revoked, with a signal for its streams', async () => {
    const { gm, as, addKey } = await newCampaign(api);
    const { id, key } = await addKey('viewer');
    const revoked = jest.fn();
    api.app.get(Signals).on(KEY_REVOKED, id, revoked);
    await as(key).get().expect(200);
    await gm.delete(`/keys/${id}`).expect(204);
    await as(key).get().expect(401);
    await gm.delete(`/keys/${id}`).expect(404);
    expect(revoked).toHaveBeenCalledTimes(1);
  });

  it("cannot be revoked if it is the game master's last and nothing could replace it", async () => {
    const { gm, addKey } = await newCampaign(api);
    const [{ id }] = (await gm.get('/keys')).body.items;
    await gm.delete(`/keys/${id}`).expect(409);
    await addKey('gm');
    await gm.delete(`/keys/${id}`).expect(204);
  });

  it.each([
    [{ role: 'gm', ships: ['x'] }, 400, '/ships'],
    [{ role: 'viewer', characters: ['ana'] }, 400, '/characters'],
    [{ role: 'player', ships: ['x'] }, 422, '/ships/0'],
  ])('refuses %j', async (body, status, path) => {
    const { gm } = await newCampaign(api);
    expect((await gm.post('/keys', body).expect(status)).body.errors).toMatchObject([{ path }]);
  });

  it('is one of a limited number, even when requests race for the last place', async () => {
    const { id, gm } = await newCampaign(api);
    await sql(
      `INSERT INTO keys (id, campaign_id, hash, role, ships, characters, created_at)
       SELECT gen_random_uuid(), $1, gen_random_uuid(), 'viewer', '{}', '{}', now() FROM generate_series(1, $2::int)`,
      [id, MOST_KEYS - 2],
    );
    const answers = await Promise.all([1, 2, 3].map(() => gm.post('/keys', { role: 'viewer' })));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 413, 413]);
  });
});
