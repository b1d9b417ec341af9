import { once } from 'node:events';
import { useApp } from '../../support/app';
import { newCampaign } from '../../support/campaign';
import { freshDatabase } from '../../support/database';
import { eventually } from '../../support/eventually';
import { openWebSocket, rawSocket } from '../../support/raw-socket';
import { startServer } from '../../support/server-process';

describe('a running server', () => {
  const api = useApp();

  it('counts requests in /metrics by route, and shows no id, name or key', async () => {
    const { id, gmKey, gm } = await newCampaign(api);
    await gm.get('/ships').expect(200);
    await gm.get('/ships').expect(200);
    await api.http.get('/private-path').expect(404);
    const { text } = await api.http.get('/metrics').expect('content-type', /^text\/plain; version=0.0.4/);
    expect(text).toContain('_seconds_count{method="GET",route="/v1/campaigns/:campaignId/ships",status="200"} 2\n');
    expect(text).toContain('_seconds_count{method="any",route="unknown",status="404"} 1\n');
    expect(text).toContain('process_resident_memory_bytes');
    for (const secret of [id, gmKey, 'private-path']) expect(text).not.toContain(secret);
  });

  it('gives every answer an id of its own', async () => {
    const answers = await Promise.all(['/health', '/nowhere', '/v1/rulesets/%zz'].map((path) => api.http.get(path)));
    expect(new Set(answers.map(({ headers }) => headers['x-request-id']).filter(Boolean)).size).toBe(3);
  });

  it.each([
    ['nothing', ''],
    ['half of its headers', 'GET /health HTTP/1.1\r\nHost: localhost\r\n'],
    ['half of its body', 'POST /graphql HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{'],
  ])('drops a client that sends %s', async (_, sent) => {
    const server = api.app.getHttpServer();
    const { headersTimeout, requestTimeout } = server;
    expect([headersTimeout, requestTimeout]).toEqual([15_000, 120_000]);
    Object.assign(server, { headersTimeout: 50, requestTimeout: 50 });
    const { socket, heard } = await rawSocket(api.url);
    socket.write(sent);
    expect(await heard).toContain('took too long to arrive');
    Object.assign(server, { headersTimeout, requestTimeout });
  });
});

it('on SIGTERM answers the requests under way, closes every other connection and logs no secret', async () => {
  const { env, drop } = await freshDatabase();
  const server = await startServer({ ...env, LOG_LEVEL: 'trace', ADMIN_KEY: 'the-admin-key' });
  try {
    const { id, gmKey } = await newCampaign(server, {}, 'the-admin-key');
    const [unused, webSocket] = [await rawSocket(server.url), await openWebSocket(server.url)];
    const begin = async (path, body) => {
      const raw = await rawSocket(server.url);
      const headers = `Authorization: Bearer ${gmKey}\r\nContent-Type: application/json\r\nExpect: 100-continue`;
      raw.socket.write(`POST ${path} HTTP/1.1\r\nHost: a\r\n${headers}\r\nContent-Length: ${body.length}\r\n\r\n`);
      await eventually(() => expect(raw.soFar()).toContain('100 Continue'));
      return () => (raw.socket.write(body), raw.heard);
    };
    const finishRest = await begin(`/v1/campaigns/${id}/ships`, '{"name":"Sting","ship":{"hull":"wasp"}}');
    const finishGraphql = await begin('/graphql', '{"query":"{ rulesets { total } }"}');

    void server.stop();
    expect((await once(webSocket, 'close'))[0]).toBe(1001);
    expect(await unused.heard).toBe('');
    expect(await finishRest()).toContain('201 Created');
    expect(await finishGraphql()).toContain('{"data":{"rulesets":{"total":5}}}');
    expect(await server.exited).toBe(0);
    for (const secret of [gmKey, 'the-admin-key']) expect(server.output()).not.toContain(secret);
  } finally {
    await server.stop('SIGKILL').then(drop);
  }
});

it('keeps the password out of the log when the database is down', async () => {
  const closed = await startServer({ DATABASE_URL: 'postgres://skyhelm:open-sesame@/skyhelm?host=/no/such/folder' });
  const { status } = await closed.http.get('/health');
  expect([status, await closed.stop()]).toEqual([503, 0]);
  expect(closed.output()).toContain('The database in DATABASE_URL failed');
  expect(closed.output()).not.toContain('open-sesame');
});
