import type { Page } from 'playwright-core';
import { RULESETS } from '../../src/rules/registry';
import { useApp } from '../support/app';
import { PHONE, press, seriousFaults, useBrowser } from './browser';

const api = useApp();
const { open } = useBrowser(api);

const conclusionOf = (page: Page) => page.locator('.conclusion').textContent();
const openTool = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const keptBattle = (page: Page) => page.evaluate(() => JSON.parse(localStorage['skyhelm.battles']).state.items[0]);

describe('the first screen', () => {
  it('takes at most 250 kB, and a book comes only when it is chosen', async () => {
    const page = await open('/');
    await page.getByRole('heading', { level: 1 }).waitFor();
    await page.evaluate(() => document.fonts.ready);
    const loaded = () =>
      page.evaluate(() =>
        ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type).map((entry) => entry.toJSON())),
      );
    const books = async () =>
      (await loaded()).flatMap(({ name }) =>
        RULESETS.filter(({ id }) => name.includes(`/app/${id}-`)).map(({ id }) => id),
      );
    expect((await loaded()).reduce((sum, { transferSize }) => sum + transferSize, 0)).toBeLessThan(250_000);
    expect(await seriousFaults(page)).toEqual([]);

    await page.getByRole('link', { name: 'Play a battle' }).press('Enter');
    await page.getByLabel('Naval').waitFor();
    expect(await books()).toEqual([]);
    await page.getByLabel('Naval').press('Space');
    await page.getByRole('button', { name: 'Play solo' }).waitFor();
    expect(await books()).toEqual(['naval']);
  });
});

describe('the compendium', () => {
  it('marks an old answer when a search fails or hangs, and recovers', async () => {
    const page = await open('/compendium?q=ballista', PHONE);
    await page
      .getByRole('link', { name: /Ballista/ })
      .first()
      .waitFor();
    expect(await seriousFaults(page)).toEqual([]);

    await page.route('**/search?*', () => undefined);
    await page.getByLabel('Search').fill('caravel');
    await page.getByText('Loading the results').waitFor();
    await page.route('**/search?*', (route) => route.abort());
    await page.getByLabel('Search').fill('galleon');
    await page.getByRole('alert').getByText('The server did not answer').waitFor();
    expect(await page.getByRole('link', { name: /Ballista/ }).count()).toBe(0);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await press(page, 'Try again');

    await page.route('**/app/wayfarer-*', (route) => route.abort());
    await page.getByRole('link', { name: /^Wayfarer · hull Galleon/i }).click();
    await page.getByRole('alert').waitFor();
    await page.unrouteAll();
    await press(page, 'Try again');
    await page.getByText('30,000 gp').waitFor();
    expect(await seriousFaults(page)).toEqual([]);
  });
});

describe('preparing a fight', () => {
  it.each(RULESETS.map(({ id }) => id))('in %s gives odds with their working, and a simulation', async (book) => {
    const page = await open(`/prepare?book=${book}`);
    await page.getByLabel('Battles').selectOption('20');
    await press(page, 'Simulate');
    expect(await conclusionOf(page)).toMatch(/It lasts about \d+ round/);
    const rates = await page.locator('.rate strong').allTextContents();
    expect(rates.reduce((sum, rate) => sum + parseInt(rate), 0)).toBe(100);
    await openTool(page, 'Odds');
    await page
      .getByText(/\d+ \+ \d+ = \d+ against/)
      .first()
      .waitFor();
    expect(await conclusionOf(page)).toMatch(/^It hits \d+% of the time/);
  });

  it('keeps the setup, never shows the result of another, and stops when told', async () => {
    const page = await open('/prepare?book=naval', { colorScheme: 'dark' });
    await page.getByLabel('Battles').selectOption('20');
    await press(page, 'Simulate');
    await conclusionOf(page);
    expect(await seriousFaults(page)).toEqual([]);
    await page.getByLabel('Wind from').selectOption('East');
    expect(await page.locator('.conclusion').count()).toBe(0);

    await page.getByLabel('Battles').selectOption('2000');
    await press(page, 'Simulate');
    await page.waitForFunction(() => document.querySelector('progress')?.value > 0);
    await press(page, 'Stop');
    await page.locator('progress').waitFor({ state: 'detached' });

    await press(page, 'Add a side');
    await press(page, /^Rowboat/);
    await page.reload();
    await press(page, 'Play solo');
    await page.getByRole('dialog').getByText('Rowboat is unarmed').waitFor();
    await press(page, 'Fight anyway');
    await page.waitForURL(/solo/);
    const { setup } = await keptBattle(page);
    expect(setup).toMatchObject({ windFrom: 1, autopilot: ['black-gull', 'rowboat'] });
    expect(setup.ships.map(({ side }) => side)).toEqual(['party', 'pirates', 'navy']);
  });

  it('builds opponents, and advises on a refit', async () => {
    const page = await open('/prepare?book=airships');
    await openTool(page, 'Opponents');
    await press(page, 'Build opponents');
    await press(page, 'Fight them');
    await press(page, 'Replace the enemy');
    await page.getByRole('group', { name: 'Black Gull' }).waitFor({ state: 'detached' });
    await openTool(page, 'Refit');
    await press(page, 'Find a refit');
    expect(await conclusionOf(page)).toMatch(/^For [\d,]+ gp|^Keep your gold/);
  });
});
