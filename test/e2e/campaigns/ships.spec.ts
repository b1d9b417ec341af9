import { randomUUID } from 'node:crypto';
import { Gate } from '../../../src/campaigns/access/gate.service';
import { MOST_CAMPAIGN_BYTES } from '../../../src/campaigns/records/quotas';
import { ShipRecord } from '../../../src/campaigns/ships/ship.shapes';
import { holdShips, releaseShips } from '../../../src/campaigns/ships/ship-records';
import { Database } from '../../../src/platform/database/database.service';
import { calculationIn, RULESETS, rulesetNamed } from '../../../src/rules/registry';
import { answerMismatches } from '../../support/answers';
import { useApp } from '../../support/app';
import { newCampaign, type TestCampaign } from '../../support/campaign';

const api = useApp();
const sql = (text, values?) => api.app.get(Database).sql(text, values);
const hpOf = (hull) => rulesetNamed('wayfarer').catalog.get('hulls', hull).hp;
const wasp = { name: 'Sting', ship: { hull: 'wasp' } };

let campaign: TestCampaign, gm: TestCampaign['gm'];
beforeEach(async () => ({ gm } = campaign = await newCampaign(api)));

describe('a ship record', () => {
  it.each(RULESETS.map(({ id }) => id))('in %s has the sheet that the calculation gives', async (ruleset) => {
    const { addShip } = await newCampaign(api, { ruleset });
    for (const { ship } of calculationIn(rulesetNamed(ruleset), 'sheet').calculation.examples) {
      const record = await addShip(ship);
      const sheet = await api.http.post('/v1/calculations/sheet').send({ ruleset, ship, trace: false }).expect(200);
      expect(record.sheet).toMatchObject({ legal: sheet.body.legal, stats: sheet.body.stats, cost: sheet.body.cost });
      expect(answerMismatches(ShipRecord, record)).toEqual([]);
    }
  });

  it('starts whole, on day 0, with ids in place of printed names', async () => {
    const record = await campaign.addShip({ hull: ' GALLEON', weapons: [{ id: 'Light Ballista' }] });
    expect(record).toMatchObject({ condition: { hp: hpOf('galleon') }, day: 0, balanceGp: 0 });
    expect(record.ship).toEqual({ hull: 'galleon', weapons: [{ id: 'light-ballista' }] });
    await gm.get(`/ships/${record.id}`).expect(200, record).expect('etag', '"1"');
  });

  it('is kept when its build is illegal', async () => {
    const record = await campaign.addShip({ hull: 'wasp', weapons: [{ id: 'heavy-ballista', count: 40 }] });
    expect(record.sheet.legal).toBe(false);
  });

  it.each([
    [{ ship: { hull: 'galeon' } }, 'unknown-id', '/ship/hull'],
    [{ ship: { hull: 'galleon', sails: 3 } }, 'invalid-request', '/ship/sails'],
    [{ condition: { hp: -1 } }, 'invalid-request', '/condition/hp'],
  ])('refuses %j and stores nothing', async (body, code, path) => {
    expect((await gm.post('/ships', { ...wasp, ...body })).body).toMatchObject({ code, errors: [{ path }] });
    expect([(await gm.get('/ships')).body.total, (await gm.get()).body.storedBytes]).toEqual([0, 0]);
  });

  it('keeps its damage through a new name and a new build, up to the new hit points', async () => {
    const path = `/ships/${(await campaign.addShip()).id}`;
    const hpAfter = async (change) => (await gm.patch(path, change).expect(200)).body.condition.hp;
    const dented = hpOf('galleon') - 1;
    expect(await hpAfter({ condition: { hp: dented } })).toBe(dented);
    expect(await hpAfter({ name: 'Dented' })).toBe(dented);
    expect(await hpAfter({ ship: { hull: 'galleon', weapons: [] } })).toBe(dented);
    expect(await hpAfter({ ship: { hull: 'wasp' } })).toBe(hpOf('wasp'));
    expect(await hpAfter({ ship: { hull: 'galleon' }, condition: {} })).toBe(hpOf('galleon'));
  });

  it("does not hand an old helm's breakage on to a new one", async () => {
    const path = `/ships/${(await campaign.addShip()).id}`;
    await gm.patch(path, { ship: { hull: 'galleon' }, condition: { hp: 100, helmBroken: true } }).expect(200);
    const { body } = await gm.patch(path, { ship: { hull: 'galleon', helm: { id: 'forge-helm' } } }).expect(200);
    expect(body.ship.condition).toEqual({ hp: 100 });
  });

  it('takes exactly one of twelve changes that race on one version', async () => {
    const path = `/ships/${(await campaign.addShip()).id}`;
    const answers = await Promise.all(
      Array.from({ length: 12 }, (_, n) => gm.patch(path, { name: `${n}` }).set('If-Match', '"1"')),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(11).fill(412)]);
    await gm.get(path).expect(200, answers.find(({ ok }) => ok).body);
  });

  it.each(['player', 'viewer'])('is read by a %s only if the key names it', async (role) => {
    const [ours, enemy] = [await campaign.addShip(), await campaign.addShip()];
    const reader = campaign.as((await campaign.addKey(role, { ships: [ours.id] })).key);
    await reader.get('/ships').expect(200, { items: [ours], total: 1 });
    await reader.get(`/ships/${enemy.id}`).expect(403);

    await gm.delete(`/ships/${ours.id}`).expect(204);
    await reader.get('/ships').expect(200, { items: [], total: 0 });
    expect((await gm.get('/keys')).body.items[1].ships).toEqual([]);
  });

  it('is listed with no gap or repeat while others are deleted', async () => {
    const ids = [];
    for (let n = 0; n < 5; n++) ids.push((await campaign.addShip()).id);
    const first = (await gm.get('/ships?limit=2')).body;
    await gm.delete(`/ships/${ids[0]}`).expect(204);
    const rest = (await gm.get(`/ships?limit=3&cursor=${first.nextCursor}`)).body;
    expect([...first.items, ...rest.items].map(({ id }) => id)).toEqual(ids);
    expect([first.total, rest.total, rest.nextCursor]).toEqual([5, 4, undefined]);
  });

  it('cannot be changed, deleted or held again while an encounter holds it', async () => {
    const [{ id }, encounterId] = [await campaign.addShip(), randomUUID()];
    const call = {
      caller: { headers: { authorization: `Bearer ${campaign.gmKey}` } },
      ids: { campaignId: campaign.id },
    };
    const write = (work) => api.app.get(Gate).write(call, work);

    await write((visit) => holdShips(visit, [id], encounterId));
    expect((await gm.get(`/ships/${id}`)).body.encounterId).toBe(encounterId);
    await gm.patch(`/ships/${id}`, { name: 'New' }).expect(409);
    await gm.delete(`/ships/${id}`).expect(409);
    await expect(write((visit) => holdShips(visit, [id], randomUUID()))).rejects.toMatchObject({ code: 'conflict' });

    await write((visit) => releaseShips(visit, encounterId));
    await gm.patch(`/ships/${id}`, { name: 'New' }).expect(200);
  });

  it('is still read when the rules can no longer build it', async () => {
    const { id } = await campaign.addShip();
    await sql(`UPDATE ships SET spec = '{"hull": "withdrawn"}' WHERE id = $1`, [id]);
    expect((await gm.get('/ships').expect(200)).body.items[0].sheetProblem).toContain('withdrawn');
    await gm.patch(`/ships/${id}`, { ship: { hull: 'wasp' } }).expect(200);
  });

  it('is one of at most 2,000', async () => {
    const { id } = await campaign.addShip();
    const columns = 'campaign_id, name, spec, day, balance_gp, ledger, version, bytes, log_bytes, created_at';
    const copies = `SELECT gen_random_uuid(), ${columns} FROM ships, generate_series(1, 1998) WHERE id = $1`;
    await sql(`INSERT INTO ships (id, ${columns}) ${copies}`, [id]);
    await sql('UPDATE campaigns SET ship_count = 1999 WHERE id = $1', [campaign.id]);
    await gm.post('/ships', wasp).expect(201);
    expect((await gm.post('/ships', wasp).expect(413)).body.detail).toContain('2000 ships');
  });

  it('counts against the quota, and deleting it makes room', async () => {
    const { id } = (await gm.post('/ships', wasp)).body;
    await sql('UPDATE campaigns SET stored_bytes = $2 WHERE id = $1', [campaign.id, MOST_CAMPAIGN_BYTES]);
    expect((await gm.post('/ships', wasp).expect(413)).body.detail).toContain('16 MiB');
    await gm.patch(`/ships/${id}`, { name: 'A much longer name' }).expect(413);
    await gm.delete(`/ships/${id}`).expect(204);
    await gm.post('/ships', wasp).expect(201);
  });
});

