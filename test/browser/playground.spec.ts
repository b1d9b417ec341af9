import { RULESETS } from '../../src/rules/registry';
import { alertOf, follow, settled, tile, useBrowser } from './browser';

const { open, answerBehind } = useBrowser();

const numberIn = (text: string) => parseFloat(text.replaceAll(',', ''));
const press = async (page, name) => {
  await page.getByRole('button', { name, exact: true }).first().click();
  await settled(page);
};
const choose = async (page, label, option) => {
  await page.getByLabel(label, { exact: true }).first().selectOption(option);
  await settled(page);
};
const logOf = (page) => page.getByRole('log').textContent();

describe.each(RULESETS.map(({ id }) => id))('in %s', (ruleset) => {
  it('opens on two legal ships, and shows the sheet that its request gives', async () => {
    const page = await open(`${ruleset}/build`);
    for (const ship of ['Your ship', 'The enemy']) {
      await press(page, ship);
      const sheet = await answerBehind(page);
      expect(sheet).toMatchObject({ ruleset, legal: true });
      expect(numberIn(await tile(page, 'HP'))).toBe(sheet.stats.hp);
      expect(await page.locator('.trace li').count()).toBe(sheet.trace.length);
      expect(await page.locator('.budget').count()).toBe(sheet.budgets.length);
    }
  });

  it('labels every control, however deep it lies', async () => {
    const page = await open(`${ruleset}/build`);
    const closed = page.locator('.form details:not([open])');
    while ((await closed.count()) > 0) {
      await closed.evaluateAll((all) => all.forEach((details) => (details.open = true)));
      await page.locator('details[open] > .fold-body:empty').first().waitFor({ state: 'detached' });
    }
    const labels = await page
      .locator('input, select')
      .evaluateAll((all) => all.map(({ labels }) => labels[0]?.textContent));
    expect(labels.length).toBeGreaterThan(15);
    expect(labels.filter((label) => !label)).toEqual([]);
  });

  it("charts an attack's odds", async () => {
    const page = await open(`${ruleset}/odds`);
    expect(await alertOf(page)).toBe('');
    const odds = await answerBehind(page);
    expect(odds.expectedDamage).toBeGreaterThan(0);
    expect(numberIn(await tile(page, 'Hit'))).toBeCloseTo(odds.hitChance * 100, 0);
    expect(await page.locator('.chart .column').count()).toBeGreaterThan(0);
  });

  it('simulates a fight, and replays one of its battles', async () => {
    const page = await open(`${ruleset}/simulate`);
    expect(await tile(page, 'Battles')).toBe('500');
    const shares = [...(await page.locator('.win b').allTextContents()), await tile(page, 'Draws')];
    expect(shares.map(numberIn).reduce((a, b) => a + b)).toBeCloseTo(100);
    const [winner, ending] = await page.locator('tbody tr').first().locator('td').allTextContents();
    await page.getByRole('button', { name: 'Replay' }).first().click();
    await page.locator('.map').waitFor();
    const outcome = winner === 'Nobody' ? 'A draw' : `${winner} wins`;
    expect(await page.locator('.situation').textContent()).toBe(`${outcome}: ${ending.toLowerCase()}`);
  });

  it('plays a battle against the autopilot, and undoes it', async () => {
    const page = await open(`${ruleset}/battle`);
    const start = await logOf(page);
    for (let moves = 0; moves < 3; moves++) {
      await page.locator('.options button').first().click();
      await settled(page);
    }
    const { state, events, options } = await answerBehind(page);
    expect(events.some(({ ship }) => ship === 'gull')).toBe(true);
    expect(await page.locator('.log p').count()).toBe(events.length);
    expect(await page.locator('.options button').count()).toBe(options.length);
    expect(await page.locator('.map').getAttribute('alt')).toContain(`Round ${state.round}`);
    expect(await page.locator('.map').evaluate((map) => map.decode().then(() => map.naturalWidth))).toBe(720);
    expect(await logOf(page)).not.toBe(start);
    for (let moves = 0; moves < 3; moves++) await press(page, 'Undo');
    expect(await logOf(page)).toBe(start);
  });
});

