import { QuickSnapshots1798873000000 } from '../../../migrations/1798873000000-quick-snapshots';
import { QuickFirstAnswers1798874000000 } from '../../../migrations/1798874000000-quick-first-answers';
import { Database } from '../../../src/platform/database/database.service';
import { useApp } from '../../support/app';
import { newCampaign } from '../../support/campaign';
import { begin, note } from '../../support/encounter';

const api = useApp();

it('a battle whose snapshots were stored as json is whole after they become text, and can be undone', async () => {
  const campaign = await newCampaign(api);
  const { gm } = campaign;
  const { path, state } = await begin(campaign);
  await gm.post(`${path}/commands`, { command: { ...note('Ærø "ahoy"').command, hp: 7 } }).expect(200);
  const before = (await gm.get('/export').expect(200)).body;

  const migration = new QuickSnapshots1798873000000();
  for (const direction of ['down', 'up']) {
    await api.app.get(Database).transaction(({ orm }) => migration[direction](orm.queryRunner));
  }

  expect((await gm.get('/export').expect(200)).body).toEqual(before);
  expect((await gm.post(`${path}/undo`).expect(200)).body.state).toEqual(state);
});

it('an answer that was kept before lz4 is given again after it', async () => {
  const migration = new QuickFirstAnswers1798874000000();
  const migrate = (direction) => api.app.get(Database).transaction(({ orm }) => migration[direction](orm.queryRunner));
  await migrate('down');
  const campaign = await newCampaign(api);
  const { path } = await begin(campaign);
  const send = () => campaign.gm.post(`${path}/commands`, note()).set('idempotency-key', 'old').expect(200);
  const first = (await send()).body;
  await migrate('up');
  expect((await send()).body).toEqual(first);
});
