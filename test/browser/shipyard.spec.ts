import type { Page } from 'playwright-core';
import { RULESETS } from '../../src/rules/registry';
import { useApp } from '../support/app';
import { PHONE, press, seriousFaults, useBrowser } from './browser';

const api = useApp();
const { open } = useBrowser(api);

const sheetOf = (page: Page) => page.getByRole('region', { name: 'Sheet' });
const keptShips = (page: Page) => page.evaluate(() => JSON.parse(localStorage['skyhelm.ships']).state.items);
const keptShip = async (page: Page) => (await keptShips(page))[0].ship;

async function startShip(book: string, way: string, name: RegExp, options = {}): Promise<Page> {
  const page = await open(`/shipyard?book=${book}`, options);
  await press(page, new RegExp(way));
  await page.locator('.offer').filter({ hasText: name }).first().click();
  await page.getByLabel("The ship's name").waitFor();
  return page;
}

it('keeps a ship through a rename, a reload, Back and a new tab, and asks the server nothing for an edit', async () => {
  const page = await startShip('concordance', 'A bare hull', /^Squid Ship/);
  await page.evaluate(() => document.fonts.ready);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const name = '<img src=x onerror=y>';
  await page.getByLabel("The ship's name").fill(name);
  await press(page, 'Add weapon');
  await press(page, /^Light Ballista/);
  const armed = async (tab: Page) => {
    await sheetOf(tab).getByRole('heading', { name }).waitFor();
    return sheetOf(tab).locator('section p > strong').allTextContents();
  };
  const weapons = ['Heavy Catapult.', '2 × Medium Ballista.', 'Piercing Ram.', 'Light Ballista.'];
  expect((await armed(page)).sort()).toEqual(weapons.sort());
  expect(await sheetOf(page).textContent()).toContain('3 hexes in space, 60/240 ft in air');
  expect(requests).toEqual([]);

  await page.reload();
  await page.getByRole('link', { name: 'Compendium' }).click();
  await page.getByRole('heading', { name: 'Compendium' }).waitFor();
  await page.goBack();
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  for (const one of [page, tab]) expect((await armed(one)).sort()).toEqual(weapons);
  await tab.getByLabel("The ship's name").fill('Gull');
  await sheetOf(page).getByRole('heading', { name: 'Gull' }).waitFor();
});

it.each(RULESETS.map(({ id }) => id))(
  'in %s, adding and removing a row of any list gives the earlier ship',
  async (book) => {
    const page = await startShip(book, 'A finished ship', book === 'wayfarer' ? /^Squidship/ : /./);
    await press(page, 'Add character');
    await press(page, 'Design your own');
    const closed = page.locator('.workbench-form details:not([open]) > summary');
    while (await closed.evaluateAll((all) => all.map((summary) => summary.click()).length)) {
      await page.waitForFunction(() => !document.querySelector('details[open] > summary:only-child'));
    }
    const before = await keptShip(page);
    const adders = await page.locator('.workbench-form button', { hasText: /^(Add|Choose) / }).elementHandles();
    expect(adders.length).toBeGreaterThan(8);
    for (const adder of adders) {
      const list = await adder.evaluate((button) => (button.click(), button.closest('[data-path]').dataset.path));
      if (await adder.getAttribute('aria-haspopup')) await page.locator('.offer').first().dispatchEvent('click');
      expect({ list, ship: await keptShip(page) }).not.toEqual({ list, ship: before });
      const rows = page.locator(`[data-path="${list}"]`).first().locator('> .form-row, > .row > .form-item');
      await rows.last().locator('[aria-label^=Remove]').first().dispatchEvent('click');
      expect({ list, ship: await keptShip(page) }).toEqual({ list, ship: before });
    }
  },
);

