import { calculate, houseRule, refusal, rolls } from '../../../../test/support/rules';

const junk = { hull: 'junk' };

describe('travel', () => {
  const voyage = (ship, leg) => calculate('naval', 'travel', { ship, legs: [{ kind: 'water', ...leg }] });

  // A keelboat makes 1 mph, and 8 of its 15 hands row.
  it.each([
    [15, 8],
    [22, 8],
    [23, 5],
  ])('travel: rowers last 10 hours a day unless relieved, so 80 miles with %i hands take %i days', (count, days) => {
    const leg = { miles: 80, hoursPerDay: 16, propulsion: ['muscle'] };
    expect(voyage({ hull: 'keelboat', crew: { count } }, leg).legs[0].elapsedDays).toBe(days);
  });

  it("takes one day for the table's miles a day", () => {
    const days = Object.entries({
      raft: 5,
      rowboat: 15,
      'ships-boat': 20,
      keelboat: 10,
      longship: 72,
      junk: 48,
      warship: 60,
      galley: 96,
    });
    expect(days.map(([hull, miles]) => voyage({ hull }, { miles }).elapsedDays)).toEqual(days.map(() => 1));
  });

  it('rows for ten hours a day', () => {
    expect(voyage({ hull: 'galley' }, { miles: 80, propulsion: ['muscle'] })).toMatchObject({
      totalMinutes: 1200,
      elapsedDays: 2,
    });
  });

  it('halves speed for what is broken and in use, and then adds the current', () => {
    const galley = { hull: 'galley', condition: { oarsHp: 700 } };
    expect(voyage(galley, { miles: 12 }).totalMinutes).toBe(180);
    expect(voyage(galley, { miles: 12, propulsion: ['muscle'], currentMph: 1 }).totalMinutes).toBe(240);
  });

  it('refuses a current that the ship cannot beat, and any leg off the water', () => {
    const refused = (leg) => refusal('naval', 'travel', { ship: junk, legs: [{ miles: 1, ...leg }] }).code;
    expect([refused({ kind: 'water', currentMph: -2 }), refused({ kind: 'air' })]).toEqual([
      'not-allowed',
      'not-in-ruleset',
    ]);
  });
});

describe('repair-scope', () => {
  const repair = (body) => calculate('naval', 'repair', { ship: junk, workers: [{ count: 2 }], ...body });

  it('restores 10 on a success and 5 on a failure, at 10 gp for each day worked', () => {
    const answer = repair({ hullDamage: 15, riggingDamage: 10, dice: rolls({ 20: [10, 9, 15] }) });
    expect(answer).toMatchObject({ restoredHp: 25, days: 2, workerDays: 3, costGp: 30 });
  });

  it('stops after the days allowed', () => {
    expect(repair({ hullDamage: 100, maxDays: 3, dice: { mode: 'min' } })).toMatchObject({
      restoredHp: 30,
      condition: { hp: 830 },
    });
  });

  it('buys destroyed oars at 2 gp each', () => {
    expect(repair({ ship: { hull: 'longship', condition: { oarsHp: 0 } } })).toMatchObject({
      costGp: 80,
      days: 0,
      otherRestoredHp: 400,
    });
  });

  it('saves a sinking ship only by magic, and a destroyed one not at all', () => {
    const ship = { ...junk, condition: { hp: 0, sinkingRounds: 3 } };
    const magic = { method: 'magic', magicHp: 12 };
    expect(refusal('naval', 'repair', { ship }).rule).toBe('sinking-clock');
    expect(calculate('naval', 'repair', { ship, ...magic }).condition).toEqual({ hp: 12 });
    expect(
      refusal('naval', 'repair', { ship: { ...junk, condition: { hp: 0, sinkingRounds: 0 } }, ...magic }).code,
    ).toBe('not-allowed');
  });
});

it('pays each hand 2 gp a day', () => {
  expect(calculate('naval', 'upkeep', { ship: { hull: 'galley' }, days: 7 }).wagesGp).toBe(2800);
});

describe('a chase', () => {
  const chase = (dice) => calculate('naval', 'chase', { pursuer: junk, quarry: junk, dice });

  it('goes to a new set of three when neither ship wins two', () => {
    const faces = [9, 8, 8, 9, 5, 5, 2, 3, 2, 3, 20, 1];
    expect(chase(rolls({ 20: faces, 4: [3] }))).toMatchObject({
      caught: false,
      days: 3,
      pursuerWins: 1,
      quarryWins: 2,
    });
  });

  it('is undecided on dice that always tie', () => {
    expect(chase({ mode: 'max' })).not.toHaveProperty('caught');
  });
});

