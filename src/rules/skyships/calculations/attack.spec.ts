import fc from 'fast-check';
import { houseRule, rolls } from '../../../../test/support/rules';
import { armedWith, ask, caravel, refused } from '../../../../test/support/skyships';

const ids = ({ effects }) => effects.map(({ id }) => id);
const dice = (bySides) => ({ dice: rolls(bySides, 'min') });

describe('damage to a skyship', () => {
  const hit = (amount, type, more = {}) =>
    ask('damage', { target: caravel(), damage: [{ amount, type }], dice: { mode: 'max' }, ...more });

  it('threshold-and-resistance: tests the roll first, or halves it first', () => {
    const first = houseRule('threshold-and-resistance', 'resistance-first');
    expect([14, 15, 29].map((amount) => hit(amount, 'piercing').damageDealt)).toEqual([0, 7, 14]);
    expect([29, 30].map((amount) => hit(amount, 'piercing', first).damageDealt)).toEqual([0, 15]);
  });

  it('ignores cold, and doubles acid on dry rigging only', () => {
    expect(hit(40, 'cold').damageDealt).toBe(0);
    expect(hit(6, 'acid', { aim: 'rigging' }).damageDealt).toBe(12);
    expect(hit(6, 'acid', { aim: 'rigging', target: caravel({ condition: { wetSails: true } }) }).damageDealt).toBe(0);
  });

  it("gives rigging the bare hull's threshold", () => {
    const target = caravel({ modifications: [{ id: 'sturdy-hull' }] });
    expect(['hull', 'rigging'].map((aim) => hit(16, 'slashing', { target, aim }).damageDealt)).toEqual([0, 16]);
  });

  it('fire-threshold: decides whether fire attacks and burning meet the threshold', () => {
    const under = (value, amount) =>
      hit(amount, 'fire', { ...houseRule('fire-threshold', value), ...dice({}) }).damageDealt;
    expect([under('burning-ignores', 10), under('all-fire-ignores', 10)]).toEqual([0, 10 + 1]);
    expect([under('burning-ignores', 15), under('burning-applies', 15)]).toEqual([15 + 1, 15]);
  });

  it('kills five of the printed twenty hobgoblins with 55 damage', () => {
    expect(hit(55, 'piercing', { aim: 'crew' }).effects).toMatchObject([{ id: 'casualties', amount: 5 }]);
  });

  it('kills one of the printed ten ogres with 100 damage, and leaves the next 18 hit points', () => {
    const answer = hit(100, 'piercing', { aim: 'crew', target: caravel({ crew: { count: 10, hp: 59 } }) });
    expect(answer).toMatchObject({ targetHp: 8 * 59 + 18, effects: [{ amount: 1 }] });
  });

  it('casualties: takes the weakest first, and fighters before sailors', () => {
    const crew = {
      count: 30,
      groups: [
        { count: 5, role: 'fighters', hp: 20 },
        { count: 5, role: 'fighters' },
      ],
    };
    const { condition } = hit(66, 'slashing', { aim: 'crew', target: caravel({ crew }) });
    expect(ask('crew-status', { ship: caravel({ crew, condition }) })).toMatchObject({
      crewCount: 24,
      handlers: 19,
      spareHands: 5,
    });
  });

  it('harms the helm and engines by their own figures', () => {
    expect(hit(21, 'bludgeoning', { aim: 'helm' }).targetHp).toBe(190);
    expect(ids(hit(30, 'piercing', { aim: 'weapon', target: armedWith('light-ballista') }))).toEqual([
      'weapon-destroyed',
    ]);
  });

  it('spoils checks below half the crippling points, not at half', () => {
    expect([25, 26].map((amount) => ids(hit(amount, 'slashing', { aim: 'rigging' })))).toEqual([[], ['rigging-torn']]);
  });

  it('never deals more than the part has', () => {
    const types = fc.constantFrom('fire', 'piercing', 'cold', 'force');
    const property = fc.property(
      fc.nat(120),
      types,
      fc.nat(50),
      fc.constantFrom('hull', 'rigging'),
      (amount, type, targetHp, aim) => {
        const answer = hit(amount, type, { targetHp, aim, dice: { seed: `${amount}` } });
        expect(answer.targetHp).toBeGreaterThanOrEqual(0);
        expect(answer.targetHp + answer.damageDealt).toBe(targetHp);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('a skyship siege engine', () => {
  const shot = (more) => ({
    attacker: armedWith('light-mangonel'),
    target: caravel(),
    weapon: 'light-mangonel',
    rangeFt: 100,
    ...more,
  });
  const fire = (more, bySides) => ask('attack', shot({ ...more, ...dice(bySides) }));
  const chance = (more) => ask('attack-odds', shot(more)).hitChance;

  it('cover: is +5 for crew, +2 if surprised and for the helm, and -2 at rigging', () => {
    expect(
      [{}, { aim: 'rigging' }, { aim: 'crew' }, { aim: 'crew', targetSurprised: true }, { aim: 'helm' }].map(chance),
    ).toEqual([0.4, 0.3, 0.3, 0.45, 0.05]);
  });

  it('has disadvantage past normal range, which advantage cancels', () => {
    expect([{ rangeFt: 101 }, { rangeFt: 101, advantage: 'advantage' }].map(chance)).toEqual([0.16, 0.4]);
  });

  it('minimum-range: refuses half of normal range, and anything past long', () => {
    expect([50, 401].map((rangeFt) => refused('attack', shot({ rangeFt })).rule)).toEqual([
      'minimum-range',
      'Notes to Siege Weapon Table',
    ]);
  });

  it('siege-crew-target: may forbid a shot at the crew', () => {
    expect(fire({ aim: 'crew' }, { 20: [15], 10: [4, 4, 4] }).damageDealt).toBe(12);
    expect(refused('attack', shot({ aim: 'crew', ...houseRule('siege-crew-target', 'forbidden') })).rule).toBe(
      'siege-crew-target',
    );
  });

  it('pilot-shock: follows a critical only if it does damage', () => {
    expect(ids(fire({}, { 20: [20, 14], 10: [3, 3, 3, 3, 3, 3] }))).toEqual(['pilot-shock']);
    expect(fire({}, { 20: [20] })).toMatchObject({ damageRolled: 6, effects: [] });
  });

  it('broadside: has advantage and criticals on a 19 that hits, or disadvantage and none', () => {
    const odds = (broadsideCheck, more = {}) =>
      ask('attack-odds', shot({ attacker: armedWith('light-mangonel', 2), count: 2, broadsideCheck, ...more }));
    expect(odds('passed').criticalChance).toBeCloseTo(1 - 0.9 ** 4, 9);
    expect(odds('passed', { aim: 'helm' }).criticalChance).toBeCloseTo(1 - 0.95 ** 4, 9);
    expect(odds('failed')).toMatchObject({ criticalChance: 0, hitChance: expect.closeTo(1 - 0.84 ** 2, 9) });
  });

  it("special-shot: alchemist's fire ignores the threshold, ignites at once and splashes", () => {
    const answer = fire(
      { ammunition: 'alchemists-fire', creaturesWithin5Ft: 1, creaturesWithin30Ft: 2 },
      { 20: [13, 20, 19, 20], 6: [2, 2, 2, 3, 5] },
    );
    expect(answer).toMatchObject({
      damageRolled: 9,
      damageDealt: 14,
      condition: { crewDamage: 9 + 4, hullFire: { damage: 5 } },
    });
  });

  it('splash: a natural 1 sets the fire off on its own engine and hull', () => {
    expect(fire({ ammunition: 'alchemists-fire' }, { 20: [1], 6: [3, 3, 3, 3, 2] })).toMatchObject({
      effects: [{ id: 'mishap' }],
      attackerDamage: 14,
      attackerCondition: { hp: 36, weapons: [{ hp: 48 }] },
    });
  });

  it('other-shot: chain, plague, ice and smoke each have their own effect', () => {
    expect(fire({ ammunition: 'chain-shot', aim: 'rigging' }, { 20: [15], 10: [5, 5, 5] }).damageDealt).toBe(30);
    expect(fire({ ammunition: 'chain-shot' }, { 20: [15], 6: [6, 6] })).toMatchObject({
      damageRolled: 12,
      damageDealt: 0,
    });
    expect(fire({ ammunition: 'plague-bundle', aim: 'crew' }, { 20: [15, 10], 10: [5, 5, 5] })).toMatchObject({
      damageDealt: 7,
      effects: [{ id: 'sewer-plague' }],
    });
    expect(ids(fire({ ammunition: 'liquid-ice', aim: 'crew', creaturesWithin5Ft: 0 }, { 20: [15, 19] }))).toEqual([
      'restrained',
    ]);
    expect(fire({ ammunition: 'smoke-shot' }, { 20: [15] })).toMatchObject({
      damageDealt: 0,
      effects: [{ id: 'smoke' }],
    });
  });

  it('gives a ballista no special shot but fire', () => {
    expect(
      refused(
        'attack',
        shot({ attacker: armedWith('heavy-ballista'), weapon: 'heavy-ballista', ammunition: 'chain-shot' }),
      ).rule,
    ).toBe('special-shot');
  });

  it('has the odds of a light ballista that plain arithmetic gives', () => {
    // Only a critical's 2d10 reaches 15: 6, 5, 4, 3, 2 and 1 ways in 100 for 15 to 20, each then halved.
    const { expectedDamage } = ask(
      'attack-odds',
      shot({ attacker: armedWith('light-ballista'), weapon: 'light-ballista', rangeFt: 60 }),
    );
    expect(expectedDamage).toBeCloseTo((0.05 * (6 * 7 + 5 * 8 + 4 * 8 + 3 * 9 + 2 * 9 + 10)) / 100, 9);
  });
});

describe('skyship archers', () => {
  const volley = (more) => ({
    attacker: caravel({ crew: { count: 60 } }),
    target: caravel(),
    weapon: 'archers',
    rangeFt: 80,
    ...more,
  });

  it('archer-limit: a caravel has 30, who share one roll', () => {
    expect(ask('attack', volley(dice({ 20: [12], 6: [3] }))).damageDealt).toBe(90);
    expect(refused('attack', volley({ attacker: caravel() })).rule).toBe('archer-limit');
  });

  it('tests each arrow against the threshold alone', () => {
    expect(ask('attack', volley({ aim: 'hull', ...dice({ 20: [13], 6: [6] }) }))).toMatchObject({
      damageRolled: 180,
      damageDealt: 0,
    });
  });

  it('fire-arrows: one archer in five shoots, at half range, and the ship saves once', () => {
    const request = volley({ weapon: 'fire-arrows', aim: 'rigging', rangeFt: 40 });
    expect(ask('attack', { ...request, ...dice({ 20: [15, 7], 6: [2, 3] }) }).damageDealt).toBe(6 * 2 * 2 + 3 * 2);
    expect(refused('attack', { ...request, rangeFt: 161 }).rule).toBe('Incendiary Attack');
  });

  it('creatures: a small one is seen by a third of the archers, and by no engine', () => {
    const target = { customCreature: { size: 'large', ac: 12, hp: 100 } };
    expect(ask('attack', volley({ target, ...dice({ 20: [10], 6: [3] }) })).damageDealt).toBe(30);
    expect(ask('attack-odds', volley({ target, angleDegrees: 60 })).hitChance).toBe(0.3);
    expect(refused('attack', volley({ target, angleDegrees: 90 })).rule).toBe('Creatures and Archery fire');
    expect(
      refused('attack', volley({ target, attacker: armedWith('heavy-ballista'), weapon: 'heavy-ballista' })).rule,
    ).toBe('Creatures and Artillery fire');
  });
});

describe('a skyship ram', () => {
  const ram = (more) =>
    ask('attack', {
      attacker: caravel(),
      target: { hull: 'sailing-ship' },
      weapon: 'ram',
      rangeFt: 0,
      dice: rolls({ 20: [13] }, 'max'),
      ...more,
    });

  it('ram-speed: rolls a d6 for each mph of combat speed, or of sailing speed', () => {
    expect(ram({})).toMatchObject({ damageDealt: 36, attackerDamage: 18 });
    expect(ram(houseRule('ram-speed', 'sailing'))).toMatchObject({ damageDealt: 18, attackerDamage: 0 });
  });

  it('ram-damage: the recoil leaves out prow and critical dice', () => {
    const attacker = caravel({ modifications: [{ id: 'ramming-prow' }] });
    expect(ram({ attacker, dice: { mode: 'max' } })).toMatchObject({ damageDealt: 2 * (36 + 24), attackerDamage: 18 });
  });

  it('ram-aftermath: fells all who are not braced, and may set off carried fire', () => {
    const target = { hull: 'sailing-ship', characters: [{ key: 'mate' }], ammunition: [{ id: 'alchemists-fire' }] };
    const answer = ram({ target, ...dice({ 20: [13] }) });
    expect([ids(answer), answer.damageDealt]).toEqual([
      ['rammed', 'prone', 'stunned', 'prone', 'stunned', 'crew-prone', 'crew-stunned', 'explosion', 'on-fire'],
      4 + 1,
    ]);
    expect(ids(ram({ target, targetBraced: true }))).toEqual(['rammed']);
  });

  it('shows where the bonus of a ram comes from', () => {
    const attacker = caravel({ pilot: { checkBonus: 4 }, modifications: [{ id: 'armor-plating' }] });
    expect(ram({ attacker }).trace.map(({ text }) => text)).toContain(
      'The maneuver bonus is +4 for the pilot + 2 for the crew − 1 for the ship = +5.',
    );
  });

  it('misses without a roll when the ship cannot maneuver', () => {
    expect(ram({ attacker: caravel({ crew: { count: 9 } }), dice: { mode: 'max' } })).toMatchObject({
      hit: false,
      rolls: [],
    });
  });

  it('by a creature uses Strength and a d6 for each 10 feet', () => {
    const attacker = { customCreature: { size: 'huge', flySpeedFt: 80, abilities: { str: 20 } } };
    expect(ram({ attacker, dice: rolls({ 20: [10] }, 'max') })).toMatchObject({ damageDealt: 48, attackerDamage: 24 });
  });
});

describe('a spell on a skyship', () => {
  const blast = { target: caravel(), damage: [{ amount: 30, type: 'fire' }], save: { ability: 'dex', dc: 15 } };
  const cast = (more, bySides = {}) => ask('spell-on-ship', { ...blast, ...more, ...dice(bySides) });

  it('ship-saves: adds the crew level, and fails without a crew', () => {
    expect(cast({ spell: 'scorching-ray' }, { 20: [13] }).damageDealt).toBe(15);
    expect(cast({ spell: 'scorching-ray', target: caravel({ crew: { count: 0 } }) })).toMatchObject({
      damageDealt: 30,
      rolls: [],
    });
    expect(ids(cast({ spell: 'a curse', save: { ability: 'wis', dc: 15 } }))).toEqual(['no-effect']);
  });

  it("cover: adds 2 to a crew's Dexterity save, or 5 in a castle, and nothing to other saves", () => {
    const dealt = (more, ...faces) => faces.map((face) => cast({ aim: 'crew', ...more }, { 20: [face] }).damageDealt);
    expect(dealt({}, 12, 13)).toEqual([30, 15]);
    expect(dealt({ inCastle: true }, 9, 10)).toEqual([30, 15]);
    expect(dealt({ save: { ability: 'con', dc: 15 } }, 14, 15)).toEqual([30, 15]);
  });

  it('starts a fire only as the book says', () => {
    const burns = (more, save) => ids(cast(more, { 20: [save] })).includes('on-fire');
    expect([burns({ spell: 'fireball' }, 2), burns({ spell: 'scorching-ray' }, 2)]).toEqual([true, false]);
    expect([burns({ spell: 'flame-strike' }, 1), burns({ spell: 'flame-strike' }, 2)]).toEqual([true, false]);
    expect([burns({ spell: 'wall-of-fire', anchored: true }, 2), burns({ spell: 'wall-of-fire' }, 2)]).toEqual([
      true,
      false,
    ]);
  });

  it('rolls 2d6 a level for disintegrate, up to 40d6, and a ram for a wall of force', () => {
    const most = (more) =>
      ask('spell-on-ship', { target: { hull: 'sailing-ship' }, dice: { mode: 'max' }, ...more }).damageDealt;
    expect([11, 25].map((casterLevel) => most({ spell: 'disintegrate', casterLevel }))).toEqual([132, 240]);
    expect(most({ spell: 'wall-of-force', collides: true })).toBe(36);
  });

  it('refuses what needs air or a smaller ship', () => {
    expect(refused('spell-on-ship', { target: caravel(), spell: 'fog-cloud', inVacuum: true }).path).toBe('/inVacuum');
    expect(refused('spell-on-ship', { target: caravel(), spell: 'animate-objects' }).path).toBe('/spell');
  });

  it('gives another save against a fire with sleet storm', () => {
    const target = caravel({ condition: { hullFire: { damage: 3 } } });
    expect(ask('spell-on-ship', { target, spell: 'sleet-storm', ...dice({ 20: [8] }) }).condition).toEqual({ hp: 50 });
  });
});
