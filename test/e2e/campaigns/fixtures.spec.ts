import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RULESETS } from '../../../src/rules/registry';
import { useApp } from '../../support/app';
import { importCampaign } from '../../support/campaign';
import { playOn } from '../../support/sample-campaign';

const api = useApp();

describe('a campaign that an earlier version exported', () => {
  it.each(RULESETS.map(({ id }) => id))('opens and plays on in %s', async (book) => {
    const file = JSON.parse(readFileSync(join(__dirname, '../../fixtures/campaigns', `${book}.json`), 'utf8'));
    const campaign = await importCampaign(api, file);
    const { gm } = campaign;
    const [ship] = (await gm.get('/ships').expect(200)).body.items;
    expect(ship).toMatchObject({ day: 10, balanceGp: file.ships[0].balanceGp, sheet: { ruleset: book } });

    const path = `/encounters/${ship.encounterId}`;
    await gm.post(`${path}/undo`).expect(200);
    expect(await playOn(campaign, path, 4)).toHaveLength(5);
    await gm.post(`${path}/autopilot`, { ship: file.encounters[1].setup.ships[0].key, enabled: true }).expect(200);
    await gm.post(`${path}/finish`).expect(200);

    const { body } = await gm.post(`/ships/${ship.id}/log`, { kind: 'port', days: 5 }).expect(201);
    expect(body.ship.day).toBe(15);
    expect((await gm.get(`/ships/${ship.id}/log`)).body.total).toBe(4);
  });
});
