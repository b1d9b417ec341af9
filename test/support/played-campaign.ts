import { newCampaign } from './campaign';
import type { Client } from './client';
import { begin, duel, GUNBOAT, note } from './encounter';

/** A campaign with a record of most kinds, and a battle under way. */
export async function playedCampaign(server: Client) {
  const { id, gmKey, gm, addShip, addKey } = await newCampaign(server, { name: 'Étoile "船" \\ (a,b) {c}' });
  const ship = await addShip(GUNBOAT);
  await gm.post(`/ships/${ship.id}/log`, { kind: 'money', amountGp: 0.1 }).expect(201);
  const player = await addKey('player', { ships: [ship.id] });
  const { path } = await begin({ gm }, duel(ship.id));
  await gm.post(`${path}/commands`, { command: { ship: 'a', action: 'adjust', hp: 7 } }).expect(200);

  /** Calls below the campaign's path, on any server. */
  const on = ({ http }: Client, key = gmKey) => {
    const call = (method) => (below, body?) =>
      http[method](`/v1/campaigns/${id}${below}`).auth(key, { type: 'bearer' }).send(body);
    return { get: call('get'), post: call('post') };
  };
  return {
    id,
    gmKey,
    path,
    shipPath: `/ships/${ship.id}`,
    on,
    /** All that the game master and the player can read. */
    async contentsOn(other: Client) {
      const paths = ['', '/keys', '/ships', `/ships/${ship.id}/log`, path, `${path}/events`];
      const reads = [...paths.map((below) => on(other).get(below)), on(other, player.key).get(path)];
      return Promise.all(reads.map(async (read) => (await read.expect(200)).body));
    },
    /** Proves that new records follow the old ones. */
    async playOn(other: Client) {
      await on(other).post(`${path}/commands`, note()).expect(200);
      const added = await on(other).post('/ships', { name: 'New', ship: GUNBOAT }).expect(201);
      expect((await on(other).get('/ships')).body.items.map((each) => each.id)).toEqual([ship.id, added.body.id]);
    },
  };
}
