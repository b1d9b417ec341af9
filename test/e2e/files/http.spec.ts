import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { WorkerPool } from '../../../src/workers/worker-pool';
import { ImportAnswer } from '../../../src/interchange/interchange.shapes';
import { rulesetNamed } from '../../../src/rules/registry';
import { answerMismatches } from '../../support/answers';
import { useApp } from '../../support/app';
import { BLOCKS } from './stat-blocks';
import { newCampaign } from '../../support/campaign';
import {
  BOOKS,
  BOOKS_WITH_HULLS,
  exported,
  FORMATS,
  homebrewFile,
  imported,
  olderActor,
  proseActor,
  sheetOf,
} from './support';

const api = useApp();
const IMG = '<img src=x onerror=y>';
const ROWS = 'name,hp\nÉtoile’s,50\n';

async function upload(format, body, type?, ruleset = 'wayfarer') {
  const headers = type ? { 'content-type': type } : {};
  const answer = await fetch(`${api.url}/v1/imports/${format}?ruleset=${ruleset}`, {
    method: 'POST',
    headers,
    body: Buffer.from(body),
  });
  return { status: answer.status, body: await answer.json() };
}

const download = (format, name, more = {}) =>
  api.http.post(`/v1/exports/${format}`).send({ ruleset: 'wayfarer', ship: { hull: 'galleon' }, name, ...more });

describe('imports', () => {
  it.each([
    'text/csv',
    'text/plain',
    'application/json',
    'application/octet-stream',
    'application/x-www-form-urlencoded',
    undefined,
  ])('take the file as %s', async (type) => {
    const { body } = await upload('csv', ROWS, type);
    expect(body.ships).toMatchObject([{ name: 'Étoile’s' }]);
    expect(answerMismatches(ImportAnswer, body)).toEqual([]);
    expect((await upload('foundry', JSON.stringify(proseActor()), type)).status).toBe(200);
  });

  it('go by a byte-order mark or the charset, and otherwise take what is not UTF-8 as Windows saves it', async () => {
    const windows = Buffer.from(ROWS.replace('’', '\x92'), 'latin1');
    expect((await upload('csv', Buffer.from(`\uFEFF${ROWS}`, 'utf16le'))).body.ships[0].name).toBe('Étoile’s');
    expect((await upload('csv', windows, 'text/csv; charset=windows-1252')).body.ships[0].name).toBe('Étoile’s');
    expect((await upload('csv', windows)).body.ships[0].name).toBe('Étoile’s');
    expect(await upload('csv', windows, 'text/csv; charset=utf-8')).toMatchObject({
      status: 400,
      body: { detail: expect.stringMatching(/^Line 2.*UTF-8/) },
    });
  });

  it('refuse an unknown format or ruleset, and an empty body', async () => {
    expect((await upload('html', ROWS)).status).toBe(404);
    expect((await upload('csv', ROWS, undefined, 'wayfare')).body).toMatchObject({
      code: 'unknown-id',
      suggestions: ['wayfarer'],
    });
    expect((await upload('csv', '')).status).toBe(400);
  });

  it('read a file of over 1 MiB, or name its fault, while other requests are answered', async () => {
    const file = `name,hp,notes\n${`Gull,50,${'x'.repeat(600)}\n`.repeat(2000)}`;
    const large = upload('csv', file);
    expect(await Promise.race([large, api.http.get('/v1/rulesets').then(() => 'answered')])).toBe('answered');
    expect((await large).body.ships).toHaveLength(2000);
    expect((await upload('csv', `${file}Tern,lots`)).body.errors).toMatchObject([{ path: '/rows/2002/hp' }]);
  });

  it('answer 503 while eight large files wait', async () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const thread = jest.spyOn(WorkerPool.prototype, 'runIn').mockReturnValue(held);
    const answers = Array.from({ length: 9 }, () => upload('csv', '\n'.repeat(3000)));
    const first = await Promise.race(answers);
    release('{}');
    await Promise.all(answers);
    thread.mockRestore();
    expect(first).toMatchObject({ status: 503, body: { detail: expect.stringMatching(/^8 large files/) } });
  });

  it('name their limits', async () => {
    expect((await upload('5etools', '['.repeat(2_000_001))).status).toBe(413);
    expect((await upload('csv', `name,hp\n${','.repeat(300_000)}`)).status).toBe(413);
    const tooLarge = (limit) => ({ status: 413, body: { detail: expect.stringContaining(limit) } });
    expect(await upload('csv', `name,hp\n${'a,1\n'.repeat(25_001)}`)).toMatchObject(tooLarge('25000'));
    expect(await upload('foundry', `[${'1,'.repeat(25_000)}1]`)).toMatchObject(tooLarge('25000'));
  });
});

