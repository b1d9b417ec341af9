import { JobStore } from '../../src/jobs/job-store.service';
import { startApp } from '../support/app';
import { newCampaign } from '../support/campaign';
import { useCleanUp } from '../support/clean-up';
import { connect, freshDatabase } from '../support/database';
import { DUEL, jobWhen } from '../support/duels';
import { eventually } from '../support/eventually';
import { calculate } from '../support/rules';
import { startServer } from '../support/server-process';

const JOB = { name: 'simulation', body: { ...DUEL, runs: 10_000 } };
/** One step, of many seconds. */
const LONG_ODDS = {
  name: 'attack-odds',
  body: {
    attacker: { hull: 'galleon', weapons: [{ id: 'heavy-ballista', count: 200 }] },
    target: { customHull: { hp: 5000 } },
    weapon: 'heavy-ballista',
    count: 200,
    rangeFt: 300,
  },
};

describe('jobs on a Postgres server', () => {
  let env, expected;
  const later = useCleanUp();
  const instance = async () => {
    const started = await startApp({ ...env, WORKERS: '1' });
    later(started.close);
    return started;
  };

  beforeAll(() => void (expected = calculate('airships', JOB.name, JOB.body)));
  beforeEach(async () => {
    const fresh = await freshDatabase();
    env = fresh.env;
    later(fresh.drop);
  });

  it('are shared among instances', async () => {
    const instances = await Promise.all([instance(), instance()]);
    const haveCounted = () => counters.map(({ mock }) => mock.calls.length > 0);
    // Whichever is first waits with its share, so that it cannot do them all before the other has heard of the job.
    const counters = instances.map(({ app }) =>
      jest.spyOn(app.get(JobStore), 'countShare').mockImplementation(async function (...args) {
        await eventually(() => expect(haveCounted()).toEqual([true, true]));
        return JobStore.prototype.countShare.apply(this, args);
      }),
    );
    const { gm } = await newCampaign(instances[0], { ruleset: 'airships' });
    const { id } = (await gm.post('/jobs', JOB).expect(202)).body;
    expect((await jobWhen(gm, id, 'completed')).result).toEqual(expected);
    expect(haveCounted()).toEqual([true, true]);
  });

  it.each(['SIGKILL', 'SIGTERM'] as const)(
    'lose no share and count none twice when an instance gets %s',
    async (signal) => {
      const doomed = await startServer({ ...env, WORKERS: '4' });
      const { database, close } = await connect(env);
      later(close);
      later(() => doomed.stop('SIGKILL'));
      const { gm, id: campaignId, gmKey } = await newCampaign(doomed, { ruleset: 'airships' });
      const { id } = (await gm.post('/jobs', JOB).expect(202)).body;
      const sharesInHand = () => database.sql('SELECT id FROM job_parts WHERE leased_until > now() AND share >= 0');
      await eventually(async () => expect(await sharesInHand()).not.toEqual([]));
      await doomed.stop(signal);
      expect((await sharesInHand()).length > 0).toBe(signal === 'SIGKILL');

      const { http } = await instance();
      const heir = { get: (path) => http.get(`/v1/campaigns/${campaignId}${path}`).auth(gmKey, { type: 'bearer' }) };
      expect((await jobWhen(heir, id, 'completed')).result).toEqual(expected);
    },
  );

  it('keep a step for as long as its instance lives, and give it to another soon after', async () => {
    const doomed = await startServer({ ...env, WORKERS: '1' });
    const { database, close } = await connect(env);
    later(close);
    later(() => doomed.stop('SIGKILL'));
    const { gm } = await newCampaign(doomed, { ruleset: 'wayfarer' });
    await gm.post('/jobs', LONG_ODDS).expect(202);
    const leases = () => database.sql('SELECT leased_until, tries FROM job_parts WHERE leased_until > now()');
    await eventually(async () => expect(await leases()).toHaveLength(1));
    const [taken] = await leases();
    await eventually(async () => expect(await leases()).not.toEqual([taken]));
    expect(await leases()).toMatchObject([{ tries: 1 }]);

    await doomed.stop('SIGKILL');
    await instance();
    await eventually(async () => expect(await leases()).toMatchObject([{ tries: 2 }]));
  });
});
