import { MOST_CAMPAIGN_BYTES } from '../../../src/campaigns/records/quotas';
import { Stages } from '../../../src/encounters/play/stages.service';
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

const writeAll = (to, moves) => writeMoves(to, moves, 'skip');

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
  it('leave what the same moves leave when each is read and written alone', async () => {
    const playAll = async () => {
      const campaigns = [];
      for (const battles of [3, 1, 1, 1]) campaigns.push(await campaignWith(battles));
      const play = async ({ gm, path, options }, at) => {
        for (let sent = 0; sent < 8; sent++) {
          const body = { command: options[0].command };
          const headers = (sent + at) % 2 === 0 ? { 'idempotency-key': path + sent } : {};
          const send = async () => (await gm.post(`${path}/commands`, body).set(headers).expect(200)).body;
          const answer = await send();
          if (headers['idempotency-key'] && sent > 3) expect(await send()).toEqual(answer);
          ({ options } = answer);
        }
        const { state, version } = (await gm.get(path)).body;
        return { state, version, options, log: await wholeLog(gm, path) };
      };
      const tables = campaigns.flatMap(({ gm, encounters }) => encounters.map((one) => ({ ...one, gm })));
      const battles = await Promise.all(tables.map(play));
      return { battles, bytes: await Promise.all(campaigns.map(({ storedBytes }) => storedBytes())) };
    };
    const together = await playAll();
    // With no stage in memory, each move reads all that it rests on.
    const forgetting = jest.spyOn(Stages.prototype, 'cached').mockReturnValue(undefined);
    expect(together).toEqual(await playAll().finally(() => forgetting.mockRestore()));
  });

  it('are each judged alone: by their version, their key, their campaign and its quota', async () => {
    const tables = [];
    while (tables.length < 7) tables.push(await campaignWith(1));
    const [plain, overtaken, revoked, stranger, theirs, full, nearlyFull] = tables;
    await overtaken.gm.post(`${overtaken.encounters[0].path}/commands`, note()).expect(200);
    await leaveRoom(full, 99);
    await leaveRoom(nearlyFull, 100);
    const before = await Promise.all(tables.map(({ storedBytes }) => storedBytes()));
    const stored = await writeAll(database(), [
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

  it('keep an answer only with its move, and a repeat holds up no other', async () => {
    const [fresh, repeating, stale, unmarked] = await Promise.all([1, 1, 1, 1].map(campaignWith));
    const marked = (move) => ({ ...move, idempotency_key: 'mark', request_hash: 'hash', answer: '{"n":1}' });
    await repeating.gm.post('/keys', { role: 'viewer' }).set('idempotency-key', 'mark').expect(201);
    const moves = [moveIn(fresh), moveIn(repeating), { ...moveIn(stale), version: 9 }].map(marked);
    expect(await writeAll(database(), [...moves, moveIn(unmarked)])).toEqual([true, false, false, true]);
    const kept = await database().sql(
      `SELECT key_id, campaign_id, answer, round(extract(epoch FROM expires_at - now()) / 3600)::int AS hours
      FROM first_answers WHERE request_hash = 'hash'`,
    );
    expect(kept).toEqual([{ key_id: fresh.keyId, campaign_id: fresh.id, answer: { n: 1 }, hours: 24 }]);
  });

  it('are all left to be tried alone if Postgres refuses one', async () => {
    const [sound, spoilt] = [moveIn(await campaignWith(1)), moveIn(await campaignWith(1))];
    expect(await writeAll(database(), [sound, { ...spoilt, state: '{' }])).toEqual([false, false]);
    expect(await writeAll(database(), [sound])).toEqual([true]);
  });

  it('read no rows of other campaigns, though their plan was made while there were few', async () => {
    const moves = [moveIn(await campaignWith(1)), moveIn(await campaignWith(1))];
    for (const move of moves) move.dropped_version = 1;
    const stale = moves.map((move) => ({ ...move, version: 9 }));
    const rowsRead = await database().transaction(async (session) => {
      await session.sql('ANALYZE campaigns, keys, encounters, encounter_snapshots');
      // Postgres settles on a plan after five runs.
      for (let run = 0; run < 8; run++) await writeAll(session, stale);
      await session.sql(ADD_CAMPAIGNS, [1000]);
      const [before] = await session.sql(ROWS_READ);
      expect(await writeAll(session, moves)).toEqual([true, true]);
      const [after] = await session.sql(ROWS_READ);
      return after.rows - before.rows;
    });
    expect(rowsRead).toBeGreaterThan(0);
    expect(rowsRead).toBeLessThan(50);
  });
});

describe('moves of one campaign that arrive together', () => {
  it('act once between them if they share an Idempotency-Key', async () => {
    const { gm, encounters } = await campaignWith(6);
    for (const { path } of encounters) await gm.post(`${path}/commands`, note()).expect(200);
    const send = ({ path }) => gm.post(`${path}/commands`, note()).set('idempotency-key', 'shared');
    const answers = await Promise.all(encounters.map(send));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 422, 422, 422, 422, 422]);
    const versions = (await gm.get('/encounters')).body.items.map(({ version }) => version);
    expect(versions).toEqual(answers.map(({ status }) => (status === 200 ? 3 : 2)));
  });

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

describe('an Idempotency-Key on a later command', () => {
  it('is refused if it is too long, and serves again once it has expired', async () => {
    const { gm, id, encounters } = await campaignWith(1);
    const send = (mark) => gm.post(`${encounters[0].path}/commands`, note()).set('idempotency-key', mark);
    expect((await send('first').expect(200)).body.version).toBe(2);
    await send('x'.repeat(256)).expect(400);
    expect((await send('second').expect(200)).body.version).toBe(3);
    await database().sql('UPDATE first_answers SET expires_at = now() WHERE campaign_id = $1', [id]);
    expect((await send('first').expect(200)).body.version).toBe(4);
    expect((await send('first').expect(200)).body.version).toBe(4);
  });
});
