const { call } = require('../harness/connection');
const { repeat } = require('../harness/load');
const { ADJUST, bookOf, fleetOf, graphql } = require('../harness/requests');
const { summaryOf } = require('../harness/table');

const MIB = 2 ** 20;
const HULL = 'hull(ruleset: "wayfarer", id: "galleon")';

const calculation = (name, body, expected) => ({
  path: `/v1/calculations/${name}`,
  body: { ruleset: 'wayfarer', ...body },
  expected,
});
const batch = (count, { path, body }, expected) => ({
  path: '/v1/calculations/batch',
  body: { requests: repeat(count, () => ({ name: path.split('/').at(-1), body })) },
  expected,
});
const query = (text, variables) => ({ path: '/graphql', body: { query: text, variables }, expected: 200 });

const ship = { hull: 'galleon' };
const duels = { ships: fleetOf('wayfarer'), runs: 10_000 };
const fleet = fleetOf('wayfarer', 50);
const fleetBattle = calculation('encounter', {
  ships: fleet.slice(0, 20),
  autopilot: fleet.slice(0, 20).map(({ key }) => key),
});
const manyAliases = repeat(200, (n) => `a${n}: simulation(input: $input) { runs }`).join(' ');
const nested = (depth) => (depth === 0 ? 'name' : `ofType { ${nested(depth - 1)} }`);

/** Requests past a limit, each with the status that refuses it. */
const REFUSED = {
  body: () => ({ path: '/v1/calculations/sheet', file: ' '.repeat(MIB + 1), expected: 413 }),
  nesting: () => ({ path: '/v1/calculations/sheet', file: '['.repeat(MIB / 2) + ']'.repeat(MIB / 2), expected: 400 }),
  faults: () => calculation('sheet', { ship: { ...ship, weapons: repeat(300_000, () => ({})) } }, 400),
  batch: () => batch(201, calculation('sheet', { ship }), 400),
  legs: () => calculation('travel', { ship, legs: repeat(101, () => ({ kind: 'air', miles: 1 })) }, 400),
  ships: () => calculation('encounter', { ships: fleetOf('wayfarer', 51) }, 400),
  commands: () => calculation('encounter', { ships: duels.ships, commands: repeat(5001, () => ADJUST) }, 400),
  runs: () => calculation('simulation', { ...duels, runs: 10_001 }, 400),
  'import rows': () => ({
    path: '/v1/imports/csv?ruleset=wayfarer',
    file: `name,hp\n${'Gull,9\n'.repeat(100_001)}`,
    expected: 413,
  }),
  'query depth': () => query(`{ __type(name: "Hull") { ${nested(40)} } }`),
  'query aliases': () => query(`{ ${repeat(201, (n) => `a${n}: ${HULL} { id }`).join(' ')} }`),
  'query tokens': () => query(`{ ${HULL} { ${'id '.repeat(300_000)} } }`),
  'ships × runs': () => calculation('simulation', { ...duels, ships: fleet }, 413),
  'vary × runs': () =>
    calculation(
      'simulation',
      { ...duels, vary: { path: '/ships/0/ship/pilot/level', values: repeat(20, (n) => n + 1) } },
      413,
    ),
  'batch × runs': () => batch(200, calculation('simulation', duels), 413),
  'batch × battles': () => batch(200, fleetBattle, 413),
  'advice × ships': () => calculation('refit-advice', { ...duels, ships: fleet, ship: 's0', budgetGp: 1e6 }, 413),
  'aliases × runs': () => ({
    ...query(`query ($input: SimulationRequest!) { ${manyAliases} }`, { input: { ruleset: 'wayfarer', ...duels } }),
    refusal: '"code":"too-large"',
  }),
};

async function refusals(rig, name) {
  const server = await rig.newServer({}, ['--max-old-space-size=1024']);
  // The schema and the threads are made on first use, which is no part of a refusal.
  await call(server, graphql(`{ ${HULL} { id } }`));
  await call(server, calculation('simulation', bookOf('wayfarer', 'simulation').calculation.examples[0]));
  await call(server, fleetBattle);
  const rows = [];
  for (const [part, requestOf] of Object.entries(REFUSED)) {
    const { refusal = '"code":', ...request } = requestOf();
    const { ms, text } = await call(server, request);
    if (!text.includes(refusal)) throw new Error(`The limit on ${part} was not named: ${text.slice(0, 200)}`);
    rows.push({ name: `${name}, ${part}`, part, value: ms, unit: 'ms', most: 1000 });
  }
  await call(server, { path: '/health' });
  await server.stop();
  return rig.options.all ? rows : summaryOf(name, rows);
}

module.exports = { 'Refusal under a 1 GB heap': refusals };
