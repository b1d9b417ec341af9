const { setTimeout: sleep } = require('node:timers/promises');
const { unpack } = require('../../../dist/src/encounters/storage/packing');
const { pgLoad, rowsOf } = require('../baselines/bare-pg');
const { call, Connection, encode, FRESH } = require('../harness/connection');
const { againstBare, growthRow, httpLoad, measure, median, rateRow, repeat, tenfold } = require('../harness/load');
const { ADJUST, fleetOf, graphql, newBattle, newCampaign, RULESETS } = require('../harness/requests');

/** Tables that play at once. Each has a campaign of its own, and one request at a time. */
const TABLES = 8;
const WRITES_IN_A_CAMPAIGN = 1000;
/** If the tables are quicker than this, they set up more scripts in their own time. */
const PREPARED_A_SECOND = 4000;

const SHIPS = ['galleon', 'wasp', 'squidship', 'hammership'].map((hull) => ({
  name: `Ship ${FRESH}`,
  ship: { ...fleetOf('wayfarer')[0].ship, hull },
}));
const ENTRIES = [
  { kind: 'money', amountGp: 500, note: `A patron ${FRESH}` },
  { kind: 'port', days: 3 },
  { kind: 'voyage', legs: [{ kind: 'air', miles: 40 }] },
];

const cycle = (items, make) => repeat(WRITES_IN_A_CAMPAIGN, (index) => make(items[index % items.length]));

/** Each table sends the requests of one `script`, and then takes another. Scripts are set up between the timed runs. */
function tablesLoad(server, script) {
  const open = repeat(TABLES, () => new Connection(server.url));
  const ready = [];
  const nextScript = async () => (await script()).map((request) => encode(request)).reverse();
  const clientOn = (connection) => {
    let left = [];
    return async () => {
      if (left.length === 0) left = ready.pop() ?? (await nextScript());
      await connection.send(left.pop());
    };
  };
  return {
    server,
    clients: open.map(clientOn),
    async prepare(seconds) {
      while (ready.length < TABLES || (ready.length - TABLES) * ready[0].length < seconds * PREPARED_A_SECOND) {
        ready.push(await nextScript());
      }
    },
    close: () => open.forEach((connection) => connection.close()),
  };
}

/** `baseline` makes a load that stores the same JSON, and gives its name. */
const writesAgainst =
  (baseline) =>
  (scriptOf, written, { least, scale = 1 } = {}) =>
  async (rig, name) => {
    const [server, url] = [await rig.server(), await rig.databaseUrl()];
    const { campaignId, requests } = await scriptOf(server);
    const sample = requests.slice(0, 30);
    for (const request of sample) await call(server, request);
    const [bare, label] = await baseline(rig, await written(url, campaignId), sample);
    const ours = tablesLoad(server, async () => (await scriptOf(server)).requests);
    return rateRow(name, ...(await measure(rig, name, [ours, bare], scale)), label, least);
  };

const againstPg = writesAgainst(async (rig, texts) => [
  await pgLoad(await rig.databaseUrl(), texts, TABLES),
  'bare pg',
]);

/** node:http with one pg query for each request, which reads or stores one of these texts. */
async function oneQueryLoad(rig, texts, requests, connections) {
  const bare = await rig.bareWithPg();
  await bare.ask('learn', texts);
  return [httpLoad(bare, requests, connections), 'bare with pg'];
}

const againstOneInsert = writesAgainst((rig, texts, requests) => oneQueryLoad(rig, texts, requests, TABLES));

const againstOneSelect = (requestsOf, least) => async (rig, name) => {
  const server = await rig.server();
  const requests = await requestsOf(server);
  const answers = [];
  for (const request of requests) answers.push(JSON.stringify((await call(server, request)).json()));
  const [bare, label] = await oneQueryLoad(rig, answers, requests);
  return rateRow(name, ...(await measure(rig, name, [httpLoad(server, requests), bare])), label, least);
};

const jsonIn = (query) => async (url, campaignId) => (await rowsOf(url, query, [campaignId])).map(({ text }) => text);

const COMMANDS = `
  SELECT s.snapshot, e.state, e.dice, (
    SELECT events FROM encounter_event_pages WHERE encounter_id = e.id ORDER BY last_id OFFSET s.version - 1 LIMIT 1
  ), (
    SELECT answer FROM idempotency_records WHERE campaign_id = $1 AND (answer ->> 'version')::int = s.version
  )
  FROM encounters e JOIN encounter_snapshots s ON s.encounter_id = e.id WHERE e.campaign_id = $1`;

