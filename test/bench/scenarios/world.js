const { repeat, tenfold } = require('../harness/load');
const { newCampaign } = require('../harness/requests');

const SHIP = { hull: 'galleon', crew: { count: 20 } };

/** One sphere, whose planets have a port each. */
const placesOf = (count) => [
  { id: 'sphere', kind: 'sphere' },
  { id: 'sun', kind: 'body', parent: 'sphere', planetClass: 'H' },
  ...repeat(count / 2 - 1, (n) => [
    {
      ...{ id: `planet-${n}`, kind: 'body', parent: 'sphere' },
      orbit: { radiusMiles: 30e6 + n * 8e6, periodDays: 80 + n * 30, angleDeg: (n * 137) % 360 },
    },
    { id: `port-${n}`, kind: 'port', parent: `planet-${n}` },
  ]).flat(),
];

async function routesAmong(count, server) {
  const { id: campaignId, key, send } = await newCampaign(server, 'concordance');
  await send('/places', { places: placesOf(count) });
  return repeat(20, (n) => ({
    path: '/v1/calculations/route',
    body: { ruleset: 'concordance', campaignId, ship: SHIP, from: `port-${n}`, to: `port-${40 - n}`, day: n * 50 },
    key,
  }));
}

/** An event in one day of ten, and none that stops the ship. */
async function voyageOf(days, server) {
  const { below, send } = await newCampaign(server, 'concordance');
  const far = { id: 'far', kind: 'body', parent: 'sphere', orbit: { radiusMiles: days * 1e8, periodDays: 1e6 } };
  const rows = [
    { upTo: 9, cells: ['Calm'] },
    { cells: ['Rats'], event: { storesGp: 1 } },
  ];
  await send('/places', { places: [...placesOf(4), far] });
  await send('/homebrew/tables/rats', { dice: '1d10', rows }, 'PUT');
  const { id } = await send('/ships', { name: 'Bench', ship: SHIP, placeId: 'port-0' });
  return below(`/ships/${id}/log?preview=true`, { kind: 'voyage', to: 'far', eventTable: 'rats' });
}

module.exports = {
  "A route among a campaign's places, 1,000 against 100": async (rig, name) => ({
    ...(await tenfold(100, routesAmong)(rig, name)),
    most: 2,
  }),
  'A voyage with an event table, 1,000 days against 100': tenfold(100, voyageOf),
};
