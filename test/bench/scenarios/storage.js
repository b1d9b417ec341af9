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

/** `written` is a query for the JSON that such requests have stored, which the baseline then writes. */
const againstPg =
  (scriptOf, written, { least, scale = 1 } = {}) =>
  async (rig, name) => {
    const [server, url] = [await rig.server(), await rig.databaseUrl()];
    const { campaignId, requests } = await scriptOf(server);
    for (const request of requests.slice(0, 30)) await call(server, request);
    const texts = (await rowsOf(url, written, [campaignId])).map(({ text }) => text);
    const ours = tablesLoad(server, async () => (await scriptOf(server)).requests);
    const [skyhelm, pg] = await measure(rig, name, [ours, await pgLoad(url, texts, TABLES)], scale);
    return rateRow(name, skyhelm, pg, 'bare pg', least);
  };

const WRITTEN = {
  ship: 'SELECT row_to_json(ships)::text AS text FROM ships WHERE campaign_id = $1',
  entry: `SELECT json_build_array(l, s)::text AS text FROM log_entries l JOIN ships s ON s.id = l.ship_id WHERE s.campaign_id = $1`,
  command: `
    SELECT json_build_array(s.snapshot::json, e.state, e.dice, (
      SELECT json_agg(event) FROM encounter_events WHERE encounter_id = e.id AND id % e.version = s.version - 1
    ), (
      SELECT answer FROM idempotency_records WHERE campaign_id = $1 AND (answer ->> 'version')::int = s.version
    ))::text AS text
    FROM encounters e JOIN encounter_snapshots s ON s.encounter_id = e.id WHERE e.campaign_id = $1`,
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

module.exports = {
  'Stored command, wayfarer': againstPg(playing(overRest), WRITTEN.command, { least: 0.5, scale: 7 }),
  ...Object.fromEntries(
    RULESETS.filter(({ id }) => id !== 'wayfarer').map(({ id }) => [
      `Stored command, ${id}`,
      againstPg(playing(overRest, id), WRITTEN.command, { scale: 2 }),
    ]),
  ),
  'Stored command with an Idempotency-Key': againstPg(playing(safeToRetry), WRITTEN.command, { scale: 2 }),
  'GraphQL stored command': againstPg(playing(overGraphql), WRITTEN.command),
  'Stored command, the 2,000th against the 10th': lateCommand,
  'Storing a ship': againstPg(storingShips, WRITTEN.ship),
  "Writing in a ship's log": againstPg(writingLog, WRITTEN.entry),
  'Reading a ship': againstBare(shipReads, undefined, 0.5),
  'GraphQL, reading a ship': againstBare(graphqlShipReads, undefined, 0.5),
  'Listing ships, 200 against 20': tenfold(20, async (count, server) =>
    (await campaignOf(count, server)).below('/ships?limit=200'),
  ),
  'Reading a log, 200 entries against 20': tenfold(20, logPage),
  'Exporting a campaign, 200 ships against 20': tenfold(20, async (count, server) =>
    (await campaignOf(count, server)).below('/export'),
  ),
};
