import { idleRounds } from '../../../../test/support/commands';
import { houseRule, rolls } from '../../../../test/support/rules';
import { a, armedWith, ask, b, barred, caravel, endA, endB, fight, refused } from '../../../../test/support/skyships';

const FIRE = 'skyship-siege-engine-attacks';
const RAMMED = [a('ram'), endA];
const texts = ({ events }) => events.map(({ text }) => text).join(' ');
const roundsOf = ({ events }, kind) => events.filter((event) => event.kind === kind).map(({ round }) => round);

/** `a` against `b` and `c`, who act in that order. */
const threeShips = (d20s, ...commands) => ({
  ships: [
    { key: 'a', side: 'x', ship: caravel() },
    { key: 'b', side: 'y', ship: caravel() },
    { key: 'c', side: 'y', ship: caravel() },
  ],
  rangeFt: 60,
  commands: commands.flat(),
  dice: rolls({ 20: [20, 10, 1, ...d20s] }, 'min'),
});
const endC = { ship: 'c', action: 'end-turn' };

describe('"each subsequent round"', () => {
  const potted = (more = {}) => armedWith('light-mangonel', 1, { ammunition: [{ id: 'alchemists-fire' }], ...more });
  const pot = { ammunition: 'alchemists-fire' };
  const big = { hull: 'sailing-ship' };

  it('burning: a fire lit in round 1 first burns again in round 2, and may spread in round 5', () => {
    const later = fight(
      { first: potted(), second: big, rangeFt: 100, dice: { 20: [13] } },
      a(FIRE, pot),
      idleRounds(4),
      endA,
    );
    const sooner = fight(
      { first: big, second: potted(), rangeFt: 100, dice: { 20: [13] } },
      endA,
      b(FIRE, pot),
      endB,
      idleRounds(3),
    );
    for (const battle of [later, sooner]) {
      expect(roundsOf(battle, 'burning')).toEqual([2, 3, 4, 5]);
      expect(roundsOf(battle, 'fire-spreads')).toEqual([5]);
    }
    // The pot's 4d6 and the first 1d6, and then 2 more each round.
    expect([later.b.hp, sooner.a.hp]).toEqual([1, 1].map(() => 300 - 4 - 1 - 3 - 5 - 7 - 9));
  });

  it('pilot-shock: the pilot saves again in each round after the first', () => {
    const setup = { first: armedWith('heavy-mangonel'), rangeFt: 200, dice: { 20: [20, 1, 20], 10: [6] } };
    const shocked = fight(setup, a(FIRE), idleRounds(2));
    expect(shocked.events.filter(({ rule }) => rule === 'Pilot Shock').map(({ round }) => round)).toEqual([1, 2]);
    expect(shocked.b.conditions).toEqual([]);
  });
});

describe('a won Hold', () => {
  const held = [a('hold'), endA];
  const setup = (more = {}) => ({ rangeFt: 60, dice: { 20: [15, 5] }, ...more });

  it('hold: keeps the range whichever way the enemy moves, for one round', () => {
    expect(['close', 'back-off'].map((move) => fight(setup(), held, b(move), endB).rangeFt)).toEqual([60, 60]);
    // A natural 1 takes 1d4 mph off the enemy's 3.
    expect(fight(setup(), held, endB, endA, b('back-off'), endB).rangeFt).toBe(100);
  });

  it('hold: keeps a ram off, unless the table frees the enemy', () => {
    expect(barred(setup(), held, b('ram'))).toBe('hold');
    expect(fight(setup(houseRule('hold', 'own-move-only')), held, b('back-off'), endB).rangeFt).toBe(100);
  });

  it('hold: does not bind a third ship', () => {
    const third = [a('hold', { target: 'b' }), endA, endB, { ship: 'c', action: 'back-off' }, endC];
    expect(ask('encounter', threeShips([15, 5], third)).state.ranges.map(({ rangeFt }) => rangeFt)).toEqual([60, 100]);
  });
});

describe('a grapple among three ships', () => {
  const GRAPPLED = [endA, b('come-alongside'), endB, endC, endA, b('grapple'), endB, endC];

  it.each(['ram', 'back-off', 'close', 'come-alongside', 'make-way'])(
    'alongside: bars %s against the third',
    (move) => {
      expect(refused('encounter', threeShips([18, 13], GRAPPLED, a(move, { target: 'c' }))).rule).toBe('alongside');
    },
  );

  it('alongside: the grappler lets go by moving against the third', () => {
    const hooked = [
      a('come-alongside', { target: 'b' }),
      endA,
      endB,
      endC,
      a('grapple', { target: 'b' }),
      endA,
      endB,
      endC,
    ];
    expect(ask('encounter', threeShips([18, 13], hooked)).state.links).toHaveLength(2);
    expect(ask('encounter', threeShips([18, 13], hooked, a('back-off', { target: 'c' }), endA)).state.links).toEqual(
      [],
    );
  });
});

