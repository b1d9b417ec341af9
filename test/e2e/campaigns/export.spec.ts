import { CampaignExport } from '../../../src/campaign-files/campaign-file.shapes';
import { checksumOf } from '../../../src/campaign-files/checksum';
import { ImportService } from '../../../src/campaign-files/import.service';
import { Gate } from '../../../src/campaigns/access/gate.service';
import { unpack } from '../../../src/encounters/storage/packing';
import { Database } from '../../../src/platform/database/database.service';
import { unavailable } from '../../../src/platform/database/outage';
import { rulesetNamed, RULESETS } from '../../../src/rules/registry';
import { answerMismatches } from '../../support/answers';
import { startApp, useApp } from '../../support/app';
import { importCampaign, newCampaign } from '../../support/campaign';
import { begin, duel, GUNBOAT, wholeLog } from '../../support/encounter';
import { playOn, sampleCampaign } from '../../support/sample-campaign';

const api = useApp();

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
const withoutIds = (value) => JSON.parse(JSON.stringify(value).replace(UUID, 'id'));
const exported = async ({ gm }) => (await gm.get('/export').expect(200)).body;
const post = (file) => api.http.post('/v1/campaigns/import').send(file);
const campaignCount = async () => (await api.app.get(Database).sql('SELECT count(*) FROM campaigns'))[0];
const lastBattle = async ({ gm }) => `/encounters/${(await gm.get('/encounters')).body.items.at(-1).id}`;

describe('export and import', () => {
  it.each(RULESETS.map(({ id }) => id))('carries a %s campaign over, to play on with the same dice', async (book) => {
    const original = await sampleCampaign(api, book);
    const file = await exported(original);
    expect(answerMismatches(CampaignExport, file)).toEqual([]);
    expect(JSON.stringify(file)).not.toContain(original.gmKey);

    const copy = await importCampaign(api, file);
    const again = JSON.stringify(await exported(copy));
    for (const id of JSON.stringify(file).match(UUID)) expect(again).not.toContain(id);

    async function lifeOf(campaign) {
      const { gm } = campaign;
      const path = await lastBattle(campaign);
      const [held, spare] = (await gm.get('/ships')).body.items;
      expect(`/encounters/${held.encounterId}`).toBe(path);
      const played = [(await gm.post(`${path}/undo`, { toVersion: 2 }).expect(200)).body];
      played.push(await playOn(campaign, path, 6), await wholeLog(gm, path));
      const [fought] = (await gm.post(`${path}/finish`).expect(200)).body.ships;
      const undone = (await gm.post(`/ships/${spare.id}/log/undo`).expect(200)).body;
      const stay = { kind: 'port', days: 30, dice: { seed: 'a' } };
      const { ship } = (await gm.post(`/ships/${held.id}/log`, stay).expect(201)).body;
      return withoutIds([played, undone.entry, ...[fought, undone.ship, ship].map((one) => ({ ...one, version: 0 }))]);
    }
    expect(await lifeOf(copy)).toEqual(await lifeOf(original));
  });

  it('keeps a reaction pending, and gives back all its bytes when emptied', async () => {
    const original = await newCampaign(api);
    const characters = [{ key: 'mage', level: 11, casterLevel: 11, reactions: ['shield'] }];
    const ships = [
      { key: 'a', side: 'pirates', ship: GUNBOAT },
      { key: 'b', side: 'party', ship: { hull: 'galleon', characters } },
    ];
    const { path } = await begin(original, { ships, rangeFt: 300, autopilot: ['a'], dice: { seed: 'shield' } });
    for (let turn = 0; turn < 20 && !(await original.gm.get(path)).body.state.pending; turn++) {
      await original.gm.post(`${path}/commands`, { command: { ship: 'b', action: 'end-turn' } }).expect(200);
    }
    const copy = await importCampaign(api, await exported(original));
    const react = async (campaign) => {
      const command = { ship: 'b', action: 'react' };
      return withoutIds(
        (await campaign.gm.post(`${await lastBattle(campaign)}/commands`, { command }).expect(200)).body,
      );
    };
    expect(await react(copy)).toEqual(await react(original));
    await copy.gm.delete(await lastBattle(copy)).expect(204);
    expect((await copy.gm.get()).body.storedBytes).toBe(0);
  });

  it('lets the table play on while it reads, and shows the campaign at one moment', async () => {
    const campaign = await newCampaign(api);
    const { gm, addShip } = campaign;
    const [{ id }, sold] = [await addShip(GUNBOAT), await addShip(GUNBOAT)];
    const { path } = await begin(campaign, duel(id));
    const { write } = Gate.prototype;
    const lastStep = jest.spyOn(Gate.prototype, 'write').mockImplementationOnce(async function (...args) {
      await gm.post(`${path}/finish`).expect(200);
      await gm.delete(`/ships/${sold.id}`).expect(204);
      return write.apply(this, args);
    });
    const file = await exported(campaign).finally(() => lastStep.mockRestore());
    expect(file).toMatchObject({ ships: [{ log: [{ entry: { kind: 'battle' } }] }], encounters: [{ finished: true }] });
    expect(file).toEqual(await exported(campaign));
  });

  it('leaves nothing of an import whose last step fails', async () => {
    const file = await exported(await sampleCampaign(api, 'airships'));
    const before = await campaignCount();
    const lastStep = jest.spyOn(Gate.prototype, 'signUp').mockRejectedValueOnce(unavailable());
    await post(file).expect(503);
    lastStep.mockRestore();
    expect(await campaignCount()).toEqual(before);
  });

  it('imports a campaign that is full to its quota', async () => {
    const original = await newCampaign(api);
    const cargo = Array.from({ length: 200 }, () => ({ name: '𝔛'.repeat(200), tons: 0 }));
    const add = () => original.gm.post('/ships', { name: 'Hulk', ship: { hull: 'galleon', cargo } });
    let status;
    do ({ status } = await add());
    while (status === 201);
    expect(status).toBe(413);
    const copy = await importCampaign(api, await exported(original));
    expect((await copy.gm.get()).body.storedBytes).toBe((await original.gm.get()).body.storedBytes);
  });

  it('refuses a file of over 64 MiB or two million objects, and a forwarded request', async () => {
    const large = api.http
      .post('/v1/campaigns/import')
      .set('content-length', 64 * 1024 * 1024 + 1)
      .type('json');
    expect((await large.expect(413)).body.detail).toContain('64 MiB');
    expect((await post(`[${'{},'.repeat(2_000_000)}0]`).expect(413)).body.detail).toContain('2000000 objects');
    await post({}).set('x-forwarded-for', '192.0.2.7').expect(403);
  });

  it('is behind the sign-up guard', async () => {
    const ADMIN_KEY = 'a-long-enough-key-for-the-host';
    const guarded = await startApp({ ADMIN_KEY });
    try {
      const file = await exported(await newCampaign(guarded, {}, ADMIN_KEY));
      await guarded.http.post('/v1/campaigns/import').send(file).expect(401);
      await importCampaign(guarded, file, ADMIN_KEY);
    } finally {
      await guarded.close();
    }
  });
});

