import { a, calc, duel, play, refused } from '../../../../test/support/concordance';
import { houseRule, rolls } from '../../../../test/support/rules';
import { logged } from '../../../../test/support/ships-log';
import { concordance } from '../index';

const WASP = { hull: 'wasp' };
const log = (ship, ...entries) => logged('concordance', ship, ...entries);
const voyage = (...legs) => ({ kind: 'voyage', legs });
const port = (days) => ({ kind: 'port', days });
const cruise = (days) => ({ kind: 'space', miles: days * 100e6 });
const hurt = (condition, ship = WASP) => ({ ...ship, condition });
const AVERAGE = { mode: 'average' };

describe('a concordance repair', () => {
  it('mends only the points that are paid for, at 40 gp each below half', () => {
    const { condition, costGp, days } = calc('repair', { ship: hurt({ hp: 100 }), hullDamage: 1 });
    expect([condition.hp, costGp, days]).toEqual([101, 40, 2]);
  });

  it('by spell mends no more than is asked', () => {
    const repair = { ship: hurt({ hp: 100 }), hullDamage: 3, method: 'repair-vessel', dice: { mode: 'max' } };
    expect(calc('repair', repair).condition.hp).toBe(103);
  });

  it('charges a point for each hole in a hull that is otherwise whole', () => {
    expect(calc('repair', { ship: hurt({ holes: 5 }) })).toMatchObject({ days: 5, costGp: 100 });
  });

  it('does not restart a helm in no time', () => {
    expect(calc('repair', { ship: hurt({ helmStoppedRounds: [600] }) }).condition.helmStoppedRounds).toEqual([600]);
  });

  it('under way needs living workers, and gathers only timber', () => {
    const underway = (ship, more) => refused('repair', { ship, method: 'underway', hullDamage: 5, ...more }).path;
    expect(underway(hurt({ crewLost: 5 }), { workers: [{ count: 7 }] })).toBe('/workers');
    expect(underway({ hull: 'damselfly' }, { materials: 'gathered' })).toBe('/materials');
  });
});

describe('a concordance voyage', () => {
  const takeoff = { kind: 'takeoff', planetClass: 'E' };
  const hop = { kind: 'space', miles: 4e6 };

  // The hop is 57.6 minutes, and the warm-up 5.
  it.each([
    ['E', 45 + 40],
    ['A', 45 + 57.6 + 10],
  ])('between close bodies takes as long in three entries as in one, landing on class %s', (planetClass, minutes) => {
    const legs = [takeoff, hop, { kind: 'landing', planetClass }];
    const days = [log(WASP, voyage(...legs)), log(WASP, ...legs.map((leg) => voyage(leg)))].map(({ day }) => day);
    expect(days).toEqual([expect.closeTo(minutes / 1440, 5), expect.closeTo(minutes / 1440, 5)]);
  });

  it('ends with a landing that breaks the ship up', () => {
    const { spec, entries } = log(
      hurt({ hp: 200 }, { hull: 'tradesman' }),
      voyage({ kind: 'landing', planetClass: 'A' }, cruise(10)),
    );
    expect([spec.condition.hp, entries[0].legs.length]).toEqual([0, 1]);
    expect(entries[0].stopped).toMatchObject({ leg: 1, rule: 'Breaking Up' });
    expect(entries[0].warnings.join()).not.toMatch(/apply/i);
  });

  const drained = (helm, leg, dice) =>
    calc('travel', { ship: { ...WASP, helm: { id: 'lifejammer', ...helm } }, legs: [leg], dice });

  it("ends when a lifejammer's victim is drained, at 1d8 a day", () => {
    const { elapsedDays, legs } = drained({ victimHp: 10 }, cruise(100), rolls({ 8: [3, 3, 3, 3], 20: [12, 12, 12] }));
    expect([elapsedDays, legs[0].miles, legs[0].victimHp]).toEqual([3, 300e6, 0]);
  });

  it("ends when the victim fails the day's DC 12 save", () => {
    expect(drained({ victimHp: 99 }, cruise(100), rolls({ 8: [1, 1], 20: [12, 11] })).elapsedDays).toBe(2);
  });

  it('drains 3d8 more for each ten minutes of SR 2', () => {
    // 300 feet a round make 45,000 feet in 15 minutes.
    const leg = { kind: 'tactical', miles: 45_000 / 5280, shipRating: 2 };
    expect(drained({ victimHp: 99 }, leg, { mode: 'min' }).legs[0].victimHp).toBe(99 - 1 - 3 - 3);
  });

  it('does not begin on a victim with no hit points', () => {
    const ship = { ...WASP, helm: { id: 'lifejammer', victimHp: 0 } };
    expect(refused('travel', { ship, legs: [cruise(1)] }).rule).toBe('Power Type');
  });

  it('is slowed by lost SR only while that lasts', () => {
    // Ten rounds at SR 4 cover 2,400 feet, and 3,000 feet a minute the other 30,000.
    const legs = [{ kind: 'air', miles: 32_400 / 5280 }];
    expect(calc('travel', { ship: hurt({ ratingLossRounds: [10] }), legs }).totalMinutes).toBe(11);
  });
});

