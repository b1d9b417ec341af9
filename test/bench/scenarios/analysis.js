const { execFileSync } = require('node:child_process');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { call } = require('../harness/connection');
const { growthRow, httpLoad, measure, median, rateRow, timeOf } = require('../harness/load');
const {
  bodiesOf,
  bodyOf,
  bookOf,
  BOOKS,
  fleetOf,
  inEachBook,
  overGraphql,
  overRest,
  newCampaign,
} = require('../harness/requests');
const { summaryOf } = require('../harness/table');

const RULES = join(__dirname, '../../../dist/src/rules');
const { duels: mirrorDuels, printedHulls } = require('../harness/duels')(RULES);
const { rulesetNamed } = require(`${RULES}/registry`);

const DUELS = 10_000;
const FIRST_RUNS = 500;
const LOOK_UP = { path: '/v1/rulesets/wayfarer/hulls/galleon' };

const isOneShot = ({ weapon, count, ammunition }) => !/\bram$/.test(weapon) && !count && !ammunition;

/** The CPU time of each of the books' examples that `isWanted`. */
const odds = (over, isWanted, most) => async (rig, name) => {
  const rows = [];
  for (const book of BOOKS.filter((book) => book.name === 'attack-odds')) {
    for (const body of bodiesOf(book).filter(isWanted)) {
      const part = `${book.ruleset.id} ${body.weapon}`;
      const load = httpLoad(await rig.server(), [over(book, body)], 1);
      const [{ cpuUs }] = await measure(rig, `${name} ${part}`, [load], 0.15);
      rows.push({ name: `${name}, ${part}`, part, result: 'CPU time', value: cpuUs / 1000, unit: 'ms', most });
    }
  }
  return rig.options.all ? rows : summaryOf(name, rows);
};

/** No printed hull of any book rolls more dice in a ram: up to 4,000 points, against a hull that can take them. */
async function largestRam(rig, name) {
  const [book, hull] = [bookOf('concordance', 'attack-odds'), 'dwarven-citadel'];
  const attacker = { hull, pilot: { level: 20 }, weapons: [{ id: 'blunt-ram' }] };
  const request = overRest(book, bodyOf(book, { attacker, target: { hull }, weapon: 'blunt-ram' }));
  return { name, value: (await timeOf(await rig.server(), request, 3)) / 1000, unit: 's', most: 2 };
}

function duelsOf(ruleset, runs, over = overRest) {
  const book = bookOf(ruleset, 'simulation');
  return over(book, bodyOf(book, { ships: fleetOf(ruleset).map((ship) => ({ ...ship, skill: 'veteran' })), runs }));
}

/** What `work` gives, and what `sample` gave every few milliseconds meanwhile. */
async function sampling(work, sample) {
  const samples = [];
  let busy = true;
  const keepSampling = async () => {
    while (busy) await sleep(10, samples.push(await sample()));
  };
  const [result] = await Promise.all([work.finally(() => (busy = false)), keepSampling()]);
  return { result, samples: samples.sort((a, b) => a - b) };
}

let reducer;

function timeReducer(rig) {
  reducer ??= JSON.parse(
    execFileSync(process.execPath, [rig.peer('boardgame'), rig.options.seconds], { env: { NODE_ENV: 'production' } }),
  );
}

/** In the last round of a duel only one ship is sure to have had its turn. */
const turnsIn = (duels, meanRounds) => duels * (2 * meanRounds - 1);

/** A row for the ship turns of one simulation against boardgame.io's moves, with the time that it took. */
async function turnsRow(rig, name, server, request, least) {
  const before = await server.ask('usage');
  const { ms, json } = await call(server, request);
  const turns = turnsIn(request.body.runs, json().meanRounds);
  const ours = { rate: (turns * 1000) / ms, cpuUs: ((await server.ask('usage')).cpuUs - before.cpuUs) / turns };
  const sides = [ours, reducer].map((side) => ({ ...side, speed: rig.options.cpu ? 1 / side.cpuUs : side.rate }));
  return { ...rateRow(name, ...sides, 'boardgame.io', least), ms };
}

const duels = (ruleset) => async (rig, name) => {
  timeReducer(rig);
  const server = await rig.server();
  await call(server, duelsOf(ruleset, DUELS / 2));

  const lookUps = httpLoad(server, [LOOK_UP], 1);
  const timeLookUp = async (began = performance.now()) => (await lookUps.clients[0](), performance.now() - began);
  const turns = turnsRow(rig, `Ship turns, ${ruleset}`, server, duelsOf(ruleset, DUELS), 20);
  const { result, samples } = await sampling(turns, timeLookUp).finally(lookUps.close);
  return [
    { name, value: result.ms / 1000, unit: 's', most: 15 },
    result,
    {
      name: `Catalog p99 meanwhile, ${ruleset}`,
      value: samples[Math.floor(samples.length * 0.99)],
      unit: 'ms',
      most: 50,
    },
  ];
};

