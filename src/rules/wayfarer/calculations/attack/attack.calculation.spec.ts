import { calculate, houseRule, refusal, rolls } from '../../../../../test/support/rules';
import { galleon } from '../../../../../test/support/wayfarer-battle';

const body = (weapon, more) => ({
  attacker: galleon({ weapons: [{ id: weapon }] }),
  target: galleon(),
  weapon,
  ...more,
});
const attack = (weapon, dice, more = {}) =>
  calculate(
    'wayfarer',
    'attack',
    body(weapon, { dice: rolls(Array.isArray(dice) ? { 20: dice } : dice, 'average'), ...more }),
  );
const odds = (weapon, more = {}) => calculate('wayfarer', 'attack-odds', body(weapon, more));
const barred = (weapon, more = {}) => refusal('wayfarer', 'attack', body(weapon, more));
const ids = ({ effects }) => effects.map(({ id }) => id);
const fitted = (hull, id, more = {}) => ({
  attacker: { hull, pilot: { level: 9, spellAttackBonus: 8 }, weapons: [{ id }], ...more },
});

describe('siege weapons', () => {
  it('averages 16 on 3d10, where the book prints 17', () => {
    expect(attack('light-ballista', [10])).toMatchObject({ hit: true, damageRolled: 16, damageDealt: 1 });
  });

  it('range: has disadvantage at long range, which aiming cancels', () => {
    expect(attack('heavy-ballista', [18, 7], { rangeFt: 700 }).hit).toBe(false);
    expect(attack('heavy-ballista', [18], { rangeFt: 700, aimed: true }).hit).toBe(true);
  });

  it.each([
    ['light-cannon', 400],
    ['light-cannon', 2001],
    ['water-cannon', 101],
    ['blunt-ram', 100],
  ])('range: bars a %s at %i ft', (weapon, rangeFt) => {
    expect(barred(weapon, { rangeFt })).toMatchObject({ rule: 'range', path: '/rangeFt' });
  });

  it('weapon-crew: needs the sidebar crew on top of the minimum, or one each', () => {
    const short = { attacker: galleon({ crew: { count: 22 }, weapons: [{ id: 'heavy-ballista' }] }) };
    expect(barred('heavy-ballista', short).rule).toBe('weapon-crew');
    expect(attack('heavy-ballista', [10], { ...short, ...houseRule('weapon-crew', 'one-each') }).hit).toBe(true);
  });

  it('attack-bonus: adds magic weapon and shot together, and half cover adds 2 AC', () => {
    const magicItems = [
      { id: 'magic-siege-weapon', option: 'plus-2' },
      { id: 'magic-ammunition', option: 'plus-1' },
    ];
    const more = {
      attacker: galleon({ weapons: [{ id: 'heavy-ballista' }], magicItems }),
      ammunition: 'magic-ammunition',
    };
    expect(attack('heavy-ballista', [5], more)).toMatchObject({ hit: true, damageRolled: 36 });
    expect(attack('heavy-ballista', [6], { ...more, halfCover: true }).hit).toBe(false);
  });

  it('subtracts the threshold from each shot of a broadside', () => {
    const attacker = galleon({ weapons: [{ id: 'heavy-ballista', count: 3 }] });
    expect(attack('heavy-ballista', [12, 2, 12], { attacker, count: 3 })).toMatchObject({
      hits: 2,
      damageRolled: 66,
      damageDealt: 36,
    });
  });

  it('holes with a trebuchet only when the Dexterity save fails', () => {
    expect(ids(attack('light-trebuchet', [15, 12]))).toEqual(['hull-holed']);
    expect(ids(attack('light-trebuchet', [15, 13]))).toEqual([]);
  });

  it('holes twice with the bombard', () => {
    expect(attack('bombard', [10], fitted('bombard', 'bombard'))).toMatchObject({
      damageDealt: 73,
      condition: { holes: 2 },
    });
  });

  it('splash: catches the hands on its share of the deck, or with named-only those named, with a save for half', () => {
    // Twenty hands are on 130 by 30 ft of deck, and a circle of 15 ft is 707 square feet: 3.6 of them.
    expect(attack('light-mangonel', [15]).condition.crewLoss).toBe(3);
    expect(attack('light-mangonel', [15], { target: { hull: 'triop' } }).condition.crewLoss).toBeUndefined();
    expect(attack('light-mangonel', [15], houseRule('splash', 'named-only')).condition.crewLoss).toBeUndefined();
    // A hand has 11 hit points: 8 fells nobody, and 20 fells only the one who fails the save.
    expect(
      attack('light-mangonel', { 20: [15, 1, 20], 10: [2, 2, 2, 2] }, { splashCrew: 2 }).condition.crewLoss,
    ).toBeUndefined();
    expect(attack('light-mangonel', { 20: [15, 1, 20], 10: [5, 5, 5, 5] }, { splashCrew: 2 }).condition.crewLoss).toBe(
      1,
    );
  });

  it("giff-gun: survives on a d100 at or under the director's level", () => {
    const attacker = galleon({ weapons: [{ id: 'giff-gun' }], characters: [{ key: 'hippo', level: 7 }] });
    const fire = (d100) => ids(attack('giff-gun', { 100: [d100] }, { attacker, character: 'hippo' }));
    expect([fire(7), fire(8)]).toEqual([['weapon-held'], ['weapon-burst']]);
  });

  it("lets the attacker pick a sweeper's critical", () => {
    expect(ids(attack('gnomish-sweeper', [15]))).toEqual(['rigging-sheared']);
    expect(ids(attack('gnomish-sweeper', [15], { option: 'deck-crew-damage' }))).toContain('deck-crew-damage');
    expect(barred('gnomish-sweeper', { option: 'fire' }).path).toBe('/option');
  });

  it('lets a water cannon shake a ship in place of damage', () => {
    expect(attack('water-cannon', [10], { option: 'ship-shaken' })).toMatchObject({
      damageRolled: 0,
      effects: [{ id: 'ship-shaken' }],
    });
  });

  it('passes the threshold with darts that need no roll', () => {
    expect(attack('dart-shot', [], { attacker: { hull: 'tyrant-scout' } })).toMatchObject({
      hit: true,
      damageDealt: 21,
    });
  });

  it('blows up a blazing arrow, hit or miss', () => {
    const more = { attacker: { sampleShip: 'blazing-arrow' }, target: { hull: 'mosquito' }, rangeFt: 0 };
    // A miss, then a save: half of 44 is 22, less 15.
    expect(attack('suicide', [2, 12], more)).toMatchObject({ hit: false, damageDealt: 7, attackerDamage: 50 });
  });

  it('Siege Master rerolls 1s and 2s once', () => {
    const attacker = galleon({
      weapons: [{ id: 'light-ballista' }],
      characters: [{ key: 'ace', feats: ['siege-master'] }],
    });
    expect(attack('light-ballista', { 10: [2, 9, 3, 1, 1] }, { attacker, character: 'ace' }).damageRolled).toBe(13);
    // A die averages 0.8 × 6.5 + 0.2 × 5.5 = 6.3, and with no threshold all of it counts.
    const target = { customHull: { ac: 15, hp: 100, damageThreshold: 0 } };
    expect(odds('light-ballista', { attacker, target, character: 'ace' }).expectedDamage).toBeCloseTo(0.55 * 18.9, 9);
  });

  it('weapon-focus: on sends the same roll against a weapon', () => {
    const target = galleon({
      weapons: [{ id: 'heavy-mangonel' }],
      magicItems: [{ id: 'figureheads', option: 'armored-3' }],
    });
    expect(attack('heavy-ballista', [9], { target }).condition.weapons).toBeUndefined();
    expect(attack('heavy-ballista', [9], { target, ...houseRule('weapon-focus', 'on') })).toMatchObject({
      hit: false,
      condition: { hp: 400, weapons: [{ hp: 140 - 33 }] },
    });
  });
});

