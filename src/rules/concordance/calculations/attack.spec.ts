import fc from 'fast-check';
import { calc, idsOf, refused } from '../../../../test/support/concordance';
import { houseRule, rolls } from '../../../../test/support/rules';

const GALLEON = { hull: 'galleon' };
const harm = (hull, amount, type, more = {}) =>
  calc('damage', { target: { hull }, damage: [{ amount, type }], ...more });
const shot = (more = {}) => ({ attacker: GALLEON, target: GALLEON, weapon: 'medium-ballista', rangeFt: 300, ...more });
const ram = (more = {}) => ({
  attacker: { hull: 'squid-ship' },
  target: { hull: 'hammership' },
  weapon: 'ram',
  straightHexes: 3,
  ...more,
});
const attack = (request, dice, mode = 'max') => calc('attack', { ...request, dice: rolls(dice, mode) });
const critical = (face, dice: Record<number, number[]> = {}, target: object = GALLEON) =>
  attack(shot({ target }), { ...dice, 20: [20, ...[face].flat(), ...(dice[20] ?? [])] });

describe('concordance damage', () => {
  it('plays damage-threshold-boundary both ways, and counts damage past it in full', () => {
    expect([15, 16].map((amount) => harm('galleon', amount, 'piercing').damageDealt)).toEqual([0, 16]);
    expect(harm('galleon', 15, 'piercing', houseRule('damage-threshold-boundary', 'equal-damages')).damageDealt).toBe(
      15,
    );
  });

  it.each([
    ['caravel', 'fire', 5],
    ['elven-man-o-war', 'fire', 5],
    ['damselfly', 'fire', 0],
    ['dwarven-citadel', 'thunder', 5],
    ['caravel', 'thunder', 0],
  ])('lets a %s take 5 %s damage as %i', (hull, type, dealt) => {
    expect(harm(hull, 5, type).damageDealt).toBe(dealt);
  });

  it('ignores poison and psychic damage', () => {
    expect(['poison', 'psychic'].map((type) => harm('caravel', 99, type).damageDealt)).toEqual([0, 0]);
  });

  it('rolls a critical hit on falling below half, and not on reaching it', () => {
    expect(harm('wasp', 120, 'force').rolls).toEqual([]);
    expect(harm('wasp', 121, 'force', { dice: rolls({ 20: [1] }) }).targetHp).toBe(69);
  });

  it('breaks a ship into a d6 of pieces for each 10 tons, with no critical hit', () => {
    const { effects, damageDealt } = harm('wasp', 500, 'force', { dice: rolls({ 6: [2, 5] }) });
    expect([damageDealt, effects]).toMatchObject([240, [{ id: 'breaking-up', amount: 7 }]]);
  });

  it('gives a mounted weapon no threshold', () => {
    expect(harm('wasp', 3, 'slashing', { aim: 'weapon' }).condition.weapons).toEqual([
      { key: 'heavy-ballista-1', hp: 67 },
    ]);
  });

  it('never takes more than the hull has', () => {
    const property = fc.property(fc.integer({ min: 0, max: 240 }), fc.nat(400), (targetHp, amount) => {
      const answer = harm('wasp', amount, 'fire', { targetHp, dice: { seed: `${amount}` } });
      return (
        answer.targetHp >= 0 &&
        answer.targetHp + answer.damageDealt === targetHp &&
        answer.damageDealt >= Math.min(amount, targetHp)
      );
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('concordance critical hits', () => {
  it.each([
    [1, { hp: 585 - 30 - 50 }],
    [17, { hp: 585 - 30 - 100 }],
    [2, { crewLost: 1 }],
    [5, { crewLost: 1 }],
    [9, { weapons: [{ key: 'medium-catapult-2', hp: 70 }] }],
    [11, { holes: 1 }],
    [13, { ratingLossRounds: [10] }],
    [19, { fireDice: 0 }],
  ])('applies a %i without doubling the dice', (face, condition) => {
    expect(critical(face).condition).toMatchObject({ hp: 555, ...condition });
  });

  it('shakes the ship at DC 12', () => {
    expect(critical(6).effects).toMatchObject([{ id: 'ship-shaken', dc: 12 }]);
  });

  it('takes an MP for 1d10 minutes, and rerolls that on a ship with none', () => {
    expect(critical(15, {}, { hull: 'wasp' }).condition.maneuverLossRounds).toEqual([100]);
    expect(idsOf(critical([15, 11]).effects)).toEqual(['hull-holed']);
  });

  it('knocks out a helmsman who fails DC 15, and stops an engine with no save', () => {
    expect([14, 15].map((save) => critical(20, { 20: [save] }).condition.helmsmenDown)).toEqual([1, undefined]);
    expect(critical(20, { 4: [2] }, { hull: 'neogi-deathspider' }).condition.helmStoppedRounds).toEqual([1200]);
  });

  it('has every creature in a series helm save', () => {
    expect(
      critical(20, { 20: [15, 2, 3] }, { hull: 'wasp', helm: { id: 'series-helm', count: 3 } }).condition.linksLost,
    ).toBe(2);
  });

  it('chains when the extra loss crosses half', () => {
    expect(attack(shot({ targetHp: 350 }), { 20: [20, 1, 17] }).damageDealt).toBe(30 + 50 + 100);
  });

  describe('after the last weapon is destroyed', () => {
    // 120 of 240 is not yet below half, and no roll of 5d10 leaves a weapon of 5 hit points standing.
    const wasp = (hp) => ({ hull: 'wasp', condition: { weapons: [{ key: 'heavy-ballista-1', hp }] } });
    const heavy = (more) =>
      shot({ attacker: { hull: 'dwarven-citadel' }, weapon: 'heavy-ballista', target: wasp(5), ...more });

    it('rerolls a second strike at it, from the same shot or from the next', () => {
      const sameShot = attack(heavy({ targetHp: 120 }), { 20: [20, 9, 10, 11] });
      const nextShot = attack(heavy({ count: 2 }), { 20: [20, 9, 20, 10, 11] });
      expect(idsOf(sameShot.effects)).toEqual(['below-half', 'ship-weapon-damaged', 'hull-holed']);
      expect(idsOf(nextShot.effects)).toEqual(['ship-weapon-damaged', 'hull-holed']);
    });

    it('adds up the wear of a volley', () => {
      const { effects } = attack(
        heavy({ target: { hull: 'caravel' }, count: 3 }),
        { 20: [20, 9, 20, 9, 20, 9, 11] },
        'average',
      );
      expect(effects.map(({ id, amount }) => amount ?? id)).toEqual([27, 23, 'hull-holed']);
    });

    it('strikes it again while it stands', () => {
      const { effects } = attack(heavy({ target: wasp(70), targetHp: 120 }), { 20: [20, 9, 10] });
      expect(effects.slice(1).map(({ amount }) => amount)).toEqual([50, 20]);
    });

    // One 5d10 in 100,000 is 50, the only roll past a threshold of 49, and takes this hull below half. A natural 20
    // then rolls twice. With no MP and SR 1, 16 faces stand, or 14 without a weapon. Only a loss of 50 and any result
    // that takes no hit points make 100 in all, since a hit without a natural 20 is ruled out by AC 50.
    it.each([
      [51, (1 / 16) * (13 / 16) + (13 / 16) * (1 / 16)],
      [50, (1 / 16) * (13 / 16) + (11 / 16) * (1 / 16) + (2 / 16) * (1 / 14)],
    ])('has the exact odds of that, for a weapon of %i hit points', (hp, chance) => {
      const target = {
        customHull: { hp: 1000, ac: 50, damageThreshold: 49 },
        helm: { id: 'series-helm' },
        weapons: [{ id: 'heavy-ballista' }],
        condition: wasp(hp).condition,
      };
      const { distribution } = calc('attack-odds', heavy({ target, targetHp: 500 }));
      // Any lesser roll is stopped, and deals 100 by a loss of 100 or by two of 50, the first of which halves the hull.
      const stopped = (2 / 16) * (13 / 16) + (1 / 16) * (1 / 16);
      const expected = (chance * 1e-5 + stopped * (1 - 1e-5)) / 20;
      expect(distribution.find(({ damage }) => damage === 100).chance).toBeCloseTo(expected, 13);
    });
  });

  it('scores on a 19 after unskilled repairs', () => {
    expect(attack(shot({ target: { hull: 'galleon', condition: { unskilledHp: 1 } } }), { 20: [19] }).critical).toBe(
      true,
    );
  });
});

describe('concordance shots', () => {
  it('hits by meeting AC, and never on a 1', () => {
    expect([6, 7].map((face) => attack(shot(), { 20: [face] }).hit)).toEqual([false, true]);
    expect(attack(shot({ gunnerBonus: 30 }), { 20: [1] }).hit).toBe(false);
  });

  it.each([
    [{ rangeFt: 601 }, "Ships' Weapons"],
    [{ rangeFt: 481, setting: 'air' }, "Ships' Weapons"],
    [{ weapon: 'medium-catapult', rangeFt: 0 }, 'Long-Range Combat'],
    [{ weapon: 'medium-catapult', aim: 'crew' }, "Ships' Weapon Special Properties"],
    [{ weapon: 'cannon' }, 'Armaments'],
    [{ count: 3 }, 'Armaments'],
    [{ attacker: { ...GALLEON, ammunition: [{ id: 'ballista-bolt', count: 0 }] } }, "Ships' Weapons"],
  ])('refuses %j', (change, rule) => {
    expect(refused('attack', shot(change))).toMatchObject({ code: 'not-allowed', rule });
  });

  it('has disadvantage at long range in the air, and at crew under netting', () => {
    expect(calc('attack-odds', shot({ setting: 'air' })).hitChance).toBeCloseTo(0.7 ** 2, 9);
    const target = { ...GALLEON, modifications: [{ id: 'netting' }] };
    expect(calc('attack-odds', shot({ target, aim: 'crew' })).hitChance).toBeCloseTo(0.75 ** 2, 9);
  });

  it('takes MP off the AC of a hovering ship', () => {
    expect(
      calc('attack-odds', shot({ target: { hull: 'wasp' }, setting: 'air', rangeFt: 60, hovering: true })).hitChance,
    ).toBe(0.65);
  });

  it('sprays crew with a jettison, which rolls no attack and spares the hull', () => {
    // A 15-foot radius covers 707 of 1,600 square feet: 4 of the 7 aboard.
    const request = shot({
      attacker: { hull: 'dromond' },
      target: { hull: 'wasp' },
      weapon: 'heavy-jettison',
      rangeFt: 150,
    });
    expect(attack(request, { 10: [4, 4, 4], 20: [11, 12, 2, 19] }, null)).toMatchObject({
      damageRolled: 12,
      damageDealt: 0,
      condition: { crewLost: 2 },
    });
  });

  it('has the exact odds of a shot that only a critical hit can make tell', () => {
    // Without weapons or MP to lose, 16 faces stand: one takes 50 and two take 100.
    const { distribution } = calc('attack-odds', shot({ target: { hull: 'gnomish-sidewheeler' } }));
    expect(distribution).toEqual([
      { damage: 0, chance: expect.closeTo(1 - 3 / 320, 9) },
      { damage: 50, chance: expect.closeTo(1 / 320, 9) },
      { damage: 100, chance: expect.closeTo(2 / 320, 9) },
    ]);
  });
});

describe('concordance rams', () => {
  it('deals a die for each point of kinetic energy, up to the SR, and a d4 when weakened', () => {
    expect(attack(ram(), { 20: [15] }).damageRolled).toBe(27 * 8);
    expect(attack(ram({ shipRating: 2 }), { 20: [15] }).damageRolled).toBe(18 * 8);
    expect(attack(ram({ attackerHp: 469 }), { 20: [15] }).damageRolled).toBe(27 * 4);
  });

  it('holes, shakes and locks with a piercing ram, at 5% a ton', () => {
    const effects = (roll) =>
      idsOf(attack(ram({ target: { hull: 'wasp' } }), { 20: [19], 100: [roll] }, 'min').effects);
    expect(effects(80)).toEqual(['hull-holed', 'ship-shaken', 'locked']);
    expect(effects(81)).toEqual(['hull-holed', 'ship-shaken']);
  });

  it('adds a random critical hit with a blunt ram', () => {
    expect(attack(ram({ attacker: { hull: 'hammership' } }), { 20: [15, 1] }).damageDealt).toBe(270 + 50);
  });

  it('plays ram-damage by kinetic energy or by hit points', () => {
    const chapter3 = houseRule('ram-damage', 'hit-points');
    expect(attack(ram(chapter3), { 20: [15] }, 'min').damageRolled).toBe(37 * 3);
    const seize = (more?) => attack(ram({ attacker: { hull: 'neogi-deathspider' }, ...more }), { 20: [12] });
    expect([seize().damageRolled, idsOf(seize().effects)]).toEqual([0, ['grappled']]);
    expect([seize(chapter3).damageRolled, idsOf(seize(chapter3).effects)]).toEqual([20, ['ship-shaken', 'grappled']]);
  });

  it('shakes a rammer that gave no notice, even on a miss', () => {
    expect(idsOf(attack(ram({ ramNotice: false }), { 20: [2] }).effects)).toEqual(['attacker-shaken']);
  });

  it('cannot strike a tenth of its tonnage, or over three times it', () => {
    const sized = (own, other) =>
      ram({
        attacker: { customHull: { tonnage: own }, weapons: [{ id: 'blunt-ram' }] },
        target: { customHull: { tonnage: other } },
      });
    expect([sized(100, 10), sized(10, 31)].map((request) => refused('attack', request).rule)).toEqual([
      'ram-size',
      'ram-size',
    ]);
    expect(attack(sized(10, 30), { 20: [19] }).hit).toBe(true);
  });

  it('shears off one MP, and two at most', () => {
    const sheared = (shearedPoints) =>
      attack(shot({ weapon: 'shear', rangeFt: 0, target: { hull: 'tradesman', condition: { shearedPoints } } }), {
        20: [15],
      });
    expect([0, 2].map((points) => sheared(points).condition)).toEqual([
      { hp: 432, shearedPoints: 1 },
      { hp: 432, shearedPoints: 2 },
    ]);
  });

  it('crashes the smaller ship for half its maximum, and deals its hit points to the larger', () => {
    const crash = (face) =>
      calc('crash', { ship: { hull: 'hammership' }, target: { hull: 'wasp' }, dice: rolls({ 20: [face] }, 'min') });
    expect(crash(18).crashed).toBe(false);
    expect(crash(17)).toMatchObject({ crasher: 'target', targetHp: 120, shipHp: 938 - 240 });
  });
});

it('takes a concordance attack that spells out its defaults', () => {
  const shot = { attacker: { hull: 'dromond' }, target: { hull: 'wasp' }, rangeFt: 150, dice: { mode: 'average' } };
  const answer = calc('attack', { ...shot, weapon: 'heavy-jettison', aim: 'hull', ramNotice: true });
  expect(answer).toMatchObject({ damageRolled: 16, damageDealt: 0, targetHp: 240 });
  expect(answer.warnings).toHaveLength(1);
});

it('tells why each concordance critical hit is rolled before its result', () => {
  // 27d10 averages 148, which leaves the wasp 92 of 240.
  const ram = { attacker: { hull: 'hammership' }, target: { hull: 'wasp' }, weapon: 'blunt-ram', straightHexes: 3 };
  const { trace } = calc('attack', { ...ram, dice: rolls({ 20: [18, 11, 6] }, 'average') });
  const rules = trace.map(({ rule }) => rule);
  expect(rules.slice(rules.indexOf('Damage Threshold') + 1).slice(0, 4)).toEqual([
    'half-hit-points',
    'Ram Types',
    'Critical Hits',
    'Critical Hits',
  ]);
});
