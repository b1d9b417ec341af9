const { httpLoad, measure, rateRow, repeat, run } = require('../harness/load');
const { bodiesOf, bookOf, graphql, overRest } = require('../harness/requests');

const SHEET = bookOf('wayfarer', 'sheet');

/** The quickest requests, in which a guard's share is largest. */
const WORK = {
  'catalog record': [{ path: '/v1/rulesets/wayfarer/hulls/galleon' }],
  '`sheet`': bodiesOf(SHEET).map((body) => overRest(SHEET, body)),
  'GraphQL record': [graphql('{ hull(ruleset: "wayfarer", id: "galleon") { id hp } }')],
};

/** Two processes are compared, so V8 must have finished optimising in both. */
async function warmUp(server, seconds) {
  const mixed = Object.values(WORK).flatMap((requests) => repeat(100, (n) => requests[n % requests.length]));
  const load = httpLoad(server, mixed);
  await run(load, seconds * 10).finally(load.close);
}

/** A limit that is set counts this machine's requests too, as it would a stranger's. */
async function rateLimit(rig, name) {
  const servers = [
    await rig.newServer({ RATE_LIMIT: '1000000000', TRUST_PROXY: 'loopback' }),
    await rig.newServer({ RATE_LIMIT: '0' }),
  ];
  for (const server of servers) await warmUp(server, rig.options.seconds);
  const rows = [];
  for (const [work, requests] of Object.entries(WORK)) {
    const label = `${name}, ${work}`;
    const [on, off] = await measure(
      rig,
      label,
      servers.map((server) => httpLoad(server, requests)),
      5,
    );
    rows.push(rateRow(label, on, off, 'off', 0.9));
  }
  for (const server of servers) await server.stop();
  return rows;
}

module.exports = { 'Rate limit on': rateLimit };