describe('special shot', () => {
  it.each([
    ['heavy-ballista', 'shrapnel-shot', 33 - 15 + 18, ['crew-lost']],
    ['heavy-ballista', 'warp-shot', 6, ['max-hp-lowered', 'lingering-damage']],
    ['water-cannon', 'acid-shot', 30 - 15, ['lingering-damage']],
    ['water-cannon', 'waste-shot', 0, ['crew-damage', 'crew-lost', 'character-hurt', 'fouled']],
    ['heavy-mangonel', 'spelljamming-mine', 33 + 35 - 15, []],
    ['heavy-ballista', 'blast-shot', 33 + 10 - 15, ['spelljammer-shock']],
    ['heavy-ballista', 'spark-shot', 33 + 10 - 15, ['fire']],
    ['heavy-ballista', 'helmseeker', 33 - 15, ['character-hurt']],
    ['heavy-ballista', 'made-shot', 22 - 15, []],
  ])('fires a %s with %s', (weapon, ammunition, damageDealt, effects) => {
    const answer = attack(weapon, [], { ammunition });
    expect([answer.damageDealt, ids(answer)]).toEqual([damageDealt, effects]);
  });

  it('triples a spark shot in the Phlogiston', () => {
    expect(attack('heavy-ballista', [], { ammunition: 'spark-shot', inFlow: true }).damageRolled).toBe(33 + 31);
  });

  it('fits a mine to mangonels only', () => {
    expect(barred('heavy-ballista', { ammunition: 'spelljamming-mine' }).rule).toBe('Spelljamming Mine');
  });
});

