import { RULESETS } from '../../../src/rules/registry';
import { useApp } from '../../support/app';
import { importCampaign, newCampaign } from '../../support/campaign';
import { begin, GUNBOAT, note, openStream } from '../../support/encounter';
import { eventually } from '../../support/eventually';
import { nearby, pickerOf, randomCommand, specsOf } from '../../support/random-battles';
import { asJson } from '../../support/rules';

const api = useApp();

const PARTY = [
  { key: 'pia', name: 'Pia', level: 5, stations: ['helm'] },
  { key: 'gus', name: 'Gus', level: 5, stations: ['guns'] },
  { key: 'dee', name: 'Dee', level: 5, stations: ['deck'] },
];
const done = (character) => ({ command: { ship: 'a', action: 'end-turn', character } });

/** A party's ship record against the autopilot, with a key for each of the `played` characters. */
async function tableOf(ruleset, spec, more = {}, played = PARTY) {
  const campaign = await newCampaign(api, { ruleset });
  const record = await campaign.addShip(asJson({ ...spec, characters: PARTY }));
  const secrets: Record<string, string> = {};
  for (const { key } of played) secrets[key] = (await campaign.addKey('player', { characters: [key] })).key;
  const ships = [
    { key: 'a', side: 'party', shipId: record.id },
    { key: 'b', side: 'pirates', ship: spec },
  ];
  const encounter = await begin(campaign, { ships, autopilot: ['b'], dice: { seed: 'party' }, ...more });
  const { path } = encounter;
  const as = (who) => campaign.as(secrets[who]);
  const send = (who, body) => as(who).post(`${path}/commands`, body);
  const stream = (query, key) => openStream(`${api.url}/v1/campaigns/${campaign.id}${path}/events${query}`, key);
  return { ...campaign, record, encounter, path, secrets, as, send, stream };
}

describe.each(RULESETS.map((book) => [book.id, book]))('three players aboard one ship in %s', (id, book) => {
  it('play it from their own options, and the game master finishes', async () => {
    const { gm, as, send, path } = await tableOf(id, specsOf(book)[0], nearby(book, 150));
    const pick = pickerOf(id);
    let state;
    for (let move = 0; move < 90 && !state?.outcome && !(state?.round > 2); move++) {
      const { key } = PARTY[move % PARTY.length];
      const { options } = (await as(key).get(path).expect(200)).body;
      const offered = options.filter(({ group }) => group !== 'leave');
      if (offered.length > 0)
        ({ state } = (await send(key, { command: randomCommand(offered, pick) }).expect(200)).body);
    }
    expect(state.outcome !== undefined || state.round > 2).toBe(true);
    const { ships } = (await gm.post(`${path}/finish`, {}).expect(200)).body;
    expect(ships[0].ship.characters.map(({ stations }) => stations)).toEqual([['helm'], ['guns'], ['deck']]);
  });
});

describe('a key for a character with a station', () => {
  it("is refused another station's command with a 403 that says whose it is", async () => {
    const { send } = await tableOf('wayfarer', GUNBOAT);
    const move = { command: { ship: 'a', action: 'move', path: ['forward'] } };
    expect((await send('gus', move).expect(403)).body.detail).toBe(
      'move belongs to the helm station, and Pia may send it.',
    );
    await send('pia', move).expect(200);
  });

  it('waits only for those who have a player', async () => {
    const { send, encounter } = await tableOf('wayfarer', GUNBOAT, {}, PARTY.slice(0, 2));
    const { round } = encounter.state;
    expect((await send('pia', done('pia')).expect(200)).body.state).toMatchObject({ round, turn: { done: ['pia'] } });
    expect((await send('gus', done('gus')).expect(200)).body.state).toMatchObject({
      round: round + 1,
      turn: { done: [] },
    });
  });

  it("reads its ship's record and log, but changes neither and reads no other", async () => {
    const { gm, as, record, addShip, path } = await tableOf('wayfarer', GUNBOAT);
    await gm.post(`${path}/finish`, {}).expect(200);
    const other = await addShip({ ...GUNBOAT, characters: [{ key: 'gus', stations: ['guns'] }] });
    expect((await as('gus').get('/ships').expect(200)).body.items.map((one) => one.id)).toEqual([record.id]);
    await as('gus').get(`/ships/${record.id}`).expect(200);
    await as('gus').get(`/ships/${record.id}/log`).expect(200);
    await as('gus').get(`/ships/${other.id}`).expect(403);
    await as('gus').patch(`/ships/${record.id}`, { name: 'Mine' }).expect(403);
    await as('gus').post(`/ships/${record.id}/log`, { kind: 'note', note: 'Mine' }).expect(403);
  });

  it.each([
    ['the autopilot plays', { autopilot: ['b'] }, undefined],
    ['has no station', {}, ['captain']],
  ])('never plays a namesake on the only record, which %s', async (_who, more, stations) => {
    const campaign = await newCampaign(api);
    const crewed = { ...GUNBOAT, characters: [{ key: 'captain' }] };
    const enemy = await campaign.addShip(crewed);
    const player = campaign.as((await campaign.addKey('player', { characters: ['captain'] })).key);
    const ships = [
      { key: 'a', side: 'party', ship: { ...GUNBOAT, characters: [{ key: 'captain', stations }] } },
      { key: 'b', side: 'pirates', shipId: enemy.id },
    ];
    const { state } = (await player.get((await begin(campaign, { ships, ...more })).path).expect(200)).body;
    expect(state.ships.find(({ hp }) => hp !== undefined)?.key).toBe('a');
    await player.get(`/ships/${enemy.id}`).expect(403);
  });
});

