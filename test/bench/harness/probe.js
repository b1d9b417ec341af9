// Loaded into each process under test, so that the benchmark can ask what it has used.
const { writeFileSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

let profiler;

const ANSWERS = {
  usage() {
    const { user, system } = process.cpuUsage();
    return { cpuUs: user + system, rssMb: process.memoryUsage.rss() / 2 ** 20 };
  },
  async startProfile() {
    profiler = new (require('node:inspector/promises').Session)();
    profiler.connect();
    await profiler.post('Profiler.enable');
    await profiler.post('Profiler.setSamplingInterval', { interval: 200 });
    await profiler.post('Profiler.start');
  },
  async saveProfile(path) {
    writeFileSync(path, JSON.stringify((await profiler.post('Profiler.stop')).profile));
    profiler.disconnect();
  },
};

if (isMainThread) {
  process.on('message', async ({ id, question, detail }) =>
    process.send({ id, answer: await ANSWERS[question](detail) }),
  );
  // Nothing outlives the benchmark, however that ends.
  process.on('disconnect', () => process.exit());
}

module.exports = { ANSWERS };
