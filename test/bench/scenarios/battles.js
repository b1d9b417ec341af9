const { call } = require('../harness/connection');
const { againstBare, repeat, tenfold, timeOf } = require('../harness/load');
const { bodyOf, bookOf, fleetOf, inEachBook, overGraphql, overRest } = require('../harness/requests');

/** A battle that the autopilot plays to its end, or to `maxRounds`. */
function battleOf(ruleset, count, more, over = overRest) {
  const [book, ships] = [bookOf(ruleset, 'encounter'), fleetOf(ruleset, count)];
  return over(book, bodyOf(book, { ships, autopilot: ships.map(({ key }) => key), ...more }));
}

/** Commands in which the ships end their turns, as the battle offers them. */
async function passing(count, server, ruleset) {
  const request = battleOf(ruleset, 2, { autopilot: [], commands: [] });
  const { commands } = Object.assign(request.body, { dice: { seed: 'bench' } });
  while (commands.length < count) {
    const { options } = (await call(server, request)).json();
    commands.push((options.find(({ command }) => command.action === 'end-turn') ?? options[0]).command);
  }
  return request;
}

const wholeBattle = (ruleset, count, times) => async (rig, name) => {
  const [server, request] = [await rig.server(), battleOf(ruleset, count, { maxRounds: 100 })];
  await timeOf(server, request, times);
  return { name, value: await timeOf(server, request, times), unit: 'ms' };
};

const overGraphqlBriefly = (book, body) =>
  overGraphql(book, body, '{ state { round status ships { key hp } } events { id kind text } }');

async function mapOf(count, server) {
  const { state } = (await call(server, battleOf('wayfarer', count, { maxRounds: 1 }))).json();
  return { path: '/v1/maps', body: { state } };
}

module.exports = {
  ...inEachBook('A whole duel', (ruleset) => wholeBattle(ruleset, 2, 21)),
  ...inEachBook('A whole battle of 20 ships', (ruleset) => wholeBattle(ruleset, 20, 3)),
  ...inEachBook('Battle, 200 commands against 20', (ruleset) =>
    tenfold(20, (count, server) => passing(count, server, ruleset)),
  ),
  ...inEachBook('Three rounds, 20 ships against 2', (ruleset) =>
    tenfold(2, (count) => battleOf(ruleset, count, { maxRounds: 3 })),
  ),
  'GraphQL duel': againstBare(() => repeat(8, () => battleOf('wayfarer', 2, {}, overGraphqlBriefly)), undefined, 0.5),
  'Map, 20 ships against 2': tenfold(2, mapOf),
};
