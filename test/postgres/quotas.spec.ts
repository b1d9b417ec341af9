import { MOST_CAMPAIGN_BYTES } from '../../src/campaigns/records/quotas';
import { MOST_STREAMS } from '../../src/encounters/live/streams.service';
import { Database } from '../../src/platform/database/database.service';
import { startApp } from '../support/app';
import { freshDatabase } from '../support/database';
import { GUNBOAT, openStream } from '../support/encounter';
import { playedCampaign } from '../support/played-campaign';

describe('two instances', () => {
  let instances, drop;

  beforeAll(async () => {
    const database = await freshDatabase();
    drop = database.drop;
    instances = await Promise.all([startApp(database.env), startApp(database.env)]);
  });
  afterAll(() => Promise.all(instances.map(({ close }) => close())).then(drop));

  /** Sends them all at once, to each instance in turn, and counts the answers by status. */
  async function tally(count, send) {
    const answers = await Promise.all(Array.from({ length: count }, (_, n) => send(instances[n % 2])));
    return answers.reduce((counts, { status }) => ({ ...counts, [status]: (counts[status] ?? 0) + 1 }), {});
  }

  it("share a campaign's limit of 200 keys", async () => {
    const campaign = await playedCampaign(instances[0]);
    expect(await tally(210, (api) => campaign.on(api).post('/keys', { role: 'viewer' }))).toEqual({
      201: 198,
      413: 12,
    });
  });

  it("share a campaign's quota of bytes", async () => {
    const campaign = await playedCampaign(instances[0]);
    const sql = (text, ...values) => instances[0].app.get(Database).sql(text, values);
    const addShip = (api) => campaign.on(api).post('/ships', { name: 'Twin', ship: GUNBOAT });
    const [{ bytes }] = await sql('SELECT bytes FROM ships WHERE id = $1', (await addShip(instances[0])).body.id);
    await sql('UPDATE campaigns SET stored_bytes = $2 WHERE id = $1', campaign.id, MOST_CAMPAIGN_BYTES - 5 * bytes);
    expect(await tally(20, addShip)).toEqual({ 201: 5, 413: 15 });
  });

  it("each cap a key's streams", async () => {
    const { id, path, gmKey } = await playedCampaign(instances[0]);
    const follow = ({ url }) => openStream(`${url}/v1/campaigns/${id}${path}/events`, gmKey);
    expect(await tally(2 * MOST_STREAMS.key + 6, follow)).toEqual({ 200: 2 * MOST_STREAMS.key, 429: 6 });
  });
});
