import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { startApp } from '../../support/app';
import { useCleanUp } from '../../support/clean-up';
import { freshDataFolder, removeFolder } from '../../support/database';
import { playedCampaign } from '../../support/played-campaign';

const later = useCleanUp();

it('a copy of a stopped data folder restores everything, under a long path that is not ASCII', async () => {
  const { env, drop } = await freshDataFolder();
  const backups = `${env.DATA_DIR}-backups`;
  later(() => Promise.all([drop(), removeFolder(backups)]));
  const first = await startApp(env);
  const campaign = await playedCampaign(first);
  const contents = await campaign.contentsOn(first).finally(first.close);

  const DATA_DIR = join(backups, "Zoë's 船 100%", 'long '.repeat(25).trim());
  await cp(env.DATA_DIR, DATA_DIR, { recursive: true });
  await drop();
  const restored = await startApp({ DATA_DIR });
  later(restored.close);
  expect(await campaign.contentsOn(restored)).toEqual(contents);
  await campaign.playOn(restored);
});
