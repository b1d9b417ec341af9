const { setTimeout: sleep } = require('node:timers/promises');
const { call } = require('../harness/connection');
const { median } = require('../harness/load');

const STARTS = 3;
const SETTLE_MS = 2000;

/** From the launch to the first 200 of /health, on data that an earlier start has made. */
const starting = (settingsOf, mostSeconds, mostMb) => async (rig, name) => {
  const settings = settingsOf(rig);
  const times = [];
  let server = await rig.newServer(settings);
  while (times.length < STARTS) {
    await server.stop();
    const began = performance.now();
    server = await rig.newServer(settings);
    await call(server, { path: '/health' });
    times.push((performance.now() - began) / 1000);
  }
  await sleep(SETTLE_MS);
  const { rssMb, cpuUs } = await server.ask('usage');
  await server.stop();
  const result = `${(cpuUs / 1e6).toFixed(2)} s of CPU`;
  return [
    { name: `${name}: ready`, result, value: median(times), unit: 's', most: mostSeconds },
    { name: `${name}: resident when idle`, value: rssMb, unit: 'MB', most: mostMb },
  ];
};

module.exports = {
  'Start with DATABASE_URL': starting(() => ({}), 1.5, 200),
  'Start embedded': starting((rig) => ({ DATA_DIR: rig.folder() }), 3, 500),
};
