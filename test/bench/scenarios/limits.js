const { camelCase, pascalCase } = require('../../../dist/src/rules/core/ids');
const { call } = require('../harness/connection');
const { repeat } = require('../harness/load');
const { ADJUST, fleetOf, graphql, RULESETS } = require('../harness/requests');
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
};

const onAutopilot = (ships) => ({ ships, autopilot: ships.map(({ key }) => key) });

/** As many aliases as a query may have. */
function aliases({ path, body }, selection) {
  const name = path.split('/').at(-1);
  const fields = repeat(200, (n) => `a${n}: ${camelCase(name)}(input: $input) { ${selection} }`).join(' ');
  const text = `query ($input: ${pascalCase(name)}Request!) { ${fields} }`;
  return { ...query(text, { input: body }), refusal: '"code":"too-large"' };
}

/** Requests whose every value is within its limit, but which ask for too much in all. */
function multipliedIn({ id: ruleset, catalog }) {
  const tooMuch = (name, body) => calculation(name, { ruleset, ...body }, 413);
  const fleet = (count, fittings) =>
    fleetOf(ruleset, count).map((entrant) => ({ ...entrant, ship: { ...entrant.ship, ...fittings } }));
  const battle = (count, more) => tooMuch('encounter', { ...onAutopilot(fleet(count)), ...more });
  const simulation = (ships, runs, more) => tooMuch('simulation', { ships, runs, ...more });
  const [{ id: weapon }] = catalog.list('weapons');
  const armed = (count) => fleet(count, { weapons: [{ id: weapon, count: 200 }] });
  const EVENTS = 'events { id round ship kind text rule rolls { sides value reason } }';
  const vary = { path: '/maxRounds', values: repeat(20, (n) => 300 + n) };
  return {
    'batch × weapons': () => batch(80, tooMuch('encounter', { ships: armed(50) }), 413),
    'batch × weapons × rounds': () => batch(80, tooMuch('encounter', onAutopilot(armed(50))), 413),
    'ships × runs': () => simulation(fleet(50), 10_000),
    'weapons × runs': () => simulation(armed(50), 10_000),
    'vary × weapons × runs': () => simulation(armed(50), 10_000, { vary }),
    'vary × runs': () => simulation(fleet(6), 10_000, { vary }),
    'advice × ships': () => tooMuch('refit-advice', { ships: fleet(50), runs: 10_000, ship: 's0', budgetGp: 1e6 }),
    'batch × runs': () => batch(200, simulation(fleet(2), 10_000), 413),
    'batch × ships × runs': () => batch(200, simulation(fleet(20), 200), 413),
    'batch × skirmishes': () => batch(200, battle(16), 413),
    'batch × battles': () => batch(200, battle(20), 413),
    'batch × fleets': () => batch(80, battle(50), 413),
    'aliases × runs': () => aliases(simulation(fleet(2), 10_000), 'runs'),
    'aliases × battles': () => aliases(battle(20), EVENTS),
    'aliases × weapons': () =>
      aliases(tooMuch('encounter', { ships: armed(50) }), 'state { ships { key weapons { key } } }'),
    'aliases × fleets': () => aliases(battle(50), EVENTS),
  };
}

/** In these two books, every shot of a volley can change what the next one does. */
function volley(ruleset, weapon, count) {
  const attacker = { hull: 'galleon', weapons: [{ id: weapon, count }] };
  const target = { customHull: { hp: 5000 } };
  return calculation('attack-odds', { ruleset, attacker, target, weapon, count, rangeFt: 300 }, 413);
}

const stalemate = fleetOf('wayfarer', 50).map((entrant) => ({ ...entrant, ship }));

const IN_SOME_BOOKS = {
  'ships × rounds × runs, wayfarer': () =>
    calculation('simulation', { ships: stalemate, runs: 10_000, maxRounds: 10_000 }, 413),
  'shots × hit points, concordance': () => volley('concordance', 'medium-catapult', 200),
  'shots × hit points, wayfarer': () => volley('wayfarer', 'heavy-ballista', 200),
  'batch × attacks': () => batch(200, { ...volley('wayfarer', 'heavy-ballista', 200), path: '/attack' }, 413),
  'batch × shots': () => batch(200, volley('concordance', 'medium-catapult', 10), 413),
  'aliases × shots': () => aliases(volley('wayfarer', 'heavy-ballista', 30), 'distribution { damage chance }'),
};

const MULTIPLIED = RULESETS.flatMap((book) =>
  Object.entries(multipliedIn(book)).map(([part, requestOf]) => [`${part}, ${book.id}`, requestOf]),
);

/** The schema and the threads are made, and the rules compiled, on first use, which is no part of a refusal. */
async function warmUp(server) {
  await call(server, graphql(`{ ${HULL} { id } }`));
  for (const { id: ruleset } of RULESETS) {
    await call(server, calculation('simulation', { ruleset, ships: fleetOf(ruleset), runs: 1000 }));
    await call(server, batch(2, calculation('encounter', { ruleset, ...onAutopilot(fleetOf(ruleset, 50)) })));
  }
}

async function timeRefusal(rig, server, { refusal = '"code":', ...request }) {
  const cpuMs = async () => (await server.ask('usage')).cpuUs / 1000;
  const before = await cpuMs();
  const { ms, text } = await call(server, request);
  const cpu = (await cpuMs()) - before;
  if (!text.includes(refusal)) throw new Error(`The limit was not named: ${text.slice(0, 200)}`);
  return { result: `${Math.round(cpu)} ms of CPU`, value: rig.options.cpu ? cpu : ms, unit: 'ms', most: 1000 };
}

/** A request that is not refused fails in a row of its own. */
async function refusals(rig, name) {
  const server = await rig.newServer({}, ['--max-old-space-size=1024']);
  await warmUp(server);
  const [rows, failures] = [[], []];
  for (const [part, requestOf] of [...Object.entries({ ...REFUSED, ...IN_SOME_BOOKS }), ...MULTIPLIED]) {
    await timeRefusal(rig, server, requestOf()).then(
      (row) => rows.push({ name: `${name}, ${part}`, part, ...row }),
      (error) => failures.push({ name: `${name}, ${part}`, failure: error.message }),
    );
  }
  await call(server, { path: '/health' });
  await server.stop();
  return [rig.options.all ? rows : summaryOf(name, rows), failures].flat();
}

module.exports = { 'Refusal under a 1 GB heap': refusals };
