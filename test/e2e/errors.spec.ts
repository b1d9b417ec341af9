import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { ERROR_CODES } from '../../src/platform/errors/problem-types';
import { useApp } from '../support/app';

const api = useApp();

function expectProblem(response, status, code) {
  expect(response.headers['content-type']).toMatch(/^application\/problem\+json/);
  expect(response.headers['access-control-allow-origin']).toBe('*');
  expect(response.body).toMatchObject({ status, code, type: `/problems/${code}`, detail: expect.any(String) });
  expect(response.body.errors.length).toBeGreaterThan(0);
  expect(response.status).toBe(status);
}

const sendRaw = (bytes) => text(connect(Number(new URL(api.url).port), '127.0.0.1').end(bytes));

describe('errors', () => {
  it.each([
    ['an unknown route', '/v2/nothing', 404, 'not-found'],
    ['a bad percent-encoding', '/problems/%FF', 400, 'invalid-request'],
    ['too long a part of the path', `/problems/${'a'.repeat(201)}`, 400, 'invalid-request'],
    ['NUL in the URL', '/problems/a%00', 400, 'invalid-request'],
    ['an unknown query parameter', '/health?verbose=1', 400, 'invalid-request'],
    ['a prototype key as a query parameter', '/health?__proto__=1', 400, 'invalid-request'],
  ])('refuses %s', async (_, url, status, code) => {
    expectProblem(await api.http.get(url), status, code);
  });

  it.each(['/graphql', '/v1/calculations/sheet'])('refuses a body over 1 MiB at %s, naming the limit', async (url) => {
    const response = await api.http.post(url).send({ query: 'x'.repeat(1024 * 1024) });
    expectProblem(response, 413, 'too-large');
    expect(response.body.detail).toContain('1 MiB');
  });

  it('refuses a Content-Type that cannot be read', async () => {
    expectProblem(await api.http.post('/v1/campaigns').set('content-type', ';;').send('x'), 400, 'invalid-request');
  });

  it('answers bytes that are not HTTP with a problem', async () => {
    expect(await sendRaw('ahoy\r\n\r\n')).toMatch(/^HTTP\/1.1 400 .*"code":"invalid-request"/s);
  });

  it('refuses headers over 16 KiB, naming the limit', async () => {
    const answer = await sendRaw(`GET /health HTTP/1.1\r\nHost: localhost\r\nX-Pad: ${'a'.repeat(16 * 1024)}\r\n\r\n`);
    expect(answer).toMatch(/^HTTP\/1.1 413 .*16 KiB/s);
  });

  it('describes every code at its type URL', async () => {
    for (const code of ERROR_CODES) {
      expect((await api.http.get(`/problems/${code}`).expect(200)).body.code).toBe(code);
    }
  });
});

describe('every answer', () => {
  it('lets any origin call, and read ETag, Retry-After and Link', async () => {
    const preflight = await api.http
      .options('/v1/calculations/sheet')
      .set({ origin: 'https://vtt.example', 'access-control-request-method': 'PATCH' })
      .set('access-control-request-headers', 'authorization,if-match')
      .expect(204);
    expect(preflight.headers['access-control-allow-methods']).toContain('PATCH');
    expect(preflight.headers['access-control-allow-headers']).toBe('authorization,if-match');
    await api.http.get('/health').expect('access-control-expose-headers', /ETag, Retry-After, Link/);
  });

  it("carries a request id, the caller's own if it is plain", async () => {
    await api.http.get('/health').set('x-request-id', 'abc-1').expect('x-request-id', 'abc-1');
    await api.http
      .get('/health')
      .set('x-request-id', '<b>')
      .expect('x-request-id', /^\w{8}-\w+$/);
  });

  it('ignores an offer to upgrade to HTTP/2', async () => {
    const response = await api.http.get('/health').set({ connection: 'Upgrade', upgrade: 'h2c' }).expect(200);
    expect(response.body.status).toBe('ok');
  });
});