/** Each gives the JSON that such requests have stored, which the baseline then writes. */
const WRITTEN = {
  ship: jsonIn('SELECT row_to_json(ships)::text AS text FROM ships WHERE campaign_id = $1'),
  entry: jsonIn(
    'SELECT json_build_array(l, s)::text AS text FROM log_entries l JOIN ships s ON s.id = l.ship_id WHERE s.campaign_id = $1',
  ),
  command: async (url, campaignId) =>
    (await rowsOf(url, COMMANDS, [campaignId])).map((row) =>
      JSON.stringify(Object.values(row).map((part) => (Buffer.isBuffer(part) ? JSON.parse(unpack(part)) : part))),
    ),
};

async function storingShips(server) {
  const { id, below } = await newCampaign(server);
  return { campaignId: id, requests: cycle(SHIPS, (ship) => below('/ships', ship)) };
}

async function writingLog(server) {
  const { id, below, send } = await newCampaign(server);
  const ship = await send('/ships', SHIPS[0]);
  return { campaignId: id, requests: cycle(ENTRIES, (entry) => below(`/ships/${ship.id}/log`, entry)) };
}

/** The commands of one duel, picked from its options. On the same seed they play again. */
async function recordDuel(server, ruleset) {
  const { send, path, encounter } = await newBattle(server, ruleset);
  const commands = [];
  for (let now = encounter; now.state.status === 'active' && commands.length < 300;) {
    const { command } = commands.length % 3 === 2 ? now.options.at(-1) : now.options[0];
    now = await send(`${path}/commands`, { command });
    commands.push(command);
  }
  return commands;
}

const duels = {};

const playing =
  (requestOf, ruleset = 'wayfarer') =>
  async (server) => {
    const commands = await (duels[ruleset] ??= recordDuel(server, ruleset));
    const battle = await newBattle(server, ruleset);
    return { campaignId: battle.id, requests: commands.map((command) => requestOf(battle, command)) };
  };

const overRest = ({ below, path }, command) => below(`${path}/commands`, { command });

const safeToRetry = (battle, command) => ({ ...overRest(battle, command), headers: { 'idempotency-key': FRESH } });

const SEND_COMMAND = `mutation ($campaignId: ID!, $encounterId: ID!, $input: CommandRequest!) {
  sendCommand(campaignId: $campaignId, encounterId: $encounterId, input: $input) {
    version state { round status ships { key hp } } events { id kind text } options { label } } }`;

const overGraphql = ({ id, key, encounter }, command) =>
  graphql(SEND_COMMAND, { campaignId: id, encounterId: encounter.id, input: { command } }, key);

/** Commands 10 to 109 of a new battle take turns with commands 2,000 to 2,099 of an old one. */
async function lateCommand(rig, name) {
  const server = await rig.server();
  const sides = [];
  for (const before of [1999, 9]) {
    const load = httpLoad(server, [overRest(await newBattle(server), ADJUST)], 1);
    for (let sent = 0; sent < before; sent++) await load.clients[0]();
    sides.push({ ...load, times: [] });
  }
  for (let turn = 0; turn < 200; turn++) {
    const [{ clients, times }, began] = [sides[turn % 2], performance.now()];
    await clients[0]();
    times.push(performance.now() - began);
  }
  for (const { close } of sides) close();
  return growthRow(name, ...sides.map(({ times }) => median(times)), 1.2);
}

async function campaignOf(count, server) {
  const campaign = await newCampaign(server);
  const ships = [];
  while (ships.length < count) ships.push(await campaign.send('/ships', SHIPS[ships.length % SHIPS.length]));
  return { ...campaign, ships };
}

async function shipReads(server) {
  const { below, ships } = await campaignOf(20, server);
  return ships.map(({ id }) => below(`/ships/${id}`));
}

async function battleReads(server) {
  const battles = await Promise.all(repeat(20, () => newBattle(server)));
  return battles.map(({ below, path }) => below(path));
}

async function embeddedShipRead(rig, name) {
  const server = await rig.newServer({ DATA_DIR: rig.folder() });
  const sheets = SHIPS.map(({ ship }) => ({ path: '/v1/calculations/sheet', body: { ruleset: 'wayfarer', ship } }));
  const loads = [await shipReads(server), sheets].map((requests) => httpLoad(server, requests, 1));
  const [read, sheet] = await measure(rig, name, loads);
  return growthRow(name, 1000 / read.rate, 1000 / sheet.rate, 2);
}

