import { idleRounds } from '../../../../test/support/commands';
import { asJson, houseRule, quietContext } from '../../../../test/support/rules';
import { a, armedWith, ask, b, barred, caravel, duel, endA, endB, fight } from '../../../../test/support/skyships';
import { Encounter } from '../../core/encounter/encounter';
import { buildDesigns } from '../../core/encounter/muster';
import { skyships } from '../ruleset';

/** The pilot and the crew each pass both saves against a ram. */
const STEADY = [20, 20, 20, 20];
const FIRE = 'skyship-siege-engine-attacks';
const fire = a(FIRE);

describe('skyship gunnery in battle', () => {
  const setup = (more = {}) => ({ first: armedWith('heavy-ballista', 1, more), rangeFt: 100 });

  it('rate-of-fire: a heavy ballista shoots in the printed rounds 1, 4 and 7', () => {
    expect(barred(setup(), fire, idleRounds(2), fire)).toBe('rate-of-fire');
    const { events } = fight(setup(), fire, idleRounds(3), fire, idleRounds(3), fire);
    expect(events.filter(({ kind }) => kind === 'attack').map(({ round }) => round)).toEqual([1, 4, 7]);
  });

  it('takes twice as long short-handed, and does not shoot unmanned', () => {
    expect(fight(setup({ crew: { count: 22 } }), fire).a.weapons[0].roundsToReady).toBe(6);
    expect(barred(setup({ crew: { count: 20 } }), fire)).toBe('rate-of-fire');
    expect(
      fight(setup({ crew: { count: 20 } }), a('assign-crew', { handlers: 17 }), fire).a.weapons[0].roundsToReady,
    ).toBe(3);
  });

  it('fires a readied shot at the range after the move', () => {
    const start = { first: armedWith('heavy-ballista'), rangeFt: 180, dice: { 20: [5, 13], 10: [6, 6, 6] } };
    expect(fight(start, a('close'), a('skyship-ready-action'), endA).b.hp).toBe(41);
  });

  it('broadside: needs two engines, and meets the threshold shot by shot', () => {
    expect(barred(setup(), a('broadside'))).toBe('broadside');
    const start = {
      first: armedWith('heavy-ballista', 2),
      rangeFt: 100,
      dice: { 20: [13, 2, 13, 19, 2, 15], 10: [4, 4, 4, 3, 3, 3, 3, 3, 3] },
    };
    expect(fight(start, a('broadside'), a('skyship-ready-action'), endA).b.hp).toBe(41);
  });

  it('may hold its fire after a failed broadside', () => {
    const { a: ship } = fight(
      { first: armedWith('heavy-ballista', 2), rangeFt: 100 },
      a('broadside', { holdFire: true }),
      endA,
    );
    expect(ship.weapons.map(({ roundsToReady }) => roundsToReady)).toEqual([0, 0]);
  });

  it('uses up special shot, and smoke lasts until the ship moves', () => {
    const start = {
      first: armedWith('light-mangonel', 2, { ammunition: [{ id: 'smoke-shot' }] }),
      rangeFt: 100,
      dice: { 20: [13] },
    };
    const smoke = a(FIRE, { ammunition: 'smoke-shot' });
    expect(barred(start, smoke, smoke)).toBe('special-shot');
    expect(fight(start, smoke, endA, endB).b.conditions).toEqual(['smoke']);
    expect(fight(start, smoke, endA, b('close'), endB).b.conditions).toEqual([]);
  });

  it('fire-arrows: take a turn to light, and the fire burns from the next round', () => {
    const start = { first: caravel({ crew: { count: 30 } }), rangeFt: 40, dice: { 20: [15, 7, 7], 6: [3, 2] } };
    const arrows = a('incendiary-attack', { aim: 'rigging' });
    expect(barred({ ...start, dice: {} }, arrows, arrows)).toBe('fire-arrows');
    expect(fight(start, arrows, endA, endB, arrows, endA, endB, endA).b.cripplingPoints).toBe(
      50 - 2 * 3 * 2 - 2 * 2 - 4 * 2,
    );
  });

  it('brace: replaces attacks, and spares characters the saves', () => {
    expect(barred(setup(), a('brace-for-impact'), fire)).toBe('brace');
    const start = { first: caravel({ characters: [{ key: 'mate' }] }), rangeFt: 60, dice: { 20: [13] } };
    const rammed = [endA, b('ram'), endB, a('rally', { character: 'mate' })];
    expect(barred(start, rammed)).toBe('personal-actions');
    expect(fight(start, a('brace-for-impact'), rammed).events.at(-1).kind).toBe('personal-action');
  });

  it('pilot-shock: stops the steering until a save, or until a spellcaster takes the helm', () => {
    const first = caravel({
      condition: { pilotParalyzed: true },
      characters: [{ key: 'mage', level: 9, spellcaster: true }],
    });
    expect(barred({ first }, a('close'))).toBe('pilot-lost');
    expect(fight({ first, dice: { 20: [15] } }, endA).a.conditions).toEqual([]);
    expect(fight({ first, dice: { 20: [11, 10] } }, a('take-helm', { character: 'mage' })).a).toMatchObject({
      conditions: [],
      combatSpeedFt: 100,
    });
  });

  it("evade: adds to a creature's saves", () => {
    const blast = b('cast-spell', { damage: [{ amount: 20, type: 'cold' }], save: { ability: 'con', dc: 15 } });
    const setup = { first: { customCreature: { hp: 100 } }, dice: { 20: [13, 10, 13] } };
    expect(fight(setup, a('evade'), endA, blast).a.hp).toBe(90);
  });

  it("lets a character cast a spell by the book's notes", () => {
    const spell = a('cast-spell', {
      spell: 'fireball',
      damage: [{ amount: 20, type: 'fire' }],
      save: { ability: 'dex', dc: 15 },
    });
    expect(fight({ rangeFt: 150, dice: { 6: [4] } }, spell).b).toMatchObject({ hp: 26, conditions: ['on-fire'] });
  });
});