describe('the critical hit table', () => {
  const crit = (row, more = {}, dice = {}) =>
    attack('heavy-ballista', { 20: [20], 10: [7, 7, 7, 7, 7, 7, ...row], ...dice }, more);
  const target = galleon({ weapons: [{ id: 'light-ballista' }] });

  it.each([
    [1, { id: 'fire', amount: 5 }],
    [2, { id: 'ship-shaken', dc: 13 }],
    [3, { id: 'hull-holed' }],
    [4, { id: 'deck-crew-damage', amount: 21 }],
    [5, { id: 'interior-crew-damage', amount: 13 }],
    [6, { id: 'rigging-sheared', amount: 2, rounds: 2 }],
    [7, { id: 'weapon-damaged', weapon: 'light-ballista-1', rounds: 2 }],
    [8, { id: 'rigging-sheared', amount: 3, rounds: 2 }],
    [9, { id: 'spun' }],
    [10, { id: 'spelljammer-shock', dc: 13, rounds: 2 }],
  ])('gives row %i, and doubles no dice', (row, effect) => {
    const answer = crit([row], { target });
    expect(answer).toMatchObject({ critical: true, damageDealt: 27 });
    expect(answer.effects[0]).toMatchObject(effect);
  });

  it('criticals: rerolls a result that cannot happen', () => {
    expect(ids(crit([7, 9]))).toEqual(['spun']);
  });

  it('crew-damage: falls inside a ship with no deck', () => {
    expect(ids(crit([4], { target: { hull: 'triop' } }))[0]).toBe('interior-crew-damage');
  });

  it('hull-holed: breaks a ship at five holes, or one for each 10 tons', () => {
    expect(ids(crit([3], { target: { hull: 'galleon', condition: { holes: 4 } } }))).toContain('broken-apart');
    expect(ids(crit([3], { target: { hull: 'clipper', condition: { holes: 4 } } }))).toEqual(['hull-holed']);
  });

  it('hull-holed: puts no hole in a ship that the shot has already broken', () => {
    expect(ids(crit([3], { target: { hull: 'galleon', condition: { hp: 1 } } }))).toEqual(['broken-apart']);
  });

  it('spelljammer-shock: stops a drive with no caster outright', () => {
    const answer = crit([10], { target: { hull: 'galleon', helm: { id: 'tinkered-helm' } } });
    expect(answer.rolls.filter(({ sides }) => sides === 20)).toHaveLength(1);
    expect(answer.effects).toMatchObject([{ id: 'spelljammer-shock', rounds: 2 }]);
  });

  it('spares an upkept weapon once', () => {
    expect(ids(crit([7], { target: { ...target, dailyWorks: ['upkeep-weapons'] } }))).toEqual(['weapon-spared']);
  });

  it('widens to 19 and then 18 with Train Aim', () => {
    expect([0, 1, 2].map((trainAim) => odds('light-ballista', { trainAim }).criticalChance)).toEqual([0.05, 0.1, 0.15]);
  });
});

