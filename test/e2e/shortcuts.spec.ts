import * as graphqlShortcut from '../../src/platform/graphql/shortcut';
import * as shortcuts from '../../src/platform/http/shortcuts';
import { CALCULATIONS } from '../../src/rules/registry';
import { startApp, type TestApp } from '../support/app';

let quick: TestApp;
let plain: TestApp;

beforeAll(async () => {
  quick = await startApp();
  const add = jest.spyOn(shortcuts, 'addShortcuts').mockImplementation(() => {});
  plain = await startApp();
  expect(add).toHaveBeenCalledTimes(1);
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => Promise.all([quick.close(), plain.close()]));

async function exchange({ url }: TestApp, address: string, body?: unknown, headers = {}) {
  const [method, path] = address.split(' ');
  const response = await fetch(url + path, {
    method,
    body: typeof body === 'string' ? body : JSON.stringify(body),
    headers: { 'content-type': 'application/json', 'x-request-id': 'same', ...headers },
  });
  const { date: _date, ...sent } = Object.fromEntries(response.headers);
  return { status: response.status, headers: sent, text: await response.text() };
}

const SHEET = { ruleset: 'wayfarer', ship: { hull: 'galleon' }, dice: { seed: 'same' } };

describe("the way around Nest's wrapper", () => {
  it.each([
    ['a record', 200, 'GET /v1/rulesets/wayfarer/hulls/galleon'],
    ['its headers', 200, 'HEAD /v1/rulesets/wayfarer/hulls/galleon'],
    ['an unchanged record', 304, 'GET /v1/rulesets/wayfarer/hulls/galleon', undefined, { 'if-none-match': '*' }],
    ['a spreadsheet', 200, 'GET /v1/rulesets/naval/hulls', undefined, { accept: 'text/csv' }],
    ['an unknown id', 404, 'GET /v1/rulesets/wayfarer/hulls/galeon'],
    ['an empty parameter', 404, 'GET /v1/rulesets//hulls'],
    ['an answer that is waited for', 200, 'GET /health'],
    ['a refusal that is waited for', 401, 'GET /v1/campaigns/abc', undefined, { authorization: 'Bearer none' }],
    ['a body in several pieces', 200, 'POST /v1/calculations/sheet', JSON.stringify(SHEET).padStart(65_536)],
    ['an empty body', 400, 'POST /v1/calculations/sheet', ''],
    ['bad JSON', 400, 'POST /v1/calculations/sheet', '{"ruleset":'],
    ['another media type', 400, 'POST /v1/calculations/sheet', SHEET, { 'content-type': 'text/plain' }],
    ['an unknown hull', 422, 'POST /v1/calculations/sheet', { ...SHEET, ship: { hull: 'galeon' } }],
    ['a file', 200, 'POST /v1/exports/markdown', { ruleset: 'wayfarer', ship: SHEET.ship }],
    ['a query', 200, 'POST /graphql', { query: '{ rulesets { total } }' }],
    ['bad JSON for GraphQL', 400, 'POST /graphql', '{"query":'],
  ] as [string, number, string, unknown?, object?][])('changes nothing for %s', async (...[, status, ...request]) => {
    const expected = await exchange(plain, ...request);
    expect(expected.status).toBe(status);
    expect(await exchange(quick, ...request)).toEqual(expected);
  });

  it('changes nothing for any calculation', async () => {
    for (const { name, ruleset, calculation } of [...CALCULATIONS.values()].map(([first]) => first)) {
      if (calculation.heavy || calculation.examples.length === 0) continue;
      const body = {
        ruleset: ruleset.id,
        ...calculation.examples[0],
        dice: calculation.exact ? undefined : SHEET.dice,
      };
      const address = `POST /v1/calculations/${name}`;
      expect(await exchange(quick, address, body)).toEqual({ ...(await exchange(plain, address, body)), status: 200 });
    }
  });
});

describe('the way around Apollo', () => {
  const query = `query One($id: ID!) { a: hull(ruleset: "wayfarer", id: $id) { id hp armament { weapon { name } } }
    b: hull(ruleset: "naval", id: "raft") { id } } query Two { rulesets { total } }`;
  const usual = { query, operationName: 'One', variables: { id: 'bombard' } };

  beforeAll(async () => {
    for (let run = 0; run < 3; run++) await exchange(quick, 'POST /graphql', usual);
  });

  it.each([
    ['an answer', true, {}, {}],
    ['an error in one field', true, { variables: { id: 'bombarde' } }, {}],
    ["a client's own extensions", true, { extensions: { clientLibrary: { name: 'any' } } }, {}],
    ['the newer media type', true, {}, { accept: 'application/graphql-response+json, application/json;q=0.9' }],
    ['a media type that is not served', false, {}, { accept: 'text/html' }],
    ['bad variables', false, { variables: { id: [] } }, {}],
    ['no variables', false, { variables: null }, {}],
    ['variables as text', false, { variables: '{}' }, {}],
    ['another operation', true, { operationName: 'Two' }, {}],
    ['an unknown operation', false, { operationName: 'Three' }, {}],
    ['a query that was never seen', true, { query: '{ rulesets { nextCursor } }', operationName: null }, {}],
    ['bad syntax', false, { query: '{ rulesets {' }, {}],
    ['an unknown field', false, { query: '{ rulebooks }', operationName: null }, {}],
    ['no operation name', false, { operationName: null }, {}],
    ['a persisted query', false, { extensions: { persistedQuery: { version: 1 } } }, {}],
  ])('changes nothing for %s', async (_, goesAround, change, headers) => {
    const ask = () => exchange(quick, 'POST /graphql', { ...usual, ...change }, headers);
    const sentAround = jest.spyOn(graphqlShortcut, 'answerOf');
    const answer = await ask();
    jest.spyOn(graphqlShortcut, 'plainRequest').mockReturnValue(undefined);
    expect(answer).toEqual(await ask());
    expect(sentAround).toHaveBeenCalledTimes(goesAround ? 1 : 0);
  });
});
