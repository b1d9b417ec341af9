import type { Page } from 'playwright-core';
import { freePort } from '../postgres/server';
import { startApp, type TestApp } from '../support/app';
import { freshDatabase } from '../support/database';
import { PHONE, press, seriousFaults, useBrowser } from './browser';
import { BOOKS, seeNews, seeRound, storedDuel, useTool } from './table';

const server = { url: '' };
let app: TestApp;
let database: Awaited<ReturnType<typeof freshDatabase>>;

beforeAll(async () => {
  database = await freshDatabase();
  app = await startApp({ ...database.env, PORT: `${await freePort()}` });
  server.url = app.url;
});
afterAll(() => app.close().then(database.drop));

const browser = useBrowser(server);

type Duel = Awaited<ReturnType<typeof storedDuel>>;

async function sitDown(invitation: string, options = {}): Promise<Page> {
  const page = await browser.open(invitation, { reducedMotion: 'reduce', ...options });
  await page.getByRole('link', { name: 'To the table' }).click();
  await page.locator('.board .ship').first().waitFor();
  return page;
}

/** Gives an order, and waits until the server has taken it. */
async function give(page: Page, order: ReturnType<Page['locator']>): Promise<void> {
  const [answer] = await Promise.all([page.waitForResponse('**/commands'), order.first().click()]);
  expect(answer.status()).toBe(200);
}

/** Each player says that they are done, in every phase that the round has. */
async function finishRound({ api, battle }: Duel, players: Page[], round: number): Promise<void> {
  for (
    let now = await api.getEncounter(battle.id);
    now.state.round === round;
    now = await api.getEncounter(battle.id)
  ) {
    const at = now.state.turn.done?.includes('hale') ? 1 : 0;
    await give(players[at], players[at].getByRole('button', { name: `${['Hale', 'Mira'][at]} is done` }));
  }
}

it.each(BOOKS)('a game master and two players fight in %s, through a reload and a restart', async (book) => {
  const duel = await storedDuel(server.url, book);
  const pages = await Promise.all(duel.invitations.map((link, at) => sitDown(link, at === 2 ? PHONE : {})));
  const [gm, helm, guns] = pages;
  const sent: string[] = [];
  for (const page of pages) page.on('request', (request) => sent.push(request.url() + request.headers().referer));

  await finishRound(duel, [helm, guns], 1);
  await guns.reload();
  for (const page of pages) await seeRound(page, 2);
  expect(await guns.locator('.board-reach').count()).toBe(0);
  await guns.getByRole('tab', { name: 'Ships' }).click();
  await guns.getByText('Its figures are hidden from you.').waitFor();
  await guns.getByRole('tab', { name: 'Orders' }).click();

  await app.close();
  for (const page of pages) await page.getByText('The connection is lost').waitFor();
  app = await startApp({ ...database.env, PORT: new URL(server.url).port });
  for (const page of pages) await page.getByText('The connection is lost').waitFor({ state: 'hidden' });

  await finishRound(duel, [helm, guns], 2);
  await useTool(gm, 'Adjust a ship');
  await gm.getByLabel('Set hit points').fill('7');
  await press(gm, 'Apply');
  await helm.getByRole('tab', { name: 'Ships' }).click();
  await helm.getByText(/^7\/[\d,]+ hp/).waitFor();
  await useTool(gm, 'Finish the battle');
  await press(gm, 'Finish for good');
  await guns.getByRole('link', { name: 'Back to the campaign' }).click();
  await guns.getByText(/^7\/[\d,]+$/).waitFor();

  expect(
    [...sent, ...pages.map((page) => page.url())].filter((text) => duel.keys.some((key) => text.includes(key))),
  ).toEqual([]);
});

it('lets the helm tap to move and the guns tap to fire on their own dice, while a spectator watches', async () => {
  const duel = await storedDuel(server.url, 'concordance');
  const [gm, helm, guns] = await Promise.all(duel.invitations.map((link) => sitDown(link)));
  await useTool(gm, 'Link for spectators');
  await press(gm, 'Make the link');
  const spectator = await browser.open(await gm.getByLabel('Link', { exact: true }).inputValue());
  await press(gm, 'Close');

  await useTool(guns, 'Roll my own dice');
  await guns.locator('[data-tap="b"]').click();
  await guns
    .getByRole('dialog')
    .getByRole('button', { name: /^Fire each/ })
    .first()
    .click();
  await guns.getByRole('dialog', { name: 'Roll 1d20' }).getByRole('textbox').fill('21');
  await press(guns, 'Use this roll');
  await guns.getByRole('alert').getByText('Enter a number from 1 to 20.').waitFor();
  await guns.getByRole('textbox').fill('19');
  await press(guns, 'Use this roll');
  await guns.addLocatorHandler(guns.getByRole('dialog', { name: /^Roll \d+d(?!20)/ }), () =>
    press(guns, 'Roll it for me'),
  );
  await guns.getByRole('tab', { name: 'Log' }).click();
  await guns.getByText('d20: 19 (own)').waitFor();

  await helm.locator('.board-reach').last().click();
  await give(helm, helm.getByRole('button', { name: /^Move here/ }));
  await seeNews(spectator, /Kestrel .* ending at/);
  expect(await spectator.getByRole('navigation').count()).toBe(0);
  expect([...(await seriousFaults(helm)), ...(await seriousFaults(spectator))]).toEqual([]);

  await press(gm, 'Undo');
  await helm
    .getByRole('listitem')
    .getByText(/^Ship rating [1-9]/)
    .waitFor();
});

it("holds a player's own figures for the game master, and sends an order again after a lost request", async () => {
  const duel = await storedDuel(server.url, 'skyships');
  const [gm, guns] = await Promise.all([duel.invitations[0], duel.invitations[2]].map((link) => sitDown(link)));

  await useTool(guns, 'Another order');
  await guns.getByLabel('Order', { exact: true }).selectOption('personal-attack');
  await guns.getByLabel('Who acts').last().selectOption('mira');
  await guns.getByLabel('Weapon', { exact: true }).fill('Crossbow');
  await guns.getByLabel('Attack bonus').fill('12');
  await press(guns, 'Give the order');
  await guns.getByText('Waiting for the game master to answer.').waitFor();
  await give(gm, gm.getByRole('alert').locator('.order'));
  await seeNews(guns, 'The game master agrees.');

  await guns.route('**/commands', (route) => route.abort());
  await press(guns, 'Mira is done');
  await guns.getByText('The server did not answer.').waitFor();
  await guns.unroute('**/commands');
  await give(guns, guns.getByRole('button', { name: 'Try again' }));
  expect((await duel.api.getEncounter(duel.battle.id)).state.turn.done).toEqual(['mira']);
});