describe('an exported file', () => {
  const name = 'Étoile \uFFFD';
  let file, text;
  beforeAll(async () => {
    file = { ...(await exported(await sampleCampaign(api, 'airships'))), name };
    text = JSON.stringify(file, undefined, 2).replaceAll('\n', '\r\n');
  });
  const upload = (bytes) =>
    api.http
      .post('/v1/campaigns/import')
      .type('application/x-www-form-urlencoded')
      .serialize((body) => body)
      .send(bytes);
  const timesIn = ({ ships, encounters }) => [...ships, ...encounters].map(({ createdAt }) => createdAt);

  it('is read under any content type, and as UTF-16 with its mark', async () => {
    expect((await upload(Buffer.from(text)).expect(201)).body.name).toBe(name);
    const marked = Buffer.from(`\uFEFF${text.replace(name, 'Étoile')}`, 'utf16le');
    expect((await upload(marked).expect(201)).body.name).toBe('Étoile');
  });

  it('is refused with its line in an encoding that it does not name', async () => {
    const { body } = await upload(Buffer.from(text, 'latin1')).expect(400);
    expect(body.detail).toMatch(/^Line \d+ .*UTF-8/);
  });

  it('may have its times in another zone', async () => {
    const hourOn = (time) => new Date(Date.parse(time) + 3_600_000).toISOString().replace('Z', '+01:00');
    const moved = JSON.parse(text, (key, value) => (key === 'createdAt' ? hourOn(value) : value));
    expect(timesIn(await exported(await importCampaign(api, moved)))).toEqual(timesIn(file));
  });

  it('is a 503 while eight others wait their turn', async () => {
    let release;
    const held = new Promise<void>((resolve) => (release = resolve));
    const { store } = ImportService.prototype;
    const check = jest.spyOn(ImportService.prototype, 'store').mockImplementation(async function (...args) {
      await held;
      return store.apply(this, args);
    });
    const answers = Array.from({ length: 10 }, () => post(file).then((answer) => answer));
    const { status, headers } = await Promise.race(answers);
    release();
    const statuses = (await Promise.all(answers)).map((answer) => answer.status);
    check.mockRestore();
    expect([status, headers['retry-after']]).toEqual([503, '5']);
    expect(statuses.sort()).toEqual([...Array(9).fill(201), 503]);
  });
});