describe('rams, blades and claws', () => {
  it('ram-dice: rolls 4d10 for each full 25 tons, or 4d10 more', () => {
    const more = fitted('hammership', 'blunt-ram');
    expect(attack('blunt-ram', [10], more).damageRolled).toBe(44);
    expect(attack('blunt-ram', [10], { ...more, ...houseRule('ram-dice', 'every-25') }).damageRolled).toBe(66);
  });

  it.each([
    ['mosquito', 'ten-times', 40 - 3 - 15],
    ['wasp', 'ten-times', 0],
    ['wasp', 'ten-tons', 40 - 15 - 15],
    ['wasp', 'any-heavier', 40 - 15],
  ])('ram-heavier: a %s under %s takes %i from a galleon', (hull, value, recoil) => {
    expect(
      attack('blunt-ram', [10], { ...fitted(hull, 'blunt-ram'), ...houseRule('ram-heavier', value) }).attackerDamage,
    ).toBe(recoil);
  });

  it('ram-run: needs a ram and three straight hexes, though claws need no run', () => {
    expect(barred('blunt-ram', { straightHexes: 2 }).rule).toBe('ram-run');
    expect(barred('slashing-blades', { straightHexes: 2 }).rule).toBe('ram-run');
    expect(barred('light-ballista', { weapon: 'ram' }).code).toBe('not-allowed');
    expect(attack('claws', [10], { straightHexes: 0 }).effects).toMatchObject([{ id: 'grappled', dc: 13 }]);
  });

  it("ram-run: turns a xebec's natural 2 on itself", () => {
    const more = {
      ...fitted('xebec', 'blunt-ram'),
      target: { hull: 'flitter', modifications: [{ id: 'stripped-hull', count: 3 }] },
    };
    expect(attack('blunt-ram', [2], more)).toMatchObject({
      hit: false,
      damageDealt: 0,
      attackerDamage: 12,
      effects: [{ id: 'ram-destroyed' }],
    });
  });

  it('shearing-size: lets blades hit any size, and claws nothing heavier', () => {
    expect(attack('slashing-blades', [10], fitted('wasp', 'slashing-blades')).damageDealt).toBe(7);
    expect(barred('claws', fitted('wasp', 'claws')).rule).toBe('shearing-size');
  });

  it('called-shots: lets only blades and claws pick out the rigging', () => {
    expect(attack('slashing-blades', [10], { aim: 'rigging' })).toMatchObject({
      damageDealt: 0,
      effects: [{ id: 'rigging-sheared' }],
    });
    expect(barred('light-ballista', { aim: 'rigging' }).code).toBe('not-in-ruleset');
  });
});

describe('exact odds', () => {
  it('match arithmetic for a light ballista', () => {
    const answer = odds('light-ballista');
    expect(answer.expectedDamage).toBeCloseTo(0.55 * 2.85, 9);
    expect(answer.distribution.at(-1)).toEqual({ damage: 15, chance: 0.00055 });
  });

  it('count shrapnel and its save', () => {
    // The save needs a 15. Half of 4d8, rounded down, averages 8.75.
    const shrapnel = 0.7 * 18 + 0.3 * 8.75;
    expect(odds('light-ballista', { ammunition: 'shrapnel-shot' }).expectedDamage).toBeCloseTo(
      0.55 * (2.85 + shrapnel),
      9,
    );
  });

  it('agree with seeded play for a broadside of two damage types', () => {
    const more = {
      attacker: galleon({ weapons: [{ id: 'super-sweeper', count: 2 }] }),
      count: 2,
      target: galleon({ condition: { hp: 90, tempHp: 9 } }),
    };
    const runs = 400;
    const dealt = Array.from(
      { length: runs },
      (_, seed) => attack('super-sweeper', [], { ...more, trace: false, dice: { seed: `${seed}` } }).damageDealt,
    );
    // One result strays by about 32, so the mean strays by about 1.6.
    expect(
      Math.abs(dealt.reduce((sum, one) => sum + one) / runs - odds('super-sweeper', more).expectedDamage),
    ).toBeLessThan(5);
  });
});

describe('the trace of special shot', () => {
  it("cites the weapon for the weapon's effects, and the shot for the shot's", () => {
    const attacker = { hull: 'galleon', weapons: [{ id: 'light-trebuchet' }] };
    const body = { attacker, target: { hull: 'galleon' }, weapon: 'light-trebuchet', ammunition: 'shrapnel-shot' };
    const { trace } = calculate('wayfarer', 'attack', { ...body, dice: { mode: 'average' } });
    const ruleFor = (words) => trace.find(({ text }) => text.includes(words)).rule;
    expect([ruleFor('DC 15'), ruleFor('DC 17')]).toEqual(['Light Trebuchet', 'Shrapnal Shot']);
  });
});
