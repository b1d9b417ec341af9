import { Client } from 'pg';
import { newCampaign } from '../support/campaign';
import { useCleanUp } from '../support/clean-up';
import { DUEL, jobWhen } from '../support/duels';
import { note, openStream, wholeLog } from '../support/encounter';
import { eventually } from '../support/eventually';
import { playedCampaign } from '../support/played-campaign';
import { calculate } from '../support/rules';
import { startServer } from '../support/server-process';
import { startPostgres } from './server';

const later = useCleanUp();

let postgres, steady;

const instance = () => startServer({ DATABASE_URL: postgres.url, WORKERS: '1' });
const healthy = (server) => eventually(() => server.http.get('/health').expect(200));
const statusOf = (request) =>
  request.then(
    ({ status }) => status,
    () => 'no answer',
  );

async function connection() {
  const client = new Client(postgres.url).on('error', () => {});
  await client.connect();
  later(() => client.end());
  return client;
}

const countOf = async (client, rows) => (await client.query(`SELECT FROM ${rows}`)).rowCount;

beforeAll(async () => {
  postgres = await startPostgres();
  steady = await instance();
});
afterAll(() => steady.stop().finally(postgres.remove));

async function crashPostgres() {
  postgres.crash();
  await steady.http.get('/health').expect(503);
  await steady.http.get('/v1/rulesets/wayfarer/hulls').expect(200);
  await steady.http
    .post('/v1/calculations/simulation')
    .send({ ...DUEL, runs: 2 })
    .expect(200);
  postgres.start();
  await healthy(steady);
}

it('a campaign that is locked holds up the commands of no other', async () => {
  const [locked, free] = [await playedCampaign(steady), await playedCampaign(steady)];
  const commandIn = ({ on, path }) => on(steady).post(`${path}/commands`, note()).expect(200);
  const { version } = (await commandIn(locked)).body;
  await commandIn(free);

  const [holder, watcher] = [await connection(), await connection()];
  await holder.query('BEGIN');
  await holder.query('SELECT FROM campaigns WHERE id = $1 FOR UPDATE', [locked.id]);
  const waiting = commandIn(locked).then(({ body }) => body.version);
  await eventually(async () => expect(await countOf(watcher, 'pg_locks WHERE NOT granted')).toBe(1));
  await commandIn(free);
  await holder.query('COMMIT');
  expect(await waiting).toBe(version + 1);
});

const TRACES_OF_COMMAND = `
  SELECT version - $2 AS versions,
    (SELECT count(*)::int FROM encounter_snapshots WHERE encounter_id = e.id AND version > $2) AS snapshots,
    (SELECT count(*)::int FROM encounter_event_pages WHERE encounter_id = e.id AND first_id > $3) AS events,
    (SELECT count(*)::int FROM idempotency_records WHERE campaign_id = $1 AND idempotency_key = 'once') AS answers
  FROM encounters e WHERE campaign_id = $1`;
/** What an import has half written has no key, and is swept away later. */
const REACHABLE = 'campaigns WHERE id NOT IN (SELECT campaign_id FROM unfinished_imports)';
const NO_TRACE = { versions: 0, snapshots: 0, events: 0, answers: 0 };
const WHOLE = { versions: 1, snapshots: 1, events: 1, answers: 1 };