describe('a skyship at 0 hull points', () => {
  const saves = (...d20) =>
    fight({ first: caravel({ condition: { hp: 0 } }), dice: { 20: d20 } }, idleRounds(d20.length - 1), endA);

  it('zero-hull: is lost on three failures, a natural 1 being only one', () => {
    expect(saves(1, 9).a).toMatchObject({ deathSaveFailures: 2, combatSpeedFt: 10 });
    expect(saves(1, 10, 9, 2).state.outcome).toEqual({ winner: 'pirates', reason: 'disabled' });
  });

  it('is stable on three successes or a natural 20', () => {
    expect([saves(10, 10, 10), saves(20)].map((end) => end.a.conditions)).toEqual([
      ['crippled-helm'],
      ['crippled-helm'],
    ]);
  });

  it('is a derelict once it is stable and nobody is left', () => {
    expect(fight({}, b('adjust', { hp: 0, crewLoss: 20, conditions: ['crippled-helm'] })).state.outcome.reason).toBe(
      'derelict',
    );
  });

  it('is lost at once with its helm', () => {
    expect(fight({}, b('adjust', { aim: 'helm', damage: [{ amount: 200, type: 'force' }] })).state.outcome.winner).toBe(
      'party',
    );
  });
});

describe('skyship personal actions', () => {
  const characters = [
    { key: 'ace', level: 5, abilities: { dex: 16, int: 14, wis: 16 }, skills: ['persuasion'] },
    { key: 'mate' },
  ];
  const setup = (d20, more = {}, dice = {}) => ({
    first: armedWith('heavy-mangonel', 1, { characters, ...more }),
    rangeFt: 200,
    dice: { 20: d20, ...dice },
  });
  const ace = (action, more = {}) => a(action, { character: 'ace', ...more });
  const mate = (action) => a(action, { character: 'mate' });
  const heavyHit = { 10: [4, 4, 4, 4, 4] };

  it('personal-actions: one a character, one character each, and a failure spends the use', () => {
    expect(barred(setup([]), ace('look-alive'), ace('sea-chanty'))).toBe('personal-actions');
    expect(barred(setup([]), ace('look-alive'), mate('look-alive'))).toBe('personal-actions');
    expect(barred(setup([]), ace('rally'), idleRounds(5), ace('rally'))).toBe('personal-actions');
    expect(barred(setup([]), ace('damage-control-check'), idleRounds(3), ace('damage-control-check'))).toBe(
      'personal-actions',
    );
    expect(fight(setup([]), ace('damage-control-check'), idleRounds(4), ace('damage-control-check')).state.round).toBe(
      5,
    );
  });

  it.each([
    ['look-alive', 11],
    ['sea-chanty', 11],
    ['rigging-adjustment', 10],
  ])('%s lifts a maneuver roll of %i to DC 15', (action, roll) => {
    const close = (d20) => fight(setup([19, d20]), ace(action), a('close'), endA).rangeFt;
    expect([close(roll), close(roll - 1)]).toEqual([120, 140]);
  });

  it('adds speed for a round by navigation, and for 10 minutes by seamanship', () => {
    const speeds = (action) =>
      [0, 1, 100].map((rounds) => fight(setup([19]), ace(action), idleRounds(rounds)).a.combatSpeedFt);
    expect([speeds('navigation-check'), speeds('increase-sailing-speed')]).toEqual([
      [100, 60, 60],
      [80, 80, 60],
    ]);
  });

  it('raises and lowers crew levels, with proficiency counted', () => {
    expect(fight(setup([12]), ace('boost-morale')).a.crewLevel).toBe(3);
    expect(fight(setup([11]), ace('boost-morale')).a.crewLevel).toBe(2);
    expect(fight(setup([12]), ace('mock-enemies')).b.crewLevel).toBe(1);
  });

  it.each([
    ['bloodthirsty-ballad', [12], 30],
    ['load-aim-fire', [11], 30],
    ['spot-weakness', [2, 13], 30],
    ['weapons-check', [13], 27],
  ])('%s improves a shot', (action, d20, hp) => {
    expect(fight(setup([19, ...d20], {}, heavyHit), ace(action), fire).b.hp).toBe(hp);
  });

  it('keeps a rally until it is spent', () => {
    const rallied = [ace('rally'), ...idleRounds(2), a(FIRE, { useRally: true })];
    expect(fight(setup([19, 2, 13], {}, heavyHit), rallied).b.hp).toBe(30);
    expect(barred(setup([19]), rallied, a('close', { useRally: true }))).toBe('personal-actions');
  });

  it('hustles a round off loading', () => {
    expect(fight(setup([2, 10]), fire, ace('hustle-crews')).a.weapons[0].roundsToReady).toBe(4);
  });

  it('temporary-points: two pools absorb what passes the threshold', () => {
    const blow = a('adjust', { damage: [{ amount: 15, type: 'bludgeoning' }] });
    expect(fight(setup([19], {}, { 4: [3] }), ace('damage-control-check'), mate('reinforce-hull'), blow).a.hp).toBe(
      50 - (15 - 6 - 3),
    );
  });

  it('puts out a fire by damage control', () => {
    const burning = a('adjust', { conditions: ['rigging-on-fire'] });
    expect(fight(setup([19]), burning, ace('damage-control-check', { aim: 'rigging' })).a.conditions).toEqual([]);
  });

  it('battle-repairs: mends hull and engines, and heals only the living', () => {
    expect(fight(setup([12], { condition: { hp: 0 } }), ace('repair-hull-damage')).a).toMatchObject({
      hp: 1,
      conditions: ['crippled-helm'],
    });
    const weapons = [{ key: 'heavy-mangonel-1', hp: 93 }];
    expect(fight(setup([12], { condition: { weapons } }), ace('repair-siege-engine')).a.weapons).toMatchObject([
      { hp: 100, roundsToReady: 7 },
    ]);
    const healed = fight(setup([12], { condition: { crewDamage: 14 } }, { 8: [8] }), ace('healing-the-wounded'));
    expect([healed.a.crew, healed.events.at(-1).text]).toEqual([23, expect.stringContaining('regain 3')]);
  });

  it('mends only the rigging that engines tore', () => {
    expect(barred(setup([], { condition: { cripplingPoints: 30 } }), ace('repair-sail-rigging-damage'))).toBe(
      'Personal Actions',
    );
    const torn = fight(
      setup([15, 15], {}, { ...heavyHit, 4: [3] }),
      a(FIRE, { aim: 'rigging' }),
      endA,
      b('repair-sail-rigging-damage'),
    );
    expect(torn.b.cripplingPoints).toBe(33);
  });

  it("reveals an enemy's figures by recon", () => {
    expect(fight(setup([7]), ace('recon-target')).b.revealedTo).toEqual(['party']);
  });
});

