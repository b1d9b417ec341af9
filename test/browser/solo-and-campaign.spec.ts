import { createClient } from '../../src/client';
import { useApp } from '../support/app';
import { calculate } from '../support/rules';
import { eventually } from '../support/eventually';
import { PHONE, press, seriousFaults, useBrowser } from './browser';
import { duelIn, openSolo, seeNews, seeRound, useTool } from './table';

const server = useApp();
const browser = useBrowser(server);

describe('a solo battle', () => {
  it('ends one turn for a double click, outlasts a reload, and asks before it starts again', async () => {
    const page = await browser.open('/solo', PHONE);
    await openSolo(page, 'wayfarer', duelIn('wayfarer'));
    await page.getByRole('button', { name: 'End the turn' }).dblclick();
    await seeRound(page, 2);
    await page.reload();
    await seeRound(page, 2);

    for (const part of [
      page.getByRole('region', { name: 'Board' }),
      page.getByRole('log'),
      page.locator('.order-footer'),
    ]) {
      const { y, height } = await part.boundingBox();
      expect([y >= 0, y + height <= PHONE.viewport.height]).toEqual([true, true]);
    }
    expect(await seriousFaults(page)).toEqual([]);

    await useTool(page, 'Start again');
    await press(page, 'Cancel');
    await seeRound(page, 2);
    await press(page, 'Undo');
    await seeRound(page, 1);
  });

  it('goes on from where it stood after the rules have changed', async () => {
    const page = await browser.open('/solo');
    await openSolo(page, 'wayfarer', duelIn('wayfarer'));
    await press(page, 'End the turn');
    await seeRound(page, 2);
    // Neither the version nor the move is one that today's rules know.
    await page.evaluate(`localStorage['skyhelm.battles'] = localStorage['skyhelm.battles']
      .replace('"rulesVersion":"', '"rulesVersion":"old-').replace('end-turn', 'retired')`);
    await page.reload();
    await press(page, 'End the turn');
    await seeRound(page, 3);
    await page.reload();
    await seeRound(page, 3);
  });

  it('is stepped through from its start', async () => {
    const page = await browser.open('/solo');
    await openSolo(page, 'concordance', { ...duelIn('concordance'), autopilot: ['a', 'b'] });
    await page.getByRole('button', { name: 'Fight again' }).waitFor();
    const shipsNow = () => page.locator('.board .ship > title').allTextContents();
    const atTheEnd = await shipsNow();

    await press(page, 'Step through the battle');
    await seeRound(page, 1);
    expect(await shipsNow()).toEqual([0, 1].map(() => expect.stringMatching(/, ([\d,]+)\/\1 hp\)$/)));
    await page.getByRole('slider').press('End');
    const hitPointsIn = (titles: string[]) => titles.map((title) => /[\d,-]+\/[\d,]+ hp/.exec(title)[0]);
    await eventually(async () => expect(hitPointsIn(await shipsNow())).toEqual(hitPointsIn(atTheEnd)));
  });

  it("keeps the enemy's declaration secret, gives hints, and takes reinforcements", async () => {
    const page = await browser.open('/solo');
    await openSolo(page, 'airships', duelIn('airships'));
    await seeNews(page, /^<b>Gull<\/b> has declared\.$/);
    await useTool(page, 'Reinforcements');
    await page.getByLabel('Name').fill('Latecomer');
    await press(page, 'Bring it in');
    await page.locator('.board').getByText('Latecomer', { exact: true }).waitFor();
    await press(page, 'Hint');
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /Wins \d+%/ })
      .first()
      .waitFor();
  });

  it('pans fifty ships without drawing them again', async () => {
    const page = await browser.open('/solo');
    const { ships, ...duel } = duelIn('concordance');
    const fleets = Array.from({ length: 50 }, (_, at) => ({ ...ships[at % 2], key: `s${at}` }));
    await openSolo(page, 'concordance', { ...duel, ships: fleets, autopilot: [] });
    const ship = page.locator('[data-ship="s0"]');
    const [before, drawnAt] = [await ship.boundingBox(), await ship.getAttribute('transform')];

    await page.mouse.move(60, 200);
    await page.mouse.down();
    await page.mouse.move(160, 240, { steps: 10 });
    expect(await ship.getAttribute('transform')).toBe(drawnAt);
    await page.mouse.up();
    const after = await ship.boundingBox();
    expect([after.x - before.x, after.y - before.y].map(Math.round)).toEqual([100, 40]);
  });
});