describe('concordance time', () => {
  it('lets a fire that outgrows the crew do its harm', () => {
    // Seven hands leave 9 + 1 − 7 = 3d6 to burn, and then put it out.
    expect(log(hurt({ fireDice: 9 }), port(1)).spec.condition).toEqual({ hp: 230, lostMaterialHp: 10 });
    expect(log(hurt({ fireDice: 0, crewLost: 7 }), port(1)).spec.condition.hp).toBe(0);
  });

  it('restarts a stopped helm when its hour is over', () => {
    const stopped = hurt({ helmStoppedRounds: [600] });
    expect(log(stopped, port(1 / 48)).spec.condition).toEqual({ helmStoppedRounds: [300] });
    expect(log(stopped, port(1 / 24), voyage(cruise(1))).spec.condition).toBeUndefined();
  });

  it('brings back the shocked of a series helm, but not its dead', () => {
    const ship = hurt({ linksLost: 2, linksDown: 1 }, { ...WASP, helm: { id: 'series-helm', count: 3 } });
    expect(log(ship, port(1)).spec.condition).toEqual({ linksLost: 1 });
  });

  it('brings no income from a lost forge', () => {
    const ship = hurt({ helmDestroyed: true }, { hull: 'dwarven-citadel' });
    expect(calc('upkeep', { ship, days: 28, dice: AVERAGE }).incomeGp).toBe(0);
  });
});

describe('a crack crew slips to trained', () => {
  const crack = { ...WASP, crew: { count: 10, quality: 'crack' } };

  it('in a new hull, but not for a new weapon', () => {
    const after = (parts) => log(crack, { kind: 'refit', ...parts }).spec.crew.quality;
    expect([after({ hull: 'tradesman' }), after({ weapons: [] })]).toEqual(['trained', 'crack']);
  });

  it('when newcomers outnumber the old hands, however they were hired', () => {
    const after = (...counts) => log(crack, ...counts.map((count) => ({ kind: 'hire', count }))).spec.crew.quality;
    expect([after(5, 5), after(11), after(5, 6)]).toEqual(['crack', 'trained', 'trained']);
  });

  it('when it has lost more than half its hands', () => {
    const status = (crewLost) => calc('crew-status', { ship: hurt({ crewLost }, crack) }).crew;
    expect([status(5), status(6)]).toMatchObject([
      { count: 5, quality: 'crack' },
      { count: 4, quality: 'trained' },
    ]);
  });
});

describe('a concordance weapon of your own', () => {
  const own = (customWeapon) => ({ ...WASP, weapons: [{ customWeapon: { name: 'Thrower', ...customWeapon } }] });

  it('buys the shot of its family', () => {
    expect(calc('sheet', { ship: own({ family: 'cannon' }) }).weapons[0].shotCostGp).toBe(2 + 10 * 12.5);
  });

  it('follows the stat block figures that it has', () => {
    const ship = own({ rangeHexes: 4, statBlockRangeHexes: 3 });
    expect(calc('sheet', { ship, ...houseRule('medium-catapult', 'stat-block') }).weapons[0].rangeHexes).toBe(3);
  });

  it('can ignore a threshold', () => {
    const ship = own({ damage: [{ dice: '4' }], ignoresThreshold: true });
    expect(play({ a: ship, dice: { 20: [15] } }, a('fire')).b.hp).toBe(236);
  });
});