describe('boarding a skyship', () => {
  const RAMMED = [a('ram'), endA, endB];
  const setup = (d20, d6, more = {}) => ({
    first: caravel({ crew: { count: 30 } }),
    rangeFt: 60,
    dice: { 20: [13, ...STEADY, ...d20], 6: [1, 1, 1, 1, 1, 1, ...d6] },
    ...more,
  });

  it('boarding: needs a grapple or a fresh ram, and then stops the ships fighting', () => {
    expect(barred({ rangeFt: 0 }, a('board'))).toBe('boarding');
    expect(barred(setup([], []), RAMMED, idleRounds(1), a('board'))).toBe('boarding');
    expect(barred(setup([], []), RAMMED, a('board'), a('back-off'))).toBe('boarding');
  });

  it('gives the larger side a fifth of the difference, and halves the speed of a skeleton crew', () => {
    // 20 boarders against 10: 8 + 2 + 2 meets AC 12, and 20 × 2 kills three.
    expect(fight(setup([8], [2]), RAMMED, a('board'))).toMatchObject({ a: { combatSpeedFt: 30 }, b: { crew: 17 } });
  });

  it('boarding-crew-combat: is rolled to the end, or skipped for a report that refills the winner', () => {
    // The first blow kills the ten who defend, and the second the skeleton crew, which misses in between.
    expect(fight(setup([8, 1, 8], [6, 6]), RAMMED, a('board'), idleRounds(1)).state.outcome).toEqual({
      winner: 'party',
      reason: 'captured',
    });
    const skipped = setup([], [], houseRule('boarding-crew-combat', 'skipped'));
    const report = a('resolve-boarding', { captured: 'b', losses: [{ ship: 'a', count: 8 }] });
    expect(fight(skipped, RAMMED, a('board')).b.crew).toBe(20);
    expect(fight(skipped, RAMMED, a('board'), report).a.crew).toBe(30);
    expect(fight(setup([], []), RAMMED, a('board'), report).a.crew).toBe(26);
  });

  it("is settled by the quick rules when the crews' fight is skipped and nobody can report it", () => {
    const boarder = caravel({ crew: { handlers: 20 } });
    const { ships } = duel({ first: boarder, second: boarder }, []);
    const request = {
      ships: ships.map((ship) => ({ ...ship, tactics: 'board' })),
      autopilot: ['a', 'b'],
      dice: { mode: 'max' },
    };
    const tough = [
      ...houseRule('boarding-crew-combat', 'skipped').houseRules,
      ...houseRule('caravel-hp', '300').houseRules,
    ];
    expect(ask('encounter', { ...request, houseRules: tough }).state.outcome).toEqual({
      winner: 'party',
      reason: 'captured',
    });
  });

  it('has a character cross at DC 10, and then roll secondary initiative', () => {
    const leap = (roll) =>
      fight(
        { ...setup([roll], []), first: caravel({ characters: [{ key: 'rogue' }] }) },
        RAMMED,
        a('board', { character: 'rogue' }),
      ).events.at(-1).kind;
    expect([leap(9), leap(10)]).toEqual(['board', 'secondary-initiative']);
  });

  it('lets a creature storm aboard, where only so many can reach it', () => {
    const first = { customCreature: { size: 'large', hp: 100, ac: 12 } };
    // Of 30 defenders 12 fit around it, for +2: 8 + 2 + 2 hits, for 12 × 3.
    const stormed = fight(
      { first, second: caravel({ crew: { count: 40 } }), rangeFt: 10, dice: { 20: [2, 8], 6: [3] } },
      a('board'),
      endA,
    );
    expect(stormed.a.hp).toBe(64);
  });
});

