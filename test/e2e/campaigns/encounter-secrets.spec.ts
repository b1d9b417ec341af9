import { RULESETS } from '../../../src/rules/registry';
import { useApp } from '../../support/app';
import { importCampaign, newCampaign } from '../../support/campaign';
import { begin, duel, GUNBOAT, openStream, wholeLog } from '../../support/encounter';

const api = useApp();
const SEED = 'a-secret-seed';

/** The first ship is the player's. */
async function table(ruleset, { ships: [ours, ...others], ...setup }, grant = (id): object => ({ ships: [id] })) {
  const campaign = await newCampaign(api, { ruleset });
  const { ship, ...entrant } = ours;
  const { id } = await campaign.addShip(ship);
  const { key } = await campaign.addKey('player', grant(id));
  const viewer = campaign.as((await campaign.addKey('viewer')).key);
  const first = await begin(campaign, {
    ...setup,
    ships: [{ ...entrant, shipId: id }, ...others],
    dice: { seed: SEED },
  });
  return { ...campaign, key, player: campaign.as(key), viewer, first, path: first.path };
}

describe.each(RULESETS.map((book) => [book.id, book.combat.examples[0]]))('secrets in %s', (ruleset, setup) => {
  const [ours, theirs] = setup.ships.map(({ key }) => key);

  it("hide the seed, the setup and the enemy's figures until they are revealed", async () => {
    const { id, gm, key, player, viewer, path } = await table(ruleset, { ...setup, autopilot: [theirs] });
    const stream = await openStream(`${api.url}/v1/campaigns/${id}${path}/events`, key);
    const handOver = () => player.post(`${path}/autopilot`, { ship: ours, enabled: true }).set('idempotency-key', 'k');
    const [before, watched] = await Promise.all([player, viewer].map(async (who) => (await who.get(path)).body));
    expect(before.state.ships[0].hp).toBeGreaterThan(0);
    expect(before.options.length).toBeGreaterThan(0);
    expect(watched.options).toEqual([]);
    for (const hidden of [before.state.ships[1], ...watched.state.ships]) {
      for (const figure of ['hp', 'maxHp', 'ac', 'crew', 'weapons']) expect(hidden).not.toHaveProperty(figure);
    }

    const played = (await handOver().expect(200)).body;
    expect((await handOver().expect(200)).body).toEqual(played);
    await gm.post(`${path}/undo`).expect(200);
    const [told, whole] = await Promise.all([wholeLog(player, path), wholeLog(gm, path)]);
    const cut = told.filter(({ text }, index) => text !== whole[index].text);
    expect(cut.length).toBeGreaterThan(0);
    for (const { text, id } of cut) expect(whole[id - 1].text.startsWith(text)).toBe(true);
    if (!played.state.ships[1].revealedTo) {
      expect(played.events).toEqual(told.slice(before.lastEventId, -1));
      await stream.reaches(told.length);
      expect(stream.events).toEqual(told);
    }
    stream.close();
    for (const answer of [before, watched, played, told])
      expect(JSON.stringify(answer)).not.toMatch(/a-secret-seed|"setup":/);

    await gm.post(`${path}/commands`, { command: { ship: theirs, action: 'adjust', reveal: true } }).expect(200);
    const { hp } = (await gm.get(path)).body.state.ships[1];
    for (const who of [player, viewer]) expect((await who.get(path)).body.state.ships[1].hp).toBe(hp);
  });

  it("keep a player to its own ship and its own dice, and out of the game master's actions", async () => {
    const { player, path } = await table(ruleset, setup);
    const endTurn = { ship: ours, action: 'end-turn' };
    for (const body of [
      { command: { ship: theirs, action: 'end-turn' } },
      { command: { ship: ours, action: 'Adjust', hp: 1 } },
      { command: { ship: ours, action: 'resolve-boarding', captured: theirs } },
      { command: endTurn, dice: { mode: 'max' } },
      { command: endTurn, dice: { seed: 'mine' } },
    ]) {
      await player.post(`${path}/commands`, body).expect(403);
    }
    await player.post(`${path}/autopilot`, { ship: theirs, enabled: true }).expect(403);
  });
});

it('hides a simultaneous declaration, even of a revealed ship', async () => {
  const setup = RULESETS.find(({ id }) => id === 'airships').combat.examples[0];
  const { gm, player, path } = await table('airships', setup);
  await gm.post(`${path}/commands`, { command: { ship: 'b', action: 'adjust', reveal: true } }).expect(200);
  const { body } = await gm.post(`${path}/commands`, { command: { ship: 'b', action: 'evade' } }).expect(200);
  expect(body.state.ships[1].declaredManeuver).toBe('evade');
  const { state, options } = (await player.get(path)).body;
  expect(JSON.stringify([state.ships[1], await wholeLog(player, path)])).not.toMatch(/evade\b/i);
  expect(new Set(options.map(({ command }) => command.ship))).toEqual(new Set(['a']));
});

