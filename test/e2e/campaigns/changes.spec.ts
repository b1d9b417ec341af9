import { MOST_CAMPAIGN_BYTES } from '../../../src/campaigns/records/quotas';
import { MoveRunner } from '../../../src/encounters/play/move.runner';
import { Database } from '../../../src/platform/database/database.service';
import { Session } from '../../../src/platform/database/session';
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
  return { ...campaign, encounters, storedBytes };
}

const leaveRoom = ({ id }, bytes) =>
  database().sql('UPDATE campaigns SET stored_bytes = $2 WHERE id = $1', [id, MOST_CAMPAIGN_BYTES - bytes]);

/** Sends a command, and lets `interrupt` act between its read and its write. */
async function interrupted(send, interrupt) {
  const { play } = MoveRunner.prototype;
  const spy = jest.spyOn(MoveRunner.prototype, 'play').mockImplementationOnce(async function (...args) {
    await interrupt();
    return play.apply(this, args);
  });
  return Promise.resolve(send()).finally(() => spy.mockRestore());
}

describe('a command whose read is out of date by the time that it is written', () => {
  it('is refused if its key has been revoked', async () => {
    const { gm, as, addKey, encounters } = await campaignWith(1);
    const { id, key } = await addKey('gm');
    const send = () => as(key).post(`${encounters[0].path}/commands`, note());
    expect((await interrupted(send, () => gm.delete(`/keys/${id}`).expect(204))).status).toBe(401);
    expect((await gm.get(encounters[0].path)).body.version).toBe(1);
  });

  it('is refused if the battle has been finished, and keeps no answer', async () => {
    const { gm, id, encounters } = await campaignWith(1);
    const { path } = encounters[0];
    const send = () => gm.post(`${path}/commands`, note('Late')).set('idempotency-key', 'late');
    expect((await interrupted(send, () => gm.post(`${path}/finish`).expect(200))).status).toBe(409);
    expect(JSON.stringify(await wholeLog(gm, path))).not.toContain('Late');
    expect(await database().sql('SELECT FROM idempotency_records WHERE campaign_id = $1', [id])).toEqual([]);
  });

  it('is refused if the campaign has filled up', async () => {
    const campaign = await campaignWith(1);
    const send = () => campaign.gm.post(`${campaign.encounters[0].path}/commands`, note());
    expect((await interrupted(send, () => leaveRoom(campaign, 10))).status).toBe(413);
    expect(await campaign.storedBytes()).toBe(MOST_CAMPAIGN_BYTES - 10);
  });
});

describe('log entries for one ship that arrive together', () => {
  it('are all written, each on the purse that the last one left', async () => {
    const { gm, addShip } = await newCampaign(api);
    const { id } = await addShip();
    const pay = () => gm.post(`/ships/${id}/log`, { kind: 'money', amountGp: 5 }).expect(201);
    await Promise.all(Array.from({ length: 60 }, pay));
    expect((await gm.get(`/ships/${id}`)).body).toMatchObject({ balanceGp: 300, version: 61 });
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
    await database().sql('UPDATE idempotency_records SET expires_at = now() WHERE campaign_id = $1', [id]);
    expect((await send('first').expect(200)).body.version).toBe(4);
    expect((await send('first').expect(200)).body.version).toBe(4);
  });
});

describe('the statements of frequent calls', () => {
  /** Copies of one campaign's rows, each for a campaign, a ship and an encounter with the same new id. */
  const copies = (table, changes, where) => `
    INSERT INTO ${table} OVERRIDING SYSTEM VALUE SELECT (jsonb_populate_record(one::${table}, jsonb_build_object(${changes}))).*
    FROM (SELECT * FROM ${table} WHERE ${where} = $1 LIMIT 1) one, (SELECT md5(n::text)::uuid AS new FROM generate_series(1, 1000) n) others`;

  it('find their rows by index among a thousand other campaigns', async () => {
    const { id, gm, addShip, encounters } = await campaignWith(1);
    const [{ id: encounterId, path }] = encounters;
    const ship = `/ships/${(await addShip()).id}`;
    const spy = jest.spyOn(Session.prototype, 'sql');
    await gm.post(`${path}/commands`, note()).set('idempotency-key', 'once').expect(200);
    await gm.post(`${path}/undo`).expect(200);
    await gm.post(`${ship}/log`, { kind: 'money', amountGp: 5 }).expect(201);
    for (const read of [ship, path, `${path}/events`]) await gm.get(read).expect(200);
    const sent = spy.mock.calls.filter(([statement]) => typeof statement !== 'string');
    spy.mockRestore();

    await database().sql(copies('campaigns', "'id', new", 'id'), [id]);
    for (const table of ['keys', 'ships', 'encounters', 'idempotency_records']) {
      await database().sql(copies(table, "'id', new, 'campaign_id', new, 'hash', new, 'key_id', new", 'campaign_id'), [
        id,
      ]);
    }
    for (const table of ['encounter_setups', 'encounter_snapshots', 'encounter_event_pages']) {
      await database().sql(copies(table, "'encounter_id', new", 'encounter_id'), [encounterId]);
    }
    await database().sql('ANALYZE');
    expect(sent.length).toBeGreaterThan(8);
    for (const [{ text }, values] of sent) {
      expect(JSON.stringify(await database().sql(`EXPLAIN ${text}`, values))).not.toContain('Seq Scan');
    }
  });
});