describe('a spoiled file', () => {
  const armed = { hull: 'galleon', weapons: [{ id: 'light-ballista', count: 2 }], condition: { hp: 40 } };
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(null, -1, 0, 0.5, 1e300, '1/0', '9d999999', 'constructor', [[]], {}),
  );
  const pathsIn = (value, above = []) =>
    Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, item]) => [
      [...above, key],
      ...pathsIn(item, [...above, key]),
    ]);

  async function expectShipsOrProblem(format, ruleset, file) {
    const ships = await imported(format, ruleset, file).catch((error) => {
      if (!['invalid-request', 'unknown-id', 'not-in-ruleset', 'not-allowed', 'too-large'].includes(error.code))
        throw error;
      return [];
    });
    for (const { ship } of ships) expect(sheetOf(ruleset, ship).stats.hp).toBeGreaterThanOrEqual(0);
  }

  it.each([
    ['foundry', () => JSON.parse(exported('foundry', 'wayfarer', armed))],
    ['foundry', () => [proseActor(), olderActor()]],
    ['5etools', () => JSON.parse(exported('5etools', 'wayfarer', armed))],
    ['5etools', homebrewFile],
  ])('of %s gives ships that the book accepts, or a refusal', async (format, make) => {
    const changes = fc.array(fc.tuple(fc.constantFrom(...pathsIn(make())), odd), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(
      fc.constantFrom('wayfarer', 'wayfarer', 'wayfarer', ...BOOKS),
      changes,
      (ruleset, all) => {
        const file = make();
        for (const [path, value] of all) {
          const holder = path.slice(0, -1).reduce((held, key) => held?.[key], file);
          if (holder && typeof holder === 'object') holder[path.at(-1)] = structuredClone(value);
        }
        return expectShipsOrProblem(format, ruleset, file);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 200 });
  });

  it.each([
    ['csv', () => exported('csv', 'wayfarer', armed)],
    ['markdown', () => exported('markdown', 'wayfarer', armed)],
    ['markdown', () => BLOCKS.saltmarsh],
  ])('of %s does too, and is never a 500', async (format, make) => {
    const text = make();
    const splice = fc.tuple(
      fc.nat(text.length),
      fc.nat(6),
      fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(...'",;\n[{-0\0')),
    );
    const spoiled = fc
      .array(splice, { maxLength: 3 })
      .map((all) => all.reduce((file, [at, gone, put]) => file.slice(0, at) + put + file.slice(at + gone), text));
    await fc.assert(
      fc.asyncProperty(fc.constantFrom('wayfarer', ...BOOKS), spoiled, (ruleset, file) =>
        expectShipsOrProblem(format, ruleset, file),
      ),
      { seed: 7, numRuns: 250 },
    );
    const overHttp = async (file) => expect((await upload(format, file)).status).toBeLessThan(500);
    await fc.assert(fc.asyncProperty(fc.oneof(spoiled, fc.uint8Array()), overHttp), { seed: 7, numRuns: 60 });
  });
});