describe('the builder', () => {
  it('shows the problems of a build, until the cause is removed', async () => {
    const page = await open('wayfarer/build');
    await press(page, 'Add to Weapons');
    const added = page.getByRole('group', { name: /^Weapons \d+$/ }).last();
    await added.getByLabel('Count').fill('40');
    await settled(page);
    expect(await page.locator('.problem').count()).toBeGreaterThan(0);
    expect(await page.locator('.budget.over').count()).toBeGreaterThan(0);
    await added.getByRole('button', { name: /^Remove/ }).click();
    await settled(page);
    expect(await page.locator('.badge').textContent()).toBe('Legal build');
  });

  it("shows the API's refusal and marks its field", async () => {
    const page = await open('wayfarer/build');
    const level = page.locator('[data-path="/ship/pilot/level"]');
    await level.fill('-4');
    await settled(page);
    expect(await alertOf(page)).toMatch(/level/);
    expect(await level.getAttribute('aria-invalid')).toBe('true');
    await level.fill('4');
    await settled(page);
    expect([await alertOf(page), await level.getAttribute('aria-invalid')]).toEqual(['', 'false']);
  });

  it('never lets a slow answer overwrite a newer one', async () => {
    const page = await open('wayfarer/build');
    const held = new Promise((resolve) => page.route('**/sheet', resolve, { times: 1 }));
    await page.getByLabel('Hull', { exact: true }).selectOption('wasp');
    const slow = await held;
    await choose(page, 'Hull', 'galleon');
    const shown = await page.locator('.tiles').textContent();
    await slow.continue();
    const { stats } = await answerBehind(page);
    expect(await page.locator('.tiles').textContent()).toBe(shown);
    expect(numberIn(await tile(page, 'HP'))).toBe(stats.hp);
  });

  it('says so when the server does not answer', async () => {
    const page = await open('wayfarer/build');
    await page.route('**/sheet', (route) => route.abort());
    await choose(page, 'Hull', 'wasp');
    expect(await alertOf(page)).toContain('did not answer');
  });

  it('copies its request', async () => {
    const page = await open('naval/build', { permissions: ['clipboard-read', 'clipboard-write'] });
    await press(page, 'Copy as curl');
    await page.getByText('Copied').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      await page.locator('.request pre').textContent(),
    );
  });
});

it('moves the progress bar only as battles are played, and stops when told', async () => {
  const page = await open('airships/simulate');
  let requests = 0;
  const third = new Promise((resolve) =>
    page.route('**/simulation', (route) => (++requests < 3 ? route.continue() : resolve(route))),
  );
  await page.getByRole('button', { name: 'Run' }).click();
  await third;
  await press(page, 'Stop');
  expect(await page.locator('progress').evaluate(({ value, max }) => [value, max])).toEqual([100, 500]);
  expect([await tile(page, 'Battles'), await alertOf(page)]).toEqual(['100', '']);
});

it('keeps a hostile name as text in every panel', async () => {
  const name = `<img src=x onerror=y>`;
  const page = await open('wayfarer/build');
  await page.getByLabel('Name', { exact: true }).first().fill(name);
  for (const tab of ['Build', 'Odds', 'Simulate', 'Battle']) {
    await follow(page, tab);
    expect(await page.locator('.card').allTextContents()).toContainEqual(expect.stringContaining(name));
    expect(await page.locator('img[src=x], [onerror]').count()).toBe(0);
  }
  expect(await page.locator('.map').getAttribute('alt')).toContain(name);
});

it('can be played by keyboard alone', async () => {
  const page = await open('skyships/build');
  const isFocused = (selector) => page.evaluate((it) => document.activeElement.matches(it), selector);
  const tabTo = async (selector) => {
    for (let presses = 0; presses < 30 && !(await isFocused(selector)); presses++) await page.keyboard.press('Tab');
  };
  await tabTo('header select');
  await page.keyboard.press('ArrowDown');
  await page.locator('a[href="#concordance/battle"]').waitFor();
  await tabTo('a[href$=battle]');
  await page.keyboard.press('Enter');
  await page.locator('.options button').first().waitFor();
  const start = await logOf(page);
  await tabTo('.options button');
  await page.keyboard.press('Enter');
  await settled(page);
  expect(await logOf(page)).not.toBe(start);
  expect(await isFocused('.options button')).toBe(true);
});

it('fits a phone in every panel', async () => {
  const page = await open('wayfarer/build', {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    colorScheme: 'dark',
  });
  for (const tab of ['Build', 'Odds', 'Simulate', 'Battle']) {
    await follow(page, tab);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const heights = await page.locator('button:visible').evaluateAll((all) => all.map((button) => button.offsetHeight));
    expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);
  }
});