describe('characters', () => {
  const crew = (...keys) => ({ ...GUNBOAT, crew: { count: 30 }, characters: keys.map((key) => ({ key })) });
  const setup = (enemies) => ({
    ships: [
      { key: 'a', side: 'party', ship: crew('lia', 'tom'), position: { q: 0, r: 0 }, facing: 0 },
      {
        key: 'b',
        side: 'pirates',
        ship: { ...crew(...enemies), weapons: [{ id: 'heavy-mangonel' }] },
        position: { q: 0, r: -2 },
        facing: 3,
      },
    ],
    autopilot: ['b'],
  });

  it('are all that a key without ships commands', async () => {
    const { player, path } = await table('wayfarer', setup([]), () => ({ characters: ['lia'] }));
    const { options } = (await player.get(path)).body;
    expect(new Set(options.map(({ command }) => command.character))).toEqual(new Set(['lia']));
    const { command } = options[0];
    await player.post(`${path}/commands`, { command: { ...command, character: 'tom' } }).expect(403);
    await player.post(`${path}/commands`, { command: { ship: 'a', action: 'end-turn' } }).expect(403);
    await player.post(`${path}/commands`, { command }).expect(200);
  });

  it("do not open the enemy's side through a namesake", async () => {
    const { player, path } = await table('wayfarer', setup(['lia']), (id) => ({ ships: [id], characters: ['lia'] }));
    expect((await player.get(path)).body.state.ships[1]).not.toHaveProperty('hp');
    await player.post(`${path}/commands`, { command: { ship: 'b', action: 'end-turn', character: 'lia' } }).expect(403);
  });
});

it('lets a key switch the autopilot only if it commands everybody aboard', async () => {
  const campaign = await newCampaign(api);
  const { id } = await campaign.addShip({ ...GUNBOAT, characters: [{ key: 'ann' }, { key: 'bob' }] });
  const { path } = await begin(campaign, duel(id));
  const switchWith = async (characters) => {
    const { key } = await campaign.addKey('player', { ships: [id], characters });
    return (await campaign.as(key).post(`${path}/autopilot`, { ship: 'a', enabled: true })).status;
  };
  expect([await switchWith(['ann']), await switchWith(['ann', 'bob']), await switchWith([])]).toEqual([403, 200, 200]);
});

describe("a player's command through the server", () => {
  const setup = { ...RULESETS.find(({ id }) => id === 'airships').combat.examples[1], autopilot: ['b'] };
  const attack = { ship: 'a', action: 'attack', target: 'b' };

  it('is asked for its dice without a change of version, unless the server rolls them', async () => {
    const { gm, player, path } = await table('airships', setup);
    const asked = await player.post(`${path}/commands`, { command: attack, dice: { rolls: [] } }).expect(422);
    expect(asked.body).toMatchObject({ code: 'dice-needed', needed: { count: 1, sides: 20, ship: 'a' } });
    expect((await player.get(path)).body.version).toBe(1);

    expect((await gm.patch('', { playerDice: 'server' }).expect(200)).body.playerDice).toBe('server');
    await player.post(`${path}/commands`, { command: attack, dice: { rolls: [{ sides: 20, value: 20 }] } }).expect(403);
    const { events } = (await player.post(`${path}/commands`, { command: attack, dice: { rolls: [] } }).expect(200))
      .body;
    expect(events.flatMap(({ rolls }) => rolls).filter(({ own }) => own)).toEqual([]);
    const copy = await importCampaign(api, (await gm.get('/export')).body);
    expect((await copy.gm.get()).body.playerDice).toBe('server');
  });

  it("waits for the game master's leave, in an export too", async () => {
    const { gm, player, path } = await table('airships', setup);
    const command = { ship: 'a', action: 'aimed-shot', character: 'mate', target: 'b', targetAc: 1 };
    const { state, options } = (await player.post(`${path}/commands`, { command }).expect(200)).body;
    expect([state.pending.gameMaster, options]).toEqual([true, []]);
    await player.post(`${path}/commands`, { command: { ship: 'a', action: 'react' } }).expect(403);

    const copy = await importCampaign(api, (await gm.get('/export')).body);
    const copied = `/encounters/${(await copy.gm.get('/encounters')).body.items[0].id}`;
    const [allow] = (await copy.gm.get(copied)).body.options;
    const { events } = (await copy.gm.post(`${copied}/commands`, { command: allow.command }).expect(200)).body;
    expect(events.map(({ kind }) => kind)).toEqual(['agreed', 'order']);
  });
});

it("takes a player's shot at a weapon that the enemy lacks, and names none that it has", async () => {
  const setup = RULESETS.find(({ id }) => id === 'concordance').combat.examples[0];
  const armed = { ...setup.ships[1], ship: { ...setup.ships[1].ship, weapons: [{ id: 'light-catapult' }] } };
  const { gm, player, path, first } = await table('concordance', {
    ships: [setup.ships[0], armed],
    rangeFt: 300,
    autopilot: ['b'],
  });
  const shot = first.options.find(({ command }) => command.target === 'b' && command.weapon).command;
  const command = { ...shot, aim: 'weapon', targetWeapon: `${first.state.ships[1].weapons[0].key}x` };
  const told = await gm.post(`${path}/commands`, { command }).expect(422);
  const { events } = (await player.post(`${path}/commands`, { command }).expect(200)).body;
  expect(told.body.suggestions.length).toBeGreaterThan(0);
  for (const weapon of told.body.suggestions) expect(JSON.stringify(events)).not.toContain(weapon);
});
