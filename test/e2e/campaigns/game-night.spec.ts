import { useApp } from '../../support/app';
import { newCampaign, type TestCampaign } from '../../support/campaign';
import { begin, wholeLog } from '../../support/encounter';

const api = useApp();

type Caller = TestCampaign['gm'];

const PURSE_GP = 5000;
const SQUARES = [
  [0, 0],
  [1, -1],
  [0, 20],
].map(([x, y]) => ({ position: { x, y }, facing: 1 }));
const HEXES = [
  [0, 0],
  [-2, 3],
  [9, 0],
].map(([r, facing]) => ({ position: { q: 0, r }, facing }));

/**
 * Each voyage takes two days. Each ship shoots once, on a 19, with sixes for its d10s and threes for its d4s.
 * `upkeepGp` is what the crew has cost by a given day.
 */
const BOOKS = {
  skyships: {
    ship: { hull: 'caravel', weapons: [{ id: 'light-mangonel' }], crew: { count: 40 } },
    setup: { rangeFt: 100 },
    shot: 'skyship-siege-engine-attacks',
    leg: { kind: 'space', miles: 200_000_000 },
    // 3d10 passes the threshold of 15. A yard takes 150 gp a point, and mends 3 a day.
    hull: { hp: 50, lost: 18 },
    repair: { method: 'shipyard' },
    yard: { days: 6, costGp: 2700 },
    upkeepGp: () => 0,
  },
  concordance: {
    ship: { hull: 'wasp', weapons: [{ id: 'heavy-ballista', turret: true }], crew: { count: 16 } },
    places: HEXES.map((place) => ({ ...place, loaded: true })),
    shot: 'fire',
    leg: { kind: 'space', miles: 200_000_000 },
    // 5d10 counts in full. A point takes 20 gp and a worker's day. An average hand is paid 4 gp as a month begins.
    hull: { hp: 240, lost: 30 },
    repair: { method: 'shipyard', workers: [{ count: 10 }] },
    yard: { days: 3, costGp: 600 },
    upkeepGp: () => 16 * 4,
  },
  wayfarer: {
    ship: { hull: 'galleon', weapons: [{ id: 'heavy-ballista', loaded: true }], crew: { count: 30 } },
    places: HEXES,
    shot: 'fire',
    leg: { kind: 'space', miles: 200_000_000, shifts: 3 },
    // 6d10 less the threshold of 15. An expert mends 5 a day for 50 gp. A hand's day is 2 gp, and 5 sp for food.
    hull: { hp: 400, lost: 21 },
    repair: { method: 'shipyard', workers: [{ skill: 'expert' }] },
    yard: { days: 5, costGp: 250 },
    upkeepGp: (days) => 30 * 2.5 * days,
  },
  naval: {
    ship: {
      hull: 'sailing-ship',
      weapons: ['port', 'starboard'].map((place) => ({ id: 'light-ballista', place })),
      crew: { count: 30 },
    },
    setup: { windFrom: 0 },
    places: SQUARES,
    shot: 'attack',
    leg: { kind: 'water', miles: 96 },
    // 3d10. A worker who passes DC 10 mends 10 a day for 10 gp. A hand's day is 2 gp.
    hull: { hp: 1620, lost: 18 },
    repair: { method: 'shipyard', workers: [{ count: 1 }] },
    yard: { days: 2, costGp: 20 },
    upkeepGp: (days) => 30 * 2 * days,
  },
  airships: {
    ship: { helm: { id: 'water-helm' }, weapons: [{ id: 'ballista', count: 4 }] },
    setup: { tier: 'close' },
    shot: 'attack',
    leg: { kind: 'air', miles: 960 },
    // Four weapons make 1d4 hits, and the server rolls the enemy's average of 2. The crew mends a point a day.
    hull: { hp: 10, lost: 2, dealt: 3 },
    repair: { method: 'underway' },
    yard: { days: 2, costGp: 0 },
    upkeepGp: () => 0,
  },
};

const faceOf = (sides: number): number => ({ 20: 19, 10: 6 })[sides] ?? Math.min(3, sides);

