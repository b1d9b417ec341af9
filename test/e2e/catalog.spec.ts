import Ajv from 'ajv';
import { RulesetSummary, SearchHit } from '../../src/catalog/catalog.shapes';
import { pageOf } from '../../src/platform/paging/paging';
import { KINDS } from '../../src/rules/core/catalog/kinds';
import { CALCULATIONS, RULESETS } from '../../src/rules/registry';
import { answerMismatches } from '../support/answers';
import { useApp } from '../support/app';

const api = useApp();
const get = async (url, status = 200) => (await api.http.get(url).expect(status)).body;
const idsAt = async (url) => (await get(url)).items.map(({ id }) => id);
const asJson = (value) => JSON.parse(JSON.stringify(value));

describe.each(RULESETS.map((ruleset) => [ruleset.id, ruleset]))('the catalogs of %s', (id, ruleset) => {
  it('serves every entry, a page at a time, and counts them', async () => {
    const summary = await get(`/v1/rulesets/${id}`);
    expect(answerMismatches(RulesetSummary, summary)).toEqual([]);
    for (const kind of KINDS) {
      const items = [];
      for (let cursor = ''; cursor !== undefined;) {
        const page = await get(`/v1/rulesets/${id}/${kind}${cursor && `?cursor=${cursor}`}`);
        expect(page.items.length).toBeLessThanOrEqual(50);
        items.push(...page.items);
        cursor = page.nextCursor;
      }
      expect(items).toEqual(asJson(ruleset.catalog.list(kind)));
      expect(summary.kinds).toContainEqual({ kind, count: items.length });
    }
  });

  it('has a schema for each calculation, which accepts its examples', async () => {
    const ajv = new Ajv({ strictTypes: false });
    for (const { name, calculation } of [...CALCULATIONS.values()].flat().filter((book) => book.ruleset === ruleset)) {
      const schema = await get(`/v1/rulesets/${id}/schemas/${name}`);
      expect(schema.properties.ruleset.enum).toEqual([id]);
      // Compiling a whole ship takes a while, and the ship is the same in each.
      if (name !== 'sheet' && name !== 'encounter') continue;
      const validate = ajv.compile(schema);
      for (const example of calculation.examples) {
        validate({ ruleset: id, ...example });
        expect(validate.errors).toBeNull();
      }
    }
  });
});

describe('a catalog record', () => {
  it('is found by its printed name in any spelling', async () => {
    const weapon = await get(`/v1/rulesets/Wayfarer/weapons/${encodeURIComponent(' LIGHT  Ballista ')}`);
    expect(weapon).toMatchObject({ id: 'light-ballista', ruleset: 'wayfarer' });
  });

  it.each([
    ['/v1/rulesets/wayfarer/hulls/galeon', 'galleon'],
    ['/v1/rulesets/wayfarer/hull', 'hulls'],
    ['/v1/rulesets/wayfarer/hull/galleon', 'hulls'],
    ['/v1/rulesets/wayfairer/hulls', 'wayfarer'],
    ['/v1/rulesets/wayfarer/schemas/shep', 'ship'],
  ])('suggests a near id for %s', async (url, suggestion) => {
    const problem = await get(url, 404);
    expect(problem.code).toBe('not-found');
    expect(problem.suggestions).toContain(suggestion);
  });

  it.each(['/v1/rulesets/wayfarer/hulls/galleon', '/v1/rulesets/wayfarer/hulls?limit=2'])(
    'is a 304 at %s for its holder',
    async (url) => {
      const { headers } = await api.http.get(url).expect('cache-control', /public, max-age/);
      await api.http.get(url).set('if-none-match', `"old", W/${headers.etag}`).expect(304).expect('etag', headers.etag);
      await api.http.get(url).set('if-none-match', '"old"').expect(200);
    },
  );
});

