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
function moveIn({ id, keyId }, encounter, text = 'Seven..') {
  const played = { events: [{ text }], dice: {}, state: encounter.state, snapshot: JSON.stringify('x'.repeat(78)) };
  const visit = { campaign: { id, storedBytes: 0 }, key: { id: keyId } };
  return nextVersion(visit, encounter, { commands: 1, finished: false, previous: 1 }, played).row;
}

describe('moves that share a statement', () => {
  it('leave what the same moves leave when each has a transaction of its own', async () => {
    const playAll = async (headersOf) => {
      const { gm, encounters, storedBytes } = await campaignWith(6);
      const play = async ({ path, options }) => {
        for (let sent = 0; sent < 8; sent++) {
          const request = gm.post(`${path}/commands`, { command: options[0].command }).set(headersOf(path + sent));
          ({ options } = (await request.expect(200)).body);
        }
        const { state, version } = (await gm.get(path)).body;
        return { state, version, options, log: await wholeLog(gm, path) };
      };
      return { battles: await Promise.all(encounters.map(play)), bytes: await storedBytes() };
    };
    expect(await playAll(() => ({}))).toEqual(await playAll((name) => ({ 'idempotency-key': name })));
  });

  it('are each judged alone: by their version, their key and their campaign', async () => {
    const [ours, theirs] = [await campaignWith(4), await campaignWith(1)];
    const [plain, raced, overtaken, revoked] = ours.encounters;
    await ours.gm.post(`${overtaken.path}/commands`, note()).expect(200);
    const before = await ours.storedBytes();
    const stored = await writeMoves(database(), [
      moveIn(ours, raced, 'First..'),
      moveIn(ours, raced, 'Second.'),
      moveIn(ours, overtaken),
      moveIn({ ...ours, keyId: crypto.randomUUID() }, revoked),
      moveIn(ours, theirs.encounters[0]),
      moveIn(ours, plain),
    ]);
    expect(stored).toEqual([stored[0], !stored[0], false, false, false, true]);
    const told = await database().sql('SELECT event FROM encounter_events WHERE encounter_id = $1 AND id > $2', [
      raced.id,
      raced.lastEventId,
    ]);
    expect(told).toEqual([{ event: { text: stored[0] ? 'First..' : 'Second.' } }]);
    expect(await ours.storedBytes()).toBe(before + 200);
  });

  it("cannot pass a campaign's quota together", async () => {
    const [full, other] = [await campaignWith(2), await campaignWith(1)];
    await database().sql('UPDATE campaigns SET stored_bytes = $2 WHERE id = $1', [full.id, MOST_CAMPAIGN_BYTES - 199]);
    const moves = [...full.encounters.map((one) => moveIn(full, one)), moveIn(other, other.encounters[0])];
    expect(await writeMoves(database(), moves)).toEqual([false, false, true]);
    expect(await writeMoves(database(), moves.slice(0, 1))).toEqual([true]);
    expect(await full.storedBytes()).toBe(MOST_CAMPAIGN_BYTES - 99);
  });

  it('are all left to be tried alone if Postgres refuses one', async () => {
    const campaign = await campaignWith(2);
    const [sound, spoilt] = campaign.encounters.map((one) => moveIn(campaign, one));
    expect(await writeMoves(database(), [sound, { ...spoilt, state: '{' }])).toEqual([false, false]);
    expect(await writeMoves(database(), [sound])).toEqual([true]);
  });
});
