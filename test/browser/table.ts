import type { Page } from 'playwright-core';
import { createClient } from '../../src/client';
import { rulesetNamed } from '../../src/rules/registry';

/** Near enough for the first round's shots. */
const RANGES = { skyships: 150, concordance: 300, wayfarer: 300, naval: 100, airships: 60 };

export const BOOKS = Object.keys(RANGES) as (keyof typeof RANGES)[];

export const duelIn = (book: keyof typeof RANGES) => ({
  rangeFt: RANGES[book],
  dice: { seed: 'table' },
  autopilot: ['b'],
  ships: rulesetNamed(book).combat.examples[0].ships.map(({ ship }, at) => ({
    ...[
      { key: 'a', name: 'Kestrel', side: 'party' },
      { key: 'b', name: '<b>Gull</b>', side: 'pirates' },
    ][at],
    ship,
  })),
});

/** A stored duel in which Hale has the helm and Mira the guns, and the route of each one's invitation. */
export async function storedDuel(url: string, book: keyof typeof RANGES) {
  const skyhelm = createClient({ url });
  const { id, gmKey } = await skyhelm.createCampaign({ name: 'Tonight', ruleset: book });
  const api = skyhelm.book(book).campaign(id, gmKey);
  const { ships, ...setup } = duelIn(book);
  const characters = [
    { key: 'hale', name: 'Hale', hp: 200, stations: ['helm'] },
    { key: 'mira', name: 'Mira', hp: 200, stations: ['guns', 'deck'] },
  ];
  const { ship, ...own } = ships[0];
  const record = await api.createShip({ name: 'Kestrel', ship: { ...ship, characters } } as never);
  const battle = await api.createEncounter({ ...setup, ships: [{ ...own, shipId: record.id }, ships[1]] } as never);
  const invite = async (character: string) => (await api.createKey({ role: 'player', characters: [character] })).key;
  const keys = [gmKey, await invite('hale'), await invite('mira')];
  return { api, battle, keys, invitations: keys.map((key) => `/join/${id}/${key}`) };
}

/** Puts a solo battle into the browser's store, as the screen that prepares one does, and opens it. */
export async function openSolo(page: Page, book: string, setup: object): Promise<void> {
  const kept = JSON.stringify({ state: { items: [{ id: 'one', book, name: 'A skirmish', setup }] }, version: 0 });
  await page.evaluate(`localStorage.setItem('skyhelm.battles', ${JSON.stringify(kept)}); location.hash = '/solo/one'`);
  await page.reload();
}

export const seeRound = (page: Page, round: number) =>
  page.locator('.table-standing').getByText(`Round ${round}`, { exact: true }).waitFor();

export const seeNews = (page: Page, text: string | RegExp) => page.getByRole('log').getByText(text).last().waitFor();

export async function useTool(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name: 'Tools' }).click();
  await page.getByRole('menu').getByText(name).click();
}