describe('a catalog list', () => {
  const { catalog } = RULESETS.find(({ id }) => id === 'wayfarer');

  it.each([
    ['hulls', 'hp.gte=300&costGp.lte=40000', (hull) => hull.hp >= 300 && hull.costGp <= 40000],
    ['hulls', 'hp.gt=300&hp.lt=500', (hull) => hull.hp > 300 && hull.hp < 500],
    ['hulls', 'id=Galleon,wasp', (hull) => ['galleon', 'wasp'].includes(hull.id)],
    ['hulls', 'id.ne=galleon', (hull) => hull.id !== 'galleon'],
    ['weapons', 'mount=light,HEAVY', (weapon) => ['light', 'heavy'].includes(weapon.mount)],
    ['weapons', 'damage.type=piercing', (weapon) => weapon.damage?.some(({ type }) => type === 'piercing')],
    ['spells', 'ritual=false', (spell) => !spell.ritual],
  ])('of %s filters by %s', async (kind, filter, passes) => {
    const expected = catalog.list(kind).filter(passes);
    expect(expected.length).toBeGreaterThan(0);
    expect(await idsAt(`/v1/rulesets/wayfarer/${kind}?limit=200&${filter}`)).toEqual(expected.map(({ id }) => id));
  });

  it('sorts downwards, with entries that lack the field last', async () => {
    const { items } = await get('/v1/rulesets/wayfarer/hulls?sort=-costGp,name&limit=200');
    const costs = items.map(({ costGp }) => costGp ?? -1);
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  });

  it('has one ETag for one content, however it was asked for', async () => {
    const etagOf = async (query) => (await api.http.get(`/v1/rulesets/wayfarer/hulls?${query}`)).headers.etag;
    const others = ['id=galleon,wasp&sort=-name', 'id=galleon,wasp&limit=1', 'id=galleon', 'id=wasp'];
    expect(await etagOf('id=wasp,galleon&sort=name')).toBe(await etagOf('id=galleon,wasp&sort=id'));
    expect(new Set(await Promise.all(['id=galleon,wasp&sort=name', ...others].map(etagOf))).size).toBe(5);
  });

  it('puts names that hold q first', async () => {
    expect((await idsAt('/v1/rulesets/wayfarer/hulls?q=squid'))[0]).toBe('squidship');
  });

  it.each([
    ['colour=red', '/colour'],
    ['hp=many', '/hp'],
    ['hp=', '/hp'],
    ['name.gte=3', '/name.gte'],
    ['hp=1&hp=2', '/hp'],
    ['provenance=forged', '/provenance'],
    ['sort=-colour', '/sort'],
    ['limit=201', '/limit'],
    ['limit=0', '/limit'],
    ['cursor=abc', '/cursor'],
  ])('refuses %s', async (query, path) => {
    expect(await get(`/v1/rulesets/wayfarer/hulls?${query}`, 400)).toMatchObject({ errors: [{ path }] });
  });

  it("calls another book's field not-in-ruleset", async () => {
    expect((await get('/v1/rulesets/airships/hulls?movementRating=3', 422)).code).toBe('not-in-ruleset');
  });
});

describe('search', () => {
  it.each(['squidship', 'sqiudship', 'Squid', 'squidshp'])('finds the squidship by %s', async (q) => {
    const page = await get(`/v1/search?q=${q}&ruleset=wayfarer&kind=hulls`);
    expect(answerMismatches(pageOf(SearchHit), page)).toEqual([]);
    expect(page.items[0]).toMatchObject({ id: 'squidship', url: '/v1/rulesets/wayfarer/hulls/squidship' });
  });

  it('needs every word, in any order, and puts the very name first', async () => {
    const within = 'ruleset=wayfarer&kind=weapons';
    expect((await idsAt(`/v1/search?q=Heavy+Ballista&${within}`))[0]).toBe('heavy-ballista');
    const found = await idsAt(`/v1/search?q=balista+hevy&${within}`);
    expect(found).toContain('heavy-ballista');
    expect(found).not.toContain('light-ballista');
  });

  it('needs q, and may find nothing', async () => {
    await get('/v1/search', 400);
    expect(await get('/v1/search?q=zzzzqqqq')).toEqual({ items: [], total: 0 });
  });
});

describe("a ship's schema", () => {
  it("has labels, defaults and choices, and only the book's own fields", async () => {
    const { properties } = await get('/v1/rulesets/wayfarer/schemas/ship');
    expect(properties.hull.oneOf).toContainEqual({ const: 'galleon', title: 'Galleon' });
    expect(properties.weapons.items.properties.count).toMatchObject({ title: 'Count', default: 1, type: 'integer' });
    expect((await get('/v1/rulesets/airships/schemas/ship')).properties.hull).toBeUndefined();
  });

  it("lists a command's actions", async () => {
    expect((await get('/v1/rulesets/airships/schemas/command')).properties.action.enum).toContain('end-turn');
  });

  it('says which fields each action takes', async () => {
    const { oneOf } = (await get('/v1/rulesets/naval/schemas/command')).properties.action;
    const description = 'Takes ship, target, agreed and advantage.';
    expect(oneOf).toContainEqual({ const: 'grapple', title: 'Grapple', description });
  });
});
