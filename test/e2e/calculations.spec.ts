import { REQUEST_ALLOWANCE } from '../../src/rules/core/budget';
import { CALCULATIONS, RULESETS } from '../../src/rules/registry';
import { answerMismatches } from '../support/answers';
import { useApp } from '../support/app';

const api = useApp();
const post = (name, body) => api.http.post(`/v1/calculations/${name}`).send(body);

const SHEET = { ruleset: 'wayfarer', ship: { hull: 'galleon' } };
const BOOKS = [...CALCULATIONS.values()].flat().filter(({ calculation }) => calculation.examples.length > 0);

describe('a calculation', () => {
  it.each(BOOKS.map((book) => [book.name, book.ruleset.id, book]))(
    '%s answers in its shape in %s',
    async (name, ruleset, book) => {
      const { body, status } = await post(name, { ruleset, ...book.calculation.examples[0] });
      expect({ status, detail: body.detail }).toEqual({ status: 200 });
      expect(answerMismatches(book.answer, body)).toEqual([]);
    },
  );

  it('takes the ruleset in any spelling', async () => {
    expect((await post('sheet', { ...SHEET, ruleset: ' WAYFARER' }).expect(200)).body.ruleset).toBe('wayfarer');
  });

  it.each([
    ['a list as the body', [], 400, 'invalid-request', ''],
    ['no ruleset', { ship: {} }, 400, 'invalid-request', '/ruleset'],
    ['NUL in the ruleset', { ...SHEET, ruleset: 'a\0' }, 400, 'invalid-request', '/ruleset'],
    ['an unknown field', { ...SHEET, ship: { hul: 'galleon' } }, 400, 'invalid-request', '/ship/hul'],
    ['a wrong type', { ...SHEET, ship: { hull: 7 } }, 400, 'invalid-request', '/ship/hull'],
    ['an unknown ruleset', { ...SHEET, ruleset: 'wayfairer' }, 422, 'unknown-id', '/ruleset'],
    ['a misspelt id', { ...SHEET, ship: { hull: 'galeon' } }, 422, 'unknown-id', '/ship/hull'],
    ["another book's field", { ruleset: 'airships', ship: { hull: 'galleon' } }, 422, 'not-in-ruleset', '/ship/hull'],
  ])('refuses %s', async (_, body, status, code, path) => {
    expect((await post('sheet', body).expect(status)).body).toMatchObject({ code, errors: [{ path }] });
  });

  it.each([
    ['application/json', '{"ruleset":', /not valid JSON/],
    ['application/json', '{"ruleset":"wayfarer","ship":{},"__proto__":{}}', /__proto__/],
    ['application/json', '', /"ruleset" is required/],
    ['application/x-www-form-urlencoded', JSON.stringify(SHEET), /Content-Type: application\/json/],
  ])('refuses %s %s', async (type, text, detail) => {
    const { body } = await api.http.post('/v1/calculations/sheet').type(type).send(text).expect(400);
    expect(body.detail).toMatch(detail);
  });

  it('suggests a near name', async () => {
    expect((await post('shete', SHEET).expect(404)).body.suggestions).toContain('sheet');
  });
});

describe('a hull from the catalog', () => {
  it.each(RULESETS.filter(({ catalog }) => catalog.list('hulls').length > 0).map(({ id }) => id))(
    'can be edited and sent back whole as a customHull in %s',
    async (ruleset) => {
      const { items } = (await api.http.get(`/v1/rulesets/${ruleset}/hulls?limit=200`)).body;
      const sheetsOf = async (shipOf) => {
        const requests = items.map((hull) => ({ name: 'sheet', body: { ruleset, ship: shipOf(hull) } }));
        return (await post('batch', { requests })).body.results.map(({ body }) => body);
      };
      const printed = await sheetsOf(({ id }) => ({ hull: id }));
      const asFetched = await sheetsOf((hull) => ({ customHull: hull }));
      const edited = await sheetsOf((hull) => ({ customHull: { ...hull, ac: hull.ac + 1, source: 'My notes' } }));
      expect(asFetched).toMatchObject(printed.map(({ stats, cost }) => ({ stats, cost: { totalGp: cost.totalGp } })));
      expect(edited.map(({ stats }) => stats.ac)).toEqual(printed.map(({ stats }) => stats.ac + 1));
      expect(JSON.stringify(edited)).not.toContain('My notes');
    },
  );
});

describe('a batch', () => {
  it('gives each request what it would get alone', async () => {
    const dice = { seed: 'abc' };
    const requests = [
      { name: 'sheet', body: { ...SHEET, dice } },
      { name: 'sheet', body: { ...SHEET, ship: { hull: 'galeon' } } },
      { name: 'sheet', body: [] },
      { name: 'shete', body: {} },
    ];
    const alone = await Promise.all(requests.map(({ name, body }) => post(name, body)));
    const { results } = (await post('batch', { requests }).expect(200)).body;
    expect(results.map(({ status }) => status)).toEqual([200, 422, 400, 404]);
    expect(results.map(({ body }) => body)).toEqual(alone.map(({ body }) => body));
  });

  it('holds at most 200 requests', async () => {
    const { body } = await post('batch', { requests: Array(201).fill({ name: 'sheet', body: SHEET }) }).expect(400);
    expect(body.detail).toContain('at most 200');
  });

  it('shares one budget, as aliases do', async () => {
    const ship = { weapons: [{ id: 'ballista', count: 4 }] };
    const ships = Array.from({ length: 40 }, (_, index) => ({ key: `s${index}`, side: `side${index % 2}`, ship }));
    const input = { ruleset: 'airships', ships, autopilot: ships.map(({ key }) => key), dice: { seed: 'abc' } };
    const { rolls, trace } = (await post('encounter', input).expect(200)).body;
    expect(200 * (rolls.length + trace.length)).toBeGreaterThan(REQUEST_ALLOWANCE.lines);

    const batch = await post('batch', { requests: Array(200).fill({ name: 'encounter', body: input }) }).expect(413);
    expect(batch.body.code).toBe('too-large');

    const aliases = Array.from({ length: 200 }, (_, index) => `a${index}: encounter(input: $input) { ruleset }`);
    const { data, errors } = await api.graphql(`query ($input: EncounterRequest!) { ${aliases.join(' ')} }`, { input });
    expect(data).toMatchObject({ a0: { ruleset: 'airships' }, a199: null });
    expect(errors[0].extensions.code).toBe('too-large');
  });
});