describe.each([
  // A command is one statement, which a Postgres that lives on may yet commit.
  ['an instance is killed', (doomed) => doomed.stop('SIGKILL'), 'no answer', [NO_TRACE, WHOLE]],
  ['Postgres crashes', crashPostgres, 503, [NO_TRACE]],
])('when %s', (_, strike, refusal, possibleTraces) => {
  let doomed;
  beforeEach(async () => {
    doomed = await instance();
    later(() => doomed.stop('SIGKILL'));
  });

  it('a command, a finish and an import that are under way leave nothing half written, and act once when sent again', async () => {
    const [playing, finishing] = [await playedCampaign(doomed), await playedCampaign(doomed)];
    const [before, file] = [
      await finishing.contentsOn(steady),
      (await playing.on(steady).get('/export').expect(200)).body,
    ];
    const { version, lastEventId } = (await playing.on(steady).get(playing.path)).body;
    const writesOn = (server) => [
      playing.on(server).post(`${playing.path}/commands`, note('Once')).set('idempotency-key', 'once'),
      finishing.on(server).post(`${finishing.path}/finish`, {}),
      server.http.post('/v1/campaigns/import').send(file),
    ];

    // Each of the three writes to one of these tables and to others, and is held there.
    const [holder, watcher] = [await connection(), await connection()];
    const campaigns = await countOf(watcher, REACHABLE);
    await holder.query('BEGIN; LOCK ships, idempotency_records IN SHARE MODE');
    const statuses = Promise.all(writesOn(doomed).map(statusOf));
    await eventually(async () => expect(await countOf(watcher, 'pg_locks WHERE NOT granted')).toBe(3));
    await strike(doomed);
    expect(await statuses).toEqual([refusal, refusal, refusal]);
    await holder.end();

    expect(await finishing.contentsOn(steady)).toEqual(before);
    const traces = async () =>
      (await connection()).query(TRACES_OF_COMMAND, [playing.id, version, lastEventId]).then(({ rows }) => rows[0]);
    expect(possibleTraces).toContainEqual(await traces());
    expect(await countOf(await connection(), REACHABLE)).toBe(campaigns);
    expect(await Promise.all(writesOn(steady).map(statusOf))).toEqual([200, 200, 201]);
    expect((await writesOn(steady)[0]).body.version).toBe(version + 1);
    expect(await traces()).toEqual(WHOLE);
    expect((await finishing.on(steady).get(finishing.shipPath)).body.condition.hp).toBe(7);
  });

  it('no acknowledged command is lost, a stream on another instance misses nothing, and a job ends as it should', async () => {
    const campaign = await playedCampaign(doomed);
    const [gm, { path }] = [campaign.on(steady), campaign];
    const { ticket } = (await gm.post(`${path}/tickets`).expect(201)).body;
    const stream = await openStream(`${steady.url}/v1/campaigns/${campaign.id}${path}/events?ticket=${ticket}&after=0`);
    later(stream.close);
    const job = { name: 'simulation', body: { ...DUEL, runs: 10_000 } };
    const { gm: analyst } = await newCampaign(steady, { ruleset: 'airships' });
    const { id } = (await analyst.post('/jobs', job).expect(202)).body;
    await eventually(async () => expect((await analyst.get(`/jobs/${id}`)).body.progress).toBeGreaterThan(0));

    const acknowledged = [];
    let struck;
    const write = async (writer) => {
      for (let n = 0; ; n++) {
        const text = `Note ${writer}-${n}.`;
        if ((await statusOf(campaign.on(doomed).post(`${path}/commands`, note(text)))) !== 200) return;
        if (acknowledged.push(text) === 20) struck = strike(doomed);
        if (acknowledged.length > 40) return;
      }
    };
    await Promise.all([1, 2, 3].map(write));
    await struck;

    const last = (await gm.post(`${path}/commands`, note('The last.')).expect(200)).body.events.at(-1);
    const log = await wholeLog(gm as never, path);
    expect(acknowledged.length).toBeGreaterThanOrEqual(20);
    for (const text of acknowledged) expect(log.filter((event) => event.text.includes(text))).toHaveLength(1);
    expect(log.map((event) => event.id)).toEqual(Array.from({ length: last.id }, (_, index) => index + 1));
    await stream.reaches(last.id);
    expect(stream.events).toEqual(log);
    expect((await jobWhen(analyst, id, 'completed')).result).toEqual(calculate('airships', job.name, job.body));
    for (const secret of [ticket, new URL(postgres.url).password])
      expect(steady.output() + doomed.output()).not.toContain(secret);
  });
});
