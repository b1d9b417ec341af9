import buildPage from '../../.scripts/build-page';
import { RULESETS } from '../../src/rules/registry';
import { useApp } from '../support/app';

const api = useApp();
beforeAll(buildPage);

describe('the page at /', () => {
  it('may load only what this server has, and links to the reference pages', async () => {
    const { text, headers } = await api.http.get('/').expect(200).expect('content-type', /html/);
    expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(headers['content-security-policy']).not.toMatch(/unsafe|https?:|\*/);
    const urls = [...text.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, url]) => url);
    expect(urls).toEqual(expect.arrayContaining(['/playground/main.js', '/docs', '/graphiql']));
    for (const url of urls) await api.http.head(url).expect(200);
  });

  it('is small, and is not sent again to a browser that has it', async () => {
    const { headers } = await api.http
      .get('/playground/main.js')
      .set('accept-encoding', 'identity')
      .expect('content-type', /javascript/);
    expect(Number(headers['content-length'])).toBeLessThan(40_000);
    await api.http.get('/playground/main.js').set('if-none-match', headers.etag).expect(304);
  });

  it.each(['other.js', '..%2Fsrc%2Fmain.js'])('has no file %s', (name) =>
    api.http.get(`/playground/${name}`).expect(404),
  );

  it.each(RULESETS)('finds working examples in the schemas of $id', async ({ id }) => {
    const { examples } = (await api.http.get(`/v1/rulesets/${id}/schemas/attack-odds`).expect(200)).body;
    await api.http.post('/v1/calculations/attack-odds').send(examples[0]).expect(200);
  });
});
