import { HOMEBREW_SHELVES } from '../../../src/campaigns/homebrew/homebrew.shapes';
import type { Role } from '../../../src/campaigns/access/roles';
import { rulesetNamed } from '../../../src/rules/registry';
import type { TestCampaign } from '../../support/campaign';
import { begin, duel } from '../../support/encounter';

/** A wayfarer campaign with one ship, which the player's and the viewer's keys name. */
export type Table = TestCampaign & { shipId: string };

interface AccessRow {
  /** The route below /v1/campaigns/:campaignId. */
  rest?: string;
  /** The GraphQL field that does the same. */
  graphql?: string;
  /** The least role that succeeds. */
  least: Role;
  /** It spoils nothing for other rows, and so needs no campaign of its own. */
  sharesTable?: boolean;
  body?: object | ((table: Table) => object);
  /** Makes what the call needs, and gives the ids of it by their names in the path. */
  prepare?: (table: Table) => Promise<Record<string, string>>;
}

const homebrewRows = HOMEBREW_SHELVES.flatMap(({ kind, one, many }): AccessRow[] => {
  const { id, ...body } = rulesetNamed('wayfarer').catalog.list(kind)[0];
  const prepare = async ({ gm }) => {
    expect((await gm.put(`/homebrew/${kind}/ours`, body)).ok).toBe(true);
    return { entryId: 'ours' };
  };
  const path = `/homebrew/${kind}`;
  return [
    { rest: `GET ${path}`, graphql: `homebrew${many}`, least: 'viewer' },
    { rest: `GET ${path}/:entryId`, graphql: `homebrew${one}`, least: 'viewer', prepare },
    { rest: `PUT ${path}/:entryId`, graphql: `putHomebrew${one}`, least: 'gm', prepare, body },
    { rest: `DELETE ${path}/:entryId`, graphql: `deleteHomebrew${one}`, least: 'gm', prepare },
  ];
});

/** The player's ship is awaited, and there is a command to undo. */
async function encounterOf(table: Table) {
  const commands = { autopilot: ['b'], dice: { seed: 'access' }, maxRounds: 3 };
  const { id, path } = await begin(table, duel(table.shipId, commands));
  await table.gm.post(`${path}/commands`, { command: { ship: 'a', action: 'end-turn' } }).expect(200);
  return { encounterId: id, ship: 'a' };
}

const E = '/encounters/:encounterId';
const encounterRows: AccessRow[] = [
  { rest: `GET ${E}`, graphql: 'storedEncounter', least: 'viewer' },
  { rest: `GET ${E}/hints?ship=a`, graphql: 'encounterHints', least: 'player' },
  { rest: `PATCH ${E}`, graphql: 'changeEncounter', least: 'gm', body: { name: 'Renamed' } },
  { rest: `DELETE ${E}`, graphql: 'deleteEncounter', least: 'gm' },
  {
    rest: `POST ${E}/commands`,
    graphql: 'sendCommand',
    least: 'player',
    body: { command: { ship: 'a', action: 'end-turn' } },
  },
  { rest: `POST ${E}/autopilot`, graphql: 'switchAutopilot', least: 'player', body: { ship: 'a', enabled: false } },
  { rest: `POST ${E}/undo`, graphql: 'undoEncounter', least: 'gm', body: { toVersion: 1 } },
  { rest: `POST ${E}/finish`, graphql: 'finishEncounter', least: 'gm', body: {} },
  { rest: `POST ${E}/tickets`, graphql: 'createTicket', least: 'viewer' },
  { rest: `GET ${E}/events`, graphql: 'encounterLog', least: 'viewer' },
  { graphql: 'encounterEvents', least: 'viewer' },
  { graphql: 'encounterStates', least: 'viewer' },
  { rest: `GET ${E}/map.svg`, least: 'viewer' },
];
const jobOf = (runs: number) => ({
  name: 'simulation',
  body: { ...rulesetNamed('wayfarer').combat.examples[0], runs },
});
const startJob =
  (runs: number) =>
  async ({ gm }) => ({ jobId: (await gm.post('/jobs', jobOf(runs)).expect(202)).body.id });

async function portOf({ gm }: Table) {
  await gm.put('/places/harbor', { kind: 'port' });
  return { placeId: 'harbor' };
}

