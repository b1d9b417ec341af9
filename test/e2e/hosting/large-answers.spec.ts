import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import zlib, { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { Controller } from '@nestjs/common';
import { Route } from '../../../src/platform/http/route';
import { MOST_UNSENT_BYTES, unsent } from '../../../src/platform/http/unsent-answers';
import { useApp } from '../../support/app';
import { newCampaign } from '../../support/campaign';
import { begin, openStream } from '../../support/encounter';
import { eventually } from '../../support/eventually';

const QUARTER = Buffer.alloc(MOST_UNSENT_BYTES / 4);

@Controller()
class Bulk {
  @Route('GET /test/bulk', { summary: 'A quarter of what may go unread', status: 200 })
  bulk() {
    return QUARTER;
  }
}

const api = useApp({}, { controllers: [Bulk] });
const ask = (path: string, headers = {}) =>
  new Promise<IncomingMessage>((resolve) => get(api.url + path, { headers, agent: false }, resolve));

describe('compression', () => {
  it.each([
    ['gzip', gunzipSync],
    ['br', brotliDecompressSync],
  ])('shrinks a large answer with %s, for a client that asks', async (encoding, decode) => {
    const plain = await buffer(await ask('/openapi.json'));
    const answer = await ask('/openapi.json', { 'accept-encoding': encoding });
    const packed = await buffer(answer);
    expect(answer.headers).toMatchObject({ 'content-encoding': encoding, vary: 'accept-encoding' });
    expect(packed.length).toBeLessThan(plain.length / 5);
    expect(decode(packed).equals(plain)).toBe(true);
  });

  it('keeps the compressed form of a page that is asked for again', async () => {
    const path = '/v1/rulesets/wayfarer/hulls?limit=200';
    const plain = await buffer(await ask(path));
    const gzip = jest.spyOn(zlib, 'gzip');
    for (let time = 0; time < 8; time++) {
      const answer = await ask(path, { 'accept-encoding': 'gzip' });
      expect(answer.headers.vary).toBe('Accept, accept-encoding');
      expect(gunzipSync(await buffer(answer)).equals(plain)).toBe(true);
    }
    expect(gzip).toHaveBeenCalledTimes(1);
    expect((await buffer(await ask(path, { 'accept-encoding': 'gzip;q=0' }))).equals(plain)).toBe(true);
  });

  it('leaves small answers and event streams alone', async () => {
    const gzip = { 'accept-encoding': 'gzip' };
    expect(
      (await ask('/v1/rulesets/wayfarer/hulls/galleon', gzip)).resume().headers['content-encoding'],
    ).toBeUndefined();
    const campaign = await newCampaign(api);
    const { path } = await begin(campaign);
    const stream = await openStream(`${api.url}/v1/campaigns/${campaign.id}${path}/events`, campaign.gmKey, gzip);
    await eventually(() => expect(stream.events[0].id).toBe(1));
    stream.close();
  });
});

it.each(['gzip', 'br', 'zstd', 'deflate'])('an ETag still matches once a proxy has added -%s', async (encoding) => {
  const altered = ({ headers }) => headers.etag.replace(/"$/, `-${encoding}"`);
  const hulls = () => api.http.get('/v1/rulesets/naval/hulls');
  await hulls()
    .set('if-none-match', altered(await hulls()))
    .expect(304);
  const { gm } = await newCampaign(api);
  const etag = altered(await gm.get());
  await gm.patch('', { name: 'Once' }).set('if-match', etag).expect(200);
  await gm.patch('', { name: 'Twice' }).set('if-match', etag).expect(412);
});

it('answers that go unread are dropped, longest unread first, and one that is being read is not', async () => {
  const reading = await ask('/test/bulk');
  const unread = [];
  let read = 0;
  for (let count = 1; count <= 5; count++) {
    unread.push(await ask('/test/bulk'));
    while (read < (count * QUARTER.length) / 8) read += reading.read()?.length ?? (await once(reading, 'readable'), 0);
    expect(unsent.calculatedSize).toBeLessThanOrEqual(MOST_UNSENT_BYTES);
  }
  expect(read + (await buffer(reading)).length).toBe(QUARTER.length);
  const ends = await Promise.allSettled(unread.map((answer) => buffer(answer)));
  expect(ends.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled', 'fulfilled', 'fulfilled']);
  await eventually(() => expect(unsent.size).toBe(0));
});
