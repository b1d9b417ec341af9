import buildApp from '../../.scripts/build-app';
import { RULESETS } from '../../src/rules/registry';
import { useApp } from '../support/app';

const api = useApp();
beforeAll(buildApp);

const assetsOf = (page: string) => [...page.matchAll(/="(\/app\/[^"]+)"/g)].map(([, url]) => url);

describe('the app at /', () => {
  it('may load only what this server has, and sends no Referer', async () => {
    const { headers } = await api.http.get('/').expect(200).expect('content-type', /html/);
    expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(headers['content-security-policy']).not.toMatch(/unsafe|https?:|\*/);
    expect(headers['referrer-policy']).toBe('no-referrer');
  });

  it("may be framed only as the spectator's view", async () => {
    await api.http.get('/').expect('content-security-policy', /frame-ancestors 'none'/);
    const { headers } = await api.http.get('/watch').expect(200);
    expect(headers['content-security-policy']).toMatch(/^default-src 'none'(?!.*frame-ancestors)/);
  });

  it('is checked on every visit, and its hashed files are kept for good', async () => {
    const { text, headers } = await api.http.get('/').expect('cache-control', 'no-cache');
    await api.http.get('/').set('if-none-match', headers.etag).expect(304);
    expect(assetsOf(text).length).toBeGreaterThan(3);
    for (const url of assetsOf(text))
      await api.http
        .head(url)
        .expect(200)
        .expect('cache-control', /immutable/);
  });

  it.each(['other.js', 'index.html', '..%2Fsrc%2Fmain.js'])('has no file %s', (name) =>
    api.http.get(`/app/${name}`).expect(404),
  );

  it.each(RULESETS)('has working examples in the schemas of $id', async ({ id }) => {
    const { examples } = (await api.http.get(`/v1/rulesets/${id}/schemas/attack-odds`).expect(200)).body;
    await api.http.post('/v1/calculations/attack-odds').send(examples[0]).expect(200);
  });
});
