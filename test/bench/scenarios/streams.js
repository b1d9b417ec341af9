const { get } = require('node:http');
const { setTimeout: sleep } = require('node:timers/promises');
const { call, Connection, encode } = require('../harness/connection');
const { growthRow, median, repeat } = require('../harness/load');
const { ADJUST, newBattle } = require('../harness/requests');

const BATTLES = 50;
const STREAMS_IN_A_BATTLE = 20;
const COMMANDS = 20;
const PATIENCE_MS = 15_000;

const TABLES = 200;
const SCREENS_AT_A_TABLE = 4;
/** Each table sends a command this often, which is brisk play. */
const PAUSE_MS = 2000;

/** Gathers the ids of a battle's events as they come, and calls `onEvent` for each. */
function follow({ url }, { below, path, key }, onEvent = () => {}) {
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
        for (const line of lines.filter((line) => line.startsWith('id: '))) {
          ids.push(Number(line.slice(4)));
          onEvent();
        }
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

/** A table whose screens follow its battle. `play` gives the time from sending a command until the last screen has news. */
async function tableAt(server, battle) {
  const [connection, command] = [
    new Connection(server.url),
    battle.below(`${battle.path}/commands`, { command: ADJUST }),
  ];
  const waiting = [];
  const screens = await Promise.all(
    repeat(SCREENS_AT_A_TABLE, (index) =>
      follow(server, { ...battle, key: battle.playerKey }, () => waiting[index]?.()),
    ),
  );
  return {
    async play() {
      const began = performance.now();
      const heard = Promise.all(screens.map((_, index) => new Promise((resolve) => (waiting[index] = resolve))));
      const late = sleep(PATIENCE_MS, undefined, { ref: false }).then(() => NaN);
      const [ms] = await Promise.all([
        Promise.race([heard.then(() => performance.now() - began), late]),
        connection.send(encode(command)),
      ]);
      if (Number.isNaN(ms)) throw new Error('A command never reached a screen.');
      return ms;
    },
    close: () => [connection, ...screens].forEach((open) => open.close()),
  };
}

/** The median wait while all tables play, evenly spread over each pause. The first round warms up. */
async function waitAt(server, battles, rounds) {
  const tables = [];
  try {
    for (const battle of battles) tables.push(await tableAt(server, battle));
    const waits = [];
    for (let round = 0; round <= rounds; round++) {
      const times = await Promise.all(tables.map(({ play }, index) => sleep((index * PAUSE_MS) / TABLES).then(play)));
      if (round > 0) waits.push(...times);
    }
    return median(waits);
  } finally {
    for (const { close } of tables) close();
    await server.stop();
  }
}

async function commandToScreens(rig, name) {
  const [server, bare] = [await rig.newServer(), await rig.bareStreams()];
  const battles = [];
  while (battles.length < TABLES) {
    const battle = await newBattle(server);
    battles.push({ ...battle, playerKey: (await battle.send('/keys', { role: 'player' })).key });
  }
  const sample = await newBattle(server);
  await bare.ask('learn', (await sample.send(`${sample.path}/commands`, { command: ADJUST })).events);
  const rounds = Math.ceil(3 * rig.options.seconds);
  return growthRow(name, await waitAt(server, battles, rounds), await waitAt(bare, battles, rounds), 3);
}

module.exports = {
  '1,000 streams of 50 battles on two instances': manyStreams,
  "From a command to the players' screens, with 200 tables": commandToScreens,
};
