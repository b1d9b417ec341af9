import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { createClient } from '../../src/client';
import { airships } from '../../src/rules/airships';
import * as analysis from '../../src/rules/analysis';
import { concordance } from '../../src/rules/concordance';
import { naval } from '../../src/rules/naval';
import { rulesetNamed } from '../../src/rules/registry';
import { skyships } from '../../src/rules/skyships';
import { wayfarer } from '../../src/rules/wayfarer';
import { useApp } from '../support/app';
import { asJson } from '../support/rules';
import { Generator } from './bad-input/generator';

const BOOKS = [skyships, concordance, wayfarer, naval, airships].map((book) => [book.id, book] as const);
const SHORT = { maxRounds: 3, runs: 2 };

const api = useApp();

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

async function outcome(call) {
  try {
    return JSON.stringify(await call());
  } catch ({ code, errors, message }) {
    return { code, errors, message };
  }
}

describe.each(BOOKS)('%s as a package', (id, book) => {
  const { calculations, combat } = rulesetNamed(id);
  const setup = { ...combat.examples[0], dice: { seed: 'package' } };

  it('answers and refuses generated requests as the service does', async () => {
    const remote = createClient({ url: api.url }).book(id);
    const make = new Generator(15, {});
    const tally = { answered: 0, refused: 0 };
    for (const [path, { examples }] of Object.entries(calculations)) {
      const name = camelCase(path);
      const call = book[name] ?? (analysis[name] && ((body) => analysis[name](book, body)));
      if (!call || examples.length === 0) continue;
      const { body: whole } = await api.http.get(`/v1/rulesets/${id}/schemas/${path}`).expect(200);
      const { ruleset, campaignId, dice, ...properties } = whole.properties;
      const pinned = {
        ...Object.fromEntries(Object.entries(SHORT).filter(([field]) => properties[field])),
        ...(dice && { dice: { seed: 'same' } }),
      };
      make.learn(examples[0]);
      for (let step = 0; step < 7; step++) {
        const example = asJson(examples[step % examples.length]);
        const changed =
          step === 0
            ? example
            : step % 3
              ? make.changed(example, { ...whole, properties, required: [] })
              : make.spoiled(example);
        const body = asJson({ ...changed, ...pinned });
        const sent = JSON.stringify(body);
        const local = await outcome(() => call(body));
        expect({ sent, local }).toEqual({ sent: JSON.stringify(body), local: await outcome(() => remote[name](body)) });
        tally[typeof local === 'string' ? 'answered' : 'refused']++;
      }
    }
    expect(Math.min(tally.answered, tally.refused)).toBeGreaterThan(10);
  });

  it('plays a game as the encounter calculation does', () => {
    const game = book.start(setup);
    const [commands, events] = [[], game.events];
    for (let move = 0; move < 12 && game.options().length > 0; move++) {
      const { command } = game.options()[move % game.options().length];
      commands.push(command);
      events.push(...game.play(command));
    }
    expect(book.encounter({ ...setup, commands })).toMatchObject({
      events,
      state: game.view(),
      options: game.options(),
    });
  });

  it('keeps a clone, a view and an answer apart from their source', () => {
    const game = book.start(setup);
    const [clone, before] = [game.clone(), asJson(game)];
    clone.autopilot(clone.view().turn.waitingOn[0]);
    game.view().ships[0].conditions.push('spoilt');
    expect(asJson(game)).toEqual(before);
    expect(asJson(clone)).not.toEqual(before);
    const [weapon] = book.catalog.list('weapons');
    book.catalog.get('weapons', weapon.id).name = 'Spoilt';
    expect(book.catalog.list('weapons')[0]).toEqual(weapon);
  });

  it("hides an enemy's figures from a side's view", () => {
    const [own, enemy] = book.start(setup).view(setup.ships[0].side).ships;
    expect([typeof own.hp, typeof enemy.hp]).toEqual(['number', 'undefined']);
  });

  it('says of each fitting what a trial sheet would', () => {
    const { ship } = setup.ships[0];
    const { additions } = book.fittings({ ship });
    const weapons = additions.filter(({ kind }) => kind === 'weapons');
    expect(weapons.map((one) => one.id)).toEqual(book.catalog.list('weapons').map((one) => one.id));
    for (const { kind, id, legal, problem } of additions) {
      const added = kind === 'helms' ? { helm: { id } } : { [kind]: [...(ship[kind] ?? []), { id }] };
      const trial = book.untyped.trySheetOf({ ...ship, ...added });
      expect({ id, legal, explained: Boolean(problem) }).toEqual({
        id,
        legal: trial.legal === true,
        explained: !legal,
      });
    }
  });
});