describe('reach', () => {
  it("is the helm's, over REST and GraphQL, and its commands are taken", async () => {
    const { id, encounter, as, send, path, secrets } = await tableOf('wayfarer', GUNBOAT);
    const reachOf = async (who, query = '?reach=true') => (await as(who).get(`${path}${query}`).expect(200)).body.reach;
    const reach = await reachOf('pia');
    expect([await reachOf('gus'), await reachOf('pia', '')]).toEqual([[], undefined]);
    const query = `{ storedEncounter(campaignId: "${id}", encounterId: "${encounter.id}", reach: true) { reach { facing } } }`;
    expect((await api.graphql(query, {}, secrets.pia)).data.storedEncounter.reach).toHaveLength(reach.length);
    const { command, position, facing } = reach.at(-1);
    const { state, events } = (await send('pia', { command }).expect(200)).body;
    expect([state.ships[0], events[0].data]).toMatchObject([
      { position, facing },
      { to: position, facing },
    ]);
  });

  it('is refused in a book without a grid', async () => {
    const { gm, path } = await tableOf('skyships', { hull: 'caravel' });
    expect((await gm.get(`${path}?reach=true`).expect(422)).body.code).toBe('not-in-ruleset');
  });
});

describe('a ship that joins', () => {
  const join = (entrant) => ({
    command: { ship: 'a', action: 'join', entrant: { key: 'c', side: 'party', ...entrant } },
  });

  it('is played by its own keys, goes through an export, and is written to its record at the finish', async () => {
    const { gm, addShip, addKey, path, encounter, send, stream } = await tableOf('wayfarer', GUNBOAT);
    const late = await addShip(GUNBOAT, 'Latecomer');
    const live = await stream('?include=state', (await addKey('player', { ships: [late.id] })).key);
    await send('pia', join({ ship: GUNBOAT })).expect(403);
    await gm.post(`${path}/commands`, join({ shipId: late.id })).expect(200);
    await gm.post(`${path}/commands`, join({ key: 'd', shipId: late.id })).expect(400);
    expect((await gm.get(`/ships/${late.id}`)).body.encounterId).toBe(encounter.id);
    await gm.post(`${path}/commands`, { command: { ship: 'c', action: 'adjust', hp: 7 } }).expect(200);
    await eventually(() => expect(live.states.at(-1)?.state.ships[2]?.hp).toBe(7));
    live.close();

    const copy = await importCampaign(api, (await gm.get('/export').expect(200)).body);
    const copied = `/encounters/${(await copy.gm.get('/encounters')).body.items[0].id}`;
    await copy.gm.post(`${copied}/commands`, note()).expect(200);
    for (const finish of [gm.post(`${path}/finish`, {}), copy.gm.post(`${copied}/finish`, {})]) {
      const { ships } = (await finish.expect(200)).body;
      expect(ships.find(({ name }) => name === 'Latecomer').condition.hp).toBe(7);
    }
  });

  it('leaves with an undo, so that another can take its place, and comes back with a second', async () => {
    const { gm, path } = await tableOf('wayfarer', GUNBOAT);
    const hullsAfter = async (call) => (await call.expect(200)).body.state.ships.map(({ hull }) => hull).slice(2);
    expect(await hullsAfter(gm.post(`${path}/commands`, join({ ship: { hull: 'wasp' } })))).toEqual(['wasp']);
    expect(await hullsAfter(gm.post(`${path}/undo`, {}))).toEqual([]);
    expect(await hullsAfter(gm.post(`${path}/commands`, join({ ship: { hull: 'galleon' } })))).toEqual(['galleon']);
    expect(await hullsAfter(gm.post(`${path}/undo`, { toVersion: 2 }))).toEqual(['wasp']);
    expect((await gm.get(path)).body.setup.joined).toMatchObject([{ ship: { hull: 'wasp' } }]);
  });

  it('cannot be a record that another encounter holds, or that is not there', async () => {
    const table = await tableOf('wayfarer', GUNBOAT);
    const held = await table.addShip(GUNBOAT);
    const ships = [
      { key: 'a', side: 'one', shipId: held.id },
      { key: 'b', side: 'two', ship: GUNBOAT },
    ];
    await begin(table, { ships });
    await table.gm.post(`${table.path}/commands`, join({ shipId: held.id })).expect(409);
    const { body } = await table.gm.post(`${table.path}/commands`, join({ shipId: 'nonsense' })).expect(422);
    expect(body.errors[0].path).toBe('/command/entrant/shipId');
  });

  it('may be among the first commands', async () => {
    const { gm, path } = await tableOf('wayfarer', GUNBOAT, { commands: [join({ ship: GUNBOAT }).command] });
    expect((await gm.post(`${path}/commands`, note()).expect(200)).body.state.ships).toHaveLength(3);
  });
});