describe('a spoilt file', () => {
  let good;
  beforeAll(async () => {
    good = await exported(await sampleCampaign(api, 'wayfarer'));
    const unpacked = (text) => JSON.parse(unpack(Buffer.from(text, 'base64')));
    const battle = good.encounters[1];
    battle.events = battle.events.flatMap(unpacked);
    for (const one of battle.snapshots) one.snapshot = unpacked(one.snapshot);
    battle.checksum = checksumOf(battle);
  });

  const battleOf = (file) => file.encounters[1].snapshots.at(-1).snapshot.battle;
  const resealed = (spoil) => (file) => {
    spoil(file);
    file.encounters[1].checksum = checksumOf(file.encounters[1]);
  };
  const SNAPSHOT = '/encounters/1/snapshots/4/snapshot';

  it('gives a 409 for a flaw that only play brings out', async () => {
    const file = structuredClone(good);
    resealed(
      () =>
        (file.encounters[1].snapshots[1].snapshot.pending = {
          question: { ship: 'a', text: '', rule: '' },
          rolls: [],
          answers: [],
          command: { ship: 'a', action: 'mutiny' },
        }),
    )(file);
    const copy = await importCampaign(api, file);
    const path = await lastBattle(copy);
    await copy.gm.post(`${path}/undo`, { toVersion: 2 }).expect(200);
    await copy.gm.post(`${path}/commands`, { command: { ship: 'a', action: 'pass' } }).expect(409);
  });

  it('gives a 409 for a flaw that only finishing brings out', async () => {
    const copy = await importCampaign(api, good);
    const path = await lastBattle(copy);
    const flaw = jest.spyOn(rulesetNamed('wayfarer').combat, 'shipAfter').mockImplementation(() => {
      throw new TypeError('A part of the state is missing.');
    });
    await copy.gm.post(`${path}/finish`).expect(409);
    flaw.mockRestore();
    await copy.gm.post(`${path}/finish`).expect(200);
  });

  it.each([
    ['a newer format', (file) => Object.assign(file, { formatVersion: 3, fleets: [] }), '/formatVersion'],
    ['another kind of file', (file) => delete file.format, '/format'],
    ['a missing weapon', (file) => file.homebrew.pop(), '/ships/0/ship/weapons/0/id'],
    ['homebrew twice', (file) => file.homebrew.push(file.homebrew[0]), '/homebrew/1'],
    ['a ship twice', (file) => file.ships.push(file.ships[0]), '/ships/2'],
    ['a missing ship', (file) => file.ships.shift(), '/encounters/1/setup/ships/0/shipId'],
    ['a bad time', (file) => (file.ships[1].createdAt = '2030-02-31T00:00:00.000Z'), '/ships/1/createdAt'],
    ['a bad entry', (file) => delete file.ships[1].log[0].entry.rolls, '/ships/1/log/0/entry/rolls'],
    ['bad metadata', (file) => (file.ships[1].metadata = { token: 7 }), '/ships/1/metadata'],
    ['events that do not unpack', resealed((file) => (file.encounters[1].events = ['bm8='])), '/encounters/1/events/0'],
    ['an edited battle', (file) => battleOf(file).round++, '/encounters/1/checksum'],
    ['a gap in the events', resealed((file) => file.encounters[1].events.shift()), '/encounters/1/events/0/id'],
    ['no present', resealed((file) => file.encounters[1].snapshots.pop()), '/encounters/1/snapshots'],
    ['a ship gone from a battle', resealed((file) => battleOf(file).ships.pop()), SNAPSHOT],
    ['text for hit points', resealed((file) => (battleOf(file).ships[0].hp = 'many')), SNAPSHOT],
    ['no hit points', resealed((file) => delete battleOf(file).ships[0].hp), SNAPSHOT],
    ['an unknown status', resealed((file) => battleOf(file).ships[0].statuses.push({ id: 'doomed' })), SNAPSHOT],
  ])('with %s is refused, and nothing is stored', async (_, spoil, path) => {
    const file = structuredClone(good);
    spoil(file);
    const before = await campaignCount();
    const { status, body } = await post(file);
    expect([400, 422]).toContain(status);
    expect(body.errors[0].path).toBe(path);
    expect(await campaignCount()).toEqual(before);
  });
});
