import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { startApp } from '../support/app';
import { newCampaign } from '../support/campaign';
import { useCleanUp } from '../support/clean-up';
import { freshDatabase, freshDataFolder } from '../support/database';
import { DUEL, jobWhen } from '../support/duels';
import { duel } from '../support/encounter';
import { playedCampaign } from '../support/played-campaign';
import { runCommand } from '../support/server-process';
import { binaryFolder } from './server';

const JOB = { name: 'simulation', body: { ...duel(), runs: 2 } };

const later = useCleanUp();

async function kept(making) {
  const { env, drop } = await making;
  later(drop);
  return env;
}

/** Plays on a server that then stops. Gives the check that another database holds it all and works. */
async function playOn(env) {
  const first = await startApp(env);
  try {
    const campaign = await playedCampaign(first);
    const runJob = async (api) =>
      jobWhen(campaign.on(api), (await campaign.on(api).post('/jobs', JOB).expect(202)).body.id, 'completed');
    const job = await runJob(first);
    const contents = await campaign.contentsOn(first);
    return async (other) => {
      const second = await startApp(other);
      later(second.close);
      expect(await campaign.contentsOn(second)).toEqual(contents);
      await campaign.on(second).get(`/jobs/${job.id}`).expect(200, job);
      await campaign.playOn(second);
      await runJob(second);
    };
  } finally {
    await first.close();
  }
}

async function copy(settings) {
  const command = runCommand(settings, ['--copy-to-server']);
  return [await command.exited, command.output()];
}

it('pg_dump and pg_restore keep everything', async () => {
  const [from, to] = [await kept(freshDatabase()), await kept(freshDatabase())];
  const expectAllIn = await playOn(from);
  const input = execFileSync(join(binaryFolder(), 'pg_dump'), ['--format=custom', from.DATABASE_URL]);
  execFileSync(
    join(binaryFolder(), 'pg_restore'),
    ['--single-transaction', '--no-owner', '--dbname', to.DATABASE_URL],
    { input },
  );
  await expectAllIn(to);
});

describe('--copy-to-server', () => {
  it('keeps every id and key, and refuses a database that is not empty', async () => {
    const [from, to] = [await kept(freshDataFolder()), await kept(freshDatabase())];
    const expectAllIn = await playOn(from);
    // As in the compose file.
    const url = new URL(to.DATABASE_URL);
    const password = {
      PGPASSWORD: decodeURIComponent(url.password),
      DATABASE_URL: Object.assign(url, { password: '' }).href,
    };
    expect(await copy({ ...from, ...password })).toEqual([0, expect.stringContaining('campaigns: 1')]);
    expect(await copy({ ...from, ...to })).toEqual([1, expect.stringContaining('already holds campaigns')]);
    await expectAllIn(to);
  });

  it('carries an unfinished job over', async () => {
    const [from, to] = [await kept(freshDataFolder()), await kept(freshDatabase())];
    const first = await startApp(from);
    const { gm, id, gmKey } = await newCampaign(first, { ruleset: 'airships' });
    const job = (await gm.post('/jobs', { name: 'simulation', body: { ...DUEL, runs: 3000 } }).expect(202)).body;
    await first.close();
    expect(await copy({ ...from, ...to })).toEqual([0, expect.stringMatching(/job_parts: [1-9]/)]);
    const second = await startApp(to);
    later(second.close);
    const get = (path) => second.http.get(`/v1/campaigns/${id}${path}`).auth(gmKey, { type: 'bearer' });
    expect((await jobWhen({ get }, job.id, 'completed')).result.runs).toBe(3000);
  });

  it('refuses a folder without data', async () => {
    const settings = { DATA_DIR: join(__dirname, 'missing'), DATABASE_URL: process.env.TEST_DATABASE_URL };
    expect(await copy(settings)).toEqual([1, expect.stringContaining('holds no data')]);
  });
});