describe('a ram', () => {
  const setup = (d20s = [], more = {}) => ({ rangeFt: 60, dice: { 20: [13, ...d20s] }, ...more });

  it('ram-run: needs room, so that the victim gets a turn', () => {
    expect(barred(setup(), RAMMED, endB, a('ram'))).toBe('ram-run');
    expect(fight(setup(), RAMMED, endB, a('back-off'), endA, b('close')).b.move).toBe('close');
    expect(fight(setup([], houseRule('ram-run', 'from-contact')), RAMMED, endB, a('ram')).a.move).toBe('ram');
  });

  it('ram-saves: the pilot and the crew each make two at DC 20, unless they braced', () => {
    const saves = (battle) => battle.events.filter(({ rule }) => rule === 'Brace for Impact').map(({ kind }) => kind);
    expect(saves(fight(setup([20, 19, 19, 20]), RAMMED))).toEqual(['save', 'stunned', 'crew-prone', 'save']);
    expect(saves(fight(setup(), a('brace-for-impact'), endA, b('ram'), endB))).toEqual(['brace']);
    expect(saves(fight(setup([], houseRule('ram-saves', 'named-only')), RAMMED))).toEqual([]);
  });

  it('ram-saves: a stunned crew loses a round of loading', () => {
    const wait = (con) =>
      fight(
        { first: armedWith('heavy-ballista'), rangeFt: 60, dice: { 20: [2, 13, 20, 20, 20, con] } },
        a(FIRE),
        endA,
        b('ram'),
        endB,
      ).a.weapons[0].roundsToReady;
    expect([wait(20), wait(19)]).toEqual([2, 3]);
  });
});

describe('special shot', () => {
  const shoot = (more, dice) =>
    ask('attack', {
      attacker: armedWith('light-mangonel'),
      target: caravel(),
      weapon: 'light-mangonel',
      dice: rolls(dice, 'min'),
      ...more,
    });

  it('other-shot: chain is doubled before the threshold', () => {
    const chain = (d10) => shoot({ ammunition: 'chain-shot', aim: 'rigging' }, { 20: [15], 10: d10 }).damageDealt;
    expect([chain([2, 3, 3]), chain([2, 2, 3])]).toEqual([16, 0]);
  });

  it("special-shot: alchemist's fire at the crew burns the deck, and all who stand near", () => {
    const { condition } = shoot({ ammunition: 'alchemists-fire', aim: 'crew' }, { 20: [15], 6: [2, 2, 2, 2, 5] });
    // Of 20 on 70 by 20 feet, 3 are within 5 feet and take 8, and 16 more within 30 feet take 4.
    expect(condition).toMatchObject({ hp: 50 - 8 - 5, hullFire: { damage: 5 }, crewDamage: 3 * 8 + 16 * 4 });
  });

  it('splash: a mishap catches the crew of the engine, and those around it', () => {
    const { attackerCondition } = shoot({ ammunition: 'liquid-ice' }, { 20: [1], 6: [2, 2, 2, 2] });
    // Of 22, the 2 at the engine take 8, and 18 more take 4.
    expect(attackerCondition).toEqual({ hp: 50, crewDamage: 2 * 8 + 18 * 4 });
  });

  it('splash: a sailor who is frozen in place misses a turn at the sails', () => {
    const first = armedWith('light-mangonel', 1, { ammunition: [{ id: 'liquid-ice' }] });
    const iced = [a(FIRE, { ammunition: 'liquid-ice', aim: 'crew', creaturesWithin5Ft: 0 }), endA];
    const setup = { first, rangeFt: 100, dice: { 20: [15] } };
    expect([fight(setup, iced).b.conditions, fight(setup, iced, endB).b.conditions]).toEqual([['skeleton-crew'], []]);
  });

  it('passes a threshold with damage that is said to ignore it', () => {
    const hit = { damage: [{ amount: 9, type: 'force' }], ignoresThreshold: true };
    expect(ask('damage', { target: caravel(), ...hit }).damageDealt).toBe(9);
    expect(ask('spell-on-ship', { target: caravel(), ...hit }).damageDealt).toBe(9);
    expect(fight({}, b('adjust', hit)).b.hp).toBe(41);
  });
});

