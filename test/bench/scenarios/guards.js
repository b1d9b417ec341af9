const { httpLoad, measure, rateRow, repeat, run } = require('../harness/load');
const { bodiesOf, bookOf, graphql, overRest } = require('../harness/requests');

const SHEET = bookOf('wayfarer', 'sheet');

/** The quickest requests, in which a guard's share is largest. */
const WORK = {
  'catalog record': [{ path: '/v1/rulesets/wayfarer/hulls/galleon' }],
  '`sheet`': bodiesOf(SHEET).map((body) => overRest(SHEET, body)),
  'GraphQL record': [graphql('{ hull(ruleset: "wayfarer", id: "galleon") { id hp } }')],
};

/** A limit that is set counts this machine's requests too, as it would a stranger's. */
async function rateLimit(rig, name) {
  const servers = [
    await rig.newServer({ RATE_LIMIT: '1000000000', TRUST_PROXY: 'loopback' }),
    await rig.newServer({ RATE_LIMIT: '0' }),
  ];
  for (const server of servers) {
    const load = httpLoad(
      server,
      Object.values(WORK).flatMap((requests) => repeat(100, (n) => requests[n % requests.length])),
    );
    await run(load, rig.options.seconds * 3).finally(load.close);
  }
  const rows = [];
  for (const [work, requests] of Object.entries(WORK)) {
    const label = `${name}, ${work}`;
    const [on, off] = await measure(
      rig,
      label,
      servers.map((server) => httpLoad(server, requests)),
      3,
    );
    rows.push(rateRow(label, on, off, 'off', 0.9));
  }
  for (const server of servers) await server.stop();
  return rows;
}

module.exports = { 'Rate limit on': rateLimit };
