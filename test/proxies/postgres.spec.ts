import { execFileSync } from 'node:child_process';
import { chownSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { Database } from '../../src/platform/database/database.service';
import { startPostgres, unprivilegedUser } from '../postgres/server';
import { startApp } from '../support/app';
import { newCampaign } from '../support/campaign';
import { useCleanUp } from '../support/clean-up';
import { connect, freshDatabase } from '../support/database';
import { DUEL, jobWhen } from '../support/duels';
import { begin, note, openStream, wholeLog } from '../support/encounter';
import { eventually } from '../support/eventually';
import { startPgBouncer } from './programs';

const later = useCleanUp();

async function sql(url: string, ...statements: string[]) {
  const client = new Client(url);
  await client.connect();
  try {
    let rows;
    for (const statement of statements) ({ rows } = await client.query(statement));
    return rows;
  } finally {
    await client.end();
  }
}

async function instance(DATABASE_URL: string) {
  const api = await startApp({ DATABASE_URL, WORKERS: '1' });
  later(api.close);
  return api;
}

async function runJob(api) {
  const { gm } = await newCampaign(api, { ruleset: 'airships' });
  const { id } = (await gm.post('/jobs', { name: 'simulation', body: { ...DUEL, runs: 500 } }).expect(202)).body;
  expect((await jobWhen(gm, id, 'completed')).result.runs).toBe(500);
}

describe('PgBouncer in transaction mode', () => {
  let database, pooler;
  beforeAll(async () => {
    database = await freshDatabase();
    pooler = await startPgBouncer(database.env.DATABASE_URL);
  });
  afterAll(() => pooler.stop().then(database.drop));

  it('carries commands, events between instances and jobs, and is left with no state of ours', async () => {
    const [one, other] = await Promise.all([instance(pooler.url), instance(pooler.url)]);
    const campaign = await newCampaign(one);
    const { path } = await begin(campaign);
    const stream = await openStream(`${other.url}/v1/campaigns/${campaign.id}${path}/events`, campaign.gmKey);
    later(stream.close);
    await Promise.all(Array.from({ length: 12 }, () => campaign.gm.post(`${path}/commands`, note()).expect(200)));
    const log = await wholeLog(campaign.gm, path);
    await eventually(() => expect(stream.events).toEqual(log));
    await runJob(one);

    const state = `SELECT name FROM pg_prepared_statements UNION SELECT pg_listening_channels()
      UNION SELECT name FROM pg_settings WHERE source = 'session' AND name <> 'application_name'`;
    const sessions = await Promise.all([1, 2, 3].map(() => sql(pooler.url, 'BEGIN', 'SELECT pg_sleep(0.2)', state)));
    expect(sessions).toEqual([[], [], []]);
  });

  it('makes an instance look for events ten times a second, where a direct one waits for signals', async () => {
    const pauses = [];
    for (const DATABASE_URL of [pooler.url, database.env.DATABASE_URL]) {
      const { database: opened, signals, close } = await connect({ DATABASE_URL });
      later(close);
      const every = jest.spyOn(opened as Database, 'every').mockImplementation((pause) => pauses.push(pause));
      signals.poll(async () => {});
      every.mockRestore();
    }
    await eventually(() => expect(pauses.map((pause) => pause())).toEqual([100, 2000]));
  });
});

it('a user who may create tables in one schema, and nothing in the database, runs jobs', async () => {
  const { env, drop } = await freshDatabase();
  const user = `narrow_${process.pid}`;
  later(() => drop().then(() => sql(process.env.TEST_DATABASE_URL, `DROP USER ${user}`)));
  await sql(env.DATABASE_URL, `CREATE USER ${user} PASSWORD 'narrow'`, `GRANT CREATE ON SCHEMA public TO ${user}`);
  await runJob(await instance(Object.assign(new URL(env.DATABASE_URL), { username: user, password: 'narrow' }).href));
});

describe('sslmode means what it means to psql', () => {
  let server, certificate;
  beforeAll(async () => void (server = await startPostgres()));
  afterAll(() => server.remove());

  /** Whether the connection is encrypted, or else that the start is refused. */
  async function outcomeOf(query: string) {
    try {
      const { database, close } = await connect({ DATABASE_URL: `${server.url}?${query}` });
      const [{ ssl }] = await database.sql('SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()').finally(close);
      return ssl;
    } catch (error) {
      return /^DATABASE_URL was refused|^The sslmode/.test(error.message) ? 'refused' : error;
    }
  }

  it.each([
    ['', false],
    ['sslmode=allow', false],
    ['sslmode=prefer', false],
    ['sslmode=require', 'refused'],
    ['sslmode=maybe', 'refused'],
  ])('without TLS, "%s" gives %s', async (query, outcome) => expect(await outcomeOf(query)).toBe(outcome));

  describe('with a self-signed certificate for another name', () => {
    beforeAll(async () => {
      const [{ data_directory: folder }] = await sql(server.url, 'SHOW data_directory');
      const key = join(folder, 'server.key');
      certificate = join(folder, 'server.crt');
      const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=db.example'.split(' ');
      execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], { stdio: 'pipe' });
      const user = unprivilegedUser();
      if (user) chownSync(key, user.uid, user.gid);
      await sql(server.url, 'ALTER SYSTEM SET ssl = on', 'SELECT pg_reload_conf()');
      await eventually(async () => expect(await sql(server.url, 'SHOW ssl')).toEqual([{ ssl: 'on' }]));
    });

    it.each([
      ['', true],
      ['sslmode=disable', false],
      ['sslmode=allow', false],
      ['sslmode=prefer', true],
      ['sslmode=require', true],
      ['sslmode=verify-ca&sslrootcert=FILE', true],
      ['sslmode=verify-ca', 'refused'],
      ['sslmode=verify-full&sslrootcert=FILE', 'refused'],
      ['sslmode=verify-full', 'refused'],
      ['sslrootcert=system', 'refused'],
    ])('"%s" gives %s', async (query, outcome) =>
      expect(await outcomeOf(query.replace('FILE', certificate))).toBe(outcome),
    );
  });
});
