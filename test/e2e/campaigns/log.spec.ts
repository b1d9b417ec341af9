import { LogAnswer } from '../../../src/logbook/logbook.shapes';
import { RULESETS } from '../../../src/rules/registry';
import { answerMismatches } from '../../support/answers';
import { useApp } from '../../support/app';
import { newCampaign } from '../../support/campaign';

const api = useApp();

/** Ten hands: 20 gp a day in wages and 5 in food. */
const GALLEON = { hull: 'galleon', crew: { count: 10 } };

async function newLog(ship: object = GALLEON, ruleset = 'wayfarer') {
  const campaign = await newCampaign(api, { ruleset });
  const { gm } = campaign;
  const shipId = (await campaign.addShip(ship)).id;
  const path = `/ships/${shipId}`;
  return {
    ...campaign,
    shipId,
    path,
    post: (entry, query = '') => gm.post(`${path}/log${query}`, entry),
    write: async (entry) => (await gm.post(`${path}/log`, entry).expect(201)).body,
    undo: () => gm.post(`${path}/log/undo`),
    stored: () => Promise.all(['', path, `${path}/log`].map(async (at) => (await gm.get(at).expect(200)).body)),
  };
}

describe("a ship's log", () => {
  it.each(RULESETS.map((ruleset) => [ruleset.id, ruleset]))('sails, repairs and undoes in %s', async (id, book) => {
    const { ship, legs } = book.calculations.travel.examples[0];
    const log = await newLog({ ...ship, condition: { hp: 9 } }, id);
    const [campaign, first] = await log.stored();
    const entries = [{ kind: 'repair' }, { kind: 'voyage', legs }, { kind: 'port', days: 3 }];
    const answers = [];
    for (const entry of entries) answers.push(await log.write(entry));
    expect(answers.flatMap((answer) => answerMismatches(LogAnswer, answer))).toEqual([]);
    expect(answers[0].ship.condition.hp).toBe(first.sheet.stats.hp);
    const [, last, list] = await log.stored();
    expect(list.items).toEqual(answers.map(({ entry }) => entry));
    expect(last).toEqual(answers[2].ship);
    expect(last.day).toBeCloseTo(list.items.reduce((days, entry) => days + entry.days, 0));

    for (const { entry } of answers.reverse()) expect((await log.undo().expect(200)).body.entry).toEqual(entry);
    expect(await log.stored()).toEqual([campaign, { ...first, version: 7 }, { items: [], total: 0 }]);
    await log.undo().expect(409);
  });

  it('shows the day, the purse, the air and the wages on the record', async () => {
    const { write } = await newLog();
    await write({ kind: 'money', amountGp: 1000, note: 'A patron.' });
    const { entry, ship } = await write({ kind: 'port', days: 10 });
    expect(entry).toMatchObject({ day: 0, days: 10, wagesGp: 200, suppliesGp: 50, amountGp: -250, balanceGp: 750 });
    expect(ship).toMatchObject({ day: 10, balanceGp: 750, wagesDueDay: 10, wagesDueGp: 20 });
    expect(ship.airDaysLeft).toBe((120 * ship.sheet.stats.crewMax) / 10);
  });

  it('stores nothing for a preview, whose seed gives the same entry', async () => {
    const { post, write, stored } = await newLog({ hull: 'wasp' }, 'concordance');
    const voyage = { kind: 'voyage', legs: [{ kind: 'flow' }] };
    const before = await stored();
    const { entry, ship } = (await post(voyage, '?preview=true').expect(200)).body;
    expect(await stored()).toEqual(before);
    const written = await write({ ...voyage, dice: { seed: entry.seed } });
    expect(written.entry).toMatchObject({ ...entry, createdAt: expect.any(String) });
    expect(written.ship).toEqual({ ...ship, version: 2 });
  });

  it.each([
    [{ kind: 'port' }, 'invalid-request', '/days'],
    [{ kind: 'port', days: 1, tons: 1 }, 'invalid-request', '/tons'],
    [{ kind: 'hire', count: 1, quality: 'green' }, 'not-in-ruleset', '/quality'],
    [{ kind: 'dismiss', count: 11 }, 'invalid-request', '/count'],
    [{ kind: 'cargo', name: 'Silk', tons: -1 }, 'invalid-request', '/tons'],
    [{ kind: 'refit', weapons: [{ id: 'no-such-gun' }] }, 'unknown-id', '/weapons/0/id'],
    [{ kind: 'voyage', legs: [{ kind: 'flow' }] }, 'not-in-ruleset', '/legs/0/kind'],
    [{ kind: 'money', amountGp: 1, dice: { rolls: [{ sides: 6, value: 1 }] } }, 'dice-left-over', '/dice/rolls/0'],
  ])('refuses %j and stores nothing', async (entry, code, path) => {
    const { post, stored } = await newLog();
    const before = await stored();
    expect((await post(entry)).body).toMatchObject({ code, errors: [{ path }] });
    expect(await stored()).toEqual(before);
  });

  it('undoes around later changes, and never over them', async () => {
    const { gm, path, write, undo } = await newLog({ ...GALLEON, condition: { hp: 300 } });
    await write({ kind: 'repair' });
    await write({ kind: 'hire', count: 5 });
    await gm.patch(path, { name: 'Renamed', condition: { hp: 100 } }).expect(200);
    const { ship } = (await undo().expect(200)).body;
    expect(ship).toMatchObject({ name: 'Renamed', condition: { hp: 100 }, ship: { crew: { count: 10 } } });
    expect((await undo().expect(409)).body.detail).toContain('condition');
  });

  it('lets one of several racing entries win, and a repeated one act once', async () => {
    const { post, stored } = await newLog();
    const pay = () => post({ kind: 'money', amountGp: 5 });
    const race = await Promise.all([1, 2, 3, 4].map(() => pay().set('if-match', '"1"')));
    expect(race.map(({ status }) => status).sort()).toEqual([201, 412, 412, 412]);
    const [first, again] = await Promise.all([1, 2].map(() => pay().set('idempotency-key', 'once').expect(201)));
    expect(again.body).toEqual(first.body);
    expect(first.headers.etag).toBe('"3"');
    expect((await stored())[1].balanceGp).toBe(10);
  });

  it("keeps a log from keys that do not name its ship, and gives back its bytes with the ship's", async () => {
    const { gm, as, addKey, path, write } = await newLog();
    await write({ kind: 'port', days: 1 });
    await as((await addKey('player')).key)
      .get(`${path}/log`)
      .expect(403);
    await gm.delete(path).expect(204);
    expect((await gm.get()).body.storedBytes).toBe(0);
  });

  it.each([
    ['concordance', { hull: 'wasp' }, { kind: 'flow', shellCrossings: 1 }],
    ['naval', { hull: 'galley' }, { kind: 'water', miles: 900, propulsion: ['muscle'] }],
  ])('goes on with a %s voyage that was broken off, also after an export', async (ruleset, ship, leg) => {
    const { gm, write, post } = await newLog(ship, ruleset);
    const voyage = { kind: 'voyage', legs: [leg], dice: { seed: 'a' } };
    const whole = (await post(voyage, '?preview=true').expect(200)).body.ship;
    expect((await write({ ...voyage, days: 2 })).entry).toMatchObject({ days: 2, legs: [{ unfinished: true }] });

    const file = (await gm.get('/export').expect(200)).body;
    const copy = (await api.http.post('/v1/campaigns/import').send(file).expect(201)).body;
    const ships = `/v1/campaigns/${copy.id}/ships`;
    const key = { authorization: `Bearer ${copy.gmKey}` };
    const [{ id }] = (await api.http.get(ships).set(key).expect(200)).body.items;
    const goOn = () => api.http.post(`${ships}/${id}/log`).set(key).send({ kind: 'voyage' });
    expect((await goOn().expect(201)).body.ship).toMatchObject({ day: whole.day, balanceGp: whole.balanceGp });
    await goOn().expect(400);
  });

  it('works over GraphQL', async () => {
    const { id, shipId, gmKey } = await newLog();
    const ids = `campaignId: "${id}", shipId: "${shipId}"`;
    const { data, errors } = await api.graphql(
      `mutation {
        tried: writeLogEntry(${ids}, preview: true, input: { kind: port, days: 4 }) { ship { day } }
        kept: writeLogEntry(${ids}, input: { kind: port, days: 2 }) { entry { kind amountGp } ship { day } }
        undoLogEntry(${ids}, ifVersion: 2) { ship { day } }
      }`,
      {},
      gmKey,
    );
    expect(errors).toBeUndefined();
    expect(data).toEqual({
      tried: { ship: { day: 4 } },
      kept: { entry: { kind: 'port', amountGp: -50 }, ship: { day: 2 } },
      undoLogEntry: { ship: { day: 0 } },
    });
  });
});