describe('the means of a concordance journey', () => {
  const travel = (ship, legs, dice = AVERAGE) => calc('travel', { ship, legs, dice });
  const furnace = (more = {}) => ({ hull: 'wasp', helm: { id: 'furnace', ...more } });
  const CROWDED = { hull: 'wasp', crew: { count: 56 } };

  it('air-quality: it stops when the fouled air is used up', () => {
    // 16 tons × 6 months × 28 days ÷ 56 is 48 days of fresh air, and as many fouled.
    const { elapsedDays, stopped } = travel(CROWDED, [cruise(200)], rolls({ 4: [2] }));
    expect([elapsedDays, stopped.rule, stopped.milesLeft]).toEqual([96, 'air-quality', 104 * 100e6]);
    expect(refused('travel', { ship: hurt({ airQuality: 'deadly' }), legs: [cruise(1)] }).rule).toBe('air-quality');
  });

  it('air-quality: the log counts the same air however the voyage is split, and a landing renews it', () => {
    const dayOf = (...entries) => log(CROWDED, ...entries).day;
    const whole = dayOf(voyage(cruise(200)));
    expect([whole, dayOf(voyage(cruise(30)), voyage(cruise(20), cruise(150)))]).toEqual([96, 96]);
    const landing = { kind: 'landing', planetClass: 'A' };
    expect(log(CROWDED, voyage(cruise(90), landing, cruise(90))).entries[0].stopped).toBeUndefined();
  });

  it('Furnace: it goes out when its items are burnt, two weeks for a common one and eight for a rare', () => {
    const days = (helm) => travel(furnace(helm), [cruise(100)]).elapsedDays;
    expect([days({ items: 2 }), days({ items: 1, itemRarity: 'rare' })]).toEqual([28, 56]);
    const { day, spec } = log(furnace({ items: 2 }), voyage(cruise(10)), voyage(cruise(10)), voyage(cruise(10)));
    expect([day, spec.helm.items]).toEqual([28, 0]);
  });

  it('Furnace: it runs at SR 2 unless asked, and SR 3 risks the explosion', () => {
    const mph = (rating) => (rating * 60 * 600) / 5280;
    const flight = { kind: 'air', miles: 100 };
    expect(travel(furnace(), [flight]).legs[0].speedMph).toBeCloseTo(mph(2));
    const fast = (roll) => travel(furnace(), [{ ...flight, shipRating: 3 }], rolls({ 100: [roll] }, 'min'));
    expect(fast(26).legs[0].speedMph).toBeCloseTo(mph(3));
    expect(fast(25)).toMatchObject({
      totalMinutes: 0,
      stopped: { rule: 'furnace' },
      legs: [{ condition: { hp: 230, helmDestroyed: true } }],
    });
  });

  it('cruise-power: a helmsman flies an hour for each slot level, and then rests until the next day', () => {
    const days = (ship) => travel({ ...WASP, ...ship }, [cruise(1)]).elapsedDays;
    const pilot = (spellSlots) => ({ characters: [{ key: 'pilot', spellSlots, maxSpellSlots: [4, 2] }] });
    // Three days of eight hours. With half the slots gone, four hours are flown on a fourth.
    expect(days({ pilot: { slotLevels: 8 } })).toBeCloseTo(2 + 8 / 24);
    expect(days(pilot([4, 2]))).toBeCloseTo(2 + 8 / 24);
    expect(days(pilot([4, 0]))).toBeCloseTo(3);
    expect(days({ pilot: { slotLevels: 12 }, coPilots: [{ slotLevels: 12 }] })).toBe(1);
    expect(refused('travel', { ship: { ...WASP, pilot: { slotLevels: 0 } }, legs: [cruise(1)] }).rule).toBe(
      'cruise-power',
    );
  });

  it('Crashes: the log keeps what a crash landing does to a character', () => {
    const ship = { hull: 'galleon', characters: [{ key: 'hero', hp: 60 }] };
    const { spec } = log(ship, voyage({ kind: 'landing', planetClass: 'A', surface: 'land' }));
    expect(spec.characters[0]).toMatchObject({ hp: 60 - 33, maxHp: 60 });
  });

  it('close-bodies: a stay straight after a takeoff and a short cruise forgives none of the cruise', () => {
    const hop = voyage({ kind: 'takeoff', planetClass: 'E' }, cruise(60 / 1440));
    // Five minutes of warm-up, 40 in the well and 60 of cruise.
    expect(log(WASP, hop, port(1)).day).toBeCloseTo(1 + 105 / 1440, 5);
  });
});

describe('a crack concordance crew', () => {
  const afterBattle = (ship, crewLoss) => {
    const game = concordance.start(duel({ a: ship }));
    game.play(a('adjust', { crewLoss }));
    return game.ships()[0].ship;
  };

  it('Decreasing Crew Status: slips once its losses over several battles pass half', () => {
    const once = afterBattle({ hull: 'wasp', crew: { count: 10, quality: 'crack' } }, 3);
    expect([2, 3].map((lost) => afterBattle(once, lost).crew.quality)).toEqual(['crack', 'trained']);
  });
});

it('a yard leaves other work undone when the hull is named', () => {
  const ship = { hull: 'galleon', condition: { hp: 400, unskilledHp: 7 } };
  expect(calc('repair', { ship, hullDamage: 1 })).toMatchObject({ costGp: 20, condition: { hp: 401, unskilledHp: 7 } });
});