describe('a whole skyship battle', () => {
  it('comes out as the book has it', () => {
    const setup = {
      first: armedWith('heavy-mangonel', 1, { crew: { count: 34, level: 3 } }),
      second: armedWith('heavy-ballista'),
      rangeFt: 200,
      dice: {
        20: [12, 5, 18, 14, 13, 11, 6, 12, 9, 5, 3],
        10: [5, 5, 4, 4, 4, 7, 7, 7],
        6: [4, 6, 6, 5, 5, 4, 4],
        4: [1],
      },
    };
    // The mangonel hits on 12 + 3 for 22, and a fails to speed up. From 140 feet the ballista has disadvantage: 14 + 2
    // hits for 21, halved to 10. b makes DC 15 on 13 + 2, and closes by (3 + 1) × 20.
    const round1 = [a('close'), fire, endA, b('close'), b(FIRE), endB];
    // Ten archers hit AC 14 on 11 + 3 for 40, which kills three. b's check fails, and it stops 10 feet off.
    const round2 = [a('uncontrolled'), a('skyship-archery-attacks'), endA, b('close'), endB];
    // The ram hits on 12 + 3 for 30, and the recoil of 15 meets a's own threshold. Then b fails three death saves.
    const round3 = [a('ram'), endA, endB];
    const upTo = (d20s, dice, ...commands) =>
      fight({ ...setup, dice: { ...setup.dice, 20: setup.dice[20].slice(0, d20s), ...dice } }, ...commands);

    expect(upTo(5, { 6: [] }, round1)).toMatchObject({ rangeFt: 60, a: { hp: 40 }, b: { hp: 28 } });
    expect(upTo(7, { 6: [4] }, round1, round2)).toMatchObject({ rangeFt: 10, b: { crew: 20 } });
    expect(upTo(9, {}, round1, round2, round3)).toMatchObject({
      rangeFt: 0,
      a: { hp: 25 },
      b: { hp: 0, deathSaveFailures: 1 },
    });
    expect(fight(setup, round1, round2, round3, idleRounds(2)).state).toMatchObject({
      round: 5,
      outcome: { winner: 'party', reason: 'disabled' },
    });
  });

  it('leaves a ship without its dead, and with its wounded', () => {
    const { combat } = skyships;
    const setup = duel({ first: caravel({ crew: { count: 30, groups: [{ count: 4, role: 'fighters' }] } }) }, []);
    const ctx = quietContext(skyships, 'after');
    const encounter = Encounter.start(combat, setup, buildDesigns(combat, setup, ctx), ctx);
    encounter.play(a('adjust', { aim: 'crew', damage: [{ amount: 60 }] }));
    expect(asJson(combat.shipAfter(encounter.battle.ships[0], setup.ships[0].ship, ctx))).toMatchObject({
      crew: { count: 25, groups: [{ count: 0 }] },
      condition: { crewDamage: 5 },
    });
  });

  it.each([
    ['ram', 'Ram'],
    ['board', 'Board'],
    ['flee', 'Evasion and Pursuit'],
  ])('has an autopilot that follows the tactics %s', (tactics, rule) => {
    const ships = [
      { key: 'a', side: 'x', tactics, ship: { hull: 'galley', pilot: { checkBonus: 5 } } },
      // An ordinary crew is often shot down before anyone can board it.
      { key: 'b', side: 'y', ship: { hull: 'sailing-ship', crew: { hp: 100 } } },
    ];
    const { events } = ask('encounter', { ships, autopilot: ['a', 'b'], dice: { seed: 'tactics' } });
    expect(events.filter(({ ship }) => ship === 'a').map((event) => event.rule)).toContain(rule);
  });
});