describe('hands who cannot be in two places', () => {
  const gunner = { first: armedWith('heavy-ballista', 1, { crew: { count: 23 } }), rangeFt: 100 };

  it('rate-of-fire: an engine is loaded only by those who stay at it', () => {
    const wait = (handlers) =>
      fight(gunner, a(FIRE), idleRounds(1), a('assign-crew', { handlers }), idleRounds(1)).a.weapons[0].roundsToReady;
    // Two rounds of work are left: the full crew does one, a short crew half of one, and nobody none.
    expect([20, 22, 23].map(wait)).toEqual([1, 3, 2]);
  });

  it('boarding: those who have shot do not also cross', () => {
    const setup = { first: caravel({ crew: { count: 30 } }), rangeFt: 60, dice: { 20: [13] } };
    expect(barred(setup, RAMMED, endB, a('skyship-archery-attacks'), a('board', { count: 11 }))).toBe('Board');
  });

  it('fire-arrows: no more are shot than were lit', () => {
    const setup = { first: caravel({ crew: { count: 30 } }), rangeFt: 40 };
    const arrows = (count) => a('incendiary-attack', { count });
    expect(barred(setup, arrows(1), idleRounds(1), arrows(2))).toBe('fire-arrows');
  });
});

describe('winning a boarding', () => {
  const setup = (second, d20s) => ({
    first: { hull: 'longship', crew: { count: 60 } },
    second,
    rangeFt: 60,
    dice: { 20: [13, ...d20s] },
    ...houseRule('ram-saves', 'named-only'),
  });
  const BOARDED = [...RAMMED, endB, a('board')];

  it('boarding-crew-combat: a skeleton crew defends its deck', () => {
    // 40 boarders roll 4 + 2 + 6 against AC 12, and each deals 1.
    const battle = fight(setup(caravel({ crew: { count: 10 } }), [4]), BOARDED);
    expect([battle.state.status, battle.b.crew]).toEqual(['active', 7]);
  });

  it('Winning: named characters hold a ship whose crew has fallen, until their fight is reported', () => {
    const heroes = caravel({ crew: { count: 2 }, characters: [{ key: 'knight', level: 12 }] });
    const stormed = setup(heroes, [20, 20, 10, 15]);
    expect(fight(stormed, BOARDED, idleRounds(1))).toMatchObject({ state: { status: 'active' }, b: { crew: 0 } });
    expect(fight(stormed, BOARDED, b('resolve-boarding', { captured: 'a' })).state.outcome.winner).toBe('pirates');
  });

  it('logs the end of a deck fight that the ships are parted from', () => {
    expect(texts(fight(setup(caravel(), []), BOARDED, a('adjust', { rangeFt: 100 })))).toContain(
      "b's deck fight is over.",
    );
  });
});

describe('what the engine has the facts for', () => {
  it('creatures: heights give the angle, and past 45 degrees no engine bears', () => {
    const setup = {
      first: armedWith('heavy-ballista'),
      second: { customCreature: { flySpeedFt: 80 } },
      rangeFt: 40,
      altitude: true,
    };
    const above = (climbFt) => [endA, b('back-off', { climbFt, distanceFt: 0 }), endB, a(FIRE)];
    expect(roundsOf(fight(setup, above(40)), 'attack')).toEqual([2]);
    expect(barred(setup, above(41))).toBe('Creatures and Artillery fire');
  });

  it('gives a creature its resistances and immunities', () => {
    const target = { customCreature: { resistances: ['cold'], immunities: ['fire'] } };
    const damage = ['cold', 'fire', 'acid'].map((type) => ({ amount: 10, type }));
    expect(ask('damage', { target, damage }).damageDealt).toBe(15);
  });

  it('Mock Enemies needs the enemy to see and hear', () => {
    expect(barred({ rangeFt: 5000 }, a('mock-enemies'))).toBe('Personal Actions');
    expect(barred({}, b('adjust', { conditions: ['smoke'] }), a('mock-enemies'))).toBe('Personal Actions');
  });
});

describe("a skyship battle's log", () => {
  it('says why damage is halved, why a roll is hindered, and why an engine does not shoot', () => {
    const first = caravel({ weapons: [{ id: 'heavy-ballista' }, { id: 'light-ballista' }] });
    const log = texts(fight({ first, rangeFt: 300, dice: { 20: [15, 15], 10: [7, 7, 7] } }, a(FIRE)));
    for (const why of [
      'Resistance halves 21 to 10.',
      'Long range gives disadvantage.',
      'light-ballista-1: A Light Ballista reaches 240 feet.',
    ])
      expect(log).toContain(why);
  });

  it('offers a Rally for an attack', () => {
    const { options } = fight({ first: armedWith('heavy-ballista'), rangeFt: 100, dice: { 20: [15] } }, a('rally'));
    expect(options.some(({ command }) => command.action === FIRE && command.useRally)).toBe(true);
  });
});
