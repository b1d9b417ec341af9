import { hashOf } from '../../../src/campaigns/access/secrets';
import { ticketFor } from '../../../src/encounters/access/tickets';
import { MOST_STREAMS, Streams } from '../../../src/encounters/live/streams.service';
import { Database } from '../../../src/platform/database/database.service';
import { Signals } from '../../../src/platform/database/signals.service';
import { useApp } from '../../support/app';
import { newCampaign } from '../../support/campaign';
import { begin, note, openStream, wholeLog } from '../../support/encounter';
import { eventually } from '../../support/eventually';

const api = useApp();
afterEach(() => jest.restoreAllMocks());

async function battle() {
  const campaign = await newCampaign(api);
  const encounter = await begin(campaign);
  const url = `${api.url}/v1/campaigns/${campaign.id}${encounter.path}/events`;
  const tell = async () => (await campaign.gm.post(`${encounter.path}/commands`, note()).expect(200)).body.events[0].id;
  return { ...campaign, encounter, path: encounter.path, url, tell, viewer: await campaign.addKey('viewer') };
}

describe('live events', () => {
  it('reach each reader once and in order, whenever it joins', async () => {
    const { url, gm, gmKey, path, tell } = await battle();
    const joining = [];
    for (let sent = 0; sent < 15; sent++) {
      joining.push(openStream(`${url}?after=${sent % 2}`, gmKey));
      await Promise.all([tell(), tell()]);
    }
    const log = await wholeLog(gm, path);
    for (const [index, stream] of (await Promise.all(joining)).entries()) {
      await stream.reaches(log.length);
      expect(stream.events).toEqual(log.slice(index % 2));
      stream.close();
    }
  });

  it('are read once for all streams, of which a key holds a limited number', async () => {
    const { url, gmKey, tell, encounter } = await battle();
    const streams = await Promise.all(Array.from({ length: MOST_STREAMS.key }, () => openStream(url, gmKey)));
    for (const stream of streams) await stream.reaches(encounter.lastEventId);
    expect(await openStream(url, gmKey)).toMatchObject({ status: 429, headers: { 'retry-after': '5' } });

    const reads = jest.spyOn(api.app.get(Database), 'read');
    const id = await tell();
    for (const stream of streams) await stream.reaches(id);
    expect(reads.mock.calls.length).toBeLessThan(10);

    for (const stream of streams) stream.close();
    await eventually(async () => {
      const another = await openStream(url, gmKey);
      another.close();
      expect(another.status).toBe(200);
    });
  });

  it('have room for 2,000 streams of a campaign, and 10,000 in all', () => {
    // The service alone, since so many real connections would take many seconds.
    const streams = new Streams(api.app.get(Database), api.app.get(Signals));
    let keys = 0;
    const open = (campaignId) => streams.subscribe({ key: { id: `${keys++}` } }, { campaignId, encounterId: 'e' }, 0);
    const fill = (campaignId) => Array.from({ length: 2000 }, () => open(campaignId));
    const refusal = (code, limit) => expect.objectContaining({ code, message: expect.stringContaining(limit) });

    const [first] = fill('a');
    expect(() => open('a')).toThrow(refusal('rate-limited', '2000 open streams'));
    ['b', 'c', 'd', 'e'].forEach(fill);
    expect(() => open('f')).toThrow(refusal('unavailable', '10000 streams'));
    first.close();
    expect(() => open('f')).not.toThrow();
    streams.onModuleDestroy();
  });

  it('arrive, and stop for a revoked key, when signals are lost', async () => {
    const { url, gm, viewer, tell, encounter } = await battle();
    const stream = await openStream(url, viewer.key);
    await stream.reaches(encounter.lastEventId);
    jest.spyOn(api.app.get(Signals), 'send').mockImplementation(() => {});
    await stream.reaches(await tell());
    await gm.delete(`/keys/${viewer.id}`).expect(204);
    await stream.ended;
  });

  it.each([
    ['key', ({ viewer }) => `/keys/${viewer.id}`, 401],
    ['encounter', ({ path }) => path, 404],
    ['campaign', () => '', 401],
  ])('end when the %s is deleted', async (_, pathOf, status) => {
    const table = await battle();
    const stream = await openStream(table.url, table.viewer.key);
    await table.gm.delete(pathOf(table)).expect(204);
    await stream.ended;
    expect((await openStream(table.url, table.viewer.key)).status).toBe(status);
  });

  it('end after the last event of a finished encounter, and tell a browser not to come back', async () => {
    const { url, gm, gmKey, path } = await battle();
    await gm.post(`${path}/finish`).expect(200);
    const stream = await openStream(url, gmKey);
    await stream.ended;
    const { id, kind } = stream.events.at(-1);
    expect(kind).toBe('finished');
    expect((await openStream(`${url}?after=0`, gmKey, { 'last-event-id': id })).status).toBe(204);
    expect((await openStream(url, gmKey, { 'last-event-id': 'x' })).status).toBe(400);
    expect((await openStream(`${url}?after=${id + 1}`, gmKey)).status).toBe(400);
  });

  it('are listed in pages after an id', async () => {
    const { gm, path, tell } = await battle();
    const ids = [await tell(), await tell(), await tell(), await tell()];
    const page = async (more = '') => (await gm.get(`${path}/events?after=${ids[0]}&limit=2${more}`).expect(200)).body;
    const first = await page();
    expect(first).toMatchObject({ total: 3, items: [{ id: ids[1] }, { id: ids[2] }] });
    expect(await page(`&cursor=${first.nextCursor}`)).toEqual({
      total: 3,
      items: [expect.objectContaining({ id: ids[3] })],
    });
  });

  it('are a GraphQL subscription too, which ends with its key', async () => {
    const { id, gm, viewer, encounter, tell } = await battle();
    const after = await tell();
    const query = `subscription { encounterEvents(campaignId: "${id}", encounterId: "${encounter.id}", after: ${after - 1}) { id } }`;
    const heard = [];
    for await (const { data } of api.subscribe(query, {}, viewer.key)) {
      heard.push(data.encounterEvents);
      await (heard.length === 1 ? tell() : gm.delete(`/keys/${viewer.id}`));
    }
    expect(heard).toEqual([{ id: after }, { id: after + 1 }]);
  });
});

