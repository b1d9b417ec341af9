import type { Locator, Page } from 'playwright-core';
import { useApp } from '../support/app';
import { useBrowser } from './browser';
import { duelIn, openSolo, seeNews, seeRound } from './table';

const server = useApp();
const browser = useBrowser(server);

const MOST_TABS = 80;

/** Tabs on to a control, from a focus that the last step must have left somewhere on the page. */
async function tabTo(control: Locator): Promise<void> {
  const page = control.page();
  await control.waitFor();
  await page.waitForFunction(() => document.activeElement !== document.body);
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    const way = await control.evaluate((wanted) => {
      const at = document.activeElement;
      if (wanted === at) return undefined;
      return at.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
    });
    if (!way) return;
    await page.keyboard.press(way);
  }
  throw new Error(`The keyboard does not reach ${control}.`);
}

async function enter(within: Page | Locator, name: string | RegExp): Promise<void> {
  const button = within.getByRole('button', { name, exact: true }).first();
  await tabTo(button);
  await button.and(button.page().locator(':not([aria-disabled=true])')).waitFor();
  await button.page().keyboard.press('Enter');
}

/** An order is taken only once the one before it has settled. */
async function order(page: Page, name: string | RegExp): Promise<void> {
  await page.locator('.order-footer [aria-disabled=false]').first().waitFor();
  await enter(page, name);
}

it('builds a ship by keyboard alone', async () => {
  const page = await browser.open('/shipyard?book=wayfarer');
  const dialog = page.getByRole('dialog');
  const sheet = page.getByRole('region', { name: 'Sheet' });
  await page.getByRole('button', { name: /A bare hull/ }).waitFor();
  await page.keyboard.press('Tab');
  await enter(page, /A bare hull/);
  await tabTo(dialog.getByLabel('Search'));
  await page.keyboard.type('galleon');
  await enter(dialog, /^Galleon/);

  await tabTo(page.getByLabel("The ship's name"));
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type('Gull');
  await sheet.getByRole('heading', { name: 'Gull' }).waitFor();
  for (const weapon of [/^Light Ballista/, /^Heavy Ballista/]) {
    await enter(page, 'Add weapon');
    await enter(dialog, weapon);
    await sheet.getByText(weapon).first().waitFor();
  }
  await enter(page, /^Remove Heavy Ballista/);
  await sheet.getByText(/^Heavy Ballista/).waitFor({ state: 'detached' });
  await enter(page, 'Add character');
  await page.waitForFunction(() => JSON.parse(localStorage['skyhelm.ships']).state.items[0].ship.characters);
});

it('plays a whole turn by keyboard alone: a move, a shot, a reaction to the answer, and the next turn', async () => {
  const page = await browser.open('/solo');
  const mage = { key: 'ann', name: 'Ann', level: 5, casterLevel: 5, reactions: ['shield'] };
  const gunboat = { hull: 'squidship', pilot: { level: 9 }, weapons: [{ id: 'heavy-ballista', loaded: true }] };
  const [a, b] = duelIn('wayfarer').ships;
  const ships = [
    { ...a, ship: { ...gunboat, characters: [mage] } },
    { ...b, ship: gunboat, skill: 'green' },
  ];
  await openSolo(page, 'wayfarer', { ships, rangeFt: 600, autopilot: ['b'], dice: { mode: 'average' } });
  await seeRound(page, 1);
  await page.keyboard.press('Tab');

  await enter(page, 'Move');
  await tabTo(page.getByLabel('Go to'));
  await page.keyboard.press('W');
  await order(page, /^Face /);
  await seeNews(page, /^Kestrel (flies|turns)/);
  await enter(page, 'Attack');
  await order(page, /^Fire every/);
  await seeNews(page, /with Heavy Ballista/);
  await order(page, 'End the turn');
  await enter(page, /^Ann powercasts Shield/);
  await seeRound(page, 2);
  await tabTo(page.getByRole('button', { name: 'End the turn' }));
});
