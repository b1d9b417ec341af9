import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import buildPage from '../../.scripts/build-page';
import { useApp } from '../support/app';
import { launchChromium } from '../support/chromium';

/** Waits until a panel is there and has all its answers. */
export async function settled(page: Page): Promise<void> {
  await page.locator('.request').first().waitFor();
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
}

export const alertOf = async (page: Page) => (await page.locator('[role=alert]').allTextContents()).join('');

/** The value of the figure with this label. */
export const tile = (page: Page, label: string) => page.locator(`dt:text-is("${label}") + dd`).textContent();

export async function follow(page: Page, tab: string): Promise<void> {
  await page.getByRole('link', { name: tab }).click();
  await page.locator(`a[aria-current]:text-is("${tab}")`).waitFor();
  await settled(page);
}

/** A server and a browser. A test fails if its page throws, breaks its policy, opens a dialog or leaves the server. */
export function useBrowser() {
  const api = useApp();
  let browser: Browser;
  let faults: string[];

  beforeAll(async () => {
    buildPage();
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  beforeEach(() => void (faults = []));
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults).toEqual([]);
  });

  async function open(address: string, options: BrowserContextOptions = {}): Promise<Page> {
    const page = await (await browser.newContext(options)).newPage();
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    page.on('dialog', (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    page.on('request', (request) => {
      if (![`${api.url}/`, 'data:'].some((start) => request.url().startsWith(start))) faults.push(request.url());
    });
    await page.goto(`${api.url}/#${address}`);
    await settled(page);
    return page;
  }

  /** Sends the request that the panel shows. */
  async function answerBehind(page: Page) {
    const [, path, body] = /^curl 'http:\/\/[^/]+(.+?)'.*?-d '(.*)'$/s.exec(
      await page.locator('.request pre').first().textContent(),
    );
    return (
      await api.http
        .post(path)
        .send(JSON.parse(body.replaceAll(`'\\''`, "'")))
        .expect(200)
    ).body;
  }

  return { open, answerBehind };
}
