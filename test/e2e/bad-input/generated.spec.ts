// FUZZ_SEED picks other requests, and FUZZ_SCALE multiplies their number.
import {
  getNullableType,
  type GraphQLInputType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
} from 'graphql';
import { RULESETS } from '../../../src/rules/registry';
import { newCampaign } from '../../support/campaign';
import { Examiner } from './examiner';
import { Generator } from './generator';
import { useSmallServer } from './small-server';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const CAMPAIGN = '/v1/campaigns/{campaignId}';
const ENCOUNTER = `${CAMPAIGN}/encounters/{encounterId}`;

/** Battles are kept short: what they may cost is the business of limits.spec.ts. */
const SHORT = {
  encounter: { maxRounds: 6 },
  simulation: { runs: 2, maxRounds: 6 },
  'best-move': { runs: 2, maxRounds: 3 },
  opponents: { runs: 2, maxRounds: 2, count: 1, maxShips: 2 },
  'refit-advice': { runs: 2, maxRounds: 2 },
};

jest.setTimeout(300_000 * SCALE);

const server = useSmallServer();
let api: Examiner, make: Generator;

beforeAll(async () => void (api = await Examiner.of(server)));
beforeEach(() => {
  make = new Generator(SEED, api.document.components.schemas);
  api.faults.clear();
  Object.assign(api.tally, { sent: 0, accepted: 0 });
});

/** Requests that were all refused would prove little. */
function expectNoFaults(leastAccepted: number) {
  expect([...api.faults].map(([kind, example]) => `${kind}\n${example.slice(0, 1500)}`).join('\n\n')).toBe('');
  expect(api.tally.accepted / api.tally.sent).toBeGreaterThan(leastAccepted);
}

const bodyOf = (route: string) => {
  const [method, path] = route.split(' ');
  return api.document.paths[path][method.toLowerCase()].requestBody?.content['application/json'];
};
const schemaOf = async (ruleset, name) =>
  (await server.http.get(`/v1/rulesets/${ruleset}/schemas/${name}`).expect(200)).body;
const exampleOf = (ruleset, name) => bodyOf(`POST /v1/calculations/${name}`).examples[ruleset]?.value;

/** Each body that is accepted is changed further, so that the walk gets deep into the rules. Gives the last of them. */
async function walk(start, schema, steps: number, send: (body) => Promise<{ ok: boolean; json }>) {
  let base = start;
  make.learn(start);
  for (let step = 0; step < steps; step++) {
    const spoil = make.oneIn(8);
    const body = spoil ? make.spoiled(base) : make.changed(base, schema);
    const { ok, json } = await send(body);
    make.learn(ok ? json : { [json?.errors?.[0]?.path.split('/').findLast(isNaN)]: json?.suggestions });
    if (ok && !spoil) base = make.oneIn(40) ? start : body;
  }
  return base;
}

