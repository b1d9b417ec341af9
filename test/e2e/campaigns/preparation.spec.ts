import {
  buildClientSchema,
  getIntrospectionQuery,
  getNamedType,
  isLeafType,
  isObjectType,
  isRequiredArgument,
} from 'graphql';
import { RULESETS } from '../../../src/rules/registry';
import { useApp } from '../../support/app';
import { importCampaign, newCampaign } from '../../support/campaign';
import { begin, duel, note, openStream } from '../../support/encounter';
import { ACCESS_TABLE } from './access-table';

const api = useApp();

/** Every secret below has one of these in it. */
const SECRETS = /doom|7717/i;
const withoutIds = (text) =>
  text.replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|"(ticket|nextCursor)":"[^"]*"|[\d.]{12,}/g, '');

/** Tonight's battle against an enemy of hidden homebrew, and next week's, which is hidden whole. */
async function prepare({ id: ruleset, catalog, combat }) {
  const campaign = await newCampaign(api, { ruleset });
  const { gm } = campaign;
  const [{ ship }] = combat.examples[0].ships;
  const brew = async (kind, printed, figures) => {
    const { id, name, aliases, ...entry } = catalog.get(kind, printed);
    await gm.put(`/homebrew/${kind}/doom`, { ...entry, ...figures, hidden: true }).expect(201);
    return 'doom';
  };
  const weapon = await brew('weapons', catalog.list('weapons').find(({ id }) => /ballista/.test(id)).id, {
    costGp: 7717,
  });
  const hull = ship.hull && (await brew('hulls', ship.hull, { hp: 7717 }));
  const villain = await campaign.addShip({ ...ship, hull, weapons: [{ id: weapon }] }, 'Doom');
  await gm.put('/places/doom', { kind: 'port', hidden: true }).expect(201);
  const ours = await campaign.addShip(ship);
  await gm.patch(`/ships/${ours.id}`, { placeId: 'doom' }).expect(200);
  const reserve = await campaign.addShip(ship);
  const against = (shipId, source) => [
    { key: 'a', side: 'party', shipId },
    { key: 'b', side: 'pirates', ...source },
  ];
  const tonight = await begin(campaign, {
    ships: against(ours.id, { shipId: villain.id, name: 'Stranger' }),
    dice: { seed: 'doom' },
    maxRounds: 2,
  });
  await gm
    .post(`${tonight.path}/commands`, { command: { ship: 'b', action: 'adjust', note: 'It has 7717.' } })
    .expect(200);
  const nextWeek = await begin(campaign, { name: 'Doom', hidden: true, ships: against(reserve.id, { ship }) });
  const keys = [];
  for (const role of ['player', 'viewer'])
    keys.push((await campaign.addKey(role, { ships: [ours.id, reserve.id] })).key);
  return { campaign, keys, ship, ours, reserve, villain, tonight, nextWeek };
}

/** Every field that needs no argument, down to `depth`. */
function selectAll(type, depth) {
  const fields = Object.values(type.getFields() as Record<string, { name; type; args }>).flatMap(
    ({ name, type, args }) => {
      const named = getNamedType(type);
      if (args.some(isRequiredArgument)) return [];
      if (isLeafType(named)) return [name];
      return isObjectType(named) && depth > 1 ? [`${name} ${selectAll(named, depth - 1)}`] : [];
    },
  );
  return `{ __typename ${fields.join(' ')} }`;
}