describe('a sailing check', () => {
  const check = (ship, more = {}) => calculate('naval', 'sailing-check', { ship, dice: { mode: 'average' }, ...more });

  it('sailing-dc: is 5 in calm, and in combat 15 or what the table picks', () => {
    const dcs = [
      {},
      { inCombat: true },
      ...['20', '10'].map((dc) => ({ inCombat: true, ...houseRule('sailing-dc', dc) })),
    ];
    expect(dcs.map((more) => check(junk, more)).map(({ dc, success }) => [dc, success])).toEqual([
      [5, true],
      [15, false],
      [20, false],
      [10, true],
    ]);
  });

  it('turn-penalty: is 0, -3, -5 and -10', () => {
    const totals = [30, 60, 90, 120, 180].map(
      (speedFt) => check({ ...junk, condition: { speedFt } }, { hardTurn: true }).total,
    );
    expect(totals).toEqual([10, 7, 5, 0, 0]);
  });

  it('uses the skill that the rowers answer to, or Wisdom if that is better', () => {
    const pilot = { checkBonus: 2, persuasionBonus: 5, intimidationBonus: 7, animalHandlingBonus: 1 };
    const total = (attitude) =>
      check({ hull: 'galley', pilot, crew: { attitude }, condition: { propulsion: ['muscle'] } }).total;
    expect(['indifferent', 'hostile', 'beasts'].map(total)).toEqual([15, 17, 12]);
  });

  it('has advantage with friendly rowers', () => {
    const ship = { hull: 'rowboat', crew: { attitude: 'friendly' } };
    expect(check(ship, { dice: rolls({ 20: [3, 18] }) }).total).toBe(18);
  });

  it.each([
    ['half a crew', { ...junk, crew: { count: 5 } }],
    ['a broken tiller', { ...junk, condition: { helmHp: 12 } }],
    ['two means of propulsion', { hull: 'galley', condition: { propulsion: ['wind', 'muscle'] } }],
  ])('has disadvantage with %s', (_what, ship) => {
    expect(check(ship, { dice: rolls({ 20: [18, 3] }) }).total).toBe(3);
  });

  it('crew-count: needs the whole crew, or by a house rule the rowers only while rowing', () => {
    const galley = { hull: 'galley', crew: { count: 60 } };
    const lenient = houseRule('crew-count', 'rowers-when-rowing');
    expect(refusal('naval', 'sailing-check', { ship: galley }).rule).toBe('Crew');
    expect(calculate('naval', 'sailing-check', { ship: galley, ...lenient }).rolls).toHaveLength(1);
    expect(
      refusal('naval', 'sailing-check', { ship: { ...galley, condition: { propulsion: ['muscle'] } }, ...lenient })
        .rule,
    ).toBe('Crew');
  });
});

it('shear-repeat: halves oars once', () => {
  const shear = (oarsHp) =>
    calculate('naval', 'ship-maneuver', {
      ship: junk,
      target: { hull: 'longship', condition: { oarsHp } },
      maneuver: 'shear',
      dice: { mode: 'max' },
    });
  expect([400, 150].map((hp) => shear(hp).condition.oarsHp)).toEqual([200, 150]);
});

it('crosses a deck at DC 10', () => {
  expect(calculate('naval', 'deck-check', { checkBonus: -1, dice: { mode: 'average' } })).toMatchObject({
    total: 9,
    dc: 10,
    success: false,
  });
});

describe('fitting a modification', () => {
  const body = (id, more = {}) => ({
    ship: junk,
    modification: { id },
    checkBonus: 6,
    dice: { mode: 'average' },
    ...more,
  });

  it("wastes half the price on a failure, and is 2 harder after another's work", () => {
    expect(calculate('naval', 'fit-modification', body('sturdy-hull'))).toMatchObject({ success: true, costGp: 1500 });
    const harder = calculate('naval', 'fit-modification', body('sturdy-hull', { modifiedByAnother: true }));
    expect(harder).toMatchObject({ dc: 18, success: false, costGp: 750, shipwrightBarred: true });
  });

  it('cannot lengthen the keel of a ship that is built', () => {
    expect(refusal('naval', 'fit-modification', body('extended-keel')).code).toBe('not-allowed');
  });
});

it('fire-timing: burns through the threshold, at a DC that rises with each burn', () => {
  const ship = { hull: 'warship', condition: { onFire: true } };
  const answer = calculate('naval', 'burning', { ship, rounds: 5, dice: rolls({ 20: [7, 8, 10], 6: [1, 2, 3, 4] }) });
  expect(answer).toMatchObject({ rounds: 3, extinguished: true, damageDealt: 10 });
});

describe('collision-damage', () => {
  const collide = (body) => calculate('naval', 'collision', { ship: junk, dice: { mode: 'average' }, ...body });
  const beaked = { ...junk, modifications: [{ id: 'ram' }] };

  it('costs half against a ship and all against a solid object', () => {
    expect(collide({ target: junk })).toMatchObject({ damageDealt: 18, targetDamage: 36 });
    expect(collide({ solid: { hp: 37 } })).toMatchObject({ damageDealt: 36, targetDamage: 36, passesThrough: false });
  });

  it('counts a fitted ram only at the bow', () => {
    expect(collide({ ship: beaked, solid: { hp: 37 } })).toMatchObject({ damageDealt: 0, passesThrough: true });
    expect(collide({ ship: beaked, target: junk, bowFirst: false })).toMatchObject({
      damageDealt: 18,
      targetDamage: 36,
    });
  });
});