describe.each(RULESETS.map(({ id }) => id))('%s', (ruleset) => {
  it('answers or refuses every calculation properly, in REST and GraphQL', async () => {
    for (const [, name] of Object.keys(api.document.paths).map((path) => path.split('/v1/calculations/'))) {
      if (!name || name === 'batch' || !exampleOf(ruleset, name)) continue;
      const query = api.documentOf(name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
      await walk(exampleOf(ruleset, name), await schemaOf(ruleset, name), 12 * SCALE, async (given) => {
        const body = given?.ruleset ? { ...given, ...SHORT[name] } : given;
        const answer = await api.rest(`POST /v1/calculations/${name}`, { body });
        if (/":-?(\d{10}|[\d.]+e\+)/.test(answer.text) || make.oneIn(12)) await api.graphql(query, { input: body });
        return answer;
      });
    }
    expectNoFaults(0.4);
  });

  it('stores, logs, exports and fights with odd ships and commands', async () => {
    const [shipSchema, commandSchema] = [await schemaOf(ruleset, 'ship'), await schemaOf(ruleset, 'command')];
    for (let round = 0; round < SCALE; round++) {
      const { id: campaignId, gmKey: key } = await newCampaign(server, { ruleset });
      const ids: Record<string, string> = { campaignId };
      const call = (route, body?) => api.rest(route, { ids, key, body });
      const { ships } = exampleOf(ruleset, 'encounter');
      const store = (ship) => call(`POST ${CAMPAIGN}/ships`, { name: 'Odd', ship });
      const ship = await walk(ships[0].ship, shipSchema, 10, store);
      ids.shipId = (await store(ship)).json.id;

      const log = `POST ${CAMPAIGN}/ships/{shipId}/log`;
      await walk(bodyOf(log).example, bodyOf(log).schema, 10, (body) => call(log, body));
      for (const format of ['foundry', '5etools', 'csv']) {
        const { text } = await api.rest('POST /v1/exports/{format}', {
          ids: { format },
          body: { ruleset, ship, name: 'Odd' },
        });
        for (const body of [text, make.garbled(text)]) {
          await api.rest('POST /v1/imports/{format}', { ids: { format }, query: `?ruleset=${ruleset}`, body });
        }
      }

      const entrants = [{ ...ships[0], ship: undefined, shipId: ids.shipId }, ...ships.slice(1)];
      let { json: battle } = await call(`POST ${CAMPAIGN}/encounters`, { ships: entrants, dice: { seed: `${round}` } });
      ids.encounterId = battle.id;
      for (let step = 0; step < 30 && battle.options?.length; step++) {
        make.learn(battle.state);
        const offered = make.oneIn(6)
          ? { ship: ships[0].key, action: 'adjust' }
          : make.pick<{ command }>(battle.options).command;
        const command = make.oneIn(3) ? offered : make.changed(offered, commandSchema);
        const { ok, json } = await call(`POST ${ENCOUNTER}/commands`, { command });
        if (ok) battle = json;
      }
      await call(`POST ${ENCOUNTER}/finish`, {});
      await call(`GET ${CAMPAIGN}/ships/{shipId}`);
      await api.graphql(api.documentOf('storedEncounter'), { campaignId, encounterId: ids.encounterId }, key);
    }
    expectNoFaults(0.25);
  });
});

/** A campaign with one of each record, and their ids by the names that routes and fields give them. */
async function furnishedCampaign() {
  const { id, gmKey, gm, addShip, addKey } = await newCampaign(server);
  const encounter = await gm.post('/encounters', { ships: exampleOf('wayfarer', 'encounter').ships }).expect(201);
  const records = { shipId: (await addShip()).id, keyId: (await addKey('viewer')).id, encounterId: encounter.body.id };
  return { key: gmKey, ids: { campaignId: id, ...records, ruleset: 'wayfarer', entryId: 'odd', name: 'ship' } };
}

it('answers or refuses every other route of the OpenAPI document properly', async () => {
  const routes = Object.entries<object>(api.document.paths)
    .filter(([path]) => !/^\/v1\/calculations\/(?!batch)|^\/openapi/.test(path))
    .flatMap(([path, methods]) => Object.entries(methods).map(([method, spec]) => ({ method, path, ...spec })))
    .sort((a, b) => Number(a.method === 'delete') - Number(b.method === 'delete') || b.path.length - a.path.length);
  for (let round = 0; round < SCALE; round++) {
    const { key, ids: known } = await furnishedCampaign();
    for (const { method, path, parameters = [] } of routes) {
      const route = `${method.toUpperCase()} ${path}`;
      const send = (body?) => {
        const valueOf = ({ name, schema }) =>
          make.oneIn(12) ? make.garbled('id') : (known[name] ?? make.value(schema, name));
        const chosen = (place) =>
          parameters.filter((each) => each.in === place && (each.required || make.oneIn(parameters.length)));
        const [ids, query] = ['path', 'query'].map((place) =>
          Object.fromEntries(chosen(place).map((each) => [each.name, `${valueOf(each)}`.slice(0, 300)])),
        );
        return api.rest(route, { ids, query: `?${new URLSearchParams(query)}`, body, key });
      };
      const { schema, example } = bodyOf(route) ?? {};
      if (schema) await walk(example ?? make.value(schema), schema, 6, send);
      else for (let n = 0; n < 2; n++) make.learn((await send()).json);
    }
  }
  expectNoFaults(0.2);
});

/** A GraphQL input type as the JSON Schema that the generator reads. */
function jsonSchemaOf(given: GraphQLInputType) {
  const type = getNullableType(given);
  if (isListType(type)) return { type: 'array', items: jsonSchemaOf(type.ofType) };
  if (isEnumType(type)) return { enum: type.getValues().map(({ name }) => name) };
  if (isInputObjectType(type)) return objectOf(Object.values(type.getFields()));
  return { type: { Int: 'integer', Float: 'number', Boolean: 'boolean', String: 'string', ID: 'string' }[type.name] };
}

const objectOf = (fields) => ({
  type: 'object',
  required: fields.filter(({ type }) => isNonNullType(type)).map(({ name }) => name),
  get properties() {
    return Object.fromEntries(fields.map(({ name, type }) => [name, jsonSchemaOf(type)]));
  },
});

it('answers or refuses every field of the GraphQL schema properly', async () => {
  const fields = [api.schema.getQueryType(), api.schema.getMutationType()]
    .flatMap((root) => Object.values(root.getFields()))
    .sort((a, b) => Number(a.name === 'deleteCampaign') - Number(b.name === 'deleteCampaign'));
  for (let round = 0; round < SCALE; round++) {
    const { key, ids } = await furnishedCampaign();
    for (const { name, args } of fields) {
      const known = Object.entries(ids).filter(([id]) => args.some((arg) => arg.name === id));
      const variables = { ...make.value(objectOf(args)), ...Object.fromEntries(known) };
      const query = api.documentOf(name);
      make.learn(await api.graphql(query, variables, key));
      if (make.oneIn(3)) await api.graphql(make.garbled(query), variables, key);
      else await api.graphql(query, make.spoiled(variables), key);
    }
  }
  expectNoFaults(0.05);
});