async function graphqlShipReads(server) {
  const { id: campaignId, key, ships } = await campaignOf(20, server);
  const query = `query ($campaignId: ID!, $shipId: ID!) {
    ship(campaignId: $campaignId, shipId: $shipId) { id name sheet { legal stats { ac hp } } } }`;
  return ships.map(({ id: shipId }) => graphql(query, { campaignId, shipId }, key));
}

async function logPage(count, server) {
  const { below, send, ships } = await campaignOf(1, server);
  const path = `/ships/${ships[0].id}/log`;
  for (let written = 0; written < count; written++) await send(path, ENTRIES[written % ENTRIES.length]);
  return below(`${path}?limit=200`);
}

/** A campaign that is nearly full: a thousand duels, and ships with long logs. */
async function largeFile(server) {
  const { send, path } = await newBattle(server);
  for (let sent = 0; sent < 4; sent++) await send(`${path}/commands`, { command: ADJUST });
  const { id } = await send('/ships', SHIPS[0]);
  for (let written = 0; written < 99; written++) await send(`/ships/${id}/log`, ENTRIES[written % ENTRIES.length]);
  const file = await send('/export');
  const ships = repeat(50, (index) => ({ ...file.ships[0], id: `ship-${index}` }));
  return { ...file, ships, encounters: repeat(1000, () => file.encounters[0]) };
}

/** The longest that another campaign waits to read a ship. */
async function waitsDuringFiles(rig, name) {
  const server = await rig.newServer({ DATA_DIR: rig.folder() });
  const reader = httpLoad(server, await shipReads(server), 1);
  const during = async (what, request) => {
    const [connection, encoded] = [new Connection(server.url), encode(request)];
    let [answer, longestMs] = [undefined, 0];
    const work = connection.send(encoded).then(
      (bytes) => (answer = bytes),
      (error) => (answer = error),
    );
    while (!answer) {
      const began = performance.now();
      await reader.clients[0]();
      longestMs = Math.max(longestMs, performance.now() - began);
      await sleep(5);
    }
    await work.finally(() => connection.close());
    if (answer instanceof Error) throw answer;
    return [growthRow(`${name}, ${what}`, longestMs, 100, 1), answer];
  };
  try {
    const [importing, created] = await during('import', {
      path: '/v1/campaigns/import',
      body: await largeFile(server),
    });
    const { id, gmKey: key } = JSON.parse(created);
    const [exporting] = await during('export', { path: `/v1/campaigns/${id}/export`, key });
    return [importing, exporting];
  } finally {
    reader.close();
  }
}

module.exports = {
  'Stored command, wayfarer': againstPg(playing(overRest), WRITTEN.command, { least: 0.35, scale: 7 }),
  ...Object.fromEntries(
    RULESETS.filter(({ id }) => id !== 'wayfarer').map(({ id }) => [
      `Stored command, ${id}`,
      againstPg(playing(overRest, id), WRITTEN.command, { scale: 2 }),
    ]),
  ),
  'Stored command with an Idempotency-Key': againstPg(playing(safeToRetry), WRITTEN.command, { scale: 2 }),
  'GraphQL stored command': againstPg(playing(overGraphql), WRITTEN.command),
  'Stored command, the 2,000th against the 10th': lateCommand,
  'Storing a ship': againstOneInsert(storingShips, WRITTEN.ship, { least: 0.5 }),
  "Writing in a ship's log": againstOneInsert(writingLog, WRITTEN.entry, { least: 0.5 }),
  'Reading a ship': againstOneSelect(shipReads, 0.5),
  'Reading a battle': againstOneSelect(battleReads, 0.5),
  'Reading a ship on embedded Postgres, against its sheet': embeddedShipRead,
  'GraphQL, reading a ship': againstBare(graphqlShipReads, undefined, 0.5),
  'Listing ships, 200 against 20': tenfold(20, async (count, server) =>
    (await campaignOf(count, server)).below('/ships?limit=200'),
  ),
  'Reading a log, 200 entries against 20': tenfold(20, logPage),
  'Longest wait behind a full campaign on embedded Postgres': waitsDuringFiles,
  'Exporting a campaign, 200 ships against 20': tenfold(20, async (count, server) =>
    (await campaignOf(count, server)).below('/export'),
  ),
};
