import { newCampaign } from '../support/campaign';
import { freshDatabase } from '../support/database';
import { begin, note, openStream, wholeLog } from '../support/encounter';
import { startServer } from '../support/server-process';

let database, servers;
beforeAll(async () => {
  database = await freshDatabase();
  servers = await Promise.all([1, 2].map(() => startServer({ ...database.env, LOG_LEVEL: 'debug' })));
});
afterAll(() => Promise.all(servers.map(({ stop }) => stop())).then(database.drop));

it("two instances agree on versions, stream each other's events, and drain", async () => {
  const campaign = await newCampaign(servers[0]);
  const { gm, gmKey } = campaign;
  const { path } = await begin(campaign);
  const full = `/v1/campaigns/${campaign.id}${path}`;
  const { ticket } = (await gm.post(`${path}/tickets`).expect(201)).body;
  const streams = await Promise.all(servers.map(({ url }) => openStream(`${url}${full}/events?ticket=${ticket}`)));
  const twelve = (headers = {}) =>
    Promise.all(
      Array.from({ length: 12 }, (_, n) =>
        servers[n % 2].http.post(`${full}/commands`).auth(gmKey, { type: 'bearer' }).set(headers).send(note()),
      ),
    );

  expect((await twelve({ 'if-match': '"1"' })).map(({ status }) => status).sort()).toEqual([
    200,
    ...Array(11).fill(412),
  ]);
  expect((await twelve({ 'idempotency-key': 'once' })).map(({ body }) => body.version)).toEqual(Array(12).fill(3));
  expect(new Set((await twelve()).map(({ body }) => body.version)).size).toBe(12);

  const log = await wholeLog(gm, path);
  expect(log.filter(({ kind }) => kind === 'adjust')).toHaveLength(14);
  for (const [index, stream] of streams.entries()) {
    await stream.reaches(log.length);
    expect(stream.events).toEqual(log);
    expect(await servers[index].stop('SIGTERM')).toBe(0);
    await stream.ended;
    expect(servers[index].output()).not.toContain(ticket);
  }
});