describe('exports', () => {
  it.each([
    ['foundry', 'application/json', 'img-src-x-onerror-y.foundry.json'],
    ['5etools', 'application/json', 'img-src-x-onerror-y.5etools.json'],
    ['csv', 'text/csv', 'img-src-x-onerror-y.csv'],
    ['markdown', 'text/markdown', 'img-src-x-onerror-y.md'],
    ['html', 'text/html', 'img-src-x-onerror-y.html'],
  ])('send %s as a download with a harmless name', async (format, type, fileName) => {
    const answer = await download(format, `${IMG}\r\n"../`).expect(200);
    expect(answer.type).toBe(type);
    expect(answer.headers['content-disposition']).toBe(`attachment; filename="${fileName}"`);
    await download(format, '船 ⛵').expect(200);
  });

  it("keep users' text as text", async () => {
    const ship = { customHull: { name: IMG, material: `${IMG} [[/r 1d6]] {@b x}` } };
    const { body: actor } = await download('foundry', IMG, { ship });
    expect(actor.name).toBe(IMG);
    expect(actor.system.details.biography.value).not.toMatch(/<img|\[\[/);
    const { body: homebrew } = await download('5etools', IMG, { ship });
    delete homebrew.vehicle[0].foundryFlags;
    expect(JSON.stringify(homebrew)).not.toMatch(/<img|\{@b x/);
    const { text } = await download('markdown', `${IMG}\n[a](b) *c*`, { ship });
    expect(text.split('\n')[0]).toBe('# &lt;img src=x onerror=y&gt; \\[a\\](b) \\*c\\*');
    expect(text).not.toContain('<');
    const armed = {
      ...ship,
      weapons: [{ customWeapon: { name: IMG, damage: [{ dice: '1d6' }] } }],
      characters: [{ key: 'a', name: IMG }],
    };
    expect((await download('html', IMG, { ship: armed }).expect(200)).text).not.toContain('<img');
    expect(parse((await download('csv', '=1+1')).text)[1][0]).toBe("'=1+1");
  });

  it('write a sheet with boxes for damage, and cross those that are lost', async () => {
    const { text } = await download('html', 'Gull', { ship: { hull: 'galleon', condition: { hp: 300 } } });
    const [, hull] = text.split('class="track"');
    // 400 hit points, at 5 a box.
    expect([hull.match(/class="box[ "]/g).length, hull.match(/box lost/g).length]).toEqual([80, 20]);
  });

  it('write a stat block', async () => {
    const ship = { hull: 'caravel', weapons: [{ id: 'medium-ballista', count: 2 }] };
    const { text } = await download('markdown', 'Gull', { ruleset: 'skyships', ship });
    expect(text).toContain('- **Armor Class** 15\n- **Hit Points** 50\n- **Damage Threshold** 15');
    expect(text).toMatch(
      /Medium Ballista \(2\).*range 80\/320 ft\., one target\. \*Hit:\* 11 \(2d10\) piercing damage/,
    );
  });

  it("follow the table's house rules", async () => {
    const { options } = rulesetNamed('wayfarer').catalog.get('rulings', 'threshold-subtracts');
    const houseRules = [{ id: 'threshold-subtracts', value: options[1] }];
    expect((await download('foundry', 'Gull', { houseRules })).body.flags.skyhelm.notes).toEqual([]);
  });

  it('point at a fault in the ship', async () => {
    const { body } = await download('csv', 'Gull', { ship: { hull: 'galeon' } }).expect(422);
    expect(body.errors[0].path).toBe('/ship/hull');
    await download('pdf', 'Gull').expect(404);
    await download('csv', 'Gull', { vehicleType: 'SHIP' }).expect(400);
  });
});

describe('a catalog list as CSV', () => {
  const list = (path, accept = 'text/csv') => api.http.get(`/v1/rulesets/${path}`).set('accept', accept);

  it('varies on Accept, with an ETag of its own', async () => {
    const [csv, json] = await Promise.all([
      list('naval/hulls'),
      list('naval/hulls', 'text/csv;q=0.5, application/json'),
    ]);
    expect([csv.type, json.type]).toEqual(['text/csv', 'application/json']);
    for (const { headers } of [csv, json]) expect(headers.vary).toMatch(/\bAccept\b(?!-)/);
    await list('naval/hulls').set('if-none-match', csv.headers.etag).expect(304);
    await list('naval/hulls').set('if-none-match', json.headers.etag).expect(200);
  });

  it('filters, and is whole unless a page is asked for', async () => {
    const rows = async (path) => parse((await list(path)).text, { columns: true });
    expect(await rows('skyships/hulls?id=caravel')).toMatchObject([
      { name: 'Caravel', hp: '50', mounts: '3 light; 1 heavy' },
    ]);
    expect(await rows('wayfarer/rulings')).toHaveLength(rulesetNamed('wayfarer').catalog.list('rulings').length);
    expect((await list('wayfarer/hulls?limit=2')).headers.link).toMatch(/limit=2&cursor=.+rel="next"/);
  });

  it.each(BOOKS_WITH_HULLS)('of %s hulls imports as those hulls', async (ruleset) => {
    const { body } = await upload('csv', (await list(`${ruleset}/hulls`)).text, 'text/csv', ruleset);
    expect(body.ships.map(({ ship }) => ship)).toEqual(
      rulesetNamed(ruleset)
        .catalog.list('hulls')
        .map(({ id }) => ({ hull: id })),
    );
  });
});

describe('an export from a campaign', () => {
  const FIGURES = { ac: 17, hp: 333 };
  let campaign, body;
  beforeAll(async () => {
    campaign = await newCampaign(api);
    await campaign.gm.put('/homebrew/hulls/sky-barge', { name: 'Sky Barge', ...FIGURES }).expect(201);
    const { id: shipId } = await campaign.addShip({ hull: 'sky-barge' });
    body = { campaignId: campaign.id, ship: { shipId } };
  });

  it.each(FORMATS)('writes a stored homebrew ship as %s, which imports again', async (format) => {
    const { text } = await download(format, 'Ours', body).auth(campaign.gmKey, { type: 'bearer' }).expect(200);
    expect(await imported(format, 'wayfarer', text)).toMatchObject([{ name: 'Ours', ship: { customHull: FIGURES } }]);
  });

  it('keeps the figures of homebrew that replaces a printed hull, and the design of a printed ship', async () => {
    await campaign.gm.put('/homebrew/hulls/wasp', { name: 'Wasp', ...FIGURES }).expect(201);
    const again = async (hull) => {
      const sent = download('foundry', 'Ours', { ...body, ship: { hull } }).auth(campaign.gmKey, { type: 'bearer' });
      return (await imported('foundry', 'wayfarer', (await sent.expect(200)).text))[0].ship;
    };
    expect(await again('wasp')).toMatchObject({ customHull: FIGURES });
    expect(await again('galleon')).toEqual({ hull: 'galleon' });
  });

  it.each(FORMATS)(
    'is imported from %s as the homebrew that it names, with the campaign and its key',
    async (format) => {
      const { text } = await download(format, 'Ours', body).auth(campaign.gmKey, { type: 'bearer' });
      const send = () =>
        api.http.post(`/v1/imports/${format}?ruleset=wayfarer&campaignId=${campaign.id}`).type('text/plain').send(text);
      expect((await send().auth(campaign.gmKey, { type: 'bearer' })).body.ships).toMatchObject([
        { ship: { hull: 'sky-barge' } },
      ]);
      await send().expect(401);
    },
  );

  it('is converted from the record, over REST and GraphQL', async () => {
    const request = { ...body, from: 'wayfarer', ruleset: 'naval' };
    const post = (path, json) => api.http.post(path).auth(campaign.gmKey, { type: 'bearer' }).send(json).expect(200);
    expect((await post('/v1/calculations/conversion', request)).body.ship.customHull).toMatchObject(FIGURES);
    const query = 'query ($input: ConversionRequest!) { conversion(input: $input) { ship { customHull { ac hp } } } }';
    expect((await post('/graphql', { query, variables: { input: request } })).body).toEqual({
      data: { conversion: { ship: { customHull: FIGURES } } },
    });
  });

  it('moves with all its ships to another book, as a new campaign', async () => {
    await campaign.gm
      .post('/ships')
      .send({ name: 'Gull', ship: { hull: 'galleon', condition: { hp: 100 } }, balanceGp: 70 })
      .expect(201);
    const { text } = await campaign.gm.get('/export').expect(200);
    const send = (ruleset) => api.http.post(`/v1/campaigns/import?ruleset=${ruleset}`).type('json').send(text);
    const { body: moved } = await send('concordance').expect(201);
    expect(moved).toMatchObject({
      ruleset: 'concordance',
      warnings: expect.arrayContaining(['"Gull": Its hp changes from 400 to 585.']),
    });
    const { body: page } = await api.http.get(`/v1/campaigns/${moved.id}/ships`).auth(moved.gmKey, { type: 'bearer' });
    expect(page.items).toMatchObject([
      { ship: { customHull: FIGURES }, sheet: { legal: true } },
      { name: 'Gull', ship: { hull: 'galleon' }, condition: { hp: 146 }, balanceGp: 70 },
    ]);
    await send('concord').expect(422);
  });

  it('needs a key that names the ship', async () => {
    const { key } = await campaign.addKey('viewer');
    await download('markdown', 'Ours', body).expect(401);
    await download('markdown', 'Ours', body).auth(key, { type: 'bearer' }).expect(403);
    await download('markdown', 'Ours', { ship: body.ship }).expect(400);
  });
});
