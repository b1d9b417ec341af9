import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../../migrations';
import { CampaignExport } from '../../../src/campaign-files/campaign-file.shapes';
import { StoredEncounter } from '../../../src/encounters/encounter.shapes';
import { EmbeddedPostgres } from '../../../src/platform/database/embedded/embedded-postgres';
import { migrate } from '../../../src/platform/database/migrate';
import { answerMismatches } from '../../support/answers';
import { startApp, type TestApp } from '../../support/app';
import { campaignAt, importCampaign } from '../../support/campaign';
import { removeFolder } from '../../support/database';
import { wholeLog } from '../../support/encounter';
import { playOn } from '../../support/sample-campaign';

/** The rows that the first release stored, and what it answered and exported for them. */
const { tables, campaigns } = JSON.parse(
  gunzipSync(readFileSync(join(__dirname, '../../fixtures/v1/stored-data.json.gz'))).toString(),
);

const RELEASED = MIGRATIONS.slice(0, 7);

/** `more` is SQL that changes the rows before a later release sees them. */
async function restore(folder: string, more = 'SELECT') {
  const postgres = await EmbeddedPostgres.start(
    folder,
    RELEASED.map(({ name }) => name),
  );
  await migrate(postgres.options, RELEASED);
  const source = await new DataSource({ type: 'postgres', ...postgres.options }).initialize();
  for (const [table, rows] of Object.entries(tables)) {
    await source.query(`INSERT INTO ${table} OVERRIDING SYSTEM VALUE SELECT * FROM unnest($1::${table}[])`, [rows]);
  }
  for (const table of ['keys', 'ships', 'homebrew', 'log_entries', 'encounters', 'jobs']) {
    await source.query(`SELECT setval(pg_get_serial_sequence('${table}', 'seq'), max(seq)) FROM ${table}`);
  }
  await source.query("UPDATE first_answers SET expires_at = now() + interval '1 hour'");
  await source.query(more);
  await source.destroy();
  await postgres.stop();
}

const DATA_DIR = mkdtempSync(join(tmpdir(), 'skyhelm-first-release-'));
let api: TestApp;
beforeAll(async () => {
  await restore(DATA_DIR);
  api = await startApp({ DATA_DIR });
});
afterAll(() => api.close().then(() => removeFolder(DATA_DIR)));

const withoutId = ({ id, ...rest }) => rest;
const standing = ({ round, status, pending, ships }) => [round, status, pending?.ship, ships.map(({ hp }) => hp)];

it("keeps a character's key with the ship that carried them when it was issued, and not a later namesake's", async () => {
  const [{ campaign, gmKey, playerKey }] = campaigns;
  const folder = mkdtempSync(join(tmpdir(), 'skyhelm-first-release-'));
  await restore(
    folder,
    `UPDATE keys SET ships = '{}', characters = '{mira}' WHERE role = 'player';
    UPDATE ships SET spec = (spec::jsonb || '{"characters": [{"key": "mira", "stations": ["helm"]}]}')::json,
      created_at = CASE name WHEN 'Flagship' THEN timestamptz '2000-01-01' ELSE timestamptz '3000-01-01' END`,
  );
  const later = await startApp({ DATA_DIR: folder });
  try {
    const { gm, as } = campaignAt(later, campaign.id, gmKey);
    expect((await gm.get('/ships').expect(200)).body.total).toBeGreaterThan(1);
    expect((await as(playerKey).get('/ships').expect(200)).body.items).toMatchObject([{ name: 'Flagship' }]);
  } finally {
    await later.close().then(() => removeFolder(folder));
  }
});