/** Every route and GraphQL field of a campaign needs a row, or access.spec.ts fails. */
export const ACCESS_TABLE: AccessRow[] = [
  { rest: 'GET /', graphql: 'campaign', least: 'viewer' },
  { rest: 'PATCH /', graphql: 'changeCampaign', least: 'gm', body: { name: 'Renamed' } },
  { rest: 'DELETE /', graphql: 'deleteCampaign', least: 'gm' },

  { rest: 'GET /export', least: 'gm' },

  { rest: 'POST /keys', graphql: 'createKey', least: 'gm', body: { role: 'viewer' } },
  { rest: 'GET /key', graphql: 'ownKey', least: 'viewer' },
  { rest: 'GET /keys', graphql: 'keys', least: 'gm' },
  {
    rest: 'DELETE /keys/:keyId',
    graphql: 'revokeKey',
    least: 'gm',
    prepare: async ({ addKey }) => ({ keyId: (await addKey('viewer')).id }),
  },

  { rest: 'POST /ships', graphql: 'createShip', least: 'gm', body: { name: 'Second', ship: { hull: 'wasp' } } },
  { rest: 'GET /ships', graphql: 'ships', least: 'viewer' },
  { rest: 'GET /ships/:shipId', graphql: 'ship', least: 'viewer' },
  { rest: 'PATCH /ships/:shipId', graphql: 'changeShip', least: 'gm', body: { name: 'Renamed' } },
  { rest: 'DELETE /ships/:shipId', graphql: 'deleteShip', least: 'gm' },

  { rest: 'POST /ships/:shipId/log', graphql: 'writeLogEntry', least: 'gm', body: { kind: 'port', days: 1 } },
  { rest: 'GET /ships/:shipId/log', graphql: 'logEntries', least: 'viewer' },
  {
    rest: 'POST /ships/:shipId/log/undo',
    graphql: 'undoLogEntry',
    least: 'gm',
    prepare: async ({ gm, shipId }) => {
      await gm.post(`/ships/${shipId}/log`, { kind: 'port', days: 1 }).expect(201);
      return {};
    },
  },

  {
    rest: 'POST /ships/:shipId/log/:entryId/void',
    graphql: 'voidLogEntry',
    least: 'gm',
    body: {},
    prepare: async ({ gm, shipId }) => ({
      entryId: (await gm.post(`/ships/${shipId}/log`, { kind: 'money', amountGp: 1 }).expect(201)).body.entry.id,
    }),
  },

  { rest: 'GET /places', graphql: 'places', least: 'viewer' },
  { rest: 'POST /places', graphql: 'addPlaces', least: 'gm', body: { places: [{ id: 'new', kind: 'port' }] } },
  { rest: 'GET /places/:placeId', graphql: 'place', least: 'viewer', prepare: portOf },
  { rest: 'PUT /places/:placeId', graphql: 'putPlace', least: 'gm', prepare: portOf, body: { kind: 'port' } },
  { rest: 'DELETE /places/:placeId', graphql: 'deletePlace', least: 'gm', prepare: portOf },
  { rest: 'GET /chart.svg', graphql: 'chart', least: 'viewer' },

  { rest: 'POST /encounters', graphql: 'createEncounter', least: 'gm', body: duel() },
  { rest: 'GET /encounters', graphql: 'storedEncounters', least: 'viewer' },
  ...encounterRows.map((row) => ({ ...row, prepare: encounterOf })),
  { rest: 'POST /jobs', graphql: 'createJob', least: 'gm', body: jobOf(1) },
  { rest: 'GET /jobs', graphql: 'jobs', least: 'gm' },
  { rest: 'GET /jobs/:jobId', graphql: 'job', least: 'gm', prepare: startJob(1) },
  { rest: 'POST /jobs/:jobId/cancel', graphql: 'cancelJob', least: 'gm', prepare: startJob(1_000_000) },
  { rest: 'DELETE /jobs/:jobId', graphql: 'deleteJob', least: 'gm', prepare: startJob(1) },

  { rest: 'GET /homebrew', graphql: 'homebrew', least: 'viewer' },
  ...homebrewRows.map((row) => ({ ...row, sharesTable: true })),
];
