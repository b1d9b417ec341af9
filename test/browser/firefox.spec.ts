import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer, { type Browser } from 'puppeteer-core';
import { useApp } from '../support/app';
import { storedDuel } from './table';

const server = useApp();
let firefox: Browser;

// Playwright drives only its own build of Firefox, and WebDriver BiDi drives Debian's.
beforeAll(async () => {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['firefox-esr', 'firefox'].map((name) => join(folder, name)),
  );
  const executablePath = process.env.FIREFOX ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('This test needs Firefox. Put it on the PATH, or set FIREFOX to its path.');
  firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    timeout: 90_000,
    defaultViewport: { width: 1280, height: 800 },
  });
});
afterAll(() => firefox?.close());

it('in Firefox, plays a solo battle through a reload, and a stored one by invitation', async () => {
  const page = await firefox.newPage();
  page.setDefaultTimeout(90_000);
  const faults: unknown[] = [];
  page.on('pageerror', (error) => faults.push(error));
  const see = (text: string) => page.locator(`::-p-text(${text})`).wait();
  const press = (text: string) =>
    page.locator(`::-p-xpath((//button|//a)[not(@aria-disabled="true")][contains(., "${text}")])`).click();

  await page.goto(`${server.url}/#/solo`);
  await press('Wayfarer');
  await press('End the turn');
  await see('Round 2');
  await page.reload();
  await see('Round 2');
  await press('Hint');
  await see('Wins ');

  const { api, battle, invitations } = await storedDuel(server.url, 'concordance');
  await page.goto(`${server.url}/#${invitations[1]}`);
  await press('To the table');
  await page.locator('.board-reach:last-of-type').click();
  await page.locator('[data-facing]').click();
  await press('Hale is done');
  await see('Done so far: Hale');
  await api.sendCommand(battle.id, { command: { ship: 'a', action: 'end-turn' } });
  await see('Round 2');
  expect(faults).toEqual([]);
});