/** The second simulation that a server is ever asked for. */
const freshTurns = (ruleset) => async (rig, name) => {
  timeReducer(rig);
  const server = await rig.newServer();
  await call(server, duelsOf(ruleset, FIRST_RUNS));
  return turnsRow(rig, name, server, duelsOf(ruleset, FIRST_RUNS), 10).finally(server.stop);
};

/** Veterans fight mirror duels in each hull, in this process. A hull's figure is the best of three turns after a warm-up. */
const slowestHull = (ruleset) => async (rig, name) => {
  const [book, veteran] = [rulesetNamed(ruleset), { skill: 'veteran' }];
  const seeds = Math.ceil(10 * rig.options.seconds);
  const hulls = printedHulls(book).map((hull) => ({ ...hull, times: [] }));
  for (let turn = 0; turn < 4; turn++) {
    for (const { spec, times } of hulls) {
      const { cpuUs, count, rounds } = mirrorDuels(book, [spec], [veteran, veteran], seeds);
      if (turn > 0) times.push(cpuUs / turnsIn(count, rounds / count));
    }
  }
  const timeIn = ({ times }) => Math.min(...times);
  const [slowest] = hulls.toSorted((a, b) => timeIn(b) - timeIn(a));
  const usual = median(hulls.map(timeIn));
  return {
    name,
    result: `${slowest.name || 'Unnamed'}: ${timeIn(slowest).toFixed(1)} µs`,
    baseline: `median of ${hulls.length}: ${usual.toFixed(1)} µs`,
    value: timeIn(slowest) / usual,
    most: 4,
  };
};

async function runJob(campaign, runs) {
  let job = await campaign.send('/jobs', { name: 'simulation', body: { ships: fleetOf('airships'), runs } });
  while (job.status === 'queued' || job.status === 'running')
    job = await sleep(100).then(() => campaign.send(`/jobs/${job.id}`));
  if (job.status !== 'completed') throw new Error(`The job ended as ${job.status}.`);
}

async function memoryAgainstRuns(rig, name) {
  const server = await rig.newServer();
  const campaign = await newCampaign(server, 'airships');
  const rss = async () => (await server.ask('usage')).rssMb;
  const peakOf = async (runs) => (await sampling(runJob(campaign, runs), rss)).samples.at(-1);
  await peakOf(DUELS);
  const [usual, large] = [await peakOf(DUELS), await peakOf(DUELS * 10)];
  await server.stop();
  return {
    name,
    result: `${Math.round(large)} MB`,
    baseline: `${Math.round(usual)} MB`,
    value: large / usual,
    most: 1.2,
  };
}

const timed = (requestOf) => async (rig, name) => ({
  name,
  value: await timeOf(await rig.server(), requestOf(), 3),
  unit: 'ms',
});

const adviceOf = (book) => overRest(book, bodiesOf(book)[0]);

const IDLE_MS = 60_000;

/** What a game master meets between two fights: a request with default settings, on embedded Postgres. */
async function afterIdle(rig, name) {
  const server = await rig.newServer({ DATA_DIR: rig.folder() });
  const odds = bookOf('concordance', 'attack-odds');
  const broadside = { attacker: { hull: 'dwarven-citadel' }, target: { hull: 'hammership' }, count: 5, rangeFt: 300 };
  const requests = Object.entries({
    simulation: duelsOf('wayfarer'),
    odds: overRest(odds, bodyOf(odds, { ...broadside, weapon: 'heavy-catapult' })),
    advice: adviceOf(bookOf('wayfarer', 'refit-advice')),
  });
  const warm = [];
  for (const [, request] of requests) warm.push(await timeOf(server, request, 7));
  await sleep(IDLE_MS);
  const rows = [{ name: `${name}, memory`, value: (await server.ask('usage')).rssMb, unit: 'MB', most: 500 }];
  for (const [index, [part, request]] of requests.entries()) {
    rows.push(growthRow(`${name}, ${part}`, await timeOf(server, request, 1), warm[index], 2));
  }
  await server.stop();
  return rows;
}

module.exports = {
  'After a minute idle': afterIdle,
  'Odds of one shot': odds(overRest, isOneShot, 5),
  'GraphQL odds of one shot': odds(overGraphql, isOneShot, 5),
  'Odds of volleys, rams and special shot': odds(overRest, (body) => !isOneShot(body)),
  'Odds of the largest ram': largestRam,
  ...inEachBook('10,000 duels', duels),
  ...inEachBook('Ship turns after one request of 500 runs', freshTurns),
  ...inEachBook("The slowest hull's ship turn", slowestHull),
  'GraphQL, 1,000 duels': timed(() => duelsOf('wayfarer', 1000, overGraphql)),
  'Refit advice': timed(() => adviceOf(bookOf('wayfarer', 'refit-advice'))),
  'Peak memory, a job of 100,000 runs against 10,000': memoryAgainstRuns,
};
