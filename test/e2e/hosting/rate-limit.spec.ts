import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { DEFAULT_RATE_LIMIT } from '../../../src/platform/config/settings';
import { MOST_SOCKETS_OF_A_CLIENT } from '../../../src/platform/graphql/socket-limiter';
import { useApp } from '../../support/app';
import { eventually } from '../../support/eventually';
import { openWebSocket } from '../../support/raw-socket';

const from = (address) => ({ 'x-forwarded-for': address });

/** The clock stands still, so that a test's requests fall in one minute however slowly they are sent. */
let now = Date.now();
jest.spyOn(Date, 'now').mockImplementation(() => now);

/** How many of these requests were refused. */
async function refusalsOf(url, count, headersOf = (_n) => ({})) {
  const agent = new Agent({ keepAlive: true, maxSockets: 4 });
  const status = (n) =>
    new Promise((resolve) =>
      get(`${url}/v1/rulesets`, { agent, headers: headersOf(n) }, (answer) => resolve(answer.resume().statusCode)),
    );
  const statuses = await Promise.all(Array.from({ length: count }, (_, n) => status(n)));
  agent.destroy();
  return statuses.filter((code) => code === 429).length;
}

describe('RATE_LIMIT=3 behind one proxy', () => {
  const api = useApp({ RATE_LIMIT: '3', TRUST_PROXY: '1' });

  it('refuses the fourth request of any kind, readably for a browser, and spares others and the probes', async () => {
    await api.http.get('/v1/rulesets').expect(200);
    await api.http.get('/nowhere').expect(404);
    await api.graphql('{ rulesets { total } }');
    const { body, headers } = await api.http.get('/v1/rulesets').expect(429);
    expect(body).toMatchObject({ code: 'rate-limited', detail: expect.stringContaining('3 requests a minute') });
    expect(headers).toMatchObject({ 'retry-after': `${body.retryAfterSeconds}`, 'access-control-allow-origin': '*' });
    await api.http.get('/v1/rulesets').set(from('192.0.2.1')).expect(200);
    await api.http.get('/health').expect(200);
    await api.http.get('/metrics').expect(200);
  });

  it('tells an EventSource when to come back, in a stream, since it would give up on a 429', async () => {
    await refusalsOf(api.url, 3, () => from('192.0.2.9'));
    const ask = (query) =>
      api.http.get(`/v1/campaigns/a/encounters/b/events${query}`).set(from('192.0.2.9')).accept('text/event-stream');
    await ask('').expect(429);
    const { text } = await ask('?after=0&ticket=any')
      .buffer()
      .expect(200)
      .expect('content-type', /event-stream/);
    expect(text).toMatch(/^retry: \d+000$/m);
  });

  it('lets a client in again a minute later', async () => {
    expect(await refusalsOf(api.url, 4, () => from('192.0.2.2'))).toBe(1);
    now += 60_000;
    expect(await refusalsOf(api.url, 4, () => from('192.0.2.2'))).toBe(1);
  });

  it('counts an IPv6 network as one client, and believes only what the proxy added', async () => {
    expect(await refusalsOf(api.url, 5, (n) => from(`2001:db8::${n}`))).toBe(2);
    expect(await refusalsOf(api.url, 5, (n) => from(`198.51.100.${n}, 192.0.2.3`))).toBe(2);
  });

  it('counts a WebSocket and each of its messages', async () => {
    const socket = await openWebSocket(api.url, from('192.0.2.4'));
    for (let n = 0; n < 2; n++) socket.send('{"type":"ping"}');
    const [code, reason] = await once(socket, 'close');
    expect([code, `${reason}`]).toEqual([1013, expect.stringContaining('3 requests a minute')]);
    const refusal = await openWebSocket(api.url, from('192.0.2.4')).catch((answer) => answer);
    expect([refusal.statusCode, refusal.headers['retry-after']]).toEqual([429, expect.stringMatching(/^\d+$/)]);
  });
});

describe('by default', () => {
  const api = useApp();

  it('caps the WebSockets that one client holds', async () => {
    const open = () => openWebSocket(api.url, from('192.0.2.1'));
    const sockets = await Promise.all(Array.from({ length: MOST_SOCKETS_OF_A_CLIENT }, open));
    expect(await open().catch(({ statusCode }) => statusCode)).toBe(429);
    for (const socket of sockets) socket.close();
    (await eventually(open)).close();
  });

  it('does not limit this machine, but limits what it forwards, whatever address that claims', async () => {
    const count = DEFAULT_RATE_LIMIT + 1;
    expect(await refusalsOf(api.url, count)).toBe(0);
    expect(await refusalsOf(api.url, count, (n) => from(`2001:db8:${n}::1`))).toBeGreaterThan(0);
    expect(await refusalsOf(api.url, 1, () => ({ origin: 'https://ships.example' }))).toBe(1);
    expect(await refusalsOf(api.url, 1, () => ({ host: 'ships.example' }))).toBe(1);
  });
});

describe('RATE_LIMIT=0', () => {
  const api = useApp({ RATE_LIMIT: '0' });

  it('limits nobody', async () => {
    expect(await refusalsOf(api.url, DEFAULT_RATE_LIMIT + 1, () => from('192.0.2.1'))).toBe(0);
  });
});
