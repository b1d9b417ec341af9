import { EncounterUpdate, FinishedEncounter, StoredEncounter } from '../../../src/encounters/encounter.shapes';
import { Database } from '../../../src/platform/database/database.service';
import { RULESETS } from '../../../src/rules/registry';
import { answerMismatches } from '../../support/answers';
import { useApp } from '../../support/app';
import { newCampaign } from '../../support/campaign';
import { begin, duel, GUNBOAT, note, wholeLog } from '../../support/encounter';

const api = useApp();

async function battle(setup = duel()) {
  const campaign = await newCampaign(api);
  const { path, ...first } = await begin(campaign, setup);
  const { gm } = campaign;
  return {
    ...campaign,
    path,
    first,
    post: (to, body?) => gm.post(`${path}/${to}`, body),
    stored: () => Promise.all(['', path, `${path}/events`].map(async (at) => (await gm.get(at).expect(200)).body)),
  };
}

const stateless = async (request) => (await api.http.post('/v1/calculations/encounter').send(request).expect(200)).body;

describe('a stored encounter', () => {
  it.each(RULESETS.map((book) => [book.id, book]))('plays as the stateless one does in %s', async (ruleset, book) => {
    const campaign = await newCampaign(api, { ruleset });
    const { gm } = campaign;
    const setup = { ...book.combat.examples[0], dice: { seed: 'same' } };
    const records = await Promise.all(setup.ships.map(({ ship, key, name = key }) => campaign.addShip(ship, name)));
    const ships = setup.ships.map(({ ship: _, ...entrant }, index) => ({ ...entrant, shipId: records[index].id }));
    const { path, ...first } = await begin(campaign, { ...setup, ships });
    expect(answerMismatches(StoredEncounter, first)).toEqual([]);

    const commands = [];
    let now = first;
    while (commands.length < 12 && now.state.status === 'active') {
      commands.push(now.options[(commands.length * 7) % now.options.length].command);
      now = (await gm.post(`${path}/commands`, { command: commands.at(-1) }).expect(200)).body;
    }
    const { state, options, events } = await stateless({ ruleset, ...setup, commands });
    expect(answerMismatches(EncounterUpdate, now)).toEqual([]);
    expect((await gm.get(path)).body).toMatchObject({ version: commands.length + 1, state, options });
    expect(await wholeLog(gm, path)).toEqual(events);

    for (const { key } of ships) {
      if (now.state.status === 'ended' || now.state.pending) break;
      now = (await gm.post(`${path}/autopilot`, { ship: key, enabled: true }).expect(200)).body;
    }
    expect(now.state.status).toBe('ended');
    const finished = (await gm.post(`${path}/finish`).expect(200)).body;
    expect(answerMismatches(FinishedEncounter, finished)).toEqual([]);
    expect(finished.ships.map(({ condition }) => condition.hp)).toEqual(
      now.state.ships.map(({ hp }) => Math.max(0, hp)),
    );

    await gm.delete(path).expect(204);
    for (const { id } of records) await gm.delete(`/ships/${id}`).expect(204);
    expect((await gm.get()).body.storedBytes).toBe(0);
  });

  it('plays a long run of the autopilot as the stateless one does', async () => {
    const ships = Array.from({ length: 24 }, (_, n) => ({ key: `s${n}`, side: `side-${n % 2}`, ship: GUNBOAT }));
    const setup = { ships, autopilot: ships.map(({ key }) => key), maxRounds: 40, dice: { seed: 'fleet' } };
    const { first, gm, path } = await battle(setup);
    const { state, events, rolls } = await stateless({ ruleset: 'wayfarer', ...setup });
    expect(events.length + rolls.length).toBeGreaterThan(4000);
    expect(first.state).toEqual(state);
    expect(await wholeLog(gm, path)).toEqual(events);
  });

  it('has a seed of 128 random bits', async () => {
    const [one, other] = await Promise.all([battle(), battle()]);
    expect(one.first.seed).toMatch(/^[\da-f]{32}$/);
    expect(one.first.seed).not.toBe(other.first.seed);
  });

  it('lets exactly one of twelve commands on one version win', async () => {
    const { post, gm, path, first } = await battle();
    const answers = await Promise.all(
      Array.from({ length: 12 }, () => post('commands', note()).set('if-match', '"1"')),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(11).fill(412)]);
    expect((await gm.get(path)).body).toMatchObject({ version: 2, lastEventId: first.lastEventId + 1 });
  });

  it('applies each of twelve commands that name no version', async () => {
    const { post } = await battle();
    const answers = await Promise.all(Array.from({ length: 12 }, () => post('commands', note()).expect(200)));
    expect(answers.map(({ body }) => body.version).sort((a, b) => a - b)).toEqual(answers.map((_, n) => n + 2));
  });

  it('takes no command from a key that was revoked after its last one', async () => {
    const { gm, as, addKey, path, stored } = await battle();
    const { id, key } = await addKey('gm');
    await as(key).post(`${path}/commands`, note()).expect(200);
    await gm.delete(`/keys/${id}`).expect(204);
    const before = await stored();
    await as(key).post(`${path}/commands`, note()).expect(401);
    expect(await stored()).toEqual(before);
  });

  it("counts the battle in a crew's service, in a book that does", async () => {
    const campaign = await newCampaign(api, { ruleset: 'concordance' });
    const [ours, theirs] = RULESETS.find(({ id }) => id === 'concordance').combat.examples[0].ships;
    const { ship, ...entrant } = ours;
    const { path } = await begin(campaign, {
      ships: [{ ...entrant, shipId: (await campaign.addShip(ship)).id }, theirs],
    });
    const { ships } = (await campaign.gm.post(`${path}/finish`).expect(200)).body;
    expect(ships).toMatchObject([{ ship: { crew: { service: { battles: 1 } } } }]);
  });

  it('acts once on a command that is retried, at once or later', async () => {
    const { post, gm, path } = await battle();
    const retry = (body = note()) => post('commands', body).set({ 'idempotency-key': 'once', 'if-match': '"1"' });
    const answers = await Promise.all(Array.from({ length: 6 }, () => retry().expect(200)));
    await post('finish').expect(200);
    for (const { body } of [...answers, await retry().expect(200)]) expect(body).toEqual(answers[0].body);
    expect((await retry(note('Another')).expect(422)).body.code).toBe('key-reused');
    expect((await gm.get(path)).body.version).toBe(3);
  });

  it.each([
    ['commands', { command: { ship: 'z', action: 'end-turn' } }, 'unknown-id', '/command/ship'],
    ['commands', { command: { ship: 'a', action: 'pass' } }, 'not-allowed', '/command/action'],
    [
      'commands',
      { command: { ship: 'a', action: 'adjust', workRigging: true } },
      'not-in-ruleset',
      '/command/workRigging',
    ],
    ['commands', { ...note(), dice: { rolls: [{ sides: 7, value: 3 }] } }, 'dice-left-over', '/dice/rolls/0'],
    ['autopilot', { ship: 'z', enabled: true }, 'unknown-id', '/ship'],
    ['undo', { toVersion: 1 }, 'invalid-request', '/toVersion'],
    ['undo', {}, 'conflict', ''],
    ['finish', { prizes: ['b'] }, 'not-allowed', '/prizes/0'],
  ])('stores nothing of a refused %s %j', async (to, body, code, path) => {
    const { post, stored } = await battle();
    const before = await stored();
    expect((await post(to, body)).body).toMatchObject({ code, errors: [{ path }] });
    expect(await stored()).toEqual(before);
  });

  it('takes spent shot off the record, and keeps as a prize a ship whose side was adjusted', async () => {
    const campaign = await newCampaign(api, { ruleset: 'concordance' });
    const ammunition = [{ id: 'ballista-bolt', count: 10 }];
    const record = await campaign.addShip({ hull: 'wasp', weapons: [{ id: 'light-ballista', count: 2 }], ammunition });
    const ships = [
      { key: 'a', side: 'party', shipId: record.id, position: { q: 0, r: 0 }, facing: 0 },
      { key: 'b', side: 'pirates', ship: { hull: 'hammership' }, position: { q: 0, r: -2 }, facing: 0 },
    ];
    const { path, state } = await begin(campaign, { ships, dice: { seed: 'shot' } });
    const send = (command) => campaign.gm.post(`${path}/commands`, { command }).expect(200);
    const finish = () => campaign.gm.post(`${path}/finish`, { prizes: ['b'] });
    if (state.turn.waitingOn[0] === 'b') await send({ ship: 'b', action: 'end-turn' });
    await send({ ship: 'a', action: 'fire', weapon: 'light-ballista-1', target: 'b' });

    expect((await finish().expect(422)).body.detail).toContain('adjust with its new side');
    await send({ ship: 'b', action: 'adjust', side: 'party' });
    expect((await finish().expect(200)).body).toMatchObject({
      ships: [{ ship: { ammunition: [{ id: 'ballista-bolt', count: 9 }] } }],
      prizes: [{ ship: { hull: 'hammership' } }],
    });
  });

  it('logs the values that an adjustment gave', async () => {
    const { post } = await battle();
    const command = { ship: 'a', action: 'adjust', hp: 40, conditions: ['burning'], position: { q: 3, r: -2 } };
    const [{ text }] = (await post('commands', { command }).expect(200)).body.events;
    expect(text).toContain('hp 40; conditions burning; position (q 3, r -2)');
  });

  it('lists the conditions of the book for a name that is near none', async () => {
    const { post } = await battle();
    const { body } = await post('commands', { command: { ship: 'a', action: 'adjust', conditions: ['aflame'] } });
    expect(body).toMatchObject({ code: 'unknown-id', suggestions: expect.arrayContaining(['burning', 'holed']) });
  });

  it('undoes one command after another, and rolls fresh dice afterwards', async () => {
    const { post, first } = await battle(duel(undefined, { autopilot: ['b'], dice: { seed: 'undo' } }));
    const playOut = async () => (await post('autopilot', { ship: 'a', enabled: true }).expect(200)).body;
    const diceOf = ({ events }) => events.flatMap(({ rolls }) => rolls.map(({ value }) => value)).slice(0, 12);
    await post('commands', { command: { ship: 'a', action: 'adjust', hp: 150 } }).expect(200);
    const once = await playOut();
    expect((await post('undo')).body).toMatchObject({ version: 4, state: { ships: [{ hp: 150 }, {}] } });
    const twice = await playOut();
    expect(twice.events[0].id).toBe(once.events.at(-1).id + 2);
    expect(diceOf(twice)).not.toEqual(diceOf(once));
    await post('undo').expect(200);
    expect((await post('undo')).body).toMatchObject({ version: 7, state: first.state, autopilot: ['b'] });
  });

  it('keeps the first version and the latest for undo, and gives back all its bytes', async () => {
    const ships = Array.from({ length: 11 }, (_, n) => ({
      key: n ? `s${n}` : 'a',
      side: `side-${n % 2}`,
      ship: GUNBOAT,
    }));
    const { post, gm, path } = await battle({ ships });
    for (let sent = 0; sent < 30; sent++) await post('commands', note()).expect(200);
    await post('undo', { toVersion: 5 }).expect(409);
    await post('undo', { toVersion: 6 }).expect(200);
    await post('undo', { toVersion: 1 }).expect(200);
    await gm.delete(path).expect(204);
    expect((await gm.get()).body.storedBytes).toBe(0);
  });

  it.each([
    ['commands = 5000', /5000 commands/],
    ['last_event_id = 50000', /50000 events/],
  ])('takes no command once %s, but can be undone and finished', async (full, message) => {
    const { post, first } = await battle();
    await post('commands', note()).expect(200);
    await api.app.get(Database).sql(`UPDATE encounters SET ${full} WHERE id = $1`, [first.id]);
    expect((await post('commands', note()).expect(413)).body.detail).toMatch(message);
    expect((await post('undo').expect(200)).body.state).toEqual(first.state);
    expect((await post('finish').expect(200)).body.state.outcome).toEqual({ reason: 'finished' });
    await post('commands', note()).expect(409);
  });

  it('holds a ship for one encounter, until that is deleted', async () => {
    const campaign = await newCampaign(api);
    const { gm } = campaign;
    const { id, condition } = await campaign.addShip(GUNBOAT);
    const answers = await Promise.all([1, 2, 3].map(() => gm.post('/encounters', duel(id))));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
    const { items } = (await gm.get('/encounters')).body;
    expect(items).toMatchObject([{ status: 'active', finished: false, round: 1 }]);
    await gm
      .post(`/encounters/${items[0].id}/commands`, { command: { ship: 'a', action: 'adjust', hp: 1 } })
      .expect(200);
    await gm.delete(`/ships/${id}`).expect(409);
    await gm.delete(`/encounters/${items[0].id}`).expect(204);
    expect((await gm.get(`/ships/${id}`)).body.condition).toEqual(condition);
    await gm
      .post('/encounters', { ships: duel().ships.map(({ key, side }) => ({ key, side, shipId: id })) })
      .expect(400);
    await gm.post('/encounters', duel(id, { ruleset: 'naval' })).expect(422);
  });

  it('keeps the homebrew that it began with', async () => {
    const campaign = await newCampaign(api);
    const { gm } = campaign;
    const { id: _, ...wasp } = RULESETS.find(({ id }) => id === 'wayfarer').catalog.find('hulls', 'wasp');
    await gm.put('/homebrew/hulls/hornet', { ...wasp, name: 'Hornet', hp: 777 }).expect(201);
    const { path } = await begin(campaign, {
      ships: duel().ships.map((one) => ({ ...one, ship: { hull: 'hornet' } })),
    });
    await gm.delete('/homebrew/hulls/hornet').expect(204);
    expect((await gm.post(`${path}/commands`, note()).expect(200)).body.state.ships[0].maxHp).toBe(777);
  });

  it("is not found under another campaign's path", async () => {
    const [{ path }, { gm }] = await Promise.all([battle(), battle()]);
    for (const at of [path, '/encounters/nonsense']) {
      for (const to of ['', '/events']) await gm.get(at + to).expect(404);
      for (const to of ['/undo', '/finish', '/tickets']) await gm.post(at + to).expect(404);
      await gm.delete(at).expect(404);
    }
  });

  it('is one of at most 2,000', async () => {
    const { gm, first } = await battle();
    const columns = 'campaign_id, ruleset, version, commands, last_event_id, finished, dice, state, bytes, created_at';
    const copies = `SELECT gen_random_uuid(), ${columns} FROM encounters, generate_series(1, 1998) WHERE id = $1`;
    await api.app.get(Database).sql(`INSERT INTO encounters (id, ${columns}) ${copies}`, [first.id]);
    const { path } = await begin({ gm });
    expect((await gm.post('/encounters', duel()).expect(413)).body.detail).toContain('2000 encounters');
    await gm.delete(path).expect(204);
    await begin({ gm });
  });

  it('plays over GraphQL', async () => {
    const { id, gmKey, first } = await battle();
    const query = `mutation ($input: CommandRequest!) {
      sendCommand(campaignId: "${id}", encounterId: "${first.id}", ifVersion: 1, input: $input) {
        version events { kind } state { ships { key } } options { command { ship } } } }`;
    const { data } = await api.graphql(query, { input: note() }, gmKey);
    expect(data.sendCommand).toMatchObject({ version: 2, events: [{ kind: 'adjust' }] });
    expect((await api.graphql(query, { input: note() }, gmKey)).errors[0].extensions.code).toBe('stale-version');
  });
});