it('a game master founds a campaign, invites a player, sails a route and restores a backup', async () => {
  const gm = await browser.open('/campaigns');
  const go = (name: string | RegExp) => gm.getByRole('link', { name }).first().click();
  await press(gm, 'New campaign');
  await gm.getByLabel('Name').fill('<i>Bral</i>');
  await gm.getByLabel('Rulebook').selectOption('concordance');
  await press(gm, 'Create');
  await press(gm, 'I have saved it');
  await press(gm, 'Add a ship');
  await gm.getByLabel('Name').fill('Moondancer');
  await press(gm, 'Add');

  await go(/Moondancer/);
  await press(gm, 'Write an entry');
  await gm.getByLabel(/^Amount/).fill('750');
  await press(gm, 'Write it');
  await gm.getByText('leaves 750 gp').waitFor();

  await go('Players');
  await press(gm, 'Invite a player');
  await gm.getByLabel("Character's name").fill('Mira');
  await gm.getByLabel('Guns').check();
  await press(gm, 'Make the link');
  const invitation = await gm.getByLabel('Invitation link').inputValue();
  const player = await browser.open(invitation, PHONE);
  await player.getByText('You play Mira (deck and guns)').waitFor();
  // Trying the link must not cost the game master their own key.
  await gm.goto(invitation);
  await gm.getByText('You stay the game master here.').waitFor();

  await go('Chart');
  await press(gm, 'Use our own sun and Earth');
  await gm.getByLabel('Destination').selectOption('madeira');
  await press(gm, 'Put the ship here');
  await gm.locator('[data-place="mars"] text').first().click();
  await press(gm, 'Set sail');
  await gm.getByText('Moondancer is at Mars.').waitFor();
  expect(await seriousFaults(gm)).toEqual([]);

  await go('Backups');
  const [backup] = await Promise.all([gm.waitForEvent('download'), press(gm, 'Download a backup')]);
  const other = await browser.open('/campaigns');
  await press(other, 'Restore a backup');
  await other.getByLabel('Backup file').setInputFiles(await backup.path());
  await press(other, 'Restore');
  await other.getByRole('heading', { name: '<i>Bral</i>' }).waitFor();
  await other.getByRole('link', { name: /Moondancer.*Mars/ }).waitFor();
});

it("a game master fights a voyage's enemy, keeps it as a prize, and voids a payment, on a phone", async () => {
  const skyhelm = createClient({ url: server.url });
  const { id, gmKey } = await skyhelm.createCampaign({ name: 'Tonight', ruleset: 'wayfarer' });
  const api = skyhelm.book('wayfarer').campaign(id, gmKey);
  const { places } = calculate('wayfarer', 'star-system', { sample: 'sol' });
  await api.addPlaces({ places });
  await api.putHomebrewTable('ambush', {
    dice: '1d2',
    columns: ['Event'],
    rows: [{ from: 1, upTo: 2, cells: ['Pirates!'], event: { difficulty: 'easy' } }],
  });
  const ship = await api.createShip({
    name: 'Kestrel',
    ship: duelIn('wayfarer').ships[0].ship,
    placeId: 'earth',
  } as never);
  await api.writeLogEntry(ship.id, { kind: 'money', amountGp: 7500 });
  await api.writeLogEntry(ship.id, { kind: 'voyage', to: 'neptune', eventTable: 'ambush', dice: { seed: 'tonight' } });
  const log = `${server.url}/#/campaigns/${id}/ships/${ship.id}`;
  const gm = await browser.open(`/join/${id}/${gmKey}`, PHONE);
  const go = (name: string | RegExp) => gm.getByRole('link', { name }).first().click();

  await go('Chart');
  const chart = gm.getByRole('group', { name: 'Chart' });
  await chart.locator('svg[width="460"]').waitFor();
  expect(await chart.evaluate((frame) => frame.scrollWidth <= frame.clientWidth)).toBe(true);
  await gm.goto(log);
  await press(gm, /^Fight/);

  await gm.locator('.table-standing').waitFor();
  const { encounterId } = await api.getShip(ship.id);
  const [own, ...enemies] = (await api.getEncounter(encounterId)).state.ships;
  await api.sendCommand(encounterId, { command: { ship: enemies[0].key, action: 'adjust', side: own.side } });
  await useTool(gm, 'Finish');
  await gm.getByLabel(`Keep ${enemies[0].name} as a prize`).check();
  await press(gm, 'Finish for good');
  await gm.getByRole('dialog').waitFor({ state: 'detached' });
  expect((await api.listShips()).items.map(({ name }) => name)).toEqual(['Kestrel', enemies[0].name]);

  await gm.goto(log);
  const before = (await api.getShip(ship.id)).balanceGp;
  const payment = gm.getByRole('listitem').filter({ hasText: '+7,500 gp' });
  await payment.getByRole('button', { name: 'Void' }).click();
  await press(gm, 'Void it');
  await payment.getByText(/voided/).waitFor();
  expect((await api.getShip(ship.id)).balanceGp).toBeCloseTo(before - 7500, 2);
});