describe('an Idempotency-Key', () => {
  const post = (body, client = gm) => client.post('/ships', body).set('Idempotency-Key', 'launch');
  const total = async () => (await gm.get('/ships')).body.total;

  it('makes eight racing twins act once and get one answer', async () => {
    const answers = await Promise.all(Array.from({ length: 8 }, () => post(wasp).expect(201).expect('etag', '"1"')));
    expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
    expect(await total()).toBe(1);
  });

  it('is for one request, whatever the order of its fields and the interface', async () => {
    const { id } = (await post(wasp)).body;
    expect((await post({ ship: wasp.ship, name: wasp.name })).body.id).toBe(id);
    const mutation = `mutation { createShip(campaignId: "${campaign.id}", idempotencyKey: "launch", input: {name: "Sting", ship: {hull: "wasp"}}) { id } }`;
    expect((await api.graphql(mutation, {}, campaign.gmKey)).data.createShip.id).toBe(id);
    expect((await post({ ...wasp, name: 'Other' }).expect(422)).body.code).toBe('key-reused');
    await gm.post('/keys', { role: 'viewer' }).set('Idempotency-Key', 'launch').expect(422);
  });

  it('is not used up by a refusal', async () => {
    await post({ ...wasp, ship: { hull: 'wisp' } }).expect(422);
    await post(wasp).expect(201);
  });

  it('belongs to one key, for 24 hours', async () => {
    await post(wasp).expect(201);
    await post(wasp, campaign.as((await campaign.addKey('gm')).key)).expect(201);
    const age = (hours) => sql(`UPDATE idempotency_records SET expires_at = expires_at - interval '${hours} hours'`);
    await age(23);
    await post(wasp).expect(201);
    expect(await total()).toBe(2);
    await age(1);
    await post(wasp).expect(201);
    expect(await total()).toBe(3);
  });

  it('has a longest length', () => gm.post('/ships', wasp).set('Idempotency-Key', 'k'.repeat(256)).expect(400));
});
