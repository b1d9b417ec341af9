import { startApp } from '../support/app';
import { newCampaign } from '../support/campaign';
import { eventually } from '../support/eventually';
import { startPostgres } from './server';

describe('when the Postgres server crashes', () => {
  let postgres, api;
  const healthy = (instance) => eventually(() => instance.http.get('/health').expect(200));

  beforeAll(async () => {
    postgres = await startPostgres();
    api = await startApp({ DATABASE_URL: postgres.url });
  });
  afterAll(() => api.close().finally(postgres.remove));

  it('storage answers 503, the rest goes on, and all recovers with nothing acknowledged lost', async () => {
    const { gm } = await newCampaign(api);
    const acknowledged = [];
    const writeUntilRefused = async () => {
      for (;;) {
        const answer = await gm.post('/ships', { name: 'Sting', ship: { hull: 'wasp' } });
        if (!answer.ok) return answer;
        if (acknowledged.push(answer.body.id) === 20) postgres.crash();
      }
    };
    for (const { status, body, headers } of await Promise.all([1, 2, 3, 4].map(writeUntilRefused))) {
      expect([status, body.code, headers['retry-after']]).toEqual([503, 'unavailable', '2']);
    }
    await api.http.get('/health').expect(503);
    await api.http
      .post('/v1/calculations/sheet')
      .send({ ruleset: 'wayfarer', ship: { hull: 'wasp' } })
      .expect(200);

    postgres.start();
    await healthy(api);
    expect((await gm.get('/ships')).body.items.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
  });

  it('an instance that starts meanwhile serves catalogs, and becomes ready by itself', async () => {
    postgres.crash();
    const late = await startApp({ DATABASE_URL: postgres.url });
    await late.http.get('/health').expect(503);
    await late.http.get('/v1/rulesets').expect(200);
    postgres.start();
    await healthy(late);
    await late.close();
  });
});
