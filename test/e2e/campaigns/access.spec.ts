import { ROLES } from '../../../src/campaigns/access/roles';
import { DECLARED_OPERATIONS } from '../../../src/platform/graphql/operation';
import { DECLARED_ROUTES } from '../../../src/platform/http/route';
import { inputNameOf } from '../../../src/rules/core/shapes/form';
import { fieldsOf, titleOf } from '../../../src/rules/core/shapes/shape';
import { useApp } from '../../support/app';
import { newCampaign } from '../../support/campaign';
import { ACCESS_TABLE } from './access-table';

const PREFIX = '/v1/campaigns/:campaignId';
const api = useApp();

const operations = Object.entries(DECLARED_OPERATIONS).flatMap(([root, fields]) =>
  [...fields].map(([name, spec]) => ({
    root,
    name,
    ...spec,
    argNames: spec.args ? fieldsOf(spec.args).map((arg) => arg.name) : [],
  })),
);

/** Both give "ok" or the code of the refusal. */
const INTERFACES = {
  async rest(address, { ids, body }, key) {
    const [method, path] = address.split(' ');
    const url = (PREFIX + path).replace(/:(\w+)/g, (_, name) => ids[name]);
    const answer = await api.http[method.toLowerCase()](url)
      .set(key ? { authorization: `Bearer ${key}` } : {})
      .send(body);
    if (key) expect(answer.headers['cache-control']).toContain('no-store');
    return answer.ok ? 'ok' : answer.body.code;
  },

  async graphql(field, { ids, body }, key) {
    const { root, argNames, input, answer } = operations.find(({ name }) => name === field);
    const args = argNames.filter((name) => name in ids).map((name) => `${name}: "${ids[name]}"`);
    const variable = input ? `($input: ${inputNameOf(titleOf(input).name)}!)` : '';
    const query = `${root.toLowerCase()} ${variable} { ${field}(${args} ${input ? 'input: $input' : ''}) ${answer ? '{ __typename }' : ''} }`;
    const variables = input && { input: body ?? {} };
    const { errors } = await (root === 'Subscription'
      ? firstMessage(query, variables, key)
      : api.graphql(query, variables, key));
    return errors ? errors[0].extensions.code : 'ok';
  },
};

async function firstMessage(query, variables, key) {
  try {
    for await (const message of api.subscribe(query, variables, key)) return message;
  } catch (errors) {
    return { errors };
  }
}

/** A campaign with a ship, and a key for each kind of caller. */
async function newTable() {
  const campaign = await newCampaign(api);
  const shipId = (await campaign.addShip()).id;
  const named = async (role) => (await campaign.addKey(role, { ships: [shipId] })).key;
  const revoked = await campaign.addKey('gm');
  await campaign.gm.delete(`/keys/${revoked.id}`).expect(204);
  const keys = {
    gm: campaign.gmKey,
    player: await named('player'),
    viewer: await named('viewer'),
    revoked: revoked.key,
  };
  return { ...campaign, shipId, keys };
}

let sharedTable;

async function setTable(row) {
  const table = row.sharesTable ? (sharedTable ??= await newTable()) : await newTable();
  const ids = { campaignId: table.id, shipId: table.shipId, ...(await row.prepare?.(table)) };
  return { ids, keys: table.keys, body: typeof row.body === 'function' ? row.body(table) : row.body };
}

describe('access to a campaign', () => {
  let stranger;
  beforeAll(async () => (stranger = await newCampaign(api)));

  it('has a row for every route', () => {
    const routes = DECLARED_ROUTES.filter(({ path }) => path.startsWith('/v1/campaigns/:'));
    const declared = routes.map(({ method, path }) => `${method} ${path.replace(PREFIX, '') || '/'}`);
    expect(new Set(ACCESS_TABLE.flatMap(({ rest }) => rest?.split('?')[0] ?? []))).toEqual(new Set(declared));
  });

  it('has a row for every GraphQL field', () => {
    const declared = operations.filter(({ argNames }) => argNames.includes('campaignId')).map(({ name }) => name);
    expect(new Set(ACCESS_TABLE.flatMap(({ graphql }) => graphql ?? []))).toEqual(new Set(declared));
  });

  const cases = ACCESS_TABLE.flatMap((row) =>
    Object.keys(INTERFACES).flatMap((way) => (row[way] ? [[row[way], row.least, way, row]] : [])),
  );

  it.each(cases)('%s is for a %s and above', async (address, least, way, row) => {
    let table = await setTable(row);
    const tryWith = (key) => INTERFACES[way](address, table, key);

    expect(await tryWith(undefined)).toBe('unauthorized');
    expect(await tryWith(table.keys.revoked)).toBe('unauthorized');
    expect(await tryWith(stranger.gmKey)).toBe('not-found');
    for (const role of ROLES) {
      const allowed = ROLES.indexOf(role) >= ROLES.indexOf(least);
      expect([role, await tryWith(table.keys[role])]).toEqual([role, allowed ? 'ok' : 'forbidden']);
      if (allowed && role !== 'gm' && !row.rest?.startsWith('GET')) table = await setTable(row);
    }
  });
});
