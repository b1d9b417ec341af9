const { get } = require('node:http');
const { setTimeout: sleep } = require('node:timers/promises');
const { call } = require('../harness/connection');
const { repeat } = require('../harness/load');
const { ADJUST, newBattle } = require('../harness/requests');

const BATTLES = 50;
const STREAMS_IN_A_BATTLE = 20;
const COMMANDS = 20;
const PATIENCE_MS = 15_000;

/** Gathers the ids of a battle's events as they come. */
function follow({ url }, { below, path, key }) {
  const headers = { accept: 'text/event-stream', authorization: `Bearer ${key}` };
  return new Promise((resolve, reject) => {
    get(url + below(`${path}/events`).path, { headers, agent: false }, (response) => {
      if (response.statusCode !== 200) return reject(new Error(`A stream answered ${response.statusCode}.`));
      const ids = [];
      let unread = '';
      response.setEncoding('utf8').on('error', () => {});
      response.on('data', (text) => {
        const lines = (unread + text).split('\n');
        unread = lines.pop();
        for (const line of lines) if (line.startsWith('id: ')) ids.push(Number(line.slice(4)));
      });
      resolve({ ids, close: () => response.destroy() });
    }).on('error', reject);
  });
}

/** Commands go to the two instances in turn. Gives the id of the last event. */
async function play(servers, { below, path, send }) {
  for (let sent = 0; sent < COMMANDS; sent++)
    await call(servers[sent % 2], below(`${path}/commands`, { command: ADJUST }));
  return (await send(path)).lastEventId;
}

async function manyStreams(rig, name) {
  const servers = [await rig.newServer(), await rig.newServer()];
  const battles = [];
  while (battles.length < BATTLES) {
    const battle = await newBattle(servers[0]);
    const streams = await Promise.all(repeat(STREAMS_IN_A_BATTLE, (index) => follow(servers[index % 2], battle)));
    battles.push({ ...battle, streams });
  }
  const lastIds = await Promise.all(battles.map((battle) => play(servers, battle)));
  const readers = battles.flatMap(({ streams }, index) =>
    streams.map((stream) => ({ ...stream, last: lastIds[index] })),
  );

  const ended = performance.now();
  while (readers.some(({ ids, last }) => ids.length < last) && performance.now() - ended < PATIENCE_MS) await sleep(10);
  const lateMs = Math.round(performance.now() - ended);
  for (const { close } of readers) close();
  for (const server of servers) await server.stop();

  const due = readers.flatMap(({ ids, last }) =>
    repeat(Math.max(last, ids.length), (index) => ids[index] === index + 1),
  );
  const result = `${due.length.toLocaleString('en')} due, the last after ${lateMs} ms`;
  return { name, result, value: due.filter((inPlace) => !inPlace).length, unit: 'lost', most: 0 };
}

module.exports = { '1,000 streams of 50 battles on two instances': manyStreams };
