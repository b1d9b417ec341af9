import { source as axeSource } from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium } from '../support/chromium';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

export const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).first().click();

/** What axe finds serious or critical on the page as it stands. */
export async function seriousFaults(page: Page): Promise<string[]> {
  await page.evaluate(axeSource);
  const { violations } = await page.evaluate('axe.run({ preload: false, resultTypes: ["violations"] })');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** A browser for one server. A test fails if a page throws, breaks its policy, opens a native dialog or leaves the server. */
export function useBrowser(server: { url: string }) {
  let browser: Browser;
  let faults: string[];

  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser?.close());
  beforeEach(() => void (faults = []));
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults).toEqual([]);
  });

  /** Opens a route, or a whole link, as someone whose browser has kept nothing. */
  async function open(address: string, options: BrowserContextOptions = {}): Promise<Page> {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(90_000);
    context.on('weberror', (thrown) => faults.push(thrown.error().message));
    context.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    context.on('dialog', (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    context.on('request', (request) => {
      const isOurs = [`${server.url}/`, 'data:', 'blob:'].some((start) => request.url().startsWith(start));
      if (!isOurs) faults.push(request.url());
    });
    const page = await context.newPage();
    await page.goto(address.startsWith('/') ? `${server.url}/#${address}` : address);
    return page;
  }

  return { open };
}
