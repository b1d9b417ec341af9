import { startApp } from '../../support/app';
import { newCampaign } from '../../support/campaign';
import { freshDatabase } from '../../support/database';
import { begin, GUNBOAT, openStream, wholeLog } from '../../support/encounter';

const MAGE = { key: 'mage', level: 11, casterLevel: 11, reactions: ['shield'] };
const CREWED = { ...GUNBOAT, pilot: { level: 9 }, crew: { count: 45 } };

let database, api;
beforeAll(async () => (api = await startApp((database = await freshDatabase()).env)));
afterAll(() => api.close().then(database.drop));

it('hosts a battle through a restart, an undo and a dropped stream, to its prize', async () => {
  // The calls of the campaign follow the server to its new port.
  const server = { ...api, http: new Proxy(api.http, { get: (_, method) => api.http[method] }) };
  const campaign = await newCampaign(server);
  const { gm, as, addShip, addKey } = campaign;
  const moondancer = await addShip({ ...CREWED, characters: [MAGE] });
  const kestrel = await addShip(CREWED, 'Kestrel');
  const annKey = (await addKey('player', { ships: [moondancer.id], characters: ['mage'] })).key;
  const [ann, bo] = [as(annKey), as((await addKey('player', { ships: [kestrel.id] })).key)];
  const { path } = await begin(campaign, {
    dice: { seed: 'tonight' },
    ships: [
      { key: 'a', side: 'party', shipId: moondancer.id, position: { q: 0, r: 0 }, facing: 0 },
      { key: 'b', side: 'party', shipId: kestrel.id, position: { q: 1, r: 0 }, facing: 0 },
      { key: 'c', side: 'pirates', name: 'Black Gull', ship: CREWED, position: { q: 0, r: -2 }, facing: 3 },
    ],
  });
  const send = async (who, command, dice?) => (await who.post(`${path}/commands`, { command, dice }).expect(200)).body;
  const read = async (who) => (await who.get(path).expect(200)).body;
  const follow = (last = 0) =>
    openStream(`${api.url}/v1/campaigns/${campaign.id}${path}/events`, annKey, { 'last-event-id': last });
  const firstStream = await follow();
  await gm.patch(`/ships/${moondancer.id}`, { name: 'Renamed' }).expect(409);

  // The pirate loads, a round goes by, and it shoots.
  const captains = { a: ann, b: bo, c: gm };
  const { turn, ships } = (await read(gm)).state;
  const wholeHp = ships[0].hp;
  for (const ship of [...turn.order, ...turn.order.slice(0, turn.order.indexOf('c'))]) {
    if (ship === 'c') await send(gm, { ship, action: 'load', weapon: 'heavy-ballista' });
    await send(captains[ship], { ship, action: 'end-turn' });
  }
  const shot = { ship: 'c', action: 'fire', weapon: 'heavy-ballista', target: 'a' };
  const paused = await send(gm, shot, { rolls: [{ sides: 20, value: 19 }] });
  expect(paused.state.pending).toMatchObject({ ship: 'a', character: 'mage' });
  await firstStream.reaches(paused.events.at(-1).id);

  // The server stops in the pause, and takes the stream with it.
  await api.close();
  await firstStream.ended;
  api = await startApp(database.env);
  expect((await read(ann)).options.map(({ command }) => command.action)).toEqual(['react', 'pass']);
  expect((await read(bo)).options).toEqual([]);
  await bo.post(`${path}/commands`, { command: { ship: 'a', action: 'pass' } }).expect(403);

  // Ann lets it hit, thinks better of it, and the game master takes her back.
  const hit = await send(ann, { ship: 'a', action: 'pass' });
  expect(hit.events.flatMap(({ rolls }) => rolls)).toContainEqual(expect.objectContaining({ value: 19, own: true }));
  const undone = (await gm.post(`${path}/undo`, { toVersion: paused.version }).expect(200)).body;
  expect(undone).toMatchObject({ version: hit.version + 1, state: paused.state, events: [{ kind: 'undone' }] });
  const secondStream = await follow(firstStream.events.at(-1).id);
  const shielded = await send(ann, { ship: 'a', action: 'react', reaction: 'shield' });
  expect(shielded.events.map(({ kind }) => kind)).toContain('reaction');

  // Her connection drops, and the deck fight goes on without her.
  await secondStream.reaches(shielded.events.at(-1).id);
  secondStream.close();
  await send(gm, { ship: 'a', action: 'adjust', hp: wholeHp - 40 });
  await send(gm, { ship: 'c', action: 'adjust', hp: 25, position: { q: 1, r: 0 } });
  const losses = [{ ship: 'b', count: 5 }];
  const won = await send(gm, { ship: 'b', action: 'resolve-boarding', captured: 'c', losses });
  expect(won.state.outcome).toEqual({ winner: 'party', reason: 'captured' });

  const thirdStream = await follow(secondStream.events.at(-1).id);
  const finished = (await gm.post(`${path}/finish`, { prizes: ['c'] }).expect(200)).body;
  await thirdStream.ended;
  const heard = [firstStream, secondStream, thirdStream].flatMap(({ events }) => events.map(({ id }) => id));
  expect(heard).toEqual((await wholeLog(ann, path)).map((_, index) => index + 1));
  await gm.post(`${path}/finish`, { prizes: ['c'] }).expect(409);

  const records = (await gm.get('/ships').expect(200)).body.items;
  expect(records).toEqual([...finished.ships, ...finished.prizes]);
  expect(records).toMatchObject([
    { name: 'Moondancer', condition: { hp: wholeHp - 40 } },
    { name: 'Kestrel', condition: { crewLoss: 5 } },
    { name: 'Black Gull', condition: { hp: 25 } },
  ]);
});
