const { mkdirSync } = require('node:fs');
const { resolve } = require('node:path');
const { call, Connection, encode } = require('./connection');

const CONNECTIONS = 16;
const ROUNDS = 3;
/** About as many calls as V8 needs to optimise the code. */
const WARM_AFTER = 10_000;

const repeat = (length, make) => Array.from({ length }, (_, index) => make(index));

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/**
 * A load is `{server, clients, close}`. Each client is a function that does one piece of work. It may also have
 * `prepare`, for what must be ready before a run of so many seconds and is no part of the work.
 */
function httpLoad(server, requests, connections = CONNECTIONS) {
  const encoded = requests.map(encode);
  const open = repeat(connections, () => new Connection(server.url));
  let next = 0;
  return {
    server,
    clients: open.map((connection) => () => connection.send(encoded[next++ % encoded.length])),
    close: () => open.forEach((connection) => connection.close()),
  };
}

/** Keeps every client busy for so long. */
async function run({ server, clients, prepare }, seconds) {
  await prepare?.(seconds);
  const cpuUs = async () => (await server?.ask('usage'))?.cpuUs;
  const [cpuBefore, began] = [await cpuUs(), performance.now()];
  let done = 0;
  const keepBusy = async (client) => {
    do {
      await client();
      done++;
    } while (performance.now() - began < seconds * 1000);
  };
  await Promise.all(clients.map(keepBusy));
  return { done, rate: (done * 1000) / (performance.now() - began), cpuUs: ((await cpuUs()) - cpuBefore) / done };
}

async function warmUp(load, seconds) {
  let done = 0;
  for (let spell = 0; spell < 2 && done < WARM_AFTER; spell++) done += (await run(load, seconds)).done;
}

async function saveProfile(load, { profile, seconds }, name) {
  mkdirSync(profile, { recursive: true });
  await load.prepare?.(seconds);
  await load.server.ask('startProfile');
  await run(load, seconds);
  await load.server.ask('saveProfile', resolve(profile, `${name.replace(/\W+/g, '-')}.cpuprofile`));
}

/**
 * The loads take turns, so that a slow spell of the machine falls on all alike, and each gets the median of its turns.
 * A `scale` above 1 adds turns, and a load's `share` shortens its time. They are closed afterwards.
 */
async function measure({ options }, name, loads, scale = 1) {
  const timeOf = ({ share = 1 }) => options.seconds * scale * share;
  const rounds = ROUNDS * Math.ceil(scale);
  const turns = loads.map(() => []);
  try {
    for (const load of loads) await warmUp(load, timeOf(load) / 2);
    for (let round = 0; round < rounds; round++) {
      for (const [index, load] of loads.entries()) turns[index].push(await run(load, timeOf(load) / rounds));
    }
    if (options.profile) await saveProfile(loads[0], options, name);
  } finally {
    for (const load of loads) await load.close();
  }
  return turns.map((results) => {
    const [rate, cpuUs] = ['rate', 'cpuUs'].map((figure) => median(results.map((result) => result[figure])));
    return { rate, cpuUs, speed: options.cpu && loads.every(({ server }) => server) ? 1 / cpuUs : rate };
  });
}

/** The bare server, given Skyhelm's own answers to these requests. */
async function bareLoad(rig, requests) {
  const [server, bare] = [await rig.server(), await rig.bare()];
  const connection = new Connection(server.url);
  const answers = [];
  try {
    for (const request of requests) answers.push(String(await connection.send(encode(request))));
  } finally {
    connection.close();
  }
  await bare.ask('learn', answers);
  return { ...httpLoad(bare, requests), share: 0.5 };
}

/** A row for Skyhelm's rate as a part of a baseline's. */
const rateRow = (name, ours, theirs, baseline, least) => ({
  name,
  result: `${Math.round(ours.rate).toLocaleString('en')}/s, ${Math.round(ours.cpuUs).toLocaleString('en')} µs`,
  baseline: `${baseline}: ${Math.round(theirs.rate).toLocaleString('en')}/s`,
  value: ours.speed / theirs.speed,
  least,
});

/** The scenario that sets these requests against bare node:http. `requestsOf` may need the server. */
const againstBare =
  (requestsOf, least, scale = 1) =>
  async (rig, name) => {
    const server = await rig.server();
    const requests = await requestsOf(server);
    const bare = await bareLoad(rig, requests);
    const [ours, theirs] = await measure(rig, name, [httpLoad(server, requests), bare], scale);
    return rateRow(name, ours, theirs, 'bare', least);
  };

/** The median time of one request, sent alone. */
async function timeOf(server, request, times = 5) {
  const taken = [];
  while (taken.length < times) taken.push((await call(server, request)).ms);
  return median(taken);
}

const growthRow = (name, largeMs, usualMs, most = 12) => ({
  name,
  result: `${largeMs.toFixed(2)} ms`,
  baseline: `${usualMs.toFixed(2)} ms`,
  value: largeMs / usualMs,
  most,
});

/** The scenario that sets a request at ten times `size` against one at `size`. */
const tenfold = (size, requestsOf) => async (rig, name) => {
  const server = await rig.server();
  const loads = [];
  for (const count of [size * 10, size]) loads.push(httpLoad(server, [await requestsOf(count, server)].flat(), 1));
  const [large, usual] = await measure(rig, name, loads, 0.25);
  const ms = ({ rate, cpuUs }) => (rig.options.cpu ? cpuUs / 1000 : 1000 / rate);
  return growthRow(name, ms(large), ms(usual));
};

module.exports = {
  ...{ againstBare, bareLoad, httpLoad, measure, run, tenfold, timeOf },
  ...{ growthRow, median, rateRow, repeat },
};