describe.each(RULESETS.map((book) => [book.id, book]))('preparation in %s', (ruleset, book) => {
  let table;
  beforeAll(async () => (table = await prepare(book)));
  const rows = ACCESS_TABLE.filter(({ least }) => least !== 'gm');

  /** The ids of what the keys may read, and then of what they may not. */
  const idSets = ({ campaign, ours, reserve, villain, tonight, nextWeek }) =>
    [
      { shipId: ours.id, encounterId: tonight.id },
      { shipId: reserve.id, encounterId: nextWeek.id },
      { shipId: villain.id, encounterId: nextWeek.id },
    ].map((ids) => ({ ...ids, campaignId: campaign.id, entryId: 'doo', placeId: 'doo', ship: 'a' }));

  it('shows in no REST call that a player or viewer may make', async () => {
    const calls = new Map(
      idSets(table).flatMap((ids) =>
        rows.flatMap(({ rest, body }) =>
          rest ? [[rest.replace(/:(\w+)/g, (_, name) => ids[name]), body] as const] : [],
        ),
      ),
    );
    for (const key of table.keys) {
      for (const [call, body] of calls) {
        const [method, path] = call.split(' ');
        const answer = await table.campaign.as(key)[method.toLowerCase()](path, body);
        const text = answer.text ?? String(answer.body);
        expect([call, withoutIds(text)]).toEqual([call, expect.not.stringMatching(SECRETS)]);
        if (call.includes(table.nextWeek.id)) expect([403, 404]).toContain(answer.status);
        else expect(text).not.toContain(table.nextWeek.id);
      }
      await table.campaign.as(key).get('/homebrew/weapons/doom').expect(404);
    }
    expect((await table.campaign.gm.get('/homebrew/weapons/doom')).body).toMatchObject({ costGp: 7717, hidden: true });
  });

  it('shows in no GraphQL field that a player may ask for', async () => {
    const queries = buildClientSchema((await api.graphql(getIntrospectionQuery())).data)
      .getQueryType()
      .getFields();
    for (const ids of idSets(table)) {
      for (const { name, type, args } of rows.flatMap(({ graphql }) => queries[graphql] ?? [])) {
        if (ids.shipId !== table.ours.id && !args.some((arg) => ['shipId', 'encounterId'].includes(arg.name))) continue;
        const given = args.filter((arg) => arg.name in ids).map((arg) => `${arg.name}: "${ids[arg.name]}"`);
        const answer = await api.graphql(
          `{ ${name}(${given}) ${selectAll(getNamedType(type), 3)} }`,
          {},
          table.keys[0],
        );
        const codes = answer.errors?.map(({ extensions }) => extensions.code) ?? [];
        // Hints are refused while the other ship has the turn.
        const fair = ['not-found', 'forbidden', ...(name === 'encounterHints' ? ['not-allowed'] : [])];
        expect([name, codes.filter((code) => !fair.includes(code))]).toEqual([name, []]);
        expect([name, withoutIds(JSON.stringify(answer))]).toEqual([name, expect.not.stringMatching(SECRETS)]);
        if (ids.encounterId === table.tonight.id) expect(JSON.stringify(answer)).not.toContain(table.nextWeek.id);
      }
    }
  });

  it('is unknown to their calculations and exports', async () => {
    const { campaign, keys, ship, villain } = table;
    const send = (path, key, body) =>
      api.http
        .post(path)
        .auth(key, { type: 'bearer' })
        .send({ ruleset, campaignId: campaign.id, ...body });
    const armed = { ...ship, weapons: [{ id: 'doom' }] };
    await send('/v1/calculations/sheet', campaign.gmKey, { ship: armed }).expect(200);
    for (const key of keys) {
      for (const path of ['/v1/calculations/sheet', '/v1/calculations/fittings', '/v1/exports/markdown']) {
        expect((await send(path, key, { ship: armed })).body.code).toBe('unknown-id');
        await send(path, key, { ship: { shipId: villain.id } }).expect(403);
        expect((await send(path, key, { ship }).expect(200)).text).not.toMatch(/doom/i);
      }
      expect(
        (await send('/v1/calculations/sheet', key, { ship: { ...ship, weapons: [{ id: 'doo' }] } })).text,
      ).not.toMatch(/doom/i);
    }
  });
});

it('lets a ship keep the hidden homebrew that it is built from', async () => {
  const campaign = await newCampaign(api);
  await campaign.gm.put('/homebrew/hulls/prize', { tonnage: 20, hp: 123, hidden: true }).expect(201);
  const { id } = await campaign.addShip({ hull: 'prize' });
  const player = campaign.as((await campaign.addKey('player', { ships: [id] })).key);
  expect((await player.get(`/ships/${id}`)).body.sheet.stats.hp).toBe(123);
  expect((await player.get('/homebrew')).body).toMatchObject({ items: [], total: 0 });
});

it("does not lead from an enemy's hull to homebrew that is open", async () => {
  const campaign = await newCampaign(api);
  await campaign.gm.put('/homebrew/hulls/raider', { tonnage: 20 }).expect(201);
  const [ours] = duel().ships;
  const { path } = await begin(campaign, { ships: [ours, { key: 'b', side: 'pirates', ship: { hull: 'raider' } }] });
  const viewer = campaign.as((await campaign.addKey('viewer')).key);
  const hulls = async () => (await viewer.get(path)).body.state.ships.map(({ hull }) => hull);
  expect(await hulls()).toEqual(['squidship', undefined]);
  await campaign.gm.post(`${path}/commands`, { command: { ship: 'b', action: 'adjust', reveal: true } }).expect(200);
  expect(await hulls()).toEqual(['squidship', 'raider']);
});

it('reveals an encounter with PATCH, and hides it again', async () => {
  const campaign = await newCampaign(api);
  const { gm } = campaign;
  const { key } = await campaign.addKey('viewer');
  const { path } = await begin(campaign, duel(undefined, { hidden: true }));
  await gm.post(`${path}/commands`, { command: { ship: 'a', action: 'adjust', hp: 7 } }).expect(200);
  const copy = await importCampaign(api, (await gm.get('/export')).body);
  expect((await copy.gm.get('/encounters')).body.items[0].hidden).toBe(true);

  await gm.patch(path, { hidden: false }).set('if-match', '"1"').expect(412);
  const revealed = (await gm.patch(path, { hidden: false, name: 'Ambush' }).expect(200)).body;
  expect(revealed).toMatchObject({ version: 3, hidden: false, name: 'Ambush' });
  const viewer = campaign.as(key);
  const { ticket } = (await viewer.post(`${path}/tickets`).expect(201)).body;
  const stream = await openStream(`${api.url}/v1/campaigns/${campaign.id}${path}/events`, key);
  await stream.reaches(revealed.lastEventId);

  await gm.patch(path, { hidden: true }).expect(200);
  await stream.ended;
  await campaign.as().get(`${path}/map.svg?ticket=${ticket}`).expect(404);
  expect((await gm.post(`${path}/undo`).expect(200)).body.state.ships[0].hp).toBeGreaterThan(7);
  await gm.post(`${path}/commands`, note()).expect(200);
  await importCampaign(api, (await gm.get('/export')).body);
  await gm.post(`${path}/finish`).expect(200);
  expect((await gm.patch(path, { hidden: false }).expect(200)).body.finished).toBe(true);
  await gm.delete(path).expect(204);
  expect((await gm.get()).body.storedBytes).toBe(0);
});
