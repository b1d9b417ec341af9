import { buildClientSchema, getIntrospectionQuery, getNamedType, isEnumType, isObjectType } from 'graphql';
import { KINDS } from '../../src/rules/core/catalog/kinds';
import { camelCase } from '../../src/rules/core/ids';
import { CALCULATIONS, RULESETS } from '../../src/rules/registry';
import { useApp } from '../support/app';

const api = useApp();
let schema;
beforeAll(async () => {
  schema = buildClientSchema((await api.graphql(getIntrospectionQuery())).data);
});

/** Selects exactly the fields that a REST answer has. */
function selectionOf(type, values) {
  const named = getNamedType(type);
  if (!isObjectType(named)) return '';
  const objects = values.flat().filter((value) => value !== undefined);
  const names = [...new Set(objects.flatMap(Object.keys))];
  const fields = names.map(
    (name) =>
      name +
      selectionOf(
        named.getFields()[name].type,
        objects.map((object) => object[name]),
      ),
  );
  return `{ ${fields.join(' ') || '__typename'} }`;
}

/** A GraphQL answer as REST spells it. */
function asRest(type, value) {
  const named = getNamedType(type);
  if (Array.isArray(value)) return value.map((item) => asRest(type, item));
  if (isEnumType(named)) return value.replace(/^_/, '').replaceAll('_', '-');
  if (!isObjectType(named)) return value;
  const given = Object.entries(value).filter(([name, item]) => item !== null && name !== '__typename');
  return Object.fromEntries(given.map(([name, item]) => [name, asRest(named.getFields()[name].type, item)]));
}

async function expectSameAsRest(field, args, rest, declaration = '', variables = undefined) {
  const { type } = schema.getQueryType().getFields()[field];
  const { data, errors } = await api.graphql(
    `query ${declaration} { it: ${field}(${args}) ${selectionOf(type, [rest])} }`,
    variables,
  );
  expect(errors).toBeUndefined();
  expect(asRest(type, data.it)).toEqual(rest);
}

describe.each(RULESETS.map(({ id }) => id))('GraphQL answers as REST does in %s', (ruleset) => {
  it('for every catalog', async () => {
    for (const kind of KINDS) {
      const { body } = await api.http.get(`/v1/rulesets/${ruleset}/${kind}?limit=200`);
      await expectSameAsRest(camelCase(kind), `ruleset: "${ruleset}", limit: 200`, body);
    }
  });

  it('for every calculation', async () => {
    for (const { name, calculation } of [...CALCULATIONS.values()]
      .flat()
      .filter((book) => book.ruleset.id === ruleset)) {
      if (calculation.examples.length === 0) continue;
      const input = { ruleset, ...(!calculation.exact && { dice: { seed: 'abc' } }), ...calculation.examples[0] };
      const { body } = await api.http.post(`/v1/calculations/${name}`).send(input).expect(200);
      const [{ type }] = schema.getQueryType().getFields()[camelCase(name)].args;
      await expectSameAsRest(camelCase(name), 'input: $input', body, `($input: ${type})`, { input });
    }
  });
});