/** What each player wants to do to ship b, the best first. */
const WISHES = {
  pilot: [
    /^grapple: Grapple \(b/,
    /^come-alongside:.*\bb\b/,
    /^move: (Enter the hex of|Close with) b/,
    /^close(-in)?:.*\bb\b/,
    /^stay-the-course/,
  ],
  gunner: [/^(fire|attack|aimed-shot|skyship-siege-engine-attacks):.*\bb\b/],
  caster: [/^cast-spell:.*\bb's crew/, /^board:.*\bb\b/, /^grapple:.*\bb\b/],
};

function choice(who: string, options, unwanted: unknown[]) {
  const open = options.filter(({ command }) => !unwanted.includes(command.action));
  return [...WISHES[who], /^(upper-hand|end-turn):/]
    .map((wish) => open.find(({ label, command }) => wish.test(`${command.action}: ${label}`)))
    .find(Boolean);
}

/** The calls of one encounter. */
function battleAt(path: string) {
  const read = async (who: Caller) => (await who.get(path).expect(200)).body;
  const post = (who: Caller, command: object, dice?: object) => who.post(`${path}/commands`, { command, dice });
  const taken = ({ status, body }) => {
    if (status !== 200) throw new Error(JSON.stringify(body));
    return body;
  };
  return {
    read,
    send: async (who: Caller, command: object) => taken(await post(who, command)),
    /** The manual's loop: it adds each die that is asked for, and sends again. */
    async roll(who: Caller, command: object) {
      for (const rolls = []; ;) {
        const answer = await post(who, command, { rolls });
        if (answer.body.code !== 'dice-needed') return taken(answer);
        const { count, sides } = answer.body.needed;
        rolls.push(...Array(count).fill({ sides, value: faceOf(sides) }));
      }
    },
  };
}

describe.each(Object.entries(BOOKS))('a game night in %s', (ruleset, book) => {
  it('sails, fights with own dice, repairs and sails on, and the purse and the record add up', async () => {
    const { ship, hull, yard, upkeepGp, places = [] } = book;
    const campaign = await newCampaign(api, { ruleset });
    const { gm } = campaign;
    const { id } = (await gm.post('/ships', { name: 'Dawn', ship, balanceGp: PURSE_GP }).expect(201)).body;
    const player = campaign.as((await campaign.addKey('player', { ships: [id] })).key);
    const record = async () => (await player.get(`/ships/${id}`).expect(200)).body;
    const log = (entry) => gm.post(`/ships/${id}/log`, { ...entry, dice: { mode: 'average' } }).expect(201);

    await log({ kind: 'voyage', legs: [book.leg] });
    expect(await record()).toMatchObject({ day: 2, balanceGp: PURSE_GP - upkeepGp(2) });

    const ships = [
      { key: 'a', side: 'party', shipId: id, ...places[0] },
      { key: 'b', side: 'pirates', ship, ...places[1] },
    ];
    const { path } = await begin(campaign, { ships, ...book.setup, dice: { mode: 'average' } });
    const { read, send, roll } = battleAt(path);
    const toShoot = new Set(['a', 'b']);
    while (toShoot.size > 0) {
      const { waitingOn, phase } = (await read(gm)).state.turn;
      const [key] = waitingOn;
      const who = key === 'a' ? player : gm;
      if (phase === 'upper-hand') await send(who, { ship: key, action: 'upper-hand' });
      else if (toShoot.delete(key)) await roll(who, { ship: key, action: book.shot, target: key === 'a' ? 'b' : 'a' });
      else await send(who, { ship: key, action: 'end-turn' });
    }
    const hp = hull.hp - hull.lost;
    const hpSeenBy = async (who) => (await read(who)).state.ships.map((one) => one.hp);
    expect([await hpSeenBy(gm), await hpSeenBy(player)]).toEqual([
      [hp, hull.hp - (hull.dealt ?? hull.lost)],
      [hp, undefined],
    ]);
    const rolls = (await wholeLog(player, path)).flatMap((event) => event.rolls ?? []);
    expect(rolls).toContainEqual(expect.objectContaining({ ship: 'a', own: true }));

    await gm.post(`${path}/finish`, {}).expect(200);
    expect(await record()).toMatchObject({ day: 2, balanceGp: PURSE_GP - upkeepGp(2), condition: { hp } });

    await log({ kind: 'repair', ...book.repair });
    await log({ kind: 'voyage', legs: [book.leg] });
    const day = 2 + yard.days + 2;
    const after = await record();
    expect(after).toMatchObject({ day, balanceGp: PURSE_GP - yard.costGp - upkeepGp(day) });
    expect(after.condition?.hp ?? hull.hp).toBe(hull.hp);
    const entries = (await player.get(`/ships/${id}/log`).expect(200)).body.items;
    expect(entries.map(({ kind }) => kind)).toEqual(['voyage', 'battle', 'repair', 'voyage']);
    expect(entries.reduce((sum, { amountGp = 0 }) => sum + amountGp, PURSE_GP)).toBe(after.balanceGp);
  });

  it('has a pilot, a gunner and a caster board from their options, and keeps their wounds and slots', async () => {
    const spells = ['magic-missile'];
    const characters = [
      { key: 'pilot', level: 5, hp: 40, stations: ['helm'], ...(ruleset === 'wayfarer' && { isPilot: true }) },
      { key: 'gunner', level: 5, hp: 40, stations: ['guns'] },
      { key: 'caster', level: 5, hp: 40, stations: ['deck'], spellSlots: [2, 1], spells },
    ];
    const campaign = await newCampaign(api, { ruleset });
    const { gm } = campaign;
    const { id } = await campaign.addShip({ ...book.ship, characters });
    const players: Record<string, Caller> = {};
    for (const { key } of characters)
      players[key] = campaign.as((await campaign.addKey('player', { characters: [key] })).key);
    const unarmed = { ...book.ship, weapons: [] };
    const warlock = { key: 'warlock', hp: 60, spellSlots: [1], spells };
    const ships = [
      { key: 'a', side: 'party', shipId: id },
      { key: 'b', side: 'pirates', ship: { ...unarmed, characters: [warlock] } },
      { key: 'c', side: 'pirates', ship: unarmed },
    ].map((entrant, at) => ({ ...entrant, ...book.places?.[at] }));
    const { path } = await begin(campaign, { ships, ...book.setup, dice: { mode: 'average' } });
    const { read, send, roll } = battleAt(path);

    const sent: string[] = [];
    let { state, options } = await read(gm);
    for (let move = 0; move < 60 && !state.links.some(({ kind }) => kind === 'boarding'); move++) {
      const enemy = state.turn.waitingOn.find((key) => key !== 'a');
      if (enemy) {
        // The enemies lie still, and the warlock spends the one slot on the gunner.
        const spell = options.find(({ command }) => command.ship === enemy && command.action === 'cast-spell');
        const action = state.turn.phase === 'upper-hand' ? 'upper-hand' : 'end-turn';
        await send(gm, spell ? { ...spell.command, targetCharacter: 'gunner' } : { ship: enemy, action });
      } else {
        const order = state.turn.phase === 'upper-hand' ? ['pilot'] : ['gunner', 'pilot', 'caster'];
        const who = order.find((key) => !state.turn.done?.includes(key));
        // The caster spends one slot, and the enemy has a turn before it is boarded.
        const unwanted = [sent.includes('caster cast-spell') && 'cast-spell', state.round === 1 && 'board'];
        const { command } = choice(who, (await read(players[who])).options, unwanted);
        sent.push(`${who} ${command.action}`);
        await roll(players[who], command);
      }
      ({ state, options } = await read(gm));
    }
    expect(sent).toEqual(expect.arrayContaining(['caster cast-spell', 'caster board']));
    const busy = sent.filter((one) => !/end-turn|upper-hand/.test(one)).map((one) => one.split(' ')[0]);
    expect(new Set(busy)).toEqual(new Set(Object.keys(players)));

    const fallen = [
      { ship: 'a', key: 'pilot', hp: 12 },
      { ship: 'b', key: 'warlock', hp: 0 },
    ];
    await send(gm, { ship: 'a', action: 'resolve-boarding', target: 'b', captured: 'b', characters: fallen });
    const { prizes } = (await gm.post(`${path}/finish`, { prizes: ['b'] }).expect(200)).body;
    expect(prizes).toHaveLength(1);

    // Three darts of 1d4 + 1 are 9 on average dice.
    const aboard = async () => (await players.gunner.get(`/ships/${id}`).expect(200)).body.ship.characters;
    expect(await aboard()).toMatchObject([
      { hp: 12, maxHp: 40, stations: ['helm'] },
      { hp: 31, maxHp: 40 },
      { hp: 40, spellSlots: [1, 1], maxSpellSlots: [2, 1] },
    ]);
    await gm.post(`/ships/${id}/log`, { kind: 'port', days: 1 }).expect(201);
    expect(await aboard()).toMatchObject([{ hp: 40 }, { hp: 40 }, { spellSlots: [2, 1] }]);
  });
});
