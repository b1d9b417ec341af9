import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newCampaign } from '../../support/campaign';
import { useCleanUp } from '../../support/clean-up';
import { freshDatabase, freshDataFolder } from '../../support/database';
import { eventually } from '../../support/eventually';
import { runCommand, startServer } from '../../support/server-process';

const later = useCleanUp();

async function serverOn(env) {
  const server = await startServer(env);
  later(() => server.stop('SIGKILL'));
  return server;
}

it('loses no acknowledged ship to SIGKILL during writes, and starts again at once', async () => {
  const { env, drop } = await freshDatabase();
  later(drop);
  const server = await serverOn(env);
  const { id, gmKey, addShip } = await newCampaign(server);
  const acknowledged = [];
  const write = async () => {
    for (;;) if (acknowledged.push((await addShip()).id) === 60) void server.stop('SIGKILL');
  };
  await Promise.allSettled([write(), write(), write(), write()]);
  await server.exited;

  const { http } = await serverOn(env);
  const { body } = await http.get(`/v1/campaigns/${id}/ships?limit=200`).auth(gmKey, { type: 'bearer' }).expect(200);
  expect(acknowledged.length).toBeGreaterThanOrEqual(60);
  expect(body.items.map((ship) => ship.id)).toEqual(expect.arrayContaining(acknowledged));
});

describe('an embedded server', () => {
  let server, env, drop;
  const file = (name) => join(env.DATA_DIR, name);

  beforeAll(async () => {
    ({ env, drop } = await freshDataFolder());
    const spy = JSON.stringify(require.resolve('../../support/disk-spy'));
    server = await startServer({ ...env, NODE_OPTIONS: `${process.env.NODE_OPTIONS} --require ${spy}` });
  });
  afterAll(() => server.stop().then(drop));

  it('keeps a second process out of its folder', async () => {
    const second = runCommand(env);
    expect(await second.exited).toBe(1);
    expect(second.output()).toContain(`The data folder ${env.DATA_DIR} is already in use`);
    await server.http.get('/health').expect(200);
  });

  it('syncs the disk before it acknowledges each write', async () => {
    const { addShip } = await newCampaign(server);
    for (let n = 0; n < 5; n++) {
      writeFileSync(file('syncs'), '');
      await addShip();
      expect(readFileSync(file('syncs'), 'utf8')).not.toBe('');
    }
  });

  it('says so when the disk is full, and recovers unaided once there is room', async () => {
    const { gm, addShip } = await newCampaign(server);
    const kept = await addShip();

    writeFileSync(file('disk-full'), '');
    for (let n = 0; n < 2; n++) {
      const { body, headers } = await gm.post('/ships', { name: 'Lost', ship: { hull: 'wasp' } }).expect(503);
      expect([body.code, headers['retry-after']]).toEqual(['unavailable', '60']);
      expect(body.detail).toContain('disk is full');
    }
    await server.http.get('/v1/rulesets').expect(200);

    rmSync(file('disk-full'));
    await eventually(() => server.http.get('/health').expect(200));
    const added = await addShip();
    expect((await gm.get('/ships')).body.items).toEqual([kept, added]);
  });
});