describe.each(campaigns.map((old) => [old.ruleset, old]))('a %s campaign of the first release', (_, old) => {
  const inFolder = () => campaignAt(api, old.campaign.id, old.gmKey);

  it('keeps its keys, its job and the answers to repeated requests', async () => {
    const { gm, as } = inFolder();
    expect((await gm.get('/keys').expect(200)).body.items).toMatchObject(old.keys);
    expect((await as(old.playerKey).get('/ships').expect(200)).body.items).toMatchObject([{ name: 'Flagship' }]);
    expect((await gm.get(`/jobs/${old.job.id}`).expect(200)).body).toMatchObject(old.job);
    for (const { path, body, idempotencyKey, answer } of old.repeats) {
      expect((await gm.post(path, body).set('idempotency-key', idempotencyKey)).body).toEqual(answer);
    }
    expect((await gm.get()).body.storedBytes).toBeLessThan(old.campaign.storedBytes);
  });

  describe.each([
    ['in its data folder', inFolder],
    ['from its export', () => importCampaign(api, old.file)],
  ])('%s', (_, open) => {
    let campaign;
    let paths;
    const all = async (path) => (await campaign.gm.get(path).expect(200)).body.items;
    beforeAll(async () => {
      campaign = await open();
      paths = Object.fromEntries((await all('/encounters')).map(({ id, name }) => [name, `/encounters/${id}`]));
    });

    it('opens whole', async () => {
      const { gm } = campaign;
      const { name, houseRules } = old.campaign;
      expect((await gm.get().expect(200)).body).toMatchObject({ name, houseRules });
      expect((await all('/homebrew')).map(({ id }) => id)).toEqual(['old-faithful', 'never-used']);
      const ships = await all('/ships');
      expect(ships).toMatchObject(
        old.ships.map(({ name, ship, day, balanceGp, condition, createdAt }) => ({
          ...{ name, ship, day, balanceGp, createdAt },
          condition: { hp: condition.hp },
          sheet: { ruleset: old.ruleset },
        })),
      );
      for (const [index, { id }] of ships.entries()) {
        expect((await all(`/ships/${id}/log`)).map(withoutId)).toEqual(old.ships[index].log.map(withoutId));
      }
      for (const { name, version, finished, state, events } of old.encounters) {
        const { body } = await gm.get(paths[name]).expect(200);
        expect(answerMismatches(StoredEncounter, body)).toEqual([]);
        expect([body.version, body.finished, standing(body.state)]).toEqual([version, finished, standing(state)]);
        expect(await wholeLog(gm, paths[name])).toEqual(events);
      }
    });

    it('exports to a file that imports again', async () => {
      const { body: file } = await campaign.gm.get('/export').expect(200);
      expect(answerMismatches(CampaignExport, file)).toEqual([]);
      await importCampaign(api, file);
    });

    it('plays on, undo included', async () => {
      const { gm } = campaign;
      const path = paths['In mid-fight'];
      const [afterFirstCommand] = old.repeats.filter(({ answer }) => answer.state).slice(-1);
      expect(await playOn(campaign, path, 2)).toHaveLength(3);
      const { state } = (await gm.post(`${path}/undo`, { toVersion: 2 }).expect(200)).body;
      expect(standing(state)).toEqual(standing(afterFirstCommand.answer.state));
      await gm.post(`${path}/undo`).expect(200);
      await playOn(campaign, path, 4);
      if (paths.Paused) {
        const { body } = await gm
          .post(`${paths.Paused}/commands`, { command: { ship: 'b', action: 'react' } })
          .expect(200);
        expect(JSON.stringify(body.events)).toMatch(/shield/i);
      }
      await gm.post(`${paths.Ended}/finish`).expect(200);
      await gm.post(`${path}/finish`).expect(200);

      const [flagship, spare] = await all('/ships');
      const undone = await gm.post(`/ships/${spare.id}/log/undo`).expect(200);
      expect(undone.body.ship).toMatchObject({ day: 0, balanceGp: 5000 });
      const stay = await gm.post(`/ships/${flagship.id}/log`, { kind: 'port', days: 5 }).expect(201);
      expect(stay.body.ship.day).toBe(15);
    });

    it('gives back every byte when it is emptied', async () => {
      const { gm } = campaign;
      for (const kind of ['encounters', 'ships', 'jobs', 'homebrew/weapons']) {
        for (const { id } of await all(`/${kind}`)) await gm.delete(`/${kind}/${id}`).expect(204);
      }
      expect((await gm.get()).body.storedBytes).toBe(0);
    });
  });
});

describe("the first release's recipes, unchanged", () => {
  const folder = join(DATA_DIR, 'recipes');
  const node = async (command: string) => {
    const options = { cwd: folder, env: { SKYHELM_URL: api.url } };
    return (await promisify(execFile)(process.execPath, command.split(' '), options)).stdout;
  };

  beforeAll(() => {
    cpSync(join(__dirname, '../../fixtures/v1/recipes'), folder, { recursive: true });
    symlinkSync(join(__dirname, '../../../node_modules'), join(folder, 'node_modules'), 'junction');
  });

  it('price a ship through a generated client', async () => {
    await node(
      `node_modules/openapi-typescript/bin/cli.js ${api.url}/openapi.json --default-non-nullable=false -o skyhelm.d.ts`,
    );
    await node(
      'node_modules/typescript/bin/tsc character-sheet.ts --strict --skipLibCheck --module node16 --types node',
    );
    expect(await node('character-sheet.js')).toBe('8 hexes a round, 145100 gp, legal\nunknown-id: try tradesman\n');
  });

  it("play a shot on the table's own dice, and hear every event once", async () => {
    const output = await node('tabletop.mjs');
    const ids = [...output.matchAll(/^(\d+)\. /gm)].map(([, id]) => Number(id));
    expect(output).toMatch(/Roll 1d20 for .*Roll 4d10 for .*\(own dice\)/s);
    expect(ids).toEqual(ids.map((_, index) => index + 1));
  });

  it('pass their repeatable tests', async () => {
    expect(await node('--test --test-reporter=tap seeded.test.mjs')).toMatch(/# pass 3\n# fail 0/);
  });
});
