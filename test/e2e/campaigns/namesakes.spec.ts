import { RULESETS } from '../../../src/rules/registry';
import { useApp } from '../../support/app';
import { newCampaign } from '../../support/campaign';
import { begin } from '../../support/encounter';
import { specsOf } from '../../support/random-battles';
import { asJson } from '../../support/rules';

const api = useApp();
const [OURS, NONE] = [['a'], []];

describe.each(RULESETS.map((book) => [book.id, book]))("in %s, a key for the character 'lia'", (ruleset, book) => {
  const boat = asJson({ ...specsOf(book)[0], characters: [] });
  const crewed = { ...boat, characters: [{ key: 'lia', stations: ['helm'] }] };

  async function table() {
    const campaign = await newCampaign(api, { ruleset });
    const record = async (ship = crewed) => ({ shipId: (await campaign.addShip(ship)).id });
    const issue = (more = {}) => campaign.addKey('player', { characters: ['lia'], ...more });
    const reads = async ({ key }) =>
      (await campaign.as(key).get('/ships')).body.items.map(({ id }) => ({ shipId: id }));

    /** The ships whose figures the key sees. It commands on no other. */
    async function seats({ key }, path) {
      const player = campaign.as(key);
      const { ships } = (await player.get(path).expect(200)).body.state;
      for (const { key: ship } of ships.filter(({ hp }) => hp === undefined))
        await player.post(`${path}/commands`, { command: { ship, action: 'end-turn', character: 'lia' } }).expect(403);
      return ships.filter(({ hp }) => hp !== undefined).map(({ key }) => key);
    }

    /** The enemy is listed first. A battle on autopilot is kept out of range, so that nothing is revealed. */
    const start = (side, ours, theirs, more = {}) =>
      begin(campaign, {
        ships: [
          { key: 'b', side: 'pirates', ...theirs },
          { key: 'a', side, ...ours },
        ],
        rangeFt: 5000,
        dice: { seed: 'namesakes' },
        ...more,
      });

    async function fight(key, ...setup: Parameters<typeof start>) {
      const { path } = await start(...setup);
      const seen = await seats(key, path);
      await campaign.gm.delete(path).expect(204);
      return seen;
    }
    return { ...campaign, record, issue, reads, seats, start, fight };
  }

  it.each(['before', 'after'])('plays and reads its record under any side name, if issued %s it', async (when) => {
    const { record, issue, reads, fight } = await table();
    const early = when === 'before' && (await issue());
    const home = await record();
    const key = early || (await issue());
    expect(await reads(key)).toEqual([home]);
    expect(await fight(key, 'heroes', home, { ship: boat })).toEqual(OURS);
    const villain = await record();
    expect(await reads(key)).toEqual([home]);
    expect(await fight(key, 'heroes', home, villain, { autopilot: ['b'] })).toEqual(OURS);
    for (const theirs of [villain, { ship: crewed }]) {
      expect(await fight(key, 'party', home, theirs)).toEqual(OURS);
      for (const side of ['heroes', 'party']) expect(await fight(key, side, { ship: boat }, theirs)).toEqual(NONE);
    }
    expect(await reads(key)).toEqual([home]);
  });

  it('plays a ship with no record, and takes no later record for its own', async () => {
    const { record, issue, reads, start, seats, fight } = await table();
    const early = await issue();
    const { path } = await start('heroes', { ship: crewed }, { ship: boat });
    const late = await issue();
    const villain = await record();
    for (const key of [early, late]) {
      expect([await seats(key, path), await reads(key)]).toEqual([OURS, []]);
      expect(await fight(key, 'heroes', { ship: boat }, villain)).toEqual(NONE);
      expect(await fight(key, 'heroes', { ship: crewed }, { ship: crewed })).toEqual(NONE);
      expect(await fight(key, 'party', { ship: crewed }, { ship: crewed })).toEqual(OURS);
    }
  });

  it('has neither of two namesakes, and says how to name the ship', async () => {
    const { as, record, issue, reads, start, seats } = await table();
    const [villain, home] = [await record(), await record()];
    const [key, named] = [await issue(), await issue({ aboard: home.shipId })];
    expect([key.warnings, named.warnings]).toEqual([[expect.stringContaining('`aboard`')], undefined]);
    const { path } = await start('heroes', home, villain);
    expect([await seats(key, path), await reads(key)]).toEqual([NONE, []]);
    expect([await seats(named, path), await reads(named)]).toEqual([OURS, [home]]);
    const command = { ship: 'a', action: 'end-turn', character: 'lia' };
    expect((await as(key.key).post(`${path}/commands`, { command }).expect(403)).body.detail).toContain('`aboard`');
    await as(named.key)
      .post(`${path}/commands`, { command: { ship: 'a', action: 'end-turn' } })
      .expect(403);
  });

  it('learns its record from the side called party', async () => {
    const { record, issue, reads, fight } = await table();
    const villain = await record();
    const key = await issue();
    const home = await record();
    expect(await fight(key, 'Party', home, villain)).toEqual(OURS);
    expect(await reads(key)).toEqual([home]);
  });

  it.each([
    ['party', { ship: boat }, {}, NONE],
    ['party', { ship: crewed }, {}, OURS],
    ['heroes', { ship: crewed }, {}, NONE],
    ['heroes', { ship: crewed }, { autopilot: ['b'] }, NONE],
  ])('gives up for good a record that fights the %s (%#)', async (side, ours, more, seen) => {
    const { record, issue, reads, fight } = await table();
    const villain = await record();
    const key = await issue();
    expect([await fight(key, side, ours, villain, more), await reads(key)]).toEqual([seen, []]);
  });

  it('keeps its seat when a namesake joins, and gives up a record that joins against the party', async () => {
    const { gm, record, issue, reads, start, seats } = await table();
    const join = (path, source) => {
      const entrant = { key: 'c', side: 'pirates', ...source };
      return gm.post(`${path}/commands`, { command: { ship: 'a', action: 'join', entrant } }).expect(200);
    };
    const only = await record();
    const key = await issue();
    const { path } = await start('heroes', only, { ship: boat });
    await join(path, { ship: crewed });
    expect(await seats(key, path)).toEqual(OURS);
    await gm.delete(path).expect(204);
    await join((await start('party', { ship: boat }, { ship: boat })).path, only);
    expect(await reads(key)).toEqual([]);
  });

  it.each([
    ['is deleted', (gm, at) => gm.delete(at).expect(204)],
    ['is changed', (gm, at) => gm.patch(at, { ship: boat }).expect(200)],
    ['is refitted', (gm, at) => gm.post(`${at}/log`, { kind: 'refit', ship: boat }).expect(201)],
  ])('does not pass to a namesake when its record %s', async (_how, leave) => {
    const { gm, record, issue, reads, fight } = await table();
    const key = await issue();
    await leave(gm, `/ships/${(await record()).shipId}`);
    const villain = await record();
    expect([await reads(key), await fight(key, 'heroes', { ship: boat }, villain)]).toEqual([[], NONE]);
  });

  it('plays for either of two parties, unless both have a lia', async () => {
    const { issue, fight } = await table();
    const key = await issue();
    expect(await fight(key, 'party-1', { ship: crewed }, { side: 'party-2', ship: boat })).toEqual(OURS);
    expect(await fight(key, 'party-1', { ship: crewed }, { side: 'party-2', ship: crewed })).toEqual(NONE);
  });

  it('is refused an aboard that does not carry her', async () => {
    const { gm, record } = await table();
    const aboard = (await record(boat)).shipId;
    const { body } = await gm.post('/keys', { role: 'player', characters: ['lia'], aboard });
    expect([body.code, body.errors[0].path]).toEqual(['unknown-id', '/characters/0']);
    await gm.post('/keys', { role: 'player', aboard }).expect(400);
  });
});
