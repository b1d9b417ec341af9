import { JobParts1798890000000 } from '../../../migrations/1798890000000-job-parts';
import { JobStore } from '../../../src/jobs/job-store.service';
import { WorkerPool } from '../../../src/workers/worker-pool';
import { Database } from '../../../src/platform/database/database.service';
import { useApp } from '../../support/app';
import { newCampaign } from '../../support/campaign';
import { DUEL, fleetsOf, jobWhen } from '../../support/duels';
import { eventually } from '../../support/eventually';

const api = useApp({ WORKERS: '2' });
const campaign = () => newCampaign(api, { ruleset: 'airships' });
const simulation = (runs: number) => ({ name: 'simulation', body: { ...DUEL, runs } });
const start = async (gm, job) => (await gm.post('/jobs', job).expect(202)).body.id;
const sql = (text, values?) => api.app.get(Database).sql(text, values);
const asRequest = async ({ name, body }) =>
  (await api.http.post(`/v1/calculations/${name}`).send(body).expect(200)).body;

afterEach(() => jest.restoreAllMocks());

describe('a job', () => {
  it.each([
    simulation(3000),
    {
      name: 'refit-advice',
      body: { ...DUEL, ship: 'a', budgetGp: 2, runs: 200, prices: [{ id: 'ballista', costGp: 1 }] },
    },
    { name: 'encounter', body: { ...DUEL, autopilot: ['a', 'b'] } },
  ])('gives the $name that a request gives on the same seed', async (job) => {
    const { gm, id } = await campaign();
    const { body, headers } = await gm.post('/jobs', job).expect(202);
    expect(body).toMatchObject({ name: job.name, status: 'queued', progress: 0 });
    expect(headers.location).toBe(`/v1/campaigns/${id}/jobs/${body.id}`);
    const done = await jobWhen(gm, body.id, 'completed');
    expect(done).toMatchObject({ progress: 1, finishedAt: expect.any(String) });
    expect(done.result).toEqual(await asRequest(job));
    expect((await gm.get('/jobs')).body.items).toEqual([{ ...done, result: undefined }]);
  });

  it("takes more runs than a request, the campaign's book, and its ships as they were when it was sent", async () => {
    const { gm, addShip } = await campaign();
    const stored = await addShip({ ...DUEL.ships[0].ship, condition: { hp: 2 } });
    const ships = [{ key: 'a', side: 'party', shipId: stored.id }, DUEL.ships[1]];
    const id = await start(gm, { name: 'simulation', body: { ships, runs: 10_001 } });
    await gm.delete(`/ships/${stored.id}`).expect(204);
    const { result } = await jobWhen(gm, id, 'completed');
    expect(result.outcomes.reduce((sum, { count }) => sum + count, 0)).toBe(10_001);
    expect(result.ships[0].meanDamage).toBeLessThanOrEqual(2);
  });

  it('counts a share once, however often it is done', async () => {
    const store = api.app.get(JobStore);
    const countShare = store.countShare.bind(store);
    const counted = jest.spyOn(store, 'countShare').mockImplementation(async (...args) => {
      await Promise.all([countShare(...args), countShare(...args)]);
    });
    const { gm } = await campaign();
    const { result } = await jobWhen(gm, await start(gm, simulation(2000)), 'completed');
    expect(counted.mock.calls.length).toBeGreaterThan(1);
    expect(result).toEqual(await asRequest(simulation(2000)));
  });

  it('shows its progress, lets a later job pass, and stops when cancelled', async () => {
    const { gm } = await campaign();
    const id = await start(gm, simulation(1_000_000));
    await eventually(async () => expect((await gm.get(`/jobs/${id}`)).body.progress).toBeGreaterThan(0));
    await jobWhen(gm, await start(gm, simulation(1)), 'completed');
    const { body } = await gm.post(`/jobs/${id}/cancel`).expect(200);
    expect(body.status).toBe('cancelled');
    expect(body.progress).toBeLessThan(1);
    await eventually(async () => expect(await sql('SELECT id FROM job_parts')).toEqual([]));
    expect((await gm.get(`/jobs/${id}`)).body).toEqual(body);
  });

  it('goes on after an upgrade from the tables that listed its parts in `pending`', async () => {
    const { gm } = await campaign();
    const job = simulation(10_000);
    const id = await start(gm, job);
    await eventually(async () => expect(await sql('SELECT id FROM job_parts WHERE share > 0')).not.toEqual([]));
    await api.app.get(Database).transaction(async (session) => {
      const migration = new JobParts1798890000000();
      await migration.down(session.orm.queryRunner);
      await migration.up(session.orm.queryRunner);
      // A real upgrade has no leases from before it.
      await session.sql('ALTER TABLE job_parts ALTER id RESTART WITH 1000000; UPDATE job_parts SET id = DEFAULT');
    });
    expect((await jobWhen(gm, id, 'completed')).result).toEqual(await asRequest(job));
  });

  it('cannot be cancelled once done, and gives its room back when deleted', async () => {
    const { gm, id: campaignId } = await campaign();
    const room = () => sql('SELECT stored_bytes FROM campaigns WHERE id = $1', [campaignId]);
    const before = await room();
    const { id } = await jobWhen(gm, await start(gm, simulation(1)), 'completed');
    expect(await room()).not.toEqual(before);
    await gm.post(`/jobs/${id}/cancel`).expect(409);
    await gm.delete(`/jobs/${id}`).expect(204);
    await gm.get(`/jobs/${id}`).expect(404);
    expect(await room()).toEqual(before);
  });

  it('says why it failed', async () => {
    const { run } = WorkerPool.prototype;
    jest.spyOn(WorkerPool.prototype, 'run').mockImplementation(function (name, order, signal) {
      return run.call(this, name, name === 'play' ? { ...order, allowance: { work: 1, lines: 1 } } : order, signal);
    });
    const { gm } = await campaign();
    const { problem } = await jobWhen(gm, await start(gm, simulation(2000)), 'failed');
    expect(problem).toMatchObject({ status: 413, code: 'too-large' });
  });

  it('starts once for one Idempotency-Key, and reads the same in GraphQL', async () => {
    const { gm, id, gmKey } = await campaign();
    const send = async () => (await gm.post('/jobs', simulation(1)).set('idempotency-key', 'once').expect(202)).body.id;
    expect(await send()).toBe(await send());
    const { result, id: jobId } = await jobWhen(gm, await send(), 'completed');
    const query = `{ jobs(campaignId: "${id}") { total } job(campaignId: "${id}", jobId: "${jobId}") { result } }`;
    expect((await api.graphql(query, {}, gmKey)).data).toEqual({ jobs: { total: 1 }, job: { result } });
  });

  it.each([
    ['an unknown calculation', { name: 'simulate', body: {} }, 422, '/name'],
    ['a body that is no object', { name: 'simulation', body: [] }, 400, '/body'],
    ['more than a million runs', simulation(1_000_001), 400, '/body/runs'],
    ['another book', { name: 'sheet', body: { ruleset: 'wayfarer', ship: { hull: 'wasp' } } }, 422, '/body/ruleset'],
    ['another campaign', { name: 'simulation', body: { ...DUEL, campaignId: 'other' } }, 400, '/body/campaignId'],
    ['an unknown id', { name: 'sheet', body: { ship: { helm: { id: 'oar' } } } }, 422, '/body/ship/helm/id'],
    ['dice without a seed', { name: 'simulation', body: { ...DUEL, dice: { mode: 'max' } } }, 400, '/body/dice'],
    ['work past the budget of a job', { name: 'simulation', body: { ...fleetsOf(50), runs: 1_000_000 } }, 413, '/body'],
  ])('is refused at once for %s', async (_, job, status, path) => {
    const { gm } = await campaign();
    expect((await gm.post('/jobs', job).expect(status)).body.errors[0].path).toBe(path);
    expect((await gm.get('/jobs')).body.total).toBe(0);
  });

  it('is refused while ten of its campaign are unfinished, and those end with the campaign', async () => {
    const { gm } = await campaign();
    for (let count = 0; count < 10; count++) await start(gm, simulation(1_000_000));
    await gm.post('/jobs', simulation(1)).expect(409);
    await gm.delete().expect(204);
    await eventually(async () => expect(await sql('SELECT id FROM job_parts')).toEqual([]));
  });
});
