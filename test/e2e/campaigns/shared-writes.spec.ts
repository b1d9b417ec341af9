import { MOST_CAMPAIGN_BYTES } from '../../../src/campaigns/records/quotas';
import { nextVersion } from '../../../src/encounters/storage/append';
import { writeMoves } from '../../../src/encounters/storage/move-rows';
import { Database } from '../../../src/platform/database/database.service';
import { useApp } from '../../support/app';
import { newCampaign } from '../../support/campaign';
import { begin, duel, note, wholeLog } from '../../support/encounter';

const api = useApp();

const database = () => api.app.get(Database);

async function campaignWith(battles: number) {
  const campaign = await newCampaign(api);
  const encounters = [];
  while (encounters.length < battles) {
    encounters.push(await begin(campaign, duel(undefined, { dice: { seed: `seed ${encounters.length}` } })));
  }
  const storedBytes = async () => (await campaign.gm.get()).body.storedBytes;
  return { ...campaign, encounters, storedBytes, keyId: (await campaign.gm.get('/keys')).body.items[0].id };
}

/** A second version that adds 100 bytes: 80 of snapshot and 20 of events. */
function moveIn({ id, keyId, encounters }, encounter = encounters[0]) {
  const played = {
    events: [{ text: 'Seven..' }],
    dice: {},
    state: encounter.state,
    snapshot: JSON.stringify('x'.repeat(78)),
  };
  const visit = { campaign: { id, storedBytes: 0 }, key: { id: keyId } };
  return nextVersion(visit, encounter, { commands: 1, finished: false, previous: 1 }, played).row;
}

const leaveRoom = ({ id }, bytes) =>
  database().sql('UPDATE campaigns SET stored_bytes = $2 WHERE id = $1', [id, MOST_CAMPAIGN_BYTES - bytes]);

const ADD_CAMPAIGNS = `
  WITH added AS (
    INSERT INTO campaigns SELECT gen_random_uuid(), 'Other', 'wayfarer', '[]', 1, 1, 0, now() FROM generate_series(1, $1)
    RETURNING id
  ), keyed AS (
    INSERT INTO keys (id, campaign_id, hash, role, ships, characters, created_at)
    SELECT gen_random_uuid(), id, id, 'gm', '{}', '{}', now() FROM added
  ), begun AS (
    INSERT INTO encounters (id, campaign_id, ruleset, version, commands, last_event_id, finished, dice, state, bytes, created_at)
    SELECT id, id, 'wayfarer', 1, 0, 0, false, '{}', '{}', 0, now() FROM added
  )
  INSERT INTO encounter_snapshots (encounter_id, version, snapshot, bytes) SELECT id, 1, '{}', 2 FROM added`;

const ROWS_READ = 'SELECT sum(seq_tup_read + idx_tup_fetch)::int AS rows FROM pg_stat_xact_user_tables';

describe('moves that share a statement', () => {
  it('leave what the same moves leave when each has a transaction of its own', async () => {
    const playAll = async (headersOf) => {
      const campaigns = [];
      for (const battles of [3, 1, 1, 1]) campaigns.push(await campaignWith(battles));
      const play = async (gm, { path, options }) => {
        for (let sent = 0; sent < 8; sent++) {
          const request = gm.post(`${path}/commands`, { command: options[0].command }).set(headersOf(path + sent));
          ({ options } = (await request.expect(200)).body);
        }
        const { state, version } = (await gm.get(path)).body;
        return { state, version, options, log: await wholeLog(gm, path) };
      };
      const battles = await Promise.all(
        campaigns.flatMap(({ gm, encounters }) => encounters.map((one) => play(gm, one))),
      );
      return { battles, bytes: await Promise.all(campaigns.map(({ storedBytes }) => storedBytes())) };
    };
    expect(await playAll(() => ({}))).toEqual(await playAll((name) => ({ 'idempotency-key': name })));
  });

  it('are each judged alone: by their version, their key, their campaign and its quota', async () => {
    const tables = [];
    while (tables.length < 7) tables.push(await campaignWith(1));
    const [plain, overtaken, revoked, stranger, theirs, full, nearlyFull] = tables;
    await overtaken.gm.post(`${overtaken.encounters[0].path}/commands`, note()).expect(200);
    await leaveRoom(full, 99);
    await leaveRoom(nearlyFull, 100);
    const before = await Promise.all(tables.map(({ storedBytes }) => storedBytes()));
    const stored = await writeMoves(database(), [
      moveIn(overtaken),
      moveIn({ ...revoked, keyId: crypto.randomUUID() }),
      moveIn(stranger, theirs.encounters[0]),
      moveIn(plain),
      moveIn(full),
      moveIn(nearlyFull),
    ]);
    expect(stored).toEqual([false, false, false, true, false, true]);
    const growth = await Promise.all(tables.map(async ({ storedBytes }, at) => (await storedBytes()) - before[at]));
    expect(growth).toEqual([100, 0, 0, 0, 0, 0, 100]);
  });

  it('are all left to be tried alone if Postgres refuses one', async () => {
    const [sound, spoilt] = [moveIn(await campaignWith(1)), moveIn(await campaignWith(1))];
    expect(await writeMoves(database(), [sound, { ...spoilt, state: '{' }])).toEqual([false, false]);
    expect(await writeMoves(database(), [sound])).toEqual([true]);
  });

  it('read no rows of other campaigns, though their plan was made while there were few', async () => {
    const moves = [moveIn(await campaignWith(1)), moveIn(await campaignWith(1))];
    for (const move of moves) move.dropped_version = 1;
    const stale = moves.map((move) => ({ ...move, version: 9 }));
    const rowsRead = await database().transaction(async (session) => {
      await session.sql('ANALYZE campaigns, keys, encounters, encounter_snapshots');
      // Postgres settles on a plan after five runs.
      for (let run = 0; run < 8; run++) await writeMoves(session, stale);
      await session.sql(ADD_CAMPAIGNS, [1000]);
      const [before] = await session.sql(ROWS_READ);
      expect(await writeMoves(session, moves)).toEqual([true, true]);
      const [after] = await session.sql(ROWS_READ);
      return after.rows - before.rows;
    });
    expect(rowsRead).toBeGreaterThan(0);
    expect(rowsRead).toBeLessThan(50);
  });
});

describe('moves of one campaign that arrive together', () => {
  it("cannot pass the campaign's quota together", async () => {
    const full = await campaignWith(4);
    const sendNote = ({ path }) => full.gm.post(`${path}/commands`, note());
    const before = await full.storedBytes();
    await sendNote(full.encounters[0]).expect(200);
    const bytesOfOne = (await full.storedBytes()) - before;
    for (const encounter of full.encounters.slice(1)) await sendNote(encounter).expect(200);
    await leaveRoom(full, Math.floor(2.5 * bytesOfOne));
    const answers = await Promise.all(full.encounters.map(sendNote));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 413, 413]);
    expect(await full.storedBytes()).toBeLessThanOrEqual(MOST_CAMPAIGN_BYTES);
  });
});
