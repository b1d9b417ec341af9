import { once } from 'node:events';
import { runInNewContext } from 'node:vm';
import { EventSource } from 'eventsource';
import { DEFAULT_RATE_LIMIT } from '../../src/platform/config/settings';
import { TICKET_LIFE_MS } from '../../src/encounters/access/tickets';
import { createApp } from '../../src/create-app';
import { loadConfig } from '../../src/platform/config/config';
import { freePort } from '../postgres/server';
import { useApp } from '../support/app';
import { newCampaign } from '../support/campaign';
import { useCleanUp } from '../support/clean-up';
import { clientOf } from '../support/client';
import { freshDatabase } from '../support/database';
import { begin, note, openStream, wholeLog } from '../support/encounter';
import { eventually } from '../support/eventually';
import { fromManual, startCaddy, startNginx } from './programs';

const NEW_CAMPAIGN = { name: 'Test', ruleset: 'wayfarer' };
const ADMIN_KEY = 'admin';

const later = useCleanUp();
afterEach(() => jest.restoreAllMocks());

describe('a server with no settings', () => {
  const api = useApp();
  const nginxWith = (more: string) => `server { listen 80; location / { proxy_pass http://127.0.0.1:3000; ${more} } }`;

  async function behind(start, site: string) {
    const proxy = await start(site, new URL(api.url).host);
    later(proxy.stop);
    return clientOf(proxy.url).http;
  }

  it.each([
    ["nginx's plain proxy_pass", startNginx, nginxWith('')],
    ["the manual's nginx", startNginx, fromManual('nginx')],
    ["the manual's Caddy", startCaddy, fromManual('caddyfile')],
  ])('lets no stranger create a campaign through %s, and still lets this machine', async (_, start, site) => {
    await (await behind(start, site)).post('/v1/campaigns').send(NEW_CAMPAIGN).expect(403);
    await api.http.post('/v1/campaigns').send(NEW_CAMPAIGN).expect(201);
  });

  it("knows a site's page behind an nginx that speaks HTTP/1.1 and adds no header", async () => {
    const http = await behind(startNginx, nginxWith('proxy_http_version 1.1;'));
    await http.post('/v1/campaigns').set('origin', 'https://ships.example.com').send(NEW_CAMPAIGN).expect(403);
  });

  it("limits the rate through nginx's plain proxy_pass", async () => {
    const { url } = (await behind(startNginx, nginxWith(''))).get('/v1/rulesets/naval');
    // So that all requests fall in one minute, however slowly they are sent.
    jest.spyOn(Date, 'now').mockReturnValue(Date.now());
    const statuses = new Set();
    for (let sent = 0; sent <= DEFAULT_RATE_LIMIT; sent++) statuses.add((await fetch(url, { method: 'HEAD' })).status);
    expect(statuses).toEqual(new Set([200, 429]));
    await api.http.get('/v1/rulesets/naval').expect(200);
  });
});

describe.each([
  ['nginx', startNginx, fromManual('nginx')],
  ['Caddy', startCaddy, fromManual('caddyfile')],
])("behind the manual's %s", (_, startProxy, site) => {
  let database, port, app, proxy, api;

  async function serve() {
    app = await createApp(loadConfig({ ...database.env, ADMIN_KEY, TRUST_PROXY: '1', LOG_LEVEL: 'error' }));
    await app.listen(port, '127.0.0.1');
  }

  async function battle() {
    const campaign = await newCampaign(api, {}, ADMIN_KEY);
    const { id, path } = await begin(campaign);
    const url = `${api.url}/v1/campaigns/${campaign.id}${path}`;
    const play = () => campaign.gm.post(`${path}/commands`, note()).expect(200);
    return { campaign, id, path, url, play, log: () => wholeLog(campaign.gm, path) };
  }

  beforeAll(async () => {
    [database, port] = [await freshDatabase(), await freePort()];
    await serve();
    proxy = await startProxy(site, `127.0.0.1:${port}`);
    api = clientOf(proxy.url);
  });
  afterAll(async () => {
    await proxy.stop();
    await app.close().then(database.drop);
  });

  it('ETags match, and large answers arrive compressed', async () => {
    const { gm } = await newCampaign(api, {}, ADMIN_KEY);
    const { etag } = (await gm.get().expect(200)).headers;
    await gm.patch('', { name: 'Once' }).set('if-match', etag).expect(200);
    await gm.patch('', { name: 'Twice' }).set('if-match', etag).expect(412);
    const { headers, body } = await api.http.get('/openapi.json').set('accept-encoding', 'gzip').expect(200);
    expect([headers['content-encoding'], body.openapi]).toEqual(['gzip', '3.1.0']);
    await api.http.get('/openapi.json').set('if-none-match', headers.etag).expect(304);
  });

  it('a file of 20 MiB gets through, and the metrics do not', async () => {
    const file = JSON.stringify((await (await newCampaign(api, {}, ADMIN_KEY)).gm.get('/export')).body);
    const request = api.http.post('/v1/campaigns/import').auth(ADMIN_KEY, { type: 'bearer' }).type('json');
    await request.send(file.padEnd(20 * 1024 * 1024)).expect(201);
    for (const path of ['/metrics', '/metrics/', '/%6Detrics']) await api.http.get(path).expect(404);
  });

  it('events arrive one by one, as a stream and over a WebSocket', async () => {
    const { campaign, id, url, play, log } = await battle();
    const stream = await openStream(`${url}/events`, campaign.gmKey, { 'accept-encoding': 'gzip' });
    later(stream.close);
    await play();
    await stream.reaches((await log()).length);
    const query = `subscription { encounterEvents(campaignId: "${campaign.id}", encounterId: "${id}", after: 0) { id } }`;
    const messages = api.subscribe(query, {}, campaign.gmKey);
    later(() => messages.return());
    expect((await messages.next()).value.data.encounterEvents.id).toBe(1);
  });

  it('a plain EventSource outlasts a restart, while other requests get a 502', async () => {
    const { campaign, path, url, play, log } = await battle();
    const { ticket } = (await campaign.gm.post(`${path}/tickets`).expect(201)).body;
    const [source, events] = [new EventSource(`${url}/events?ticket=${ticket}`), []];
    later(() => source.close());
    source.onmessage = ({ data }) => events.push(JSON.parse(data));
    await once(source, 'message');
    await app.close();
    await api.http.get('/health').expect(502);
    await once(source, 'open');
    await serve();
    await play();
    const whole = await log();
    await eventually(() => expect(events).toEqual(whole));
  });

  it("the manual's `follow` outlasts its ticket", async () => {
    const { campaign, url, play, log } = await battle();
    const [events, sources] = [[], []];
    class Watched extends EventSource {
      constructor(address) {
        super(address);
        sources.push(this);
      }
    }
    later(() => sources.forEach((source) => source.close()));
    const follow = runInNewContext(`${fromManual('js', 'tabletops.md')}; follow`, {
      EventSource: Watched,
      fetch,
      setTimeout,
      JSON,
    });
    follow(url, campaign.gmKey, (event) => events.push(event));
    await eventually(() => expect(events).not.toEqual([]));
    const { now } = Date;
    jest.spyOn(Date, 'now').mockImplementation(() => now() + TICKET_LIFE_MS);
    await app.close();
    await serve();
    await play();
    const whole = await log();
    await eventually(() => expect(events).toEqual(whole));
    expect(sources).toHaveLength(2);
  });
});
