const { call, FRESH } = require('../harness/connection');
const { httpLoad, median, run } = require('../harness/load');
const { ADJUST, bodiesOf, BOOKS, graphql, newBattle, overGraphql, overRest } = require('../harness/requests');

const SAMPLES = 60;

const CALCULATIONS = BOOKS.filter(({ calculation }) => !calculation.study).flatMap((book) => {
  const bodies = bodiesOf(book).slice(0, 3);
  return bodies.flatMap((body) =>
    book.calculation.heavy ? overRest(book, body) : [overRest(book, body), overGraphql(book, body)],
  );
});

const LOOK_UPS = [
  { path: `/v1/rulesets/wayfarer/hulls?costGp.lte=${FRESH}` },
  { path: `/v1/search?q=ballista+${FRESH}` },
  graphql(`query Q${FRESH} { hulls(ruleset: "naval") { items { id hp } } }`),
];

/** The first third of the time fills the caches and compiles the code. The second is set against the last. */
async function soak(rig, name) {
  const server = await rig.newServer();
  const samples = [];
  while (samples.length < SAMPLES) {
    const { below, path } = await newBattle(server);
    const stored = [below(`${path}/commands`, { command: ADJUST }), below(path), below(`${path}/map.svg`)];
    const others = [...LOOK_UPS, ...stored];
    const requests = CALCULATIONS.flatMap((request, index) =>
      index % 4 ? request : [request, others[(index / 4) % others.length]],
    );
    const load = httpLoad(server, requests, 8);
    await run(load, (rig.options.seconds * 300) / SAMPLES).finally(load.close);
    await call(server, below('', undefined, 'DELETE'));
    samples.push((await server.ask('usage')).rssMb);
  }
  await server.stop();
  const [middle, last] = [median(samples.slice(SAMPLES / 3, -SAMPLES / 3)), median(samples.slice(-SAMPLES / 3))];
  return {
    name,
    result: `${Math.round(last)} MB`,
    baseline: `${Math.round(middle)} MB`,
    value: last / middle,
    most: 1.05,
  };
}

module.exports = { 'Memory in a soak, the last third against the second': soak };