describe('the rules package', () => {
  it('prices a fitting as the book does', () => {
    const { additions } = wayfarer.fittings({ ship: { hull: 'galleon' } });
    const { costGp } = wayfarer.catalog.get('weapons', 'light-ballista');
    expect(additions.find(({ id }) => id === 'light-ballista')).toMatchObject({ kind: 'weapons', costGp, legal: true });
  });

  it('names a seed only where a die was rolled, or a battle begun', () => {
    expect(wayfarer.sheet({ ship: { hull: 'galleon' }, dice: { seed: 'unused' } })).not.toHaveProperty('seed');
    expect(airships.encounter(rulesetNamed('airships').combat.examples[0]).seed).toMatch(/^\w{32}$/);
  });

  it('carries homebrew through a saved game, and checks it', () => {
    const hull = { ...naval.catalog.get('hulls', 'galley'), id: 'ours', ac: 31 };
    const ships = ['a', 'b'].map((key) => ({ key, side: key, ship: { hull: 'ours' } }));
    const game = naval.with({ homebrew: { hulls: [hull] } }).start({ ships });
    expect(naval.resume(asJson(game)).view()).toEqual(game.view());
    expect(() => naval.start({ ships })).toThrow('There is no naval hull "ours"');
    expect(() => naval.with({ homebrew: { hulls: [{ ...hull, ac: 'high' }] } })).toThrow('"ac" must be a whole number');
    expect(() => wayfarer.resume(asJson(game))).toThrow('This game goes by naval');
    expect(() => naval.resume({ ...asJson(game), snapshot: {} })).toThrow('spoilt');
  });
});

describe('the client', () => {
  /** What the proxy does to the next requests: answer 502 without passing one on, or after the server has acted. */
  const faults: ('before' | 'after')[] = [];
  const proxy = createServer((incoming, outgoing) => {
    const fault = faults.shift();
    const fail = () => outgoing.writeHead(502, { 'content-type': 'text/html' }).end('Bad Gateway');
    if (fault === 'before') return fail();
    const { method, headers } = incoming;
    const passed = request(api.url + incoming.url, { method, headers, agent: false }, (answer) =>
      fault ? answer.resume().on('end', fail) : answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    outgoing.on('close', () => passed.destroy());
    incoming.pipe(passed.on('error', () => {}));
  });
  let client, campaign, direct;

  beforeAll(async () => {
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    client = createClient({ url: `http://127.0.0.1:${proxy.address().port}` });
    const { id, gmKey } = await createClient({ url: api.url }).createCampaign({ name: 'Test', ruleset: 'naval' });
    campaign = client.book('naval').campaign(id, gmKey);
    direct = createClient({ url: api.url }).book('naval').campaign(id, gmKey);
  });
  afterAll(() => proxy.close().closeAllConnections());

  it('stores once what it had to send three times', async () => {
    faults.push('before', 'after');
    const { id } = await campaign.createShip({ name: 'Gull', ship: { hull: 'galley' } });
    expect((await campaign.listShips()).items.map((ship) => ship.id)).toEqual([id]);
    await expect(campaign.changeShip(id, { name: 'Tern' }, { ifVersion: 9 })).rejects.toMatchObject({
      code: 'stale-version',
    });
    faults.push('after');
    await campaign.deleteShip(id);
    expect((await campaign.listShips()).total).toBe(0);
  });

  it('does not repeat a call whose secret may have been lost', async () => {
    faults.push('after');
    await expect(campaign.createKey({ role: 'viewer' })).rejects.toMatchObject({ code: 'unavailable' });
  });

  it('reads a whole catalog', async () => {
    expect(await client.book('wayfarer').catalog.list('rulings')).toEqual(wayfarer.catalog.list('rulings'));
    expect(await outcome(() => client.book('naval').catalog.get('hulls', 'galey'))).toEqual(
      await outcome(() => naval.catalog.get('hulls', 'galey')),
    );
  });

  it('follows a battle across a dropped connection and a 502, and hears each event once', async () => {
    const battle = await direct.createEncounter(rulesetNamed('naval').combat.examples[0]);
    const note = () => direct.sendCommand(battle.id, { command: { ship: 'a', action: 'adjust', note: 'A note' } });
    const [ids, connections] = [[], []];
    for await (const update of campaign.follow(battle.id)) {
      if (update.type === 'event') ids.push(update.event.id);
      if (update.type !== 'connection') continue;
      if (connections.push(update.connected) === 1) {
        await note();
        faults.push('before');
        proxy.closeAllConnections();
        await note();
      } else if (update.connected) await direct.finishEncounter(battle.id);
    }
    const { lastEventId } = await direct.getEncounter(battle.id);
    expect(ids).toEqual(Array.from({ length: lastEventId }, (_, index) => index + 1));
    expect({ faults, lost: connections.includes(false), last: connections.at(-1) }).toEqual({
      faults: [],
      lost: true,
      last: true,
    });
  });
});