it('says what a choice would break, puts a plain message beside a wrong value, and undoes it', async () => {
  const page = await startShip('naval', 'A finished ship', /^Sailing Ship/, { ...PHONE, colorScheme: 'dark' });
  const before = await keptShip(page);
  const count = page.getByLabel('Count').first();
  await count.fill('0');
  expect(await count.evaluate((box) => [box.ariaInvalid, box.nextElementSibling.firstChild.textContent])).toEqual([
    'true',
    'This must be at least 1.',
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(await seriousFaults(page)).toEqual([]);
  await press(page, 'Undo');
  expect(await keptShip(page)).toEqual(before);

  await count.fill('200');
  await page.getByRole('alert').filter({ hasText: 'mount' }).first().getByRole('button').click();
  await page.getByRole('dialog').getByText("Skyhelm's ruling.").waitFor();
  await page.keyboard.press('Escape');

  await press(page, 'Add weapon');
  await page
    .getByText(/^Breaks a rule/)
    .first()
    .waitFor();
  expect(await seriousFaults(page)).toEqual([]);
});

it('passes a ship on by link, by file and into another book, after a failed request too', async () => {
  const page = await startShip('wayfarer', 'A finished ship', /^Hammership/);
  const ship = await keptShip(page);
  await press(page, /^Speed/);
  await page.getByRole('dialog').getByText('Movement Rating 2 + Helm Rating 5 = 7').waitFor();
  await page.keyboard.press('Escape');
  expect(await seriousFaults(page)).toEqual([]);

  await press(page, 'Share');
  const friend = await open(await page.getByLabel('Link').inputValue());
  await press(friend, 'Keep a copy');
  expect(await keptShip(friend)).toEqual(ship);

  await page.route('**/exports/*', (route) => route.abort());
  await press(page, 'Foundry');
  await page.getByRole('alert').getByText('The server did not answer').waitFor();
  await page.unrouteAll();
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Try again')]);
  await friend.goto(`${api.url}/#/shipyard?book=wayfarer`);
  await press(friend, /A file/);
  await friend.getByLabel('File', { exact: true }).setInputFiles(await file.path());
  await press(friend, 'Keep this ship');
  expect((await keptShips(friend)).map((kept) => kept.ship)).toEqual([ship, ship]);

  await press(page, 'Close');
  await press(page, 'Convert');
  await page.getByLabel('Into').selectOption('concordance');
  await press(page, 'Keep as a new ship');
  expect((await keptShips(page))[0]).toMatchObject({ book: 'concordance', ship: { hull: 'hammership' } });
});

it("builds with a campaign's homebrew, saves to its record, and starts its battle", async () => {
  const { id, gmKey: key } = (await api.http.post('/v1/campaigns').send({ name: 'Tonight', ruleset: 'wayfarer' })).body;
  const call = (method: string, path: string) =>
    api.http[method](`/v1/campaigns/${id}${path}`).auth(key, { type: 'bearer' });
  const wasp = (await api.http.get('/v1/rulesets/wayfarer/hulls/wasp')).body;
  await call('put', '/homebrew/hulls/star-cutter')
    .send({ ...wasp, id: 'star-cutter', name: 'Star cutter', hp: 333 })
    .expect(201);
  const record = (
    await call('post', '/ships').send({ name: 'Moth', ship: { hull: 'star-cutter' }, condition: { hp: 100 } })
  ).body;

  const page = await open('/');
  const items = [{ id, key, book: 'wayfarer', name: 'Tonight', role: 'gm' }];
  await page.evaluate((state) => (localStorage['skyhelm.campaigns'] = JSON.stringify({ state, version: 0 })), {
    items,
  });
  await page.reload();
  await page.goto(`${api.url}/#/shipyard/campaign/${id}/${record.id}`);
  await sheetOf(page).getByText('333').waitFor();
  await page.getByRole('region', { name: 'Damage' }).getByLabel('Hit points').fill('');
  await press(page, 'Add weapon');
  await press(page, /^Light Ballista/);
  await press(page, 'Save to a campaign');
  await press(page, 'Save');
  await page.getByText('Moth is saved to Tonight.').waitFor();
  const saved = (await call('get', `/ships/${record.id}`)).body;
  expect([saved.ship.weapons.at(-1), saved.condition]).toEqual([{ id: 'light-ballista' }, { hp: 333 }]);

  await page.getByRole('link', { name: 'Take it to a fight' }).click();
  await press(page, 'Start in the campaign');
  await press(page, /^Start (the battle|anyway)/);
  await page.waitForURL(/battles/);
  expect((await call('get', `/ships/${record.id}`)).body.encounterId).toBe(page.url().split('/').at(-1));
});
