import { randomUUID } from 'node:crypto';
import { useApp } from '../../support/app';
import { newCampaign } from '../../support/campaign';

const create = (api, headers = {}) =>
  api.http.post('/v1/campaigns').set(headers).send({ name: 'Test', ruleset: 'wayfarer' });

const NOT_DIRECT = [{ 'X-Forwarded-For': '192.0.2.7' }, { Origin: 'https://ships.example' }, { Host: 'ships.example' }];

describe('signing up with no setting', () => {
  const api = useApp();

  it.each(NOT_DIRECT)('is refused with %j, in GraphQL too', async (headers) => {
    expect((await create(api, headers).expect(403)).body.detail).toMatch(/ADMIN_KEY or OPEN_SIGNUP/);
    const query = 'mutation { createCampaign(input: {name: "G", ruleset: "wayfarer"}) { id } }';
    expect((await api.http.post('/graphql').set(headers).send({ query })).body.errors[0].extensions.code).toBe(
      'forbidden',
    );
  });

  it("never gives one stranger another's campaign for the same Idempotency-Key", async () => {
    const once = async () => (await create(api, { 'Idempotency-Key': '1' }).expect(201)).body.id;
    expect(await once()).not.toBe(await once());
  });
});

describe('signing up with OPEN_SIGNUP', () => {
  const api = useApp({ OPEN_SIGNUP: 'true' });

  it.each(NOT_DIRECT)('is allowed with %j', (headers) => create(api, headers).expect(201));
});

describe('ADMIN_KEY', () => {
  const ADMIN_KEY = 'the admin key';
  const admin = { Authorization: `Bearer ${ADMIN_KEY}` };
  const api = useApp({ ADMIN_KEY, OPEN_SIGNUP: 'true' });

  it('is needed to sign up, even from this machine', async () => {
    const { gmKey } = await newCampaign(api, {}, ADMIN_KEY);
    await create(api).expect(401);
    await create(api, { Authorization: 'Bearer wrong' }).expect(401);
    await create(api, { Authorization: `Bearer ${gmKey}` }).expect(403);
  });

  it('creates one campaign for one Idempotency-Key, and shows its key once', async () => {
    const once = async () => (await create(api, { ...admin, 'Idempotency-Key': '1' }).expect(201)).body;
    const { gmKey, ...first } = await once();
    expect(gmKey).toBeDefined();
    expect(await once()).toEqual(first);
  });

  it('recovers a campaign that has no key left, and does nothing else in it', async () => {
    const { gm, as } = await newCampaign(api, {}, ADMIN_KEY);
    await gm.delete(`/keys/${(await gm.get('/keys')).body.items[0].id}`).expect(204);
    await as(ADMIN_KEY).get().expect(403);
    await as(ADMIN_KEY).post('/keys', { role: 'viewer' }).expect(403);
    const { key } = (await as(ADMIN_KEY).post('/keys', { role: 'gm' }).expect(201)).body;
    await as(key).patch('', { name: 'Back' }).expect(200);
  });

  it.each([randomUUID(), 'nonsense'])('finds no campaign that does not exist', (id) =>
    api.http.post(`/v1/campaigns/${id}/keys`).set(admin).send({ role: 'gm' }).expect(404),
  );
});