describe('GraphQL', () => {
  const SHEET = 'query ($input: SheetRequest!) { sheet(input: $input) { legal stats { hp } } }';

  it('filters and sorts as REST does', async () => {
    const { body } = await api.http.get('/v1/rulesets/wayfarer/hulls?hp.gte=300&id.ne=galleon&sort=-hp&limit=3');
    const filter = '[{ field: "hp", gte: 300 }, { field: "id", ne: ["galleon"] }]';
    await expectSameAsRest('hulls', `ruleset: "wayfarer", filter: ${filter}, sort: "-hp", limit: 3`, body);
  });

  it("follows a hull's armament to the weapons of its own book", async () => {
    const books = RULESETS.map(
      ({ id }) => `${id}: hulls(ruleset: "${id}") { items { armament { id weapon { id ruleset } } } }`,
    );
    const { data } = await api.graphql(`{ ${books.join(' ')} }`);
    const found = Object.entries(data).flatMap(([ruleset, { items }]) =>
      items.flatMap(({ armament }) => armament ?? []).map((arm) => ({ ruleset, ...arm })),
    );
    expect(found.length).toBeGreaterThan(0);
    for (const { ruleset, id, weapon } of found) expect(weapon).toEqual({ id, ruleset });
  });

  it('takes null as left out', async () => {
    const { data } = await api.graphql(SHEET, {
      input: { ruleset: 'wayfarer', dice: null, ship: { hull: 'galleon', crew: null } },
    });
    expect(data.sheet.stats.hp).toBeGreaterThan(0);
  });

  it.each([
    ['an answer', { ship: { hull: 'galleon' } }, undefined, undefined],
    ['a misspelt id', { ship: { hull: 'galeon' } }, 'unknown-id', '/ship/hull'],
    [
      'a number out of range',
      { ship: { hull: 'galleon', crew: { count: -1 } } },
      'invalid-request',
      '/ship/crew/count',
    ],
    ['a wrong type', { ship: { weapons: [{ id: 'x', count: 'two' }] } }, 'invalid-request', '/ship/weapons/0/count'],
    ['an unknown field', { ship: { hul: 'galleon' } }, 'invalid-request', '/ship'],
  ])('gives %s alike before and after a query is compiled', async (name, fields, code, path) => {
    const ask = () => api.graphql(`${SHEET} # ${name}`, { input: { ruleset: 'wayfarer', ...fields } });
    const plain = await ask();
    expect(plain.errors?.[0].extensions.code).toBe(code);
    expect(plain.errors?.[0].extensions.errors[0].path).toBe(path);
    for (let run = 0; run < 4; run++) expect(await ask()).toEqual(plain);
  });

  it("keeps one alias's error from the others, with its details", async () => {
    const { data, errors } = await api.graphql(
      '{ a: hull(ruleset: "wayfarer", id: "galeon") { id } b: hull(ruleset: "wayfarer", id: "Wasp") { id } }',
    );
    expect(data).toEqual({ a: null, b: { id: 'wasp' } });
    expect(errors).toMatchObject([
      { path: ['a'], extensions: { code: 'not-found', status: 404, suggestions: ['galleon'] } },
    ]);
  });

  const times = (count, text) =>
    Array.from({ length: count }, (_, index) => text.replaceAll('#', index).replaceAll('+', index + 1)).join(' ');

  it.each([
    ['bad syntax', '{ rulesets', /Syntax Error/],
    ['an unknown field', '{ rulesets { totl } }', /Did you mean "total"/],
    ['depth', `${'{ a '.repeat(13)}${'}'.repeat(13)}`, /depth limit of 12/],
    ['aliases', `{ ${times(201, 'a#: rulesets { total }')} }`, /Aliases limit of 200/],
    [
      'directives',
      `{ rulesets { ${times(101, 'a#: total @skip(if: false) @include(if: true)')} } }`,
      /Directives limit of 200/,
    ],
    ['tokens', `{ ${times(15_000, 'a')} }`, /15000 tokens/],
    ['repeats', `{ rulesets { ${times(2000, 'total')} } }`, /limit of 16 times/],
    [
      'fragments that double',
      `{ ...f0 } ${times(40, 'fragment f# on Query { ...f+ ...f+ }')} fragment f40 on Query { __typename }`,
      /Cost limit/,
    ],
    ['two unnamed operations', '{ a } { b }', /only defined operation/],
    ['a fragment cycle', '{ ...f } fragment f on Query { ...f }', /within itself/],
    ['a subscription over HTTP', 'subscription { a }', /WebSocket/],
  ])('refuses %s', async (_, query, message) => {
    const ask = () => api.http.post('/graphql').send({ query });
    const { body } = await ask().accept('application/graphql-response+json').expect(400);
    await ask().expect(200, body);
    expect(body.errors[0]).toMatchObject({
      message: expect.stringMatching(message),
      extensions: { code: 'invalid-request' },
    });
  });

  it('refuses a Host that is no host', async () => {
    await api.http.post('/graphql').set('host', 'a b').send({ query: '{ __typename }' }).expect(400);
  });

  it('refuses an object in a filter', async () => {
    const { errors } = await api.graphql(
      '{ hulls(ruleset: "wayfarer", filter: { field: "id", in: { toString: 1 } }) { total } }',
    );
    expect(errors[0].extensions).toMatchObject({ code: 'invalid-request', errors: [{ path: '/filter/0/in' }] });
  });

  it('answers a GET', async () => {
    const { body } = await api.http.get('/graphql').query({ query: '{ rulesets { total } }' }).expect(200);
    expect(body.data.rulesets.total).toBe(RULESETS.length);
  });
});