describe('a stream with include=state', () => {
  it('sends each key what it would read, on connecting and after the events of each change, to the finish', async () => {
    const { gm, gmKey, as, send, secrets, stream, path, addKey, id } = await tableOf('wayfarer', GUNBOAT);
    const viewer = (await addKey('viewer')).key;
    const keys = [gmKey, secrets.pia, secrets.gus, viewer];
    const streams = await Promise.all(keys.map((key) => stream('?include=state', key)));
    const plain = await stream('', gmKey);
    const expectInStep = async () => {
      for (const [at, key] of keys.entries()) {
        const read = await api.http.get(`/v1/campaigns/${id}${path}`).auth(key, { type: 'bearer' });
        const { version, state, options, lastEventId } = read.body;
        await eventually(() =>
          expect(streams[at].states.at(-1)).toEqual({ version, state, options, afterEvent: lastEventId }),
        );
      }
    };
    await expectInStep();
    await send('pia', done('pia')).expect(200);
    await expectInStep();
    await gm.patch(path, { name: 'No event' }).expect(200);
    await expectInStep();
    await gm.post(`${path}/finish`, {}).expect(200);
    await expectInStep();
    await Promise.all([...streams, plain].map(({ ended }) => ended));
    expect([streams[1].states.map(({ version }) => version), plain.states]).toEqual([[1, 2, 3, 4], []]);
    expect(streams[1].states.map(({ state }) => state.ships[1].hp)).toEqual(Array(4).fill(undefined));
    await as('pia').get(`${path}/events?include=state`).expect(400);
  });

  it('has its like in GraphQL', async () => {
    const { id, encounter, secrets, send } = await tableOf('wayfarer', GUNBOAT);
    const fields = 'version state { turn { done } } options { group summary }';
    const query = `subscription { encounterStates(campaignId: "${id}", encounterId: "${encounter.id}") { ${fields} } }`;
    const heard = [];
    for await (const { data } of api.subscribe(query, {}, secrets.pia)) {
      if (heard.push(data.encounterStates) === 2) break;
      await send('gus', done('gus')).expect(200);
    }
    expect(heard.map(({ version, state }) => [version, state.turn.done])).toEqual([
      [1, []],
      [2, ['gus']],
    ]);
    expect(heard[0].options.map(({ group }) => group)).toContain('move');
  });
});

describe('hints', () => {
  it("rank a player's own moves, and are refused for the enemy and after the battle", async () => {
    const campaign = await newCampaign(api, { ruleset: 'airships' });
    const ship = { weapons: [{ id: 'ballista' }] };
    const { id: shipId } = await campaign.addShip(ship);
    const ships = [
      { key: 'a', side: 'party', shipId },
      { key: 'b', side: 'pirates', ship },
    ];
    const { path } = await begin(campaign, { ships, tier: 'close' });
    const player = campaign.as((await campaign.addKey('player', { ships: [shipId] })).key);

    const { moves } = (await player.get(`${path}/hints?ship=a`).expect(200)).body;
    expect(moves[0].winRate).toBeGreaterThan(0.2);
    await player.get(`${path}/hints?ship=b`).expect(403);
    await player.post(`${path}/commands`, { command: moves[0].command }).expect(200);
    await campaign.gm.post(`${path}/finish`).expect(200);
    await player.get(`${path}/hints?ship=a`).expect(409);
  });
});

describe('a stored ship in a battle', () => {
  it("goes by its record's name, unless its entrant has another", async () => {
    const campaign = await newCampaign(api);
    const [ours, theirs, late] = await Promise.all(
      ['Moondancer', 'Black Gull', 'Sting'].map((name) => campaign.addShip(GUNBOAT, name)),
    );
    const ships = [
      { key: 'a', side: 'party', shipId: ours.id },
      { key: 'b', side: 'pirates', shipId: theirs.id, name: 'Stranger' },
    ];
    const { path } = await begin(campaign, { ships });
    const command = { ship: 'a', action: 'join', entrant: { key: 'c', side: 'party', shipId: late.id } };
    const { state } = (await campaign.gm.post(`${path}/commands`, { command }).expect(200)).body;
    expect(state.ships.map(({ name }) => name)).toEqual(['Moondancer', 'Stranger', 'Sting']);
  });
});
