import type { Client } from './client';

export type TestCampaign = Awaited<ReturnType<typeof newCampaign>>;

/** A campaign, with calls below its own path: `gm.post('/ships', body)`, or `as(key).get('/ships')`. */
export const newCampaign = (api: Client, body: object = {}, adminKey?: string) =>
  campaignFrom(api, '/v1/campaigns', { name: 'Test', ruleset: 'wayfarer', ...body }, adminKey);

export const importCampaign = (api: Client, file: object, adminKey?: string) =>
  campaignFrom(api, '/v1/campaigns/import', file, adminKey);

async function campaignFrom(api: Client, url: string, body: object, adminKey?: string) {
  const request = api.http.post(url).send(body);
  const { id, gmKey } = (await (adminKey ? request.auth(adminKey, { type: 'bearer' }) : request).expect(201)).body;
  return campaignAt(api, id, gmKey);
}

/** The same calls for a campaign that is already there. */
export function campaignAt({ http }: Client, id: string, gmKey: string) {
  const as = (key?: string) => {
    const call =
      (method: 'get' | 'post' | 'put' | 'patch' | 'delete') =>
      (path = '', sent?: object) =>
        http[method](`/v1/campaigns/${id}${path}`)
          .set(key ? { authorization: `Bearer ${key}` } : {})
          .send(sent);
    return { get: call('get'), post: call('post'), put: call('put'), patch: call('patch'), delete: call('delete') };
  };
  const gm = as(gmKey);

  return {
    id,
    gmKey,
    gm,
    as,
    addShip: async (ship: object = { hull: 'galleon' }, name = 'Moondancer') =>
      (await gm.post('/ships', { name, ship }).expect(201)).body,
    /** `{id, key}`. */
    addKey: async (role: string, grant: object = {}) => (await gm.post('/keys', { role, ...grant }).expect(201)).body,
  };
}