describe('a ticket', () => {
  it("opens one encounter's events to a browser, as its key sees them, and nothing else", async () => {
    const table = await battle();
    const { url, gm, as, viewer, path, encounter, tell } = table;
    const ask = async () => (await as(viewer.key).post(`${path}/tickets`).set('idempotency-key', 't').expect(201)).body;
    const { ticket, expiresAt } = await ask();
    expect(await ask()).toEqual({ expiresAt });

    const stream = await openStream(`${url}?ticket=${ticket}`, undefined, { origin: 'https://tabletop.example' });
    expect(stream.headers).toMatchObject({ 'access-control-allow-origin': '*', 'cache-control': 'no-store' });
    await stream.reaches(await tell());
    expect(stream.events).toEqual(await wholeLog(as(viewer.key), path));

    const expired = ticketFor({ id: viewer.id, hash: hashOf(viewer.key) }, encounter.id, Date.now() - 1);
    const prolonged = ticket.replace(/\.\d/, '.9');
    for (const bad of [expired, prolonged, 'nonsense']) await as().get(`${path}/events?ticket=${bad}`).expect(401);
    await as()
      .get(`${(await begin(table)).path}/events?ticket=${ticket}`)
      .expect(401);
    await as().post(`${path}/commands?ticket=${ticket}`, note()).expect(401);
    await as(ticket).get(path).expect(401);

    await gm.delete(`/keys/${viewer.id}`).expect(204);
    await stream.ended;
    await as().get(`${path}/events?ticket=${ticket}`).expect(401);
  });
});
